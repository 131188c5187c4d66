//! The JSON of Discord's objects.

use serde_json::{Value, json};
use serenity::model::Timestamp;

use super::{BOT, birth_time, guild_id, permissions};
use crate::support::http::Fields;
use crate::support::message::Message;
use crate::support::world::{Id, Person, World, unix_time};

fn timestamp(unix_time: i64) -> Timestamp {
    Timestamp::from_unix_timestamp(unix_time).expect("a time near the present")
}

pub fn locale(language: &str) -> &str {
    if language == "en" { "en-US" } else { language }
}

pub fn bot() -> Value {
    json!({"id": BOT.to_string(), "username": "Turnstone", "discriminator": "4242", "bot": true})
}

pub fn application() -> Value {
    json!({
        "id": BOT.to_string(), "name": "Turnstone", "description": "", "bot": bot(), "flags": 0,
        "bot_public": true, "bot_require_code_grant": false, "verify_key": "0".repeat(64),
    })
}

pub fn user(person: &Person) -> Value {
    json!({
        "id": person.id.to_string(), "username": person.username, "global_name": person.name,
        "discriminator": "0", "avatar": null,
    })
}

pub fn member(person: &Person) -> Value {
    json!({
        "user": user(person), "roles": [], "joined_at": timestamp(birth_time(person.id)),
        "deaf": false, "mute": false, "flags": 0, "permissions": permissions::of_member(person),
    })
}

pub fn channel(world: &World, id: Id) -> Value {
    let room = &world.rooms[&id];
    match (room.person, room.parent) {
        (Some(person), _) => {
            json!({"id": id.to_string(), "type": 1, "recipients": [user(world.person(person))]})
        }
        (None, Some(parent)) => json!({
            "id": id.to_string(), "type": 11, "name": room.name,
            "guild_id": guild_id(parent).to_string(), "parent_id": parent.to_string(),
            "thread_metadata": {"archived": false, "locked": false, "auto_archive_duration": 1440},
        }),
        (None, None) => json!({
            "id": id.to_string(), "type": 0, "name": "general", "position": 0,
            "guild_id": guild_id(id).to_string(), "permission_overwrites": [],
        }),
    }
}

pub fn guild(world: &World, channel_id: Id) -> Value {
    let room = &world.rooms[&channel_id];
    let id = guild_id(channel_id);
    let bot_role = id + 2;
    let joined_at = room.joined.map(timestamp);
    let role = |id: Id, name, permissions| {
        json!({
            "id": id.to_string(), "name": name, "permissions": permissions, "position": 0,
            "color": 0, "colors": {"primary_color": 0}, "hoist": false, "managed": id == bot_role,
        })
    };
    let roles = [
        role(id, "@everyone", permissions::EVERYONE),
        role(bot_role, "Turnstone", permissions::of_bot(world, channel_id)),
    ];
    let member = json!({
        "user": bot(), "roles": [bot_role.to_string()], "joined_at": joined_at,
        "deaf": false, "mute": false, "flags": 0,
    });
    let owner = world.people.iter().find(|person| person.admin).map_or(BOT + 2, |admin| admin.id);
    let mut guild = json!({
        "id": id.to_string(), "name": room.name, "owner_id": owner.to_string(),
        "joined_at": joined_at, "preferred_locale": locale(&room.language),
        "roles": roles, "members": [member], "member_count": world.people.len() + 1,
        "channels": [channel(world, channel_id)], "system_channel_id": channel_id.to_string(),
        "system_channel_flags": 0, "verification_level": 0, "default_message_notifications": 1,
        "explicit_content_filter": 0, "mfa_level": 0, "nsfw_level": 0, "premium_tier": 0,
        "premium_progress_bar_enabled": false, "large": false,
    });
    let lists = "emojis features stickers voice_states threads presences stage_instances \
                 guild_scheduled_events";
    for list in lists.split(' ') {
        guild[list] = json!([]);
    }
    guild
}

pub fn message(message: &Message) -> Value {
    let source = &message.source;
    let pictures = (message.pictures.iter())
        .map(|it| attachment(it.id, &it.filename, it.png.len(), it.alt.as_deref()));
    let files = message.files.iter().map(|it| attachment(it.id, &it.name, it.bytes.len(), None));
    json!({
        "id": message.id.to_string(), "channel_id": message.chat.id.to_string(), "type": 0,
        "author": bot(), "content": source["content"].text(), "embeds": source["embeds"].items(),
        "components": source["components"].items(), "flags": source["flags"].as_u64().unwrap_or(0),
        "attachments": pictures.chain(files).collect::<Value>(),
        "timestamp": timestamp(birth_time(message.id)), "nonce": source["nonce"],
        "edited_timestamp": (message.edits > 0).then(|| timestamp(unix_time())),
        "tts": false, "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
    })
}

fn attachment(id: Id, name: &str, size: usize, alt: Option<&str>) -> Value {
    let url = format!("https://cdn.invalid/attachments/{id}/{name}");
    json!({
        "id": id.to_string(), "filename": name, "description": alt,
        "size": size, "url": url, "proxy_url": url,
    })
}

//! The JSON of Telegram's objects. Like Telegram's, it leaves out what is absent.

use serde_json::{Value, json};

use super::{BOT, USERNAME};
use crate::support::message::{File, Message, Picture};
use crate::support::world::{Chat, Id, Permission, Person, Room, World, unix_time};

const CHANNEL: Id = -1_002_000_000_000;

pub fn merged(mut base: Value, more: Value) -> Value {
    if let (Value::Object(base), Value::Object(more)) = (&mut base, more) {
        base.extend(more.into_iter().filter(|(_, value)| !value.is_null()));
    }
    base
}

pub fn bot() -> Value {
    json!({"id": BOT, "is_bot": true, "first_name": "Turnstone", "username": USERNAME})
}

pub fn me() -> Value {
    let abilities = json!({
        "can_join_groups": true, "can_read_all_group_messages": false,
        "supports_inline_queries": false, "has_main_web_app": false,
    });
    merged(bot(), abilities)
}

fn names(person: &Person) -> Value {
    let username = (!person.hides_username).then_some(&person.username);
    json!({"id": person.id, "first_name": person.name, "username": username})
}

pub fn user(person: &Person) -> Value {
    merged(json!({"is_bot": false, "language_code": person.language}), names(person))
}

pub fn chat(world: &World, id: Id) -> Value {
    let room = &world.rooms[&id];
    match room.person {
        Some(person) => merged(json!({"type": "private"}), names(world.person(person))),
        None => merged(
            json!({"id": id, "type": "supergroup", "title": room.name}),
            json!({"is_forum": (!room.topics.is_empty()).then_some(true)}),
        ),
    }
}

pub fn full_chat(world: &World, id: Id) -> Value {
    let details = json!({
        "accent_color_id": 0, "max_reaction_count": 11,
        "accepted_gift_types": {
            "unlimited_gifts": false, "limited_gifts": false, "unique_gifts": false,
            "premium_subscription": false,
        },
        "linked_chat_id": (!world.rooms[&id].posts.is_empty()).then_some(CHANNEL),
        "permissions": world.rooms[&id].person.is_none().then(|| rights(&Room::default())),
    });
    merged(chat(world, id), details)
}

pub fn member(person: &Person) -> Value {
    if !person.admin {
        return json!({"status": "member", "user": user(person)});
    }
    administrator(person)
}

pub fn administrator(person: &Person) -> Value {
    json!({
        "status": "administrator", "user": user(person), "is_anonymous": person.anonymous,
        "can_be_edited": false, "can_manage_chat": true, "can_change_info": true,
        "can_delete_messages": true, "can_manage_video_chats": true, "can_invite_users": true,
        "can_restrict_members": true, "can_promote_members": false,
    })
}

pub fn bot_member(room: &Room) -> Value {
    if room.shut_out {
        json!({"status": "kicked", "user": bot(), "until_date": 0})
    } else if room.denied.is_empty() {
        json!({"status": "member", "user": bot()})
    } else {
        let member =
            json!({"status": "restricted", "user": bot(), "is_member": true, "until_date": 0});
        merged(member, rights(room))
    }
}

fn rights(room: &Room) -> Value {
    let sends = !room.denied.contains(&Permission::Send);
    json!({
        "can_send_messages": sends,
        "can_send_photos": sends && !room.denied.contains(&Permission::Pictures),
        "can_send_audios": sends, "can_send_documents": sends, "can_send_videos": sends,
        "can_send_video_notes": sends, "can_send_voice_notes": sends, "can_send_polls": sends,
        "can_send_other_messages": sends, "can_add_web_page_previews": sends,
        "can_change_info": false, "can_invite_users": false, "can_pin_messages": false,
        "can_manage_topics": false,
    })
}

/// The fields that every message has, whoever wrote it.
pub fn envelope(world: &World, place: Chat, id: Id, from: Value) -> Value {
    let post = place.topic.filter(|topic| world.rooms[&place.id].posts.contains(topic));
    let replied_to = post.map(|post| {
        json!({
            "message_id": post, "chat": chat(world, place.id), "date": unix_time(), "text": "News",
            "sender_chat": {"id": CHANNEL, "type": "channel"}, "is_automatic_forward": true,
        })
    });
    let in_forum = (place.topic != post).then_some(true);
    merged(
        json!({"message_id": id, "from": from, "chat": chat(world, place.id), "date": unix_time()}),
        json!({
            "message_thread_id": place.topic, "is_topic_message": in_forum,
            "reply_to_message": replied_to,
        }),
    )
}

pub fn message(world: &World, message: &Message) -> Value {
    let caption = (!message.text.is_empty()).then_some(&message.text);
    let content = match (message.pictures.first(), message.files.first()) {
        (Some(picture), _) => json!({"photo": [photo(picture)], "caption": caption}),
        // An animation comes as a document too.
        (None, Some(file)) => json!({
            "document": document(file), "animation": file.animated.then(|| animation(file)),
            "caption": caption,
        }),
        (None, None) => json!({"text": message.text}),
    };
    // A reply to a comment does not show what the thread began with.
    let replied_to =
        message.source["reply_to"].as_i64().filter(|id| Some(*id) != message.chat.topic);
    let replied_to = replied_to.filter(|_| !world.rooms[&message.chat.id].posts.is_empty()).map(|id| {
        json!({"message_id": id, "chat": chat(world, message.chat.id), "date": unix_time(), "text": "Hi"})
    });
    let extras = json!({
        "reply_to_message": replied_to,
        "date": message.source["date"], "edit_date": (message.edits > 0).then(unix_time),
        "reply_markup": (!message.rows.is_empty()).then_some(&message.source["reply_markup"]),
    });
    merged(merged(envelope(world, message.chat, message.id, bot()), content), extras)
}

pub fn file_id(picture: &Picture) -> String {
    format!("photo-{}", picture.id)
}

fn document(file: &File) -> Value {
    json!({
        "file_id": format!("file-{}", file.id), "file_unique_id": file.id.to_string(),
        "file_name": file.name, "file_size": file.bytes.len(),
    })
}

fn animation(file: &File) -> Value {
    let side = |at| file.bytes.get(at..at + 2).map_or(0, |it| u16::from_le_bytes([it[0], it[1]]));
    let video =
        json!({"width": side(6), "height": side(8), "duration": 1, "mime_type": "video/mp4"});
    merged(document(file), video)
}

fn photo(picture: &Picture) -> Value {
    let (width, height) = picture.size().unwrap_or_default();
    json!({
        "file_id": file_id(picture), "file_unique_id": picture.id.to_string(),
        "file_size": picture.png.len(), "width": width, "height": height,
    })
}

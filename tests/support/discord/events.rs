//! The gateway events that users' actions cause.

use serde_json::{Value, json};
use serenity::model::Permissions;

use super::commands::USER_COMMAND;
use super::gateway::dispatch;
use super::{BOT, guild_id, interactions, payloads, permissions, typed};
use crate::support::Message;
use crate::support::world::{Chat, Id, World};

const COMMAND: u8 = 2;
const COMPONENT: u8 = 3;
pub const AUTOCOMPLETE: u8 = 4;

pub fn announce_membership(world: &mut World, channel: Id) {
    if world.rooms[&channel].joined.is_some() {
        dispatch(world, "GUILD_CREATE", payloads::guild(world, channel));
    } else {
        dispatch(world, "GUILD_DELETE", json!({"id": guild_id(channel).to_string()}));
    }
}

pub fn announce_deletion(world: &mut World, thread: Id) {
    dispatch(world, "THREAD_DELETE", payloads::channel(world, thread));
}

pub fn send(world: &mut World, user: Id, chat: Chat, text: &str) -> usize {
    let data = typed::parse(world, text, world.rooms[&chat.id].person.is_none())
        .unwrap_or_else(|why| panic!("Discord's client would not send {text:?}: {why}"));
    invoke(world, user, chat, COMMAND, data)
}

/// Types a command as far as its last word, for which the client then asks for suggestions.
pub fn autocomplete(world: &mut World, user: Id, chat: Chat, text: &str) -> usize {
    let data = typed::partial(world, text, world.rooms[&chat.id].person.is_none())
        .unwrap_or_else(|why| panic!("Discord's client would not complete {text:?}: {why}"));
    invoke(world, user, chat, AUTOCOMPLETE, data)
}

/// Picks a command from the context menu of the user `target`.
pub fn use_on(world: &mut World, user: Id, chat: Chat, name: &str, target: Id) -> usize {
    let is_it = |command: &&Value| command["type"] == USER_COMMAND && command["name"] == name;
    let command = world.discord.commands.iter().find(is_it).expect("such a user command");
    let users = json!({target.to_string(): payloads::user(world.person(target))});
    let data = json!({
        "id": command["id"], "name": name, "type": USER_COMMAND,
        "target_id": target.to_string(), "resolved": {"users": users},
    });
    invoke(world, user, chat, COMMAND, data)
}

fn invoke(world: &mut World, user: Id, chat: Chat, kind: u8, data: Value) -> usize {
    let input = world.new_input(user, chat, None);
    world.inputs[input].payload = interaction(world, input, kind, data);
    deliver(world, input);
    input
}

/// Taps a button, or picks options of a select menu, by their data.
pub fn tap(world: &mut World, user: Id, message: &Message, picks: &[&str]) -> usize {
    let menu = message.buttons().find(|it| it.data == picks[0]).and_then(|it| it.menu.as_ref());
    let data = match menu {
        Some((id, count)) => {
            assert_eq!(picks.len(), *count, "the client would not let this many be picked");
            json!({"custom_id": id, "component_type": 3, "values": picks})
        }
        None => json!({"custom_id": picks[0], "component_type": 2}),
    };
    let message = world.locate(message.chat.id, message.id).expect("a known message");
    let (chat, id) = (world.messages[message].chat, world.messages[message].id);
    let input = world.new_input(user, chat, Some(id));

    let mut payload = interaction(world, input, COMPONENT, data);
    payload["message"] = payloads::message(&world.messages[message]);
    world.inputs[input].payload = payload;
    deliver(world, input);
    input
}

pub fn deliver(world: &mut World, input: usize) {
    if let Some(rewrite) = world.mishaps.rewrite.take() {
        rewrite(&mut world.inputs[input].payload);
    }
    if let Some(held) = &mut world.mishaps.held {
        return held.push(input);
    }
    world.inputs[input].deliveries += 1;
    dispatch(world, "INTERACTION_CREATE", world.inputs[input].payload.clone());
}

fn interaction(world: &World, input: usize, kind: u8, data: Value) -> Value {
    let input = &world.inputs[input];
    let person = world.person(input.user);
    let channel = input.chat.id;
    let mut payload = json!({
        "id": input.id.to_string(), "application_id": BOT.to_string(), "type": kind, "data": data,
        "token": interactions::token(input.id), "version": 1,
        "channel_id": channel.to_string(), "channel": payloads::channel(world, channel),
        "app_permissions": permissions::of_bot(world, channel),
        "locale": payloads::locale(&person.language),
        "entitlements": [], "attachment_size_limit": 10 << 20,
    });
    let (home, room) = permissions::governing(world, channel);
    if room.person.is_some() {
        payload["context"] = json!(1);
        payload["user"] = payloads::user(person);
    } else {
        assert!(
            room.joined.is_some() || room.commands_only,
            "the bot has not been added to {:?}",
            room.name
        );
        payload["context"] = json!(0);
        payload["guild_id"] = json!(guild_id(home).to_string());
        payload["guild_locale"] = json!(payloads::locale(&room.language));
        payload["member"] = payloads::member(person);
        payload["member"]["nick"] = json!(person.nicknames.get(&home));
        if room.admins.contains(&person.id) {
            payload["member"]["permissions"] = json!(Permissions::MANAGE_GUILD);
        }
    }
    payload
}

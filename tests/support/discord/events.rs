//! The gateway events that users' actions cause.

use serde_json::{Value, json};
use serenity::model::Permissions;

use super::gateway::dispatch;
use super::{BOT, guild_id, interactions, payloads, permissions, typed};
use crate::support::world::{Chat, Id, World};

const COMMAND: u8 = 2;
const COMPONENT: u8 = 3;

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
    let input = world.new_input(user, chat, None);
    world.inputs[input].payload = interaction(world, input, COMMAND, data);
    deliver(world, input);
    input
}

pub fn tap(world: &mut World, user: Id, message: usize, data: &str) -> usize {
    let (chat, id) = (world.messages[message].chat, world.messages[message].id);
    let input = world.new_input(user, chat, Some(id));
    let data = json!({"custom_id": data, "component_type": 2});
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

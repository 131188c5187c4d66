//! The channel routes: messages, threads and direct chats.

use std::time::Duration;

use serde_json::Value;

use super::compose::{self, Draft};
use super::errors::{check_length, error, refused, unknown_message};
use super::{payloads, permissions};
use crate::support::flood::Limit;
use crate::support::http::{Fields, Reply};
use crate::support::message::Message;
use crate::support::world::{Chat, Id, Permission, Room, World, since_epoch};

const CALLS: usize = 5;
const PERIOD: Duration = Duration::from_secs(5);

pub fn send(world: &mut World, channel: Id, draft: Draft) -> Result<Reply, Reply> {
    let in_thread = world.rooms.get(&channel).is_some_and(|room| room.parent.is_some());
    let right = if in_thread { Permission::Threads } else { Permission::Send };
    permissions::require(world, channel, &[right])?;
    require_for_uploads(world, channel, draft)?;
    if world.rooms[&channel].shut_out {
        return Err(error(403, 50007, "Cannot send messages to this user"));
    }
    admit(world, channel, format!("send {}", draft.body))?;

    let nonce = &draft.body["nonce"];
    let is_enforced = draft.body["enforce_nonce"] == true && !nonce.is_null();
    let is_earlier = |message: &Message| is_enforced && message.source["nonce"] == *nonce;
    let index = match world.messages.iter().position(is_earlier) {
        Some(index) => index,
        None => compose::post(world, Chat { id: channel, topic: None }, None, draft)?,
    };
    let reply = Reply::new(200, payloads::message(&world.messages[index]));
    let reply = reply.blaming_if(draft.is_ephemeral(), "the ephemeral flag outside an interaction");
    Ok(with_rate_headers(world, channel, reply))
}

pub fn edit(world: &mut World, channel: Id, message: Id, draft: Draft) -> Result<Reply, Reply> {
    let index = find(world, channel, message)?;
    require_for_uploads(world, channel, draft)?;
    admit(world, channel, format!("edit {message}"))?;
    compose::edit(world, index, draft)?;
    let reply = Reply::new(200, payloads::message(&world.messages[index]));
    Ok(with_rate_headers(world, channel, reply))
}

pub fn delete(world: &mut World, channel: Id, message: Id) -> Result<Reply, Reply> {
    let index = find(world, channel, message)?;
    world.messages[index].deleted = true;
    Ok(Reply::new(204, Value::Null))
}

pub fn start_thread(world: &mut World, channel: Id, id: Id, body: &Value) -> Result<Reply, Reply> {
    find(world, channel, id)?;
    permissions::require(world, channel, &[Permission::Threads])?;
    check_length("name", body["name"].length(), 1, 100)?;
    let room = &world.rooms[&channel];
    if room.person.is_some() || room.parent.is_some() {
        let refusal = error(400, 50024, "Cannot execute action on this channel type");
        return Err(refusal.blaming("a thread in a thread or a direct chat"));
    }
    if world.rooms.contains_key(&id) {
        return Err(error(400, 160004, "A thread has already been created for this message"));
    }
    let name = body["name"].text().to_owned();
    world.rooms.insert(id, Room { name, parent: Some(channel), ..Room::default() });
    Ok(Reply::new(201, payloads::channel(world, id)))
}

pub fn open_direct(world: &World, body: &Value) -> Result<Reply, Reply> {
    let person = body["recipient_id"].number().and_then(|id| world.find_person(id));
    let person = person.ok_or_else(|| error(400, 50033, "Invalid Recipient(s)"))?;
    Ok(Reply::new(200, payloads::channel(world, person.direct)))
}

fn find(world: &World, channel: Id, message: Id) -> Result<usize, Reply> {
    permissions::require(world, channel, &[])?;
    let index = world.locate(channel, message).ok_or_else(unknown_message)?;
    match &world.messages[index] {
        Message { only_for: Some(_), .. } => {
            Err(unknown_message().blaming("a channel route used on an ephemeral message"))
        }
        Message { deleted: true, .. } => Err(unknown_message()),
        _ => Ok(index),
    }
}

fn require_for_uploads(world: &World, channel: Id, draft: Draft) -> Result<(), Reply> {
    match draft.uploads {
        [] => Ok(()),
        _ => permissions::require(world, channel, &[Permission::Pictures]),
    }
}

fn admit(world: &mut World, channel: Id, call: String) -> Result<(), Reply> {
    let now = world.now();
    world.flood.admit(now, channel, &[Limit::Refilling(CALLS, PERIOD)], call).map_err(refused)
}

fn with_rate_headers(world: &World, channel: Id, reply: Reply) -> Reply {
    let now = world.now();
    let (spent, since) = world.flood.spent(channel).unwrap_or((1, now));
    let reset_after = (since + PERIOD).saturating_sub(now);
    reply
        .header("x-ratelimit-bucket", "messages")
        .header("x-ratelimit-limit", CALLS)
        .header("x-ratelimit-remaining", CALLS - spent)
        .header("x-ratelimit-reset-after", format!("{:.3}", reset_after.as_secs_f64()))
        .header("x-ratelimit-reset", format!("{:.3}", (since_epoch() + reset_after).as_secs_f64()))
}

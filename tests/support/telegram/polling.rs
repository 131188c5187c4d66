//! `getUpdates`.

use std::time::Duration;

use serde_json::Value;

use super::errors::error;
use crate::support::http::{Fields, Reply};
use crate::support::hub::Hub;
use crate::support::mishaps::Outage;
use crate::support::world::World;

/// A poll that repeats the last one's offset within this time gets one update at most.
const ONE_UPDATE_FOR: Duration = Duration::from_millis(500);
/// One that repeats it within this time waits at least as long for news.
const SLOWED_FOR: Duration = Duration::from_secs(3);
const CONFLICT: &str = "Conflict: terminated by other getUpdates request; \
                        make sure that only one bot instance is running";

pub async fn get_updates(hub: &Hub, body: &Value) -> Result<Value, Reply> {
    if hub.read(|world| world.telegram.webhook.is_some()) {
        let conflict = "Conflict: can't use getUpdates method while webhook is active";
        return Err(error(409, conflict).blaming("a poll beside a webhook"));
    }
    let (poll, since_same_offset) = hub.write(|world| begin(world, body));
    let repeats_within = |time| since_same_offset.is_some_and(|since| since < time);
    let has_news = |world: &World| {
        let state = &world.telegram;
        let waiting = !state.pending.is_empty() || !state.repeats.is_empty();
        match world.mishaps.outage {
            Some(outage) => outage == Outage::BadGateway,
            None => state.polls != poll || (waiting && world.mishaps.held.is_none()),
        }
    };
    let patience = Duration::from_secs(body["timeout"].number().unwrap_or(0).unsigned_abs());
    let patience = if repeats_within(SLOWED_FOR) { patience.max(SLOWED_FOR) } else { patience };
    // Running out of time is how a quiet poll ends.
    let _ = tokio::time::timeout(patience, hub.until(|| hub.read(has_news).then_some(()))).await;
    if hub.read(|world| world.mishaps.outage == Some(Outage::Silent)) {
        std::future::pending::<()>().await;
    }
    hub.write(|world| {
        if world.mishaps.outage == Some(Outage::BadGateway) {
            return Err(error(502, "Bad Gateway"));
        }
        if world.telegram.polls != poll {
            return Err(error(409, CONFLICT));
        }
        let limit = body["limit"].number().unwrap_or(100).clamp(1, 100);
        let limit = if repeats_within(ONE_UPDATE_FOR) { 1 } else { limit };
        Ok(hand_out(world, limit as usize).into())
    })
}

/// Returns the poll's number, and how long ago the last began if it had the same offset.
fn begin(world: &mut World, body: &Value) -> (u64, Option<Duration>) {
    let now = world.now();
    world.connected = true;
    let state = &mut world.telegram;
    if let Some(kinds) = body["allowed_updates"].as_array() {
        state.allowed_updates.clone_from(kinds);
    }
    let offset = body["offset"].number();
    state.pending.retain(|update| update["update_id"].number() >= offset);
    state.polls += 1;
    let last = state.last_poll.replace((offset.unwrap_or(0), now));
    (state.polls, last.filter(|(last, _)| *last == offset.unwrap_or(0)).map(|(_, at)| now - at))
}

fn hand_out(world: &mut World, limit: usize) -> Vec<Value> {
    let mut updates = std::mem::take(&mut world.telegram.repeats);
    updates.extend(world.telegram.pending.iter().take(limit).cloned());
    count_out(world, updates)
}

/// Puts updates that are about to go out in their order, and counts them as delivered.
pub fn count_out(world: &mut World, mut updates: Vec<Value>) -> Vec<Value> {
    if std::mem::take(&mut world.mishaps.reversed) {
        updates.reverse();
    }
    for id in updates.iter().map(|update| &update["update_id"]) {
        let input = world.inputs.iter_mut().rfind(|input| input.payload["update_id"] == *id);
        input.into_iter().for_each(|input| input.deliveries += 1);
    }
    updates
}

//! `getUpdates`.

use std::time::Duration;

use serde_json::Value;

use super::errors::error;
use crate::support::http::{Fields, Reply};
use crate::support::hub::Hub;
use crate::support::world::World;

const CONFLICT: &str = "Conflict: terminated by other getUpdates request; \
                        make sure that only one bot instance is running";

pub async fn get_updates(hub: &Hub, body: &Value) -> Result<Value, Reply> {
    if hub.read(|world| world.telegram.webhook_secret.is_some()) {
        let conflict = "Conflict: can't use getUpdates method while webhook is active";
        return Err(error(409, conflict).blaming("a poll beside a webhook"));
    }
    let poll = hub.write(|world| begin(world, body));
    let has_news = |world: &World| {
        let state = &world.telegram;
        let waiting = !state.pending.is_empty() || !state.repeats.is_empty();
        state.polls != poll || (waiting && world.mishaps.held.is_none())
    };
    let patience = Duration::from_secs(body["timeout"].number().unwrap_or(0).unsigned_abs());
    // Running out of time is how a quiet poll ends.
    let _ = tokio::time::timeout(patience, hub.until(|| hub.read(has_news).then_some(()))).await;
    hub.write(|world| {
        if world.telegram.polls != poll {
            return Err(error(409, CONFLICT));
        }
        let limit = body["limit"].number().unwrap_or(100).clamp(1, 100);
        Ok(hand_out(world, limit as usize).into())
    })
}

fn begin(world: &mut World, body: &Value) -> u64 {
    world.connected = true;
    let state = &mut world.telegram;
    if let Some(kinds) = body["allowed_updates"].as_array() {
        state.allowed_updates.clone_from(kinds);
    }
    let offset = body["offset"].number();
    state.pending.retain(|update| update["update_id"].number() >= offset);
    state.polls += 1;
    state.polls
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

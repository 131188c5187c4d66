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
    let poll = hub.write(|world| begin(world, body));
    let has_news = |world: &World| {
        let state = &world.telegram;
        state.polls != poll || !state.pending.is_empty() || !state.repeats.is_empty()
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
    for input in &mut world.inputs {
        for update in &updates {
            input.deliveries += u32::from(update["update_id"] == input.payload["update_id"]);
        }
    }
    updates
}

//! Brings the world of a version 1 snapshot up to date.

use serde_json::{Value, json};

use super::world::World;
use super::{Config, Health};
use crate::{LoadError, Snapshot};

/// Events that told a round of a chase in a form that lacks its sum.
const RETIRED_EVENTS: [&str; 3] = ["stunned", "blinded", "dodged"];

pub(super) fn from_version_1(snapshot: &Snapshot, config: &Config) -> Result<World, LoadError> {
    let mut world: Value = snapshot.part("world")?;
    if let Some(last) = world.pointer_mut("/chase/last") {
        *last = Value::Null;
    }
    for index in 0..5 {
        let events = world.pointer_mut(&format!("/players/{index}/memory/events"));
        if let Some(events) = events.and_then(Value::as_array_mut) {
            events.retain(|noticed| !is_retired(&noticed["event"]));
        }
    }
    (0..4).for_each(|survivor| turn_dial_into_wager(&mut world, survivor, config));
    // Text is read, as it is for every other part, so that no second reader is compiled.
    serde_json::from_str(&world.to_string()).map_err(|why| LoadError::damaged("world", why))
}

fn is_retired(event: &Value) -> bool {
    event.get("exchanged").is_some() || RETIRED_EVENTS.iter().any(|name| event == name)
}

/// A waiting dial gets the best odds, and an answer to one becomes the safe answer.
fn turn_dial_into_wager(world: &mut Value, survivor: usize, config: &Config) {
    let health = world.pointer(&format!("/survivors/{survivor}/health"));
    let (odds, safe) = match health == Some(&json!(Health::Hooked)) {
        true => (config.wagers.break_free[1], "hold_on"),
        false => (config.wagers.odds[1], "ease_off"),
    };
    let check = world.pointer_mut(&format!("/survivors/{survivor}/check"));
    if let Some(check) = check.filter(|check| !check.is_null()) {
        *check = odds.into();
    }
    let answer = world.pointer_mut(&format!("/players/{}/answer", survivor + 1));
    if let Some(answer) = answer.filter(|answer| answer.get("stop").is_some()) {
        *answer = json!({ "wager": safe });
    }
}

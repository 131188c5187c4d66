//! Brings a snapshot of version 1, which had no breaks, roles or families, up to date.

use serde_json::{Value, json};

use super::Config;
use crate::{LoadError, Snapshot};

/// The parts of the config that version 1 lacked. They take their built-in values.
const NEW_SETTINGS: [&str; 6] = ["plan", "ranks", "roles", "abilities", "families", "twists"];
/// Version 1 stopped for these, which are now told or left to the next break.
const DROPPED_ALERTS: [&str; 6] = ["new_kind", "bonus", "muck", "loot", "stage", "boss"];

/// The raid plays its wave out. Its first break follows, at which the players pick their roles.
pub(super) fn from_version_1(old: &Snapshot) -> Result<Snapshot, LoadError> {
    let mut config: serde_json::Map<String, Value> = old.part("config")?;
    let mut built_in = json!(Config::default());
    config.extend(NEW_SETTINGS.map(|key| (key.to_owned(), built_in[key].take())));

    let mut world: serde_json::Map<String, Value> = old.part("world")?;
    let is_intro = world.get("prompt") == Some(&json!(1));
    let players = world.get_mut("players").and_then(Value::as_array_mut).into_iter().flatten();
    let mut post = None;
    for player in players.filter_map(Value::as_object_mut) {
        post = post.or(player.remove("post"));
        player.insert("unarmed".into(), is_intro.into());
        if let Some(order) = player.get_mut("order").filter(|order| *order == "clean") {
            *order = "hold".into();
        }
        if let Some(alerts) = player.get_mut("alerts").and_then(Value::as_array_mut) {
            let is = |alert: &Value, name: &str| alert == name || alert.get(name).is_some();
            alerts.retain(|alert| !DROPPED_ALERTS.iter().any(|name| is(alert, name)));
        }
    }
    world.insert("post".into(), post.into());
    Ok(Snapshot::new(2).with("config", &config).with("world", &world))
}

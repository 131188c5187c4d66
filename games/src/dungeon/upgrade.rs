//! Brings a snapshot of version 1 to the present form.

use serde_json::{Value, json};

use super::Config;
use super::archive::is_archive_part;
use super::grid::Places;
use crate::{LoadError, Snapshot};

/// The run keeps its own creatures, gear and pace, and gains talents, ways down and events. The
/// floors that it has left must be generated as they were, so its regions differ only in looks.
pub(super) fn from_version_1(old: &Snapshot) -> Result<Snapshot, LoadError> {
    let built_in = Config::default().content;
    let mut config: Value = old.part("config")?;
    let regions: serde_json::Map<_, _> =
        built_in.regions.keys().map(|region| (region.to_string(), json!({}))).collect();
    let own_pace = json!({
        "floors": {
            "levels_per_floor": 100, "guards": 0, "guards_grow_every": 0, "scout_level": 100,
            "experience": 100, "gold": 100,
        },
        "surface": { "days_per_level": 0 },
        // Such a run counted on resting after every fight.
        "rest": { "supplies": 9, "health": 100, "stairs": 100 },
        "strength": { "health": 100, "damage": 100 },
    });
    let mut rest = json!(*built_in);
    (rest["regions"], rest["difficulties"]) = (regions.into(), json!([]));
    for table in ["creatures", "items", "artifacts", "aspects", "feats"] {
        rest[table] = json!({});
    }
    for talent in rest["talents"].as_object_mut().into_iter().flat_map(|it| it.values_mut()) {
        talent["feat"] = Value::Null;
    }
    let supplies = own_pace["rest"]["supplies"].clone();
    fill(&mut config, &json!({ "content": own_pace }), 3);
    fill(&mut config, &json!({ "content": rest, "difficulty": 0, "newcomer": false }), 3);

    let way = built_in.plain_way();
    let mut world: Value = old.part("world")?;
    let floor = json!({ "way": way, "hazards": Places::default() });
    let new = json!({ "floor": floor, "supplies": supplies, "regions": [way.region] });
    fill(&mut world, &new, 2);
    let players = world.get_mut("players").and_then(Value::as_array_mut);
    // Some of the reasons to stop are gone.
    for player in players.into_iter().flatten().filter_map(Value::as_object_mut) {
        player.remove("stop");
    }

    let mut snapshot = Snapshot::new(2).with("config", &config).with("world", &world);
    for name in old.parts.keys().filter(|name| is_archive_part(name)) {
        let mut floors: Value = old.part(name).unwrap_or_default();
        for floor in floors.as_object_mut().into_iter().flat_map(|it| it.values_mut()) {
            fill(floor, &json!({ "way": way }), 1);
        }
        snapshot = snapshot.with(name, &floors);
    }
    Ok(snapshot)
}

/// Copies the keys that `value` lacks from `defaults`, down to this many tables deep.
fn fill(value: &mut Value, defaults: &Value, levels: u32) {
    let (Value::Object(table), Value::Object(defaults)) = (value, defaults) else { return };
    for (key, default) in defaults {
        match table.get_mut(key) {
            None => _ = table.insert(key.clone(), default.clone()),
            Some(inner) if levels > 1 => fill(inner, default, levels - 1),
            Some(_) => {}
        }
    }
}

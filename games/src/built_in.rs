//! Reads the content files that are built into the crate.

use serde::de::DeserializeOwned;

/// The text of each, by the name that it has in an operator's content folder.
pub const CONTENT_FILES: &[(&str, &str)] = &[
    ("duel/settings.toml", include_str!("duel/content.toml")),
    ("duel/progression.toml", include_str!("duel/career/progression.toml")),
    ("duel/skills/reaver.toml", include_str!("duel/skills/reaver.toml")),
    ("duel/skills/warden.toml", include_str!("duel/skills/warden.toml")),
    ("duel/skills/occultist.toml", include_str!("duel/skills/occultist.toml")),
    ("dbd/settings.toml", include_str!("dbd/content/settings.toml")),
    ("dbd/perks.toml", include_str!("dbd/content/perks.toml")),
    ("dbd/items.toml", include_str!("dbd/content/items.toml")),
    ("dbd/loot.toml", include_str!("dbd/content/loot.toml")),
    ("dbd/maps/farm.toml", include_str!("dbd/content/maps/farm.toml")),
    ("dbd/maps/harbour.toml", include_str!("dbd/content/maps/harbour.toml")),
    ("dbd/maps/quarry.toml", include_str!("dbd/content/maps/quarry.toml")),
    ("raid/settings.toml", include_str!("raid/content/settings.toml")),
    ("raid/creatures.toml", include_str!("raid/content/creatures.toml")),
    ("raid/gear.toml", include_str!("raid/content/gear.toml")),
    ("raid/base.toml", include_str!("raid/content/base.toml")),
    ("raid/locations/hospital.toml", include_str!("raid/content/locations/hospital.toml")),
    ("raid/locations/mall.toml", include_str!("raid/content/locations/mall.toml")),
    ("raid/locations/garages.toml", include_str!("raid/content/locations/garages.toml")),
    ("raid/locations/factory.toml", include_str!("raid/content/locations/factory.toml")),
    ("raid/locations/metro.toml", include_str!("raid/content/locations/metro.toml")),
    ("dungeon/settings.toml", include_str!("dungeon/content/settings.toml")),
    ("dungeon/kits.toml", include_str!("dungeon/content/kits.toml")),
    ("dungeon/creatures.toml", include_str!("dungeon/content/creatures.toml")),
    ("dungeon/items.toml", include_str!("dungeon/content/items.toml")),
    ("dungeon/artifacts.toml", include_str!("dungeon/content/artifacts.toml")),
];

/// It goes by way of JSON, whose readers snapshots need anyway. A second set, for TOML, would be
/// much of the crate's time to compile.
pub(crate) fn read<T: DeserializeOwned>(text: &str) -> T {
    let json: serde_json::Value = toml::from_str(text).expect("built-in content is TOML");
    serde_json::from_str(&json.to_string()).expect("built-in content is valid")
}

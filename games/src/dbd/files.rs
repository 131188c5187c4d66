//! The built-in content files.

/// How the name of a map's file starts.
pub(super) const MAPS: &str = "dbd/maps/";

/// Each file's name in an operator's content folder, and its text.
pub const CONTENT_FILES: &[(&str, &str)] = &[
    ("dbd/settings.toml", include_str!("content/settings.toml")),
    ("dbd/perks.toml", include_str!("content/perks.toml")),
    ("dbd/items.toml", include_str!("content/items.toml")),
    ("dbd/loot.toml", include_str!("content/loot.toml")),
    ("dbd/killers.toml", include_str!("content/killers.toml")),
    ("dbd/shop.toml", include_str!("content/shop.toml")),
    ("dbd/maps/farm.toml", include_str!("content/maps/farm.toml")),
    ("dbd/maps/harbour.toml", include_str!("content/maps/harbour.toml")),
    ("dbd/maps/quarry.toml", include_str!("content/maps/quarry.toml")),
];

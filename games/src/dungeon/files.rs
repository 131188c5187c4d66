//! The built-in content files.

/// Each file's name in an operator's content folder, and its text.
pub const CONTENT_FILES: &[(&str, &str)] = &[
    ("dungeon/settings.toml", include_str!("content/settings.toml")),
    ("dungeon/kits.toml", include_str!("content/kits.toml")),
    ("dungeon/creatures.toml", include_str!("content/creatures.toml")),
    ("dungeon/items.toml", include_str!("content/items.toml")),
    ("dungeon/artifacts.toml", include_str!("content/artifacts.toml")),
    ("dungeon/talents.toml", include_str!("content/talents.toml")),
    ("dungeon/regions.toml", include_str!("content/regions.toml")),
    ("dungeon/events.toml", include_str!("content/events.toml")),
    ("dungeon/career.toml", include_str!("content/career.toml")),
];

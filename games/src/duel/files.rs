//! The built-in content files.

/// Each file's name in an operator's content folder, and its text.
pub const CONTENT_FILES: &[(&str, &str)] = &[
    ("duel/settings.toml", include_str!("content.toml")),
    ("duel/progression.toml", include_str!("career/progression.toml")),
    ("duel/skills/reaver.toml", include_str!("skills/reaver.toml")),
    ("duel/skills/warden.toml", include_str!("skills/warden.toml")),
    ("duel/skills/occultist.toml", include_str!("skills/occultist.toml")),
    ("duel/ladder.toml", include_str!("ladder/ladder.toml")),
];

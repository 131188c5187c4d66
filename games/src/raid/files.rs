//! The built-in content files.

/// Each file's name in an operator's content folder, and its text.
pub const CONTENT_FILES: &[(&str, &str)] = &[
    ("raid/settings.toml", include_str!("content/settings.toml")),
    ("raid/creatures.toml", include_str!("content/creatures.toml")),
    ("raid/gear.toml", include_str!("content/gear.toml")),
    ("raid/roles.toml", include_str!("content/roles.toml")),
    ("raid/families.toml", include_str!("content/families.toml")),
    ("raid/twists.toml", include_str!("content/twists.toml")),
    ("raid/base.toml", include_str!("content/base.toml")),
    ("raid/locations/hospital.toml", include_str!("content/locations/hospital.toml")),
    ("raid/locations/mall.toml", include_str!("content/locations/mall.toml")),
    ("raid/locations/garages.toml", include_str!("content/locations/garages.toml")),
    ("raid/locations/factory.toml", include_str!("content/locations/factory.toml")),
    ("raid/locations/metro.toml", include_str!("content/locations/metro.toml")),
];

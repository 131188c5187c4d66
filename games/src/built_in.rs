//! Reads the content files that are built into the crate.

use serde::de::DeserializeOwned;

/// Converts the TOML to JSON first, since snapshots need the JSON readers anyway. A second set of
/// readers for TOML would be much of this crate's compile time.
pub(crate) fn read<T: DeserializeOwned>(text: &str) -> T {
    let json: serde_json::Value = toml::from_str(text).expect("built-in content is TOML");
    serde_json::from_str(&json.to_string()).expect("built-in content is valid")
}

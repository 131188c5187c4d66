//! Reads the content files that are built into the crate.

use serde::de::DeserializeOwned;

/// It goes by way of JSON, whose readers snapshots need anyway. A second set, for TOML, would be
/// much of the crate's time to compile.
pub(crate) fn read<T: DeserializeOwned>(text: &str) -> T {
    let json: serde_json::Value = toml::from_str(text).expect("built-in content is TOML");
    serde_json::from_str(&json.to_string()).expect("built-in content is valid")
}

//! Profiles as the store holds them.

use serde_json::Value;

use super::ChatGame;

/// Reading a damaged profile as a newcomer's would go on to overwrite it.
pub fn read_profile<G: ChatGame>(profile: &str) -> G::Profile {
    serde_json::from_str(profile).expect("a stored profile is readable")
}

/// Leaves the text as it is unless something changed.
pub fn edit_profile<G: ChatGame, T>(
    stored: &mut String,
    edit: impl FnOnce(&mut G::Profile) -> T,
) -> T {
    let mut profile = read_profile::<G>(stored);
    let result = edit(&mut profile);
    if profile != read_profile::<G>(stored) {
        *stored = json(&profile).to_string();
    }
    result
}

pub fn json(data: &impl serde::Serialize) -> Value {
    serde_json::to_value(data).expect("configs and profiles are plain data with string keys")
}

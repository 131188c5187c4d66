//! Converts profiles to and from their stored JSON.

use serde_json::Value;

use super::ChatGame;

pub fn is_readable<G: ChatGame>(profile: &str) -> bool {
    serde_json::from_str::<G::Profile>(profile).is_ok()
}

/// Parses a profile. An unreadable one becomes the default, so that it blocks no match. That
/// default must never be written back, since another release or the operator may yet repair the
/// original.
pub fn read_profile<G: ChatGame>(profile: &str) -> G::Profile {
    serde_json::from_str(profile).unwrap_or_else(|cause| {
        tracing::error!("a profile of {} cannot be read: {cause}", G::ID);
        G::Profile::default()
    })
}

/// Applies `edit` to a stored profile. The JSON is left alone if it is unreadable or unchanged.
pub fn edit_profile<G: ChatGame, T>(
    stored: &mut String,
    edit: impl FnOnce(&mut G::Profile) -> T,
) -> T {
    let mut profile = read_profile::<G>(stored);
    let result = edit(&mut profile);
    if serde_json::from_str(stored).is_ok_and(|before: G::Profile| before != profile) {
        *stored = json(&profile).to_string();
    }
    result
}

pub fn json(data: &impl serde::Serialize) -> Value {
    serde_json::to_value(data).expect("configs and profiles are plain data with string keys")
}

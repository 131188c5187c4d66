//! Profiles as the store holds them.

use serde_json::Value;

use super::ChatGame;

pub fn is_readable<G: ChatGame>(profile: &str) -> bool {
    serde_json::from_str::<G::Profile>(profile).is_ok()
}

/// An unreadable profile reads as a newcomer's, so that it stops nobody's match. It must never be
/// written back, since another release or the operator may yet mend it.
pub fn read_profile<G: ChatGame>(profile: &str) -> G::Profile {
    serde_json::from_str(profile).unwrap_or_else(|cause| {
        tracing::error!("a profile of {} cannot be read: {cause}", G::ID);
        G::Profile::default()
    })
}

/// Leaves the text as it is if nothing changed, or if it cannot be read.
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

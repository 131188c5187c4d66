//! What the admins of a server or group have set and edited.

use std::collections::{BTreeMap, BTreeSet};

use turnstone_render::Lang;

#[derive(Clone, Debug, Default)]
pub struct Community {
    /// The language until an admin sets one.
    pub first_lang: Lang,
    /// Only what differs from the defaults.
    pub settings: BTreeMap<String, String>,
}

/// Those of one game, each as JSON under its name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Copies {
    /// As the last reload read them from the data folder.
    pub files: BTreeMap<String, String>,
    /// Made in chat. Each hides a file of the same name.
    pub edits: BTreeMap<String, String>,
    /// What an editor keeps between commands. No match sees it.
    pub editor_state: BTreeMap<String, String>,
}

impl Copies {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.edits.get(name).or(self.files.get(name)).map(String::as_str)
    }

    pub fn names(&self) -> BTreeSet<&str> {
        self.files.keys().chain(self.edits.keys()).map(String::as_str).collect()
    }
}

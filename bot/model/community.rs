//! The settings and maps that the admins of a server or group have changed.

use std::collections::{BTreeMap, BTreeSet};

use turnstone_render::Lang;

#[derive(Clone, Debug, Default)]
pub struct Community {
    /// The language until an admin sets one.
    pub first_lang: Lang,
    /// The settings that an admin has set and not reset, by key. One may equal its default.
    pub settings: BTreeMap<String, String>,
}

/// A community's own copies of one game's maps, each stored as JSON under the map's name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Copies {
    /// The copies that the last reload read from the data folder.
    pub files: BTreeMap<String, String>,
    /// The copies edited in chat. Each overrides the file of the same name.
    pub edits: BTreeMap<String, String>,
    /// The map editor's state between commands. Matches do not read it.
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

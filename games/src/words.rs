//! Text that a content file supplies in each language, such as a map's title.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A text in English, and in any other languages by their tags.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, String>")]
pub struct Words(BTreeMap<String, String>);

impl Words {
    pub fn english(&self) -> &str {
        &self.0["en"]
    }

    /// The text under just this tag.
    pub fn get(&self, tag: &str) -> Option<&str> {
        let is_it = |own: &str| own.replace('_', "-").eq_ignore_ascii_case(tag);
        self.iter().find(|(own, _)| is_it(own)).map(|(_, text)| text)
    }

    /// Each tag with its text.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(tag, text)| (tag.as_str(), text.as_str()))
    }

    pub fn set(&mut self, tag: &str, text: &str) {
        self.0.insert(tag.to_owned(), text.to_owned());
    }
}

impl TryFrom<BTreeMap<String, String>> for Words {
    type Error = &'static str;

    fn try_from(texts: BTreeMap<String, String>) -> Result<Self, Self::Error> {
        let has_english = texts.contains_key("en");
        has_english
            .then_some(Self(texts))
            .ok_or("it needs `en`, which other languages fall back to")
    }
}

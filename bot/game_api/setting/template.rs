//! A line of text that an admin writes, with placeholders such as `{lives}`.

use turnstone_render::Lang;

use crate::chat::{clean_line, clip, disable_mentions};
use crate::i18n::t;

#[derive(Clone, Copy)]
pub struct Template {
    pub placeholders: &'static [&'static str],
    /// The maximum length, in characters.
    pub longest: usize,
}

impl Template {
    /// Validates typed text. Returns its stored form, or the reason for refusing it.
    pub fn read(self, typed: &str, lang: Lang) -> Result<String, String> {
        let text = clean_line(typed);
        let length = text.chars().count();
        if !(1..=self.longest).contains(&length) {
            return Err(t!(lang, "text-length", length = length, longest = self.longest));
        }
        let mut rest = text.as_str();
        while let Some(start) = rest.find(['{', '}']) {
            let end = rest[start..].find('}').map_or(rest.len(), |at| start + at + 1);
            let found = &rest[start..end];
            if !self.placeholders.iter().any(|name| found == braced(name)) {
                let found = disable_mentions(&clip(found, 24));
                return Err(t!(lang, "text-placeholder", found = &found, known = &self.listed()));
            }
            rest = &rest[end..];
        }
        Ok(text)
    }

    pub fn describe(self, lang: Lang) -> String {
        t!(lang, "values-text", longest = self.longest, known = &self.listed())
    }

    fn listed(self) -> String {
        Vec::from_iter(self.placeholders.iter().map(|name| braced(name))).join(" ")
    }
}

fn braced(name: &str) -> String {
    format!("{{{name}}}")
}

/// Fills in the placeholders, and disables any mentions and links in the result.
pub fn fill(text: &str, values: &[(&str, String)]) -> String {
    let filled = |text: String, (name, value): &(&str, String)| text.replace(&braced(name), value);
    disable_mentions(&values.iter().fold(text.to_owned(), filled))
}

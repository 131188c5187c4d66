//! A game's buttons.

use crate::chat::Style;

/// A button, before the host adds the match and the prompt to its code.
#[derive(Clone, Debug)]
pub struct Key {
    pub label: String,
    /// An action's text form, or something of the game's own that starts with a sign.
    pub code: String,
    pub style: Style,
}

impl Key {
    pub fn new(label: impl Into<String>, code: impl ToString) -> Self {
        Self { label: label.into(), code: code.to_string(), style: Style::Plain }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Marks the one that is chosen.
    pub fn ticked(self, chosen: bool) -> Self {
        if chosen {
            Self { label: format!("✓ {}", self.label), ..self }.styled(Style::Primary)
        } else {
            self
        }
    }
}

/// A shared board's keys have codes that start with this. Anyone in the team may tap them.
pub const SHARED_KEY: char = '!';

/// Rows of `width` keys, or wider ones if it takes that to fit in `most_rows`.
pub fn in_rows(keys: Vec<Key>, width: usize, most_rows: usize) -> Vec<Vec<Key>> {
    keys.chunks(keys.len().div_ceil(most_rows).max(width)).map(Vec::from).collect()
}

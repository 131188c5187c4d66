//! A game's buttons.

use crate::chat::{Style, tick_if};

/// A game's button, before the host adds the match id and the prompt id to its code.
#[derive(Clone, Debug)]
pub struct Key {
    pub label: String,
    /// An action's text form, or a game-specific code, such as a page, that starts with a symbol.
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

    /// Adds a tick and a highlight if `chosen`.
    pub fn ticked(self, chosen: bool) -> Self {
        let (label, style) = tick_if(chosen, self.label, self.style);
        Self { label, style, ..self }
    }
}

/// The prefix of the codes of a shared board's keys. Anyone in the team may tap those keys.
pub const SHARED_KEY: char = '!';

/// Splits `keys` into rows of `width`, or into wider rows if needed to fit in `most_rows`.
pub fn in_rows(keys: Vec<Key>, width: usize, most_rows: usize) -> Vec<Vec<Key>> {
    keys.chunks(keys.len().div_ceil(most_rows).max(width)).map(Vec::from).collect()
}

//! A game's buttons.

use crate::chat::{Button, Menu, Style, tick_if};
use crate::model::Tap;

/// A game's button, before the host adds the match id and the prompt id to its code.
#[derive(Clone, Debug)]
pub struct Key {
    pub label: String,
    /// An action's text form, or a game-specific code, such as a page, that starts with a symbol.
    pub code: String,
    pub style: Style,
    pub menu: Option<Menu>,
}

impl Key {
    pub fn new(label: impl Into<String>, code: impl ToString) -> Self {
        Self { label: label.into(), code: code.to_string(), style: Style::Plain, menu: None }
    }

    /// The button whose data `tap` makes of the code.
    pub fn button(self, tap: impl Fn(String) -> Tap) -> Button {
        Button { style: self.style, menu: self.menu, ..Button::new(self.label, tap(self.code)) }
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

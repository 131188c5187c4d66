//! Making a swap out of two taps.

use super::{Cell, Swap};

/// What a tap on the rune grid means, where a swap takes two taps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Select(Cell),
    Deselect,
    Swap(Swap),
}

impl Pick {
    pub fn new(selected: Option<Cell>, picked: Cell) -> Self {
        match selected {
            Some(selected) if selected == picked => Self::Deselect,
            Some(selected) if selected.touches(picked) => Self::Swap(Swap::new(selected, picked)),
            _ => Self::Select(picked),
        }
    }

    /// The same, for a mover who may swap diagonally.
    pub fn with_diagonals(selected: Option<Cell>, picked: Cell) -> Self {
        let diagonal =
            selected.map(|cell| Swap::new(cell, picked)).filter(|swap| swap.is_diagonal());
        diagonal.map_or_else(|| Self::new(selected, picked), Self::Swap)
    }
}

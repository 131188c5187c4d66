//! What a house rule says about the mover's next swap.

use crate::duel::cells::{Axis, Cells};
use crate::duel::layout::Harvest;
use crate::duel::{Cell, Rune};

/// It judges only the lines that the swap itself makes, so that a player can always foresee it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decree {
    pub subject: Subject,
    pub ruling: Ruling,
}

/// The swaps that a decree is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Those that match this rune.
    Rune(Rune),
    /// Those that match exactly three of it.
    Three(Rune),
    /// Those with a line that reaches into the area.
    Area(Area),
    /// Those with a line along a row.
    Across,
    /// Those with a line along a column.
    Upright,
    /// Those with a line of at least this length.
    Length(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// The mover loses this much health.
    Burn(u32),
    /// The enemy loses this much health.
    Smite(u32),
    ExtraTurn,
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub top_left: Cell,
    pub bottom_right: Cell,
}

impl Subject {
    pub(in crate::duel) fn covers(self, lines: &Harvest) -> bool {
        match self {
            Self::Rune(rune) => lines.count(rune) > 0,
            Self::Three(rune) => lines.count(rune) == 3,
            Self::Area(area) => lines.cells.iter().any(|cell| area.contains(cell)),
            Self::Across => lines.runs_along(Axis::Row),
            Self::Upright => lines.runs_along(Axis::Column),
            Self::Length(length) => lines.longest >= length,
        }
    }
}

impl Area {
    /// The area that these cells fill. `None` if there are none.
    pub(super) fn around(cells: Cells) -> Option<Self> {
        Some(Self { top_left: cells.iter().next()?, bottom_right: cells.iter().last()? })
    }

    pub fn contains(self, cell: Cell) -> bool {
        let Self { top_left, bottom_right } = self;
        (top_left.column()..=bottom_right.column()).contains(&cell.column())
            && (top_left.row()..=bottom_right.row()).contains(&cell.row())
    }
}

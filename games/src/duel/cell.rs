//! Places on the board, and their names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The board is this many runes wide and high.
pub const SIDE: u8 = 6;

/// A place on the board. `A1` is top left; letters are columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell(u8);

impl Cell {
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < SIDE && row < SIDE).then(|| Self(row * SIDE + column))
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(Self)
    }

    pub fn column(self) -> u8 {
        self.0 % SIDE
    }

    pub fn row(self) -> u8 {
        self.0 / SIDE
    }

    /// The position in reading order.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Whether the two share a side.
    pub(super) fn touches(self, other: Self) -> bool {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row()) == 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.column()), self.row() + 1)
    }
}

impl FromStr for Cell {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let &[letter, digit] = text.as_bytes() else { return Err(()) };
        Self::new(letter.to_ascii_uppercase().wrapping_sub(b'A'), digit.wrapping_sub(b'1'))
            .ok_or(())
    }
}

/// Two cells to exchange, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Swap(Cell, Cell);

impl Swap {
    pub fn new(one: Cell, other: Cell) -> Self {
        Self(one.min(other), one.max(other))
    }

    pub fn cells(self) -> [Cell; 2] {
        [self.0, self.1]
    }

    /// The form that buttons and logs hold, such as `c3c4`.
    pub(crate) fn code(self) -> String {
        format!("{}{}", self.0, self.1).to_ascii_lowercase()
    }

    /// Reads a [`code`](Self::code), in any letter case and either order.
    pub(crate) fn from_code(text: &str) -> Option<Self> {
        let (first, second) = text.split_at_checked(2)?;
        Some(Self::new(first.parse().ok()?, second.parse().ok()?))
    }

    /// Whether the two cells share only a corner.
    pub fn is_diagonal(self) -> bool {
        self.0.column().abs_diff(self.1.column()) == 1 && self.0.row().abs_diff(self.1.row()) == 1
    }
}

/// The label of a swap: `C3→` or `C3↓`, and both cells if they are not neighbours.
impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(first, second) = *self;
        match (first.touches(second), first.row() == second.row()) {
            (true, true) => write!(f, "{first}→"),
            (true, false) => write!(f, "{first}↓"),
            (false, _) => write!(f, "{first}–{second}"),
        }
    }
}

//! Sets of cells as bits, because the AI looks for lines thousands of times a move.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use serde::{Deserialize, Serialize};

use super::{Cell, SIDE, Swap};

/// Bit `n` is the cell with [`Cell::index`] `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Cell>", into = "Vec<Cell>")]
pub(crate) struct Cells(u64);

#[derive(Clone, Copy)]
pub(crate) enum Axis {
    Row,
    Column,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];
}

impl Cells {
    const ALL: u64 = (1 << (SIDE * SIDE)) - 1;
    const FIRST_COLUMN: u64 = Self::ALL / ((1 << SIDE) - 1);
    const LAST_COLUMN: u64 = Self::FIRST_COLUMN << (SIDE - 1);

    pub fn row(row: u8) -> Self {
        Self(((1 << SIDE) - 1) << (row * SIDE))
    }

    pub fn column(column: u8) -> Self {
        Self(Self::FIRST_COLUMN << column)
    }

    /// The first `count` in reading order.
    pub fn first(self, count: u32) -> Self {
        self.iter().take(count as usize).collect()
    }

    /// These cells, and those that share a side with them.
    pub fn with_sides(self) -> Self {
        self.widened(Axis::Row) | self.widened(Axis::Column)
    }

    /// These cells, and those that share a side or a corner with them.
    pub fn with_corners(self) -> Self {
        self.widened(Axis::Row).widened(Axis::Column)
    }

    pub fn widened(self, axis: Axis) -> Self {
        self | self.forward(axis) | self.back(axis)
    }

    pub fn contains(self, cell: Cell) -> bool {
        !(self & cell.into()).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// In reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let index = self.0.trailing_zeros() as u8;
            self.0 &= self.0.checked_sub(1)?;
            Cell::new(index % SIDE, index / SIDE)
        })
    }

    /// Every cell moved one step right or down. Those that leave the board are dropped.
    pub fn forward(self, axis: Axis) -> Self {
        match axis {
            Axis::Row => Self((self.0 & !Self::LAST_COLUMN) << 1),
            Axis::Column => Self((self.0 << SIDE) & Self::ALL),
        }
    }

    /// Every cell moved one step left or up. Those that leave the board are dropped.
    pub fn back(self, axis: Axis) -> Self {
        match axis {
            Axis::Row => Self((self.0 & !Self::FIRST_COLUMN) >> 1),
            Axis::Column => Self(self.0 >> SIDE),
        }
    }

    /// The set after the two cells of `pair` have changed places.
    pub fn exchanged(self, pair: Self) -> Self {
        let both_or_neither = (self & pair).is_empty() || (pair - self).is_empty();
        if both_or_neither { self } else { Self(self.0 ^ pair.0) }
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl From<Swap> for Cells {
    fn from(swap: Swap) -> Self {
        swap.cells().into_iter().collect()
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), |set, cell| set | cell.into())
    }
}

impl From<Vec<Cell>> for Cells {
    fn from(cells: Vec<Cell>) -> Self {
        cells.into_iter().collect()
    }
}

impl From<Cells> for Vec<Cell> {
    fn from(cells: Cells) -> Self {
        cells.iter().collect()
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

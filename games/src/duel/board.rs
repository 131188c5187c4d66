//! The runes and their locks: dealing, swapping, falling and shuffling.

use std::ops::{Index, IndexMut};

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::cells::Cells;
use super::layout::Layout;
use super::{Cell, Refusal, Rune, SIDE, Swap, Tile};
use crate::{Rng, Seat};

/// Some sets of runes and locks have no playable order, so shuffling must give up at some point.
const MAX_SHUFFLES: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Board {
    rows: [[Rune; SIDE as usize]; SIDE as usize],
    locks: Vec<Lock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Lock {
    cells: Cells,
    /// The lock counts down as this seat's turns begin.
    owner: Seat,
    turns: u8,
}

impl Board {
    /// A board with no line and at least one legal swap.
    pub fn deal(wild_percent: u32, rng: &mut Rng) -> Self {
        loop {
            let rows = std::array::from_fn(|_| std::array::from_fn(|_| draw(wild_percent, rng)));
            let board = Self { rows, locks: Vec::new() };
            if board.is_fresh() {
                return board;
            }
        }
    }

    pub fn layout(&self) -> Layout {
        let runes = self.rows.as_flattened().iter().copied();
        Layout::new(Cell::all().zip(runes), self.locked())
    }

    pub fn tiles(&self) -> Vec<Tile> {
        let tile = |cell| {
            let lock = self.locks.iter().find(|lock| lock.cells.contains(cell));
            Tile { rune: self[cell], locked: lock.map_or(0, |lock| lock.turns) }
        };
        Cell::all().map(tile).collect()
    }

    pub fn swap(&mut self, swap: Swap) -> Result<(), Refusal> {
        let [first, second] = swap.cells();
        if !first.touches(second) {
            return Err(Refusal::NotNeighbours);
        }
        if let Some(cell) = swap.cells().into_iter().find(|&cell| self.locked().contains(cell)) {
            return Err(Refusal::Locked(cell));
        }
        if !self.layout().makes_line(swap) {
            return Err(Refusal::NoLine);
        }
        (self[first], self[second]) = (self[second], self[first]);
        Ok(())
    }

    /// Removes `cells`, lets the runes above fall past any locks, and fills the top.
    pub fn destroy(&mut self, cells: Cells, wild_percent: u32, rng: &mut Rng) {
        let locked = self.locked();
        for column in 0..SIDE {
            let upwards = (0..SIDE).rev().filter_map(|row| Cell::new(column, row));
            let places = upwards.filter(|&cell| !locked.contains(cell));
            let mut survivors = places.clone().filter(|&cell| !cells.contains(cell));
            for place in places {
                self[place] =
                    survivors.next().map_or_else(|| draw(wild_percent, rng), |from| self[from]);
            }
        }
    }

    pub fn lock(&mut self, cells: Cells, owner: Seat, turns: u8) {
        self.locks.push(Lock { cells, owner, turns });
    }

    pub fn count_down_locks(&mut self, owner: Seat) {
        for lock in self.locks.iter_mut().filter(|lock| lock.owner == owner) {
            lock.turns -= 1;
        }
        self.locks.retain(|lock| lock.turns > 0);
    }

    pub fn has_swap(&self) -> bool {
        self.layout().swaps().next().is_some()
    }

    /// Reorders the unlocked runes into a board with no line and a legal swap. If that fails, a
    /// new board is dealt, without locks.
    pub fn reshuffle(&mut self, wild_percent: u32, rng: &mut Rng) {
        let places = self.layout().unlocked();
        let mut runes: Vec<Rune> = places.iter().map(|cell| self[cell]).collect();
        for _ in 0..MAX_SHUFFLES {
            runes.shuffle(rng);
            for (place, &rune) in places.iter().zip(&runes) {
                self[place] = rune;
            }
            if self.is_fresh() {
                return;
            }
        }
        *self = Self::deal(wild_percent, rng);
    }

    fn is_fresh(&self) -> bool {
        self.layout().lines().is_none() && self.has_swap()
    }

    fn locked(&self) -> Cells {
        self.locks.iter().fold(Cells::default(), |all, lock| all | lock.cells)
    }
}

fn draw(wild_percent: u32, rng: &mut Rng) -> Rune {
    if rng.random_ratio(wild_percent, 100) {
        return Rune::Wild;
    }
    Rune::PLAIN[rng.random_range(0..Rune::PLAIN.len())]
}

impl Index<Cell> for Board {
    type Output = Rune;

    fn index(&self, cell: Cell) -> &Rune {
        &self.rows.as_flattened()[cell.index()]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Rune {
        &mut self.rows.as_flattened_mut()[cell.index()]
    }
}

//! The runes and their locks: dealing, swapping, falling and shuffling.

use std::ops::{Index, IndexMut};

use rand::RngExt;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::cells::Cells;
use super::layout::Layout;
use super::skills::Laws;
use super::swaps::Swaps;
use super::{Cell, Gravity, Refusal, Rune, SIDE, Swap, Tile};
use crate::{Rng, Seat};

/// Some sets of runes and locks have no playable order, so shuffling must give up at some point.
const MAX_SHUFFLES: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Board {
    rows: [[Rune; SIDE as usize]; SIDE as usize],
    locks: Vec<Lock>,
    #[serde(default)]
    tilt: Option<Tilt>,
    /// Where runes fall while no skill turns them.
    #[serde(default)]
    floor: Gravity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Lock {
    cells: Cells,
    /// The lock counts down as this seat's turns begin.
    owner: Seat,
    turns: u8,
}

/// Turned gravity. It counts down like a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Tilt {
    gravity: Gravity,
    owner: Seat,
    turns: u8,
}

impl Board {
    /// A board with no line and at least one legal swap.
    pub fn deal(wild_percent: u32, rng: &mut Rng) -> Self {
        loop {
            let rows =
                std::array::from_fn(|_| std::array::from_fn(|_| Rune::draw(wild_percent, rng)));
            let board = Self { rows, locks: Vec::new(), tilt: None, floor: Gravity::Down };
            if board.is_fresh() {
                return board;
            }
        }
    }

    pub fn layout(&self) -> Layout {
        self.layout_without(self.locked())
    }

    pub fn layout_without(&self, locked: Cells) -> Layout {
        let runes = self.rows.as_flattened().iter().copied();
        Layout::new(Cell::all().zip(runes), locked)
    }

    pub fn tiles(&self) -> Vec<Tile> {
        let tile = |cell| {
            let lock = self.locks.iter().find(|lock| lock.cells.contains(cell));
            Tile { rune: self[cell], locked: lock.map_or(0, |lock| lock.turns) }
        };
        Cell::all().map(tile).collect()
    }

    /// Returns whether the swap made a line.
    pub fn swap(&mut self, swap: Swap, laws: &Laws) -> Result<bool, Refusal> {
        let [first, second] = swap.cells();
        if !(first.touches(second) || laws.diagonal_swaps && swap.is_diagonal()) {
            return Err(Refusal::NotNeighbours);
        }
        if let Some(cell) = swap.cells().into_iter().find(|&cell| self.locked().contains(cell)) {
            return Err(Refusal::Locked(cell));
        }
        let makes_line = self.layout().makes_line(swap);
        if !(makes_line || laws.free_swap && self[first] != self[second]) {
            return Err(Refusal::NoLine);
        }
        (self[first], self[second]) = (self[second], self[first]);
        Ok(makes_line)
    }

    /// Removes `cells`, lets the other runes fall past any locks, and fills the gaps.
    pub fn destroy(&mut self, cells: Cells, wild_percent: u32, rng: &mut Rng) {
        let (locked, (gravity, _)) = (self.locked(), self.gravity());
        for lane in 0..SIDE {
            let from_floor = (0..SIDE).filter_map(|height| match gravity {
                Gravity::Down => Cell::new(lane, SIDE - 1 - height),
                Gravity::Up => Cell::new(lane, height),
                Gravity::Left => Cell::new(height, lane),
                Gravity::Right => Cell::new(SIDE - 1 - height, lane),
            });
            let places = from_floor.filter(|&cell| !locked.contains(cell));
            let mut survivors = places.clone().filter(|&cell| !cells.contains(cell));
            for place in places {
                self[place] = survivors
                    .next()
                    .map_or_else(|| Rune::draw(wild_percent, rng), |from| self[from]);
            }
        }
    }

    pub fn convert(&mut self, cells: Cells, rune: Rune) {
        cells.iter().for_each(|cell| self[cell] = rune);
    }

    /// Where runes fall, and for how many more turns if a skill has turned them.
    pub fn gravity(&self) -> (Gravity, u8) {
        self.tilt.map_or((self.floor, 0), |tilt| (tilt.gravity, tilt.turns))
    }

    pub fn turn_gravity(&mut self, gravity: Gravity, owner: Seat, turns: u8) {
        self.tilt = Some(Tilt { gravity, owner, turns });
    }

    pub fn set_floor(&mut self, floor: Gravity) {
        self.floor = floor;
    }

    pub fn lock(&mut self, cells: Cells, owner: Seat, turns: u8) {
        self.locks.push(Lock { cells, owner, turns });
    }

    pub fn unlock(&mut self, cells: Cells) {
        self.locks.iter_mut().for_each(|lock| lock.cells = lock.cells - cells);
        self.locks.retain(|lock| !lock.cells.is_empty());
    }

    /// Takes `turns` off the owner's locks and turned gravity. Returns whether runes fall down
    /// again.
    pub fn count_down(&mut self, owner: Seat, turns: u8) -> bool {
        for lock in self.locks.iter_mut().filter(|lock| lock.owner == owner) {
            lock.turns = lock.turns.saturating_sub(turns);
        }
        self.locks.retain(|lock| lock.turns > 0);
        if let Some(tilt) = self.tilt.as_mut().filter(|tilt| tilt.owner == owner) {
            tilt.turns = tilt.turns.saturating_sub(turns);
        }
        self.tilt.take_if(|tilt| tilt.turns == 0).is_some() && self.floor == Gravity::Down
    }

    /// Whether a mage with no skill could move.
    pub fn has_swap(&self) -> bool {
        Swaps::making_lines(&self.layout(), false).iter().next().is_some()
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
        *self = Self { tilt: self.tilt, floor: self.floor, ..Self::deal(wild_percent, rng) };
    }

    fn is_fresh(&self) -> bool {
        self.layout().lines().is_none() && self.has_swap()
    }

    pub fn locked(&self) -> Cells {
        self.locks.iter().fold(Cells::default(), |all, lock| all | lock.cells)
    }
}

impl Rune {
    pub(crate) fn draw(wild_percent: u32, rng: &mut Rng) -> Self {
        if rng.random_ratio(wild_percent, 100) {
            return Self::Wild;
        }
        Self::PLAIN[rng.random_range(0..Self::PLAIN.len())]
    }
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

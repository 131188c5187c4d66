//! The board, and what a swap does to it.

use serde::{Deserialize, Serialize};

use super::supply::Supply;
use super::twist::main_rune;
use super::{Cell, Choice, Rune, SIDE, Scoring, Swap};
use crate::duel::{Cells, Layout, Swaps};

const COLUMNS: usize = SIDE as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Position {
    /// A cell is `None` only in a search that cannot see which rune falls there.
    pub rows: [[Option<Rune>; COLUMNS]; COLUMNS],
    /// How many runes have fallen into each column.
    pub fallen: [usize; COLUMNS],
    pub scoring: Scoring,
}

/// A swap that was played, and all that followed from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub swap: Swap,
    /// The swap's own lines, and then each cascade.
    pub steps: Vec<Step>,
    /// The points for completing a rainbow.
    pub bonus: u32,
    /// No swap was left afterwards, so a new board fell.
    pub redealt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The type of which most runes went.
    pub rune: Rune,
    pub runes: u32,
    pub multiplier: u32,
    /// The points, already multiplied.
    pub points: u32,
}

impl Move {
    pub fn points(&self) -> u32 {
        self.bonus + self.steps.iter().map(|step| step.points).sum::<u32>()
    }
}

impl Position {
    pub fn deal(scoring: Scoring, supply: &Supply) -> Self {
        let mut position = Self { rows: Default::default(), fallen: [0; COLUMNS], scoring };
        position.redeal(supply);
        position
    }

    pub fn swaps(&self) -> impl Iterator<Item = Swap> + use<> {
        Swaps::making_lines(&self.layout(), false).iter()
    }

    /// Each legal swap, with the lines that it makes before any cascade.
    pub fn choices(&self) -> Vec<Choice> {
        let layout = self.layout();
        let choice = |swap| {
            let harvest = layout.after(swap).lines()?;
            Some(Choice { swap, rune: main_rune(&harvest), runes: harvest.cells.len() })
        };
        self.swaps().filter_map(choice).collect()
    }

    /// Plays one of [`Self::swaps`].
    pub fn play(&mut self, swap: Swap, supply: &Supply) -> Move {
        let [first, second] = swap.cells();
        self.rows.as_flattened_mut().swap(first.index(), second.index());
        let mut played = Move { swap, steps: Vec::new(), bonus: 0, redealt: false };
        for depth in 0.. {
            let Some(harvest) = self.layout().lines() else { break };
            if depth == 0 {
                played.bonus = self.scoring.note_swap(&harvest);
            }
            let multiplier = self.scoring.multiplier(depth);
            let points = self.scoring.points(&harvest) * multiplier;
            let (rune, runes) = (main_rune(&harvest), harvest.cells.len());
            played.steps.push(Step { rune, runes, multiplier, points });
            self.clear(harvest.cells, supply);
        }
        if matches!(supply, Supply::Whole(_)) && self.swaps().next().is_none() {
            self.redeal(supply);
            played.redealt = true;
        }
        played
    }

    /// Lets a whole new board fall, with no line and at least one swap. It scores nothing.
    fn redeal(&mut self, supply: &Supply) {
        let mut gone = Cell::all().collect();
        loop {
            self.clear(gone, supply);
            gone = match self.layout().lines() {
                Some(harvest) => harvest.cells,
                None if self.swaps().next().is_some() => return,
                None => Cells::row(SIDE - 1),
            };
        }
    }

    fn clear(&mut self, cells: Cells, supply: &Supply) {
        for column in 0..COLUMNS {
            let from_floor = (0..SIDE).rev().filter_map(|row| Cell::new(column as u8, row));
            let mut survivors = from_floor.clone().filter(|cell| !cells.contains(*cell));
            for place in from_floor {
                self.rows.as_flattened_mut()[place.index()] = match survivors.next() {
                    Some(from) => self.rows.as_flattened()[from.index()],
                    None => {
                        self.fallen[column] += 1;
                        supply.get(column, self.fallen[column] - 1)
                    }
                };
            }
        }
    }

    fn layout(&self) -> Layout {
        let cells = Cell::all().zip(self.rows.as_flattened());
        Layout::new(cells.filter_map(|(cell, rune)| Some((cell, (*rune)?))), Cells::default())
    }
}

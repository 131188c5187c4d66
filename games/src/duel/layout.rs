//! Where the runes lie, and the lines that they make.

use super::cells::{Axis, Cells};
use super::{Cell, Rune, Swap};

/// A line of this many runes gives an extra turn.
const LONG_LINE: u32 = 5;
/// Destroying more runes than this in one step gives bonus energy.
const SURGE_ABOVE: u32 = 6;
const RUNE_TYPES: usize = Rune::PLAIN.len() + 1;

/// Where the unlocked runes of each type lie.
#[derive(Clone, Copy)]
pub(crate) struct Layout([Cells; RUNE_TYPES]);

/// The runes that go in one step, and what they count as.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Harvest {
    pub cells: Cells,
    pub wilds: u32,
    /// The length of the longest line.
    pub longest: u32,
    /// By [`Axis`].
    axes: [bool; 2],
    counts: [u32; RUNE_TYPES],
}

impl Layout {
    pub fn new(runes: impl Iterator<Item = (Cell, Rune)>, locked: Cells) -> Self {
        let mut layout = [Cells::default(); RUNE_TYPES];
        for (cell, rune) in runes {
            layout[rune as usize] |= cell.into();
        }
        Self(layout.map(|cells| cells - locked))
    }

    pub fn of(&self, rune: Rune) -> Cells {
        self.0[rune as usize]
    }

    pub fn unlocked(&self) -> Cells {
        self.0.into_iter().fold(Cells::default(), |all, cells| all | cells)
    }

    pub fn after(&self, swap: Swap) -> Self {
        let pair = swap.into();
        Self(self.0.map(|cells| cells.exchanged(pair)))
    }

    /// The board with the unlocked runes among `cells` turned into `rune`.
    pub fn converted(&self, cells: Cells, rune: Rune) -> Self {
        let mut layout = self.0.map(|of_type| of_type - cells);
        layout[rune as usize] |= cells & self.unlocked();
        Self(layout)
    }

    /// The `count` of `candidates` that have most neighbours of type `rune` or wild, and of equals
    /// the first.
    pub fn beside_most(&self, candidates: Cells, rune: Rune, count: u32) -> Cells {
        let fitting = self.of(rune) | self.of(Rune::Wild);
        let mut by_neighbours = [Cells::default(); 5];
        for cell in candidates.iter().map(Cells::from) {
            by_neighbours[((cell.with_sides() - cell) & fitting).len() as usize] |= cell;
        }
        by_neighbours.into_iter().rev().flat_map(Cells::iter).take(count as usize).collect()
    }

    /// Of several stretches of the board, the unlocked part of the one with most attack runes.
    /// Of equals this takes the last.
    pub fn richest<T>(&self, stretches: impl Iterator<Item = (T, Cells)>) -> Option<(T, Cells)> {
        stretches
            .map(|(label, cells)| (label, cells & self.unlocked()))
            .filter(|(_, cells)| !cells.is_empty())
            .max_by_key(|&(_, cells)| (cells & self.of(Rune::Attack)).len())
    }

    /// Only a new line counts: a duel that an earlier release stored may have an old one standing.
    pub fn makes_line(&self, swap: Swap) -> bool {
        let after = self.after(swap);
        Rune::PLAIN.into_iter().any(|rune| {
            let is_new = |axis| !(after.triples(rune, axis) - self.triples(rune, axis)).is_empty();
            Axis::BOTH.into_iter().any(is_new)
        })
    }

    /// What the lines on the board yield, if there are any.
    pub fn lines(&self) -> Option<Harvest> {
        let wilds = self.of(Rune::Wild);
        let mut harvest = Harvest::default();
        self.for_each_line(|rune, axis, line| harvest.add_line(rune, axis, line, wilds));
        harvest.wilds = (harvest.cells & wilds).len();
        (!harvest.cells.is_empty()).then_some(harvest)
    }

    /// Visits every line on the board, with the type that it counts as.
    pub fn for_each_line(&self, mut visit: impl FnMut(Rune, Axis, Cells)) {
        let wilds = self.of(Rune::Wild);
        for axis in Axis::BOTH {
            let mut served = Cells::default();
            for rune in Rune::PLAIN {
                for line in self.runs(rune, axis).filter(|&run| !(run - wilds).is_empty()) {
                    visit(rune, axis, line);
                    served |= line;
                }
            }
            // Wilds with no other rune to join are a line of attack.
            for line in self.runs(Rune::Wild, axis).filter(|&run| !(run - served).is_empty()) {
                visit(Rune::Attack, axis, line);
            }
        }
    }

    /// [`Self::lines`], with up to `splash` attack runes that touch a line of attack.
    pub fn lines_with(&self, splash: u32) -> Option<Harvest> {
        let mut harvest = self.lines()?;
        if splash > 0 {
            let attack = self.of(Rune::Attack);
            let touching = (harvest.cells & attack).with_corners() & attack;
            let taken = (touching - harvest.cells).first(splash);
            harvest.cells |= taken;
            harvest.counts[Rune::Attack as usize] += taken.len();
        }
        Some(harvest)
    }

    /// What the unlocked runes among `cells` yield outside any line. Wilds count as attack.
    pub fn sweep(&self, cells: Cells) -> Harvest {
        let mut counts = self.0.map(|of_type| (of_type & cells).len());
        let wilds = std::mem::take(&mut counts[Rune::Wild as usize]);
        counts[Rune::Attack as usize] += wilds;
        Harvest { cells: cells & self.unlocked(), wilds, counts, ..Harvest::default() }
    }

    /// The first cell of every three in a row that are `rune` or wild.
    fn triples(&self, rune: Rune, axis: Axis) -> Cells {
        let fitting = self.of(rune) | self.of(Rune::Wild);
        fitting & fitting.back(axis) & fitting.back(axis).back(axis)
    }

    /// Every whole stretch of three or more that are `rune` or wild.
    fn runs(&self, rune: Rune, axis: Axis) -> impl Iterator<Item = Cells> {
        let fitting = self.of(rune) | self.of(Rune::Wild);
        let starts = self.triples(rune, axis) - fitting.forward(axis);
        starts.iter().map(move |start| {
            let (mut run, mut next) = (Cells::default(), Cells::from(start));
            while !next.is_empty() {
                run |= next;
                next = next.forward(axis) & fitting;
            }
            run
        })
    }
}

impl Harvest {
    /// A line of three, wherever it lies.
    pub fn line_of(rune: Rune) -> Self {
        let mut harvest = Self::default();
        harvest.add_line(rune, Axis::Row, Cells::row(0).first(3), Cells::default());
        harvest
    }

    pub fn count(&self, rune: Rune) -> u32 {
        self.counts[rune as usize]
    }

    pub fn collected(&self) -> Vec<(Rune, u32)> {
        let counts = Rune::PLAIN.into_iter().map(|rune| (rune, self.count(rune)));
        counts.filter(|&(_, count)| count > 0).collect()
    }

    pub fn runs_along(&self, axis: Axis) -> bool {
        self.axes[axis as usize]
    }

    /// The type of which most runes went, and of equals the first.
    pub fn main_rune(&self) -> Option<Rune> {
        Rune::PLAIN.into_iter().rev().max_by_key(|&rune| self.count(rune))
    }

    pub fn has_long_line(&self) -> bool {
        self.longest >= LONG_LINE
    }

    pub fn surges(&self) -> bool {
        self.cells.len() > SURGE_ABOVE
    }

    /// Where lines cross, a wild counts for each and any other rune once.
    fn add_line(&mut self, rune: Rune, axis: Axis, line: Cells, wilds: Cells) {
        let counted = self.cells - wilds;
        self.counts[rune as usize] += (line - counted).len();
        self.cells |= line;
        self.longest = self.longest.max(line.len());
        self.axes[axis as usize] = true;
    }
}

//! Finding lines, and the swaps that make them.

use super::cells::{Axis, Cells};
use super::{Cell, Rune, Swap};

/// A line of this many runes gives an extra turn.
const LONG_LINE: u32 = 5;
/// Destroying more runes than this in one step gives bonus energy.
const SURGE_ABOVE: u32 = 6;
const RUNE_TYPES: usize = Rune::PLAIN.len() + 1;

/// Where the unlocked runes of each type lie.
#[derive(Clone, Copy)]
pub(super) struct Layout([Cells; RUNE_TYPES]);

/// The runes that go in one step, and what they count as.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Harvest {
    pub cells: Cells,
    pub wilds: u32,
    pub has_long_line: bool,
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
        let pair = swap.cells().into_iter().collect();
        Self(self.0.map(|cells| cells.exchanged(pair)))
    }

    /// The legal swaps, in reading order.
    pub fn swaps(self) -> impl Iterator<Item = Swap> {
        let unlocked = self.unlocked();
        let neighbours = move |cell: Cell| {
            let here = Cells::from(cell);
            let next = (here.forward(Axis::Row) | here.forward(Axis::Column)) & unlocked;
            next.iter().map(move |other| Swap::new(cell, other))
        };
        unlocked.iter().flat_map(neighbours).filter(move |&swap| self.makes_line(swap))
    }

    /// Only a new line counts: an opening lock can leave an old one standing.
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
        for axis in Axis::BOTH {
            let mut served = Cells::default();
            for rune in Rune::PLAIN {
                for line in self.runs(rune, axis).filter(|&run| !(run - wilds).is_empty()) {
                    harvest.add_line(rune, line, wilds);
                    served |= line;
                }
            }
            // Wilds with no other rune to join are a line of attack.
            for line in self.runs(Rune::Wild, axis).filter(|&run| !(run - served).is_empty()) {
                harvest.add_line(Rune::Attack, line, wilds);
            }
        }
        harvest.wilds = (harvest.cells & wilds).len();
        (!harvest.cells.is_empty()).then_some(harvest)
    }

    /// What the unlocked runes among `cells` yield outside any line. Wilds count as attack.
    pub fn sweep(&self, cells: Cells) -> Harvest {
        let mut counts = self.0.map(|of_type| (of_type & cells).len());
        let wilds = std::mem::take(&mut counts[Rune::Wild as usize]);
        counts[Rune::Attack as usize] += wilds;
        Harvest { cells: cells & self.unlocked(), wilds, has_long_line: false, counts }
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
    pub fn count(&self, rune: Rune) -> u32 {
        self.counts[rune as usize]
    }

    pub fn collected(&self) -> Vec<(Rune, u32)> {
        let counts = Rune::PLAIN.into_iter().map(|rune| (rune, self.count(rune)));
        counts.filter(|&(_, count)| count > 0).collect()
    }

    pub fn surges(&self) -> bool {
        self.cells.len() > SURGE_ABOVE
    }

    /// Where lines cross, a wild counts for each and any other rune once.
    fn add_line(&mut self, rune: Rune, line: Cells, wilds: Cells) {
        let counted = self.cells - wilds;
        self.counts[rune as usize] += (line - counted).len();
        self.cells |= line;
        self.has_long_line |= line.len() >= LONG_LINE;
    }
}

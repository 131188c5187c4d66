//! Finds all the swaps of a board at once.

use super::cells::{Axis, Cells};
use super::layout::Layout;
use super::{Rune, Swap};

/// The way from the first cell of a swap to the second.
#[derive(Clone, Copy)]
enum Step {
    Right,
    DownLeft,
    Down,
    DownRight,
}

/// For each [`Step`], the first cells of the swaps that take it.
#[derive(Clone, Copy)]
pub(crate) struct Swaps([Cells; 4]);

impl Swaps {
    /// Those for which [`Layout::makes_line`] holds.
    pub fn making_lines(layout: &Layout, diagonal: bool) -> Self {
        let mut swaps = Self([Cells::default(); 4]);
        for rune in Rune::PLAIN {
            let fitting = layout.of(rune) | layout.of(Rune::Wild);
            let gaps = layout.unlocked() - fitting;
            // The gaps that would end a line, begin one, or join its two ends.
            let [[row_end, row_start, row_middle], [column_end, column_start, column_middle]] =
                Axis::BOTH.map(|axis| {
                    let (after, before) = (fitting.forward(axis), fitting.back(axis));
                    [after & after.forward(axis), before & before.back(axis), after & before]
                        .map(|cells| cells & gaps)
                });
            let row = row_end | row_start | row_middle;
            let column = column_end | column_start | column_middle;
            for step in Step::allowed(diagonal) {
                // A line cannot run through the cell that its rune has just left.
                let (as_second, as_first) = match step {
                    Step::Right => (column | row_start, column | row_end),
                    Step::Down => (row | column_start, row | column_end),
                    Step::DownLeft | Step::DownRight => (row | column, row | column),
                };
                swaps.0[step as usize] |=
                    (fitting & step.back(as_second)) | (as_first & step.back(fitting));
            }
        }
        swaps
    }

    /// All of two unlike, unlocked runes.
    pub fn of_unlike(layout: &Layout, diagonal: bool) -> Self {
        let mut swaps = Self([Cells::default(); 4]);
        for step in Step::allowed(diagonal) {
            for rune in Rune::PLAIN.into_iter().chain([Rune::Wild]) {
                let own = layout.of(rune);
                swaps.0[step as usize] |= own & step.back(layout.unlocked() - own);
            }
        }
        swaps
    }

    /// Those that move a rune of `cells`.
    pub fn touching(self, cells: Cells) -> Self {
        Self(Step::ALL.map(|step| self.0[step as usize] & (cells | step.back(cells))))
    }

    /// In reading order.
    pub fn iter(self) -> impl Iterator<Item = Swap> {
        let firsts = self.0.into_iter().fold(Cells::default(), |all, cells| all | cells);
        firsts.iter().flat_map(move |first| {
            let second = |step: Step| step.forward(self.0[step as usize] & first.into());
            let seconds =
                Step::ALL.into_iter().fold(Cells::default(), |all, step| all | second(step));
            seconds.iter().map(move |second| Swap::new(first, second))
        })
    }
}

impl Step {
    const ALL: [Self; 4] = [Self::Right, Self::DownLeft, Self::Down, Self::DownRight];

    fn allowed(diagonal: bool) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(move |step| diagonal || matches!(step, Self::Right | Self::Down))
    }

    fn forward(self, cells: Cells) -> Cells {
        match self {
            Self::Right => cells.forward(Axis::Row),
            Self::DownLeft => cells.forward(Axis::Column).back(Axis::Row),
            Self::Down => cells.forward(Axis::Column),
            Self::DownRight => cells.forward(Axis::Column).forward(Axis::Row),
        }
    }

    fn back(self, cells: Cells) -> Cells {
        match self {
            Self::Right => cells.back(Axis::Row),
            Self::DownLeft => cells.back(Axis::Column).forward(Axis::Row),
            Self::Down => cells.back(Axis::Column),
            Self::DownRight => cells.back(Axis::Column).back(Axis::Row),
        }
    }
}

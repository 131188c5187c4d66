//! What the player sees.

use super::{Move, PREVIEW, Rune, SIDE, SWAPS, Scoring, Swap};

/// The percent of par that each star takes.
pub const STARS: [u32; 3] = [50, 75, 100];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub rows: [[Rune; SIDE as usize]; SIDE as usize],
    /// For each column, the next runes to fall, the first one first.
    pub coming: [[Rune; PREVIEW]; SIDE as usize],
    pub scoring: Scoring,
    pub par: u32,
    pub moves: Vec<Move>,
    /// Empty once the puzzle is over.
    pub choices: Vec<Choice>,
}

/// A legal swap, and the lines that it makes before any cascade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub swap: Swap,
    pub rune: Rune,
    pub runes: u32,
}

/// How a swap's points compare with a tenth of par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// Under half of it.
    Small,
    Fair,
    /// At least all of it.
    Good,
    /// At least twice as much.
    Great,
}

impl View {
    pub fn score(&self) -> u32 {
        self.moves.iter().map(Move::points).sum()
    }

    pub fn swaps_left(&self) -> usize {
        SWAPS - self.moves.len()
    }

    pub fn stars(&self) -> usize {
        STARS.iter().filter(|&percent| self.score() * 100 >= self.par * percent).count()
    }

    /// The points that the next star still needs. `None` once all are won.
    pub fn to_next_star(&self) -> Option<u32> {
        STARS.get(self.stars()).map(|percent| (self.par * percent).div_ceil(100) - self.score())
    }

    pub fn grades(&self) -> impl Iterator<Item = Grade> {
        self.moves.iter().map(|played| match played.points() * 2 * SWAPS as u32 / self.par.max(1) {
            0 => Grade::Small,
            1 => Grade::Fair,
            2 | 3 => Grade::Good,
            _ => Grade::Great,
        })
    }
}

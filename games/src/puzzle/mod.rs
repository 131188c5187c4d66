//! The daily rune puzzle: ten swaps on the duel's board, scored against a par.

mod game;
mod position;
mod search;
mod supply;
#[cfg(test)]
mod tests;
mod twist;
mod view;

pub use game::{Action, Config, Puzzle, Refusal};
pub use position::{Move, Step};
pub use twist::{Scoring, Twist};
pub use view::{Choice, Grade, STARS, View};

pub use crate::duel::{Cell, Rune, SIDE, Swap};

/// How many swaps a puzzle takes.
pub const SWAPS: usize = 10;
/// How many of the runes that will fall into each column the player can see.
pub const PREVIEW: usize = 2;

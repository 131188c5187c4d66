//! The words by which a host chooses a difficulty and a mode.

use turnstone_games::raid::{Difficulty, Mode};

pub const DIFFICULTIES: [(&str, Difficulty); 4] = [
    ("easy", Difficulty::Easy),
    ("normal", Difficulty::Normal),
    ("hard", Difficulty::Hard),
    ("nightmare", Difficulty::Nightmare),
];
/// The normal mode is called `boss` here, because `normal` is a difficulty.
pub const MODES: [(&str, Mode); 2] = [("boss", Mode::Normal), ("endless", Mode::Endless)];

/// Whether a word means a difficulty or a mode, and so cannot name a location or a variation.
pub fn is_plan_word(word: &str) -> bool {
    DIFFICULTIES.iter().any(|(it, _)| *it == word) || MODES.iter().any(|(it, _)| *it == word)
}

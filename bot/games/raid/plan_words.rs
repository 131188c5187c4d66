//! The words by which a host chooses a difficulty, a mode and the twist.

use turnstone_games::raid::{Difficulty, Mode};

pub const DIFFICULTIES: [(&str, Difficulty); 4] = [
    ("easy", Difficulty::Easy),
    ("normal", Difficulty::Normal),
    ("hard", Difficulty::Hard),
    ("nightmare", Difficulty::Nightmare),
];
/// The normal mode is called `boss` here, because `normal` is a difficulty.
pub const MODES: [(&str, Mode); 2] = [("boss", Mode::Normal), ("endless", Mode::Endless)];
pub const WEEKLY: &str = "weekly";
/// Without and with the twist of the week. A location or variation of the same name comes first.
pub const TWISTS: [(&str, bool); 2] = [("plain", false), (WEEKLY, true)];

/// Whether a word means a difficulty or a mode, and so cannot name a location or a variation.
pub fn is_plan_word(word: &str) -> bool {
    DIFFICULTIES.iter().any(|(it, _)| *it == word) || MODES.iter().any(|(it, _)| *it == word)
}

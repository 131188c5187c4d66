//! The built-in games. Each folder holds all that is particular to one game in chat: its commands,
//! settings, buttons, content loading and words.

#[cfg(test)]
mod balance_tests;
mod dbd;
mod duel;
mod dungeon;
mod puzzle;
mod raid;

#[cfg(test)]
mod tests;

use crate::game_api::DynGame;

/// The games in the order of the menus.
pub static BUILT_IN: &[&dyn DynGame] =
    &[duel::GAME, dbd::GAME, raid::GAME, dungeon::GAME, puzzle::GAME];

//! How each game is played from chat. The rest of the bot sees a game only as a [`DynGame`], and a
//! match of it only as a [`DynMatch`].

mod chat_game;
mod dbd;
mod duel;
mod dungeon;
mod editing;
mod kind;
mod live;
mod pieces;
mod raid;
mod recording;
mod settlement;
mod simulation;
mod stored;
#[cfg(test)]
pub mod testing;

pub use chat_game::ChatGame;
pub use editing::*;
pub use kind::{DynGame, Setup, Started};
pub use live::DynMatch;
pub use pieces::*;
pub use recording::{ChronicleFn, Recording, ReplayFn};
pub use settlement::*;
pub use simulation::Simulation;

use std::path::Path;

use kind::Erased;
use turnstone_games::dbd::Trial;
use turnstone_games::duel::Duel;
use turnstone_games::dungeon::Run;
use turnstone_games::raid::Raid;

use crate::content::{self, ContentError, DynContent, Loaded};

pub static GAMES: &[&dyn DynGame] =
    &[&Erased::<Duel>::NEW, &Erased::<Trial>::NEW, &Erased::<Raid>::NEW, &Erased::<Run>::NEW];

pub fn find(id: &str) -> Option<&'static dyn DynGame> {
    GAMES.iter().copied().find(|game| game.id() == id)
}

pub fn ids() -> Vec<&'static str> {
    GAMES.iter().map(|game| game.id()).collect()
}

/// Reads and checks every game's content in a data folder. Nothing changes until it is installed.
pub fn load_content(data: &Path) -> Result<Loaded, ContentError> {
    content::load(data, &contents())
}

/// Writes every game's built-in content files to a data folder.
pub fn export_content(data: &Path) -> anyhow::Result<()> {
    content::export(data, &contents())
}

fn contents() -> Vec<&'static dyn DynContent> {
    GAMES.iter().filter_map(|game| game.content()).collect()
}

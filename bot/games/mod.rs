//! How each game is played from chat. The rest of the bot sees a game only as a [`Kind`], and a
//! match of it only as a [`Live`].

mod chat_game;
mod dbd;
mod duel;
mod erased;
mod simulation;

pub use chat_game::{Board, ChatGame, Entrant, Frame, Hand, Intent, Key, Lobby, Names};
pub use erased::{Kind, Live, Setup, Started};
pub use simulation::Simulation;

use erased::Erased;
use turnstone_games::dbd::Trial;
use turnstone_games::duel::Duel;

pub static GAMES: &[&dyn Kind] = &[&Erased::<Duel>::NEW, &Erased::<Trial>::NEW];

pub fn find(id: &str) -> Option<&'static dyn Kind> {
    GAMES.iter().copied().find(|game| game.id() == id)
}

pub fn ids() -> Vec<&'static str> {
    GAMES.iter().map(|game| game.id()).collect()
}

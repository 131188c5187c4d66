//! The games that this process runs. They are registered once, at start-up.

use std::path::Path;
use std::sync::OnceLock;

use super::dyn_game::DynGame;
use super::editing::Editor;
use crate::content::{self, ContentError, DynContent, Loaded};
use crate::i18n;

static GAMES: OnceLock<Vec<&'static dyn DynGame>> = OnceLock::new();

/// Registers the games, in menu order. Only the first call has any effect.
pub fn register(games: &[&'static dyn DynGame]) {
    GAMES.get_or_init(|| {
        i18n::set_game_words(games.iter().flat_map(|game| game.info().words).copied().collect());
        games.to_vec()
    });
}

pub fn games() -> &'static [&'static dyn DynGame] {
    #[cfg(test)]
    register(crate::games::BUILT_IN);
    GAMES.get().expect("the games are registered at the start")
}

/// The games that menus list: all but the daily's.
pub fn main_games() -> impl Iterator<Item = &'static dyn DynGame> {
    games().iter().copied().filter(|game| !game.is_daily_only())
}

pub fn daily_game() -> Option<&'static dyn DynGame> {
    games().iter().copied().find(|game| game.is_daily_only())
}

pub fn find_game(id: &str) -> Option<&'static dyn DynGame> {
    games().iter().copied().find(|game| game.id() == id)
}

pub fn game_ids() -> Vec<&'static str> {
    games().iter().map(|game| game.id()).collect()
}

pub fn find_editor(game: &str) -> Option<&'static Editor> {
    find_game(game)?.info().editor
}

/// Each map editor, with its game's id.
pub fn game_editors() -> impl Iterator<Item = (&'static str, &'static Editor)> {
    games().iter().filter_map(|game| Some((game.id(), game.info().editor?)))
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
    games().iter().filter_map(|game| game.info().content).collect()
}

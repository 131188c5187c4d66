//! What a game implements to be played from chat, and how the rest of the bot reaches it: as a
//! [`DynGame`] from the registry, and as a [`DynMatch`] for each match. Nothing here names a game.

mod card;
mod chat_game;
mod command;
mod dyn_game;
mod dyn_match;
mod editing;
mod extras;
mod info;
mod keys;
mod mode;
mod profile;
mod recording;
mod registry;
mod samples;
pub mod setting;
mod settlement;
mod simulation;
mod stored;
#[cfg(test)]
pub mod testing;
mod ui;

pub use card::{Card, CardPicture, help_screen};
pub use chat_game::ChatGame;
pub use command::{CommandSpec, GameHandler, Param, Takes};
pub use dyn_game::{DynGame, Setup, Started, erase};
pub use dyn_match::DynMatch;
#[cfg(test)]
pub use editing::testing as editor_testing;
pub use editing::{
    CopyUse, Editor, EditorContext, Named, NamedCopy, confirm_reset, menu_button, ordinal, page_of,
    page_with, paged, pick,
};
pub use extras::{Conduct, DailyOnly, Deaths, Extras, Funds, REFUND, Recording};
pub use info::{GameInfo, Lobby, NightRules, Sides, TimeoutRules};
pub use keys::{Key, SHARED_KEY, in_rows};
pub use mode::{Choices, DAILY, Entrant, LobbyMode};
pub use profile::{GameProfile, MenuRequest};
pub use registry::{
    daily_game, export_content, find_editor, find_game, game_editors, game_ids, games,
    load_content, main_games, register,
};
pub use samples::sample_pictures;
pub use setting::{Setting, Template, Values};
pub use settlement::{Overrides, Progress, Rewards, SeatStatus, SettlementTerms};
pub use simulation::Simulation;
pub use stored::json;
pub use ui::{Board, Intent, MatchUi, Names, RenderContext, SeatContext, applicable};

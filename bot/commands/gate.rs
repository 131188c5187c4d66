//! Enforces the admins' restrictions: disabled games, and channels where play is not allowed.
//!
//! A running match can always be finished, and a player can always get help, leave, and manage
//! their own data.

use super::Handler;
use super::caller::Caller;
use crate::game_api::GameHandler;
use crate::host::{Error, require_enabled};
use crate::model::{Match, MatchAction};

pub fn command(caller: &Caller<'_>, handler: Handler) -> Result<(), Error> {
    match handler {
        Handler::Game(
            game,
            GameHandler::Lobby
            | GameHandler::LobbyInMode
            | GameHandler::Solo
            | GameHandler::ResumeOrStart(_)
            | GameHandler::Join
            | GameHandler::QuickJoin
            | GameHandler::Menu
            | GameHandler::Alias
            | GameHandler::Stats,
        ) => {
            require_enabled(&caller.community, game)?;
            caller.require_channel()
        }
        Handler::Play
        | Handler::Start
        | Handler::Join
        | Handler::Bestiary
        | Handler::Stats
        | Handler::Top
        | Handler::Notify
        | Handler::Party(_) => caller.require_channel(),
        _ => Ok(()),
    }
}

pub fn button(caller: &Caller<'_>, record: &Match, verb: MatchAction) -> Result<(), Error> {
    let brings_it_here = verb == MatchAction::Show && !super::matches::is_here(record, caller);
    if brings_it_here || matches!(verb, MatchAction::Join | MatchAction::Rematch) {
        require_enabled(&caller.community, &record.game)?;
        caller.require_channel()?;
    }
    Ok(())
}

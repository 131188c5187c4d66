//! Enforces the admins' restrictions: disabled games, and channels where play is not allowed.
//!
//! A running match can always be finished, and a player can always get help, leave, and manage
//! their own data.

use super::Handler;
use super::caller::Caller;
use super::handler::Night;
use crate::game_api::{GameHandler, daily_game};
use crate::host::{Error, require_enabled};
use crate::model::{Match, MatchAction};
use crate::settings;

pub fn command(caller: &Caller<'_>, handler: Handler) -> Result<(), Error> {
    let is_announced_here =
        settings::announcements(&caller.community).as_ref() == Some(&caller.chat().place);
    match handler {
        // The morning post's buttons work wherever an admin has sent it.
        Handler::Game(game, _)
            if is_announced_here && daily_game().is_some_and(|it| it.id() == game) =>
        {
            Ok(require_enabled(&caller.community, game)?)
        }
        Handler::Top if is_announced_here => Ok(()),
        Handler::Game(
            game,
            GameHandler::Lobby
            | GameHandler::LobbyInMode
            | GameHandler::Solo
            | GameHandler::ResumeOrStart(_)
            | GameHandler::Join
            | GameHandler::Find(_)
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
        | Handler::Watch
        | Handler::Night(Night::Plan | Night::Now)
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

//! What a community's admins have ruled out: games that are off, and channels that are not for play.
//!
//! Only beginnings are barred. A match that is under way can be finished, and a player can always
//! get help, leave, and see to their own data.

use super::Handler;
use super::caller::Caller;
use crate::host::{Error, require_enabled};
use crate::model::{Match, Verb};

pub fn command(caller: &Caller<'_>, handler: Handler) -> Result<(), Error> {
    match handler {
        Handler::Lobby(game)
        | Handler::LobbyFor(game)
        | Handler::Solo(game)
        | Handler::Run(game, _)
        | Handler::JoinGame(game)
        | Handler::QuickJoin(game)
        | Handler::Menu(game)
        | Handler::Alias(game)
        | Handler::Stats(game) => {
            require_enabled(&caller.community, game)?;
            caller.require_channel()
        }
        Handler::Play
        | Handler::Start
        | Handler::Join
        | Handler::Bestiary
        | Handler::StatsCard
        | Handler::Top
        | Handler::Notify
        | Handler::Party(_) => caller.require_channel(),
        _ => Ok(()),
    }
}

pub fn button(caller: &Caller<'_>, record: &Match, verb: Verb) -> Result<(), Error> {
    let brings_it_here = verb == Verb::Show && !super::matches::is_here(record, caller);
    if brings_it_here || matches!(verb, Verb::Join | Verb::Rematch) {
        require_enabled(&caller.community, &record.game)?;
        caller.require_channel()?;
    }
    Ok(())
}

//! What a community's admins have ruled out: games that are off, and channels that are not for play.
//!
//! Only beginnings are barred. A match that is under way can be finished, and a player can always
//! get help, leave, and see to their own data.

use super::Does;
use crate::caller::Caller;
use crate::host::{Fault, Match};
use crate::tap::Verb;

pub fn command(caller: &Caller<'_>, does: Does) -> Result<(), Fault> {
    match does {
        Does::Lobby(game)
        | Does::LobbyFor(game)
        | Does::Solo(game)
        | Does::Run(game, _)
        | Does::JoinGame(game)
        | Does::QuickJoin(game)
        | Does::Menu(game)
        | Does::Alias(game)
        | Does::Stats(game) => {
            caller.require_enabled(&caller.community, game)?;
            caller.require_channel()
        }
        Does::Play
        | Does::Start
        | Does::Join
        | Does::Bestiary
        | Does::StatsCard
        | Does::Top
        | Does::Notify
        | Does::Party(_) => caller.require_channel(),
        _ => Ok(()),
    }
}

pub fn button(caller: &Caller<'_>, of: &Match, verb: Verb) -> Result<(), Fault> {
    let brings_it_here = verb == Verb::Show && !super::matches::is_here(of, caller);
    if brings_it_here || matches!(verb, Verb::Join | Verb::Rematch) {
        caller.require_enabled(&caller.community, &of.game)?;
        caller.require_channel()?;
    }
    Ok(())
}

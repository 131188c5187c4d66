//! Identifies the handler of each command, either a general one or a game's.

use crate::game_api::{CommandSpec, GameHandler};

/// One row of the command table: a command or subcommand, its parameters and its handler.
pub type Command = CommandSpec<Handler>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handler {
    Play,
    Start,
    Join,
    Leave,
    Board,
    Help,
    Bestiary,
    Stats,
    Top,
    Language,
    TextMode,
    Link,
    Notify,
    Privacy,
    MyData,
    Forget,
    Report,
    Reload,
    Watch,
    Night(Night),
    Party(Party),
    Admin(Admin),
    Moderate(Moderation),
    /// A command of the game with this id.
    Game(&'static str, GameHandler),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Admin {
    Show,
    Get,
    Set,
    Reset,
    Check,
    Pair,
    Unpair,
    Award,
    Activity,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Night {
    Show,
    Join,
    SitOut,
    Leave,
    Plan,
    Now,
    Manage,
    Start,
    Move,
    Cancel,
    Title,
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Party {
    Show,
    Invite,
    Accept,
    Decline,
    Leave,
    Kick,
    Lead,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moderation {
    Matches,
    Stop,
    Log,
    Ban,
    Unban,
    Reports,
    Actions,
}

impl Command {
    /// Whether the platforms list it only for admins. Others may still be allowed to use it.
    pub fn is_listed_for_admins(&self) -> bool {
        self.is_admin() || self.tool_of().is_some()
    }

    pub fn is_admin(&self) -> bool {
        match self.handler {
            Handler::Admin(_) | Handler::Reload | Handler::Moderate(_) => true,
            Handler::Game(_, handler) => handler.is_admin(),
            _ => false,
        }
    }
}

//! What each command does: one of the platform's own jobs, or one of a game's.

use crate::game_api::{CommandSpec, GameHandler};

/// One form of a command in the table.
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
    Party(Party),
    Admin(Admin),
    Moderate(Tool),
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
pub enum Tool {
    Matches,
    Stop,
    Log,
    Ban,
    Unban,
    Reports,
    Actions,
}

impl Command {
    pub fn is_admin(&self) -> bool {
        match self.handler {
            Handler::Admin(_) | Handler::Reload | Handler::Moderate(_) => true,
            Handler::Game(_, handler) => handler.is_admin(),
            _ => false,
        }
    }
}

//! The trial's lobby modes, which decide who plays the killer.

use crate::game_api::LobbyMode;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// The killer is drawn by lot.
    Drawn,
    /// The host is the killer.
    Killer,
    /// The AI is the killer, unless people fill every seat.
    Survivor,
}

impl Mode {
    pub const fn word(self) -> &'static str {
        match self {
            Self::Drawn => "drawn",
            Self::Killer => "killer",
            Self::Survivor => "survivor",
        }
    }
}

impl<P> LobbyMode<P> for Mode {
    fn parse(stored: &str) -> Self {
        let asked = [Self::Killer, Self::Survivor].into_iter().find(|mode| mode.word() == stored);
        asked.unwrap_or(Self::Drawn)
    }

    fn to_stored(&self) -> String {
        self.word().to_owned()
    }
}

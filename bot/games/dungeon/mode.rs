//! The ways to play a run.

use turnstone_render::Lang;

use crate::game_api::{DAILY, LobbyMode};
use crate::i18n::t;
use crate::model::Difficulty;

pub const SHORT: &str = "short";

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Usual,
    /// Everyone plays the day's seed.
    Daily,
    /// A game night's run, which is won before the climb.
    Short,
}

impl Mode {
    /// How many regions' bosses end the run, if the orcs do not.
    pub fn bosses_to_win(self) -> Option<u32> {
        (self == Self::Short).then_some(2)
    }
}

impl<P> LobbyMode<P> for Mode {
    fn parse(stored: &str) -> Self {
        match stored {
            DAILY => Self::Daily,
            SHORT => Self::Short,
            _ => Self::Usual,
        }
    }

    fn to_stored(&self) -> String {
        match self {
            Self::Usual => "",
            Self::Daily => DAILY,
            Self::Short => SHORT,
        }
        .to_owned()
    }

    fn difficulty(&self) -> Option<Difficulty> {
        Some(if *self == Self::Short { Difficulty::Normal } else { Difficulty::Hard })
    }

    fn name(&self, lang: Lang) -> Option<String> {
        (*self == Self::Daily).then(|| t!(lang, "dungeon-daily"))
    }
}

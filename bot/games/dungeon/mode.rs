//! The ways to play a run.

use turnstone_render::Lang;

use crate::game_api::{DAILY, LobbyMode};
use crate::i18n::t;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Usual,
    /// Everyone plays the day's seed.
    Daily,
}

impl<P> LobbyMode<P> for Mode {
    fn parse(stored: &str) -> Self {
        if stored == DAILY { Self::Daily } else { Self::Usual }
    }

    fn to_stored(&self) -> String {
        if *self == Self::Daily { DAILY } else { "" }.to_owned()
    }

    fn name(&self, lang: Lang) -> Option<String> {
        (*self == Self::Daily).then(|| t!(lang, "dungeon-daily"))
    }
}

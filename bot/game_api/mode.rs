//! The ways to play a game that a lobby's host chooses from, and who enters a match.

use std::ops::RangeInclusive;

use turnstone_games::Level;
use turnstone_render::Lang;

use super::keys::Key;
use crate::model::{Difficulty, PlayerId};

/// The mode of a daily challenge, which is played on that day's shared seed.
pub const DAILY: &str = "daily";

/// What a lobby's host has chosen. A match stores it as text, which is empty for the default. `P`
/// is the game's profile, since what the host has unlocked may limit the choice.
pub trait LobbyMode<P>: Sized {
    /// Reads the stored text. Anything unknown is the default mode.
    fn parse(stored: &str) -> Self;

    fn to_stored(&self) -> String;

    /// The seats that this mode allows, if that is narrower than the game's range.
    fn seats(&self) -> Option<RangeInclusive<usize>> {
        None
    }

    /// Whether the mode is rated. No AI plays in a rated match, so a missed turn gets the passive
    /// move.
    fn is_rated(&self) -> bool {
        false
    }

    /// How hard the mode is, in a game where that does not follow from the level of the AI's seats.
    fn difficulty(&self) -> Option<Difficulty> {
        None
    }

    /// A short name that distinguishes this mode in a list of matches.
    fn name(&self, _: Lang) -> Option<String> {
        None
    }

    /// What to call the AI, in a mode in which it plays a character.
    fn ai_name(&self, _: Lang) -> Option<String> {
        None
    }

    /// Whether the mode has the operator's rules on every server, whatever its admins have set.
    fn has_fixed_rules(&self) -> bool {
        false
    }

    /// The label and the command line of the match that follows this one for a player, in a mode
    /// whose matches come in order.
    fn next_match(&self, _player: &P, _: Lang) -> Option<(String, String)> {
        None
    }

    /// Applies the options that the host typed or tapped. Returns the new mode, or why it is
    /// refused.
    fn choose(self, words: &[&str], _host: &P, _: Lang) -> Result<Self, String> {
        Ok(words.last().map_or(self, |word| Self::parse(word)))
    }

    /// The host's card of options, for a game whose options do not fit on one button.
    fn choices(self, _host: &P, _: Lang) -> Option<Choices> {
        None
    }

    /// Lines that tell a lobby who would be on which side, given each seat's name and party.
    fn line_up(&self, _: &[(&str, Option<PlayerId>)], _: Lang) -> Vec<String> {
        Vec::new()
    }
}

/// The mode type for a game that has no modes.
impl<P> LobbyMode<P> for () {
    fn parse(_: &str) {}

    fn to_stored(&self) -> String {
        String::new()
    }
}

/// The card of a lobby's current options, with buttons to change them.
pub struct Choices {
    pub lines: Vec<String>,
    /// Each code is a word for [`LobbyMode::choose`].
    pub keys: Vec<Vec<Key>>,
}

/// A player or AI who is about to be seated.
pub struct Entrant<P> {
    /// The entrant's position in the lobby.
    pub number: usize,
    /// The leader of the entrant's party. `None` for an AI, and in a rematch that keeps its sides.
    pub party: Option<PlayerId>,
    /// An admin picked this player for the role that the game otherwise assigns at random.
    pub picked: bool,
    /// `None` for an AI.
    pub profile: Option<P>,
    /// How well the AI plays the seat, when it does.
    pub level: Level,
}

impl<P> Entrant<P> {
    pub fn ai(number: usize) -> Self {
        Self { number, party: None, picked: false, profile: None, level: Level::default() }
    }

    pub fn map<Q>(self, change: impl FnOnce(P) -> Q) -> Entrant<Q> {
        let Self { number, party, picked, profile, level } = self;
        Entrant { number, party, picked, profile: profile.map(change), level }
    }
}

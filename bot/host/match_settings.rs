//! What a match keeps of its home's settings, besides the game's own rules.

use serde::{Deserialize, Serialize};

use super::{Error, Match, Pace};
use crate::caller::Caller;
use crate::chat::Chat;
use crate::games::{DynGame, GAMES};
use crate::screens::title;
use crate::settings;
use crate::store::{self, Community, Tx};
use crate::words::refuse;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchSettings {
    /// Of several people whose host picks none.
    pub pace: Option<Pace>,
    /// The AI takes any seats beyond these.
    pub most_people: Option<usize>,
    /// With this many seats taken, the lobby starts by itself after this many seconds.
    pub countdown: Option<(usize, u64)>,
    /// The admins' own lines for the board and the result, with placeholders.
    pub status_line: Option<String>,
    pub end_message: Option<String>,
    /// The name of the server's copy of a map that could not be played.
    pub skipped: Option<String>,
}

impl MatchSettings {
    /// As a lobby opens.
    pub fn new(community: &Community, game: &dyn DynGame) -> Self {
        Self { pace: settings::pace(community), ..game.match_settings(community) }
    }
}

impl Match {
    /// How many seats its lobby offers.
    pub fn capacity(&self) -> usize {
        let ai = self.occupants.iter().filter(|occupant| occupant.player.is_none()).count();
        let seats = *self.seat_range().end();
        self.settings.most_people.map_or(seats, |people| seats.min(people + ai))
    }

    pub fn countdown(&self) -> Option<(usize, u64)> {
        let usual = || self.dyn_game().ok()?.match_settings(&Community::default()).countdown;
        self.settings.countdown.or_else(usual)
    }

    /// For when several people play and the host has picked none.
    pub fn usual_pace(&self) -> Pace {
        let allowed = |pace: &Pace| *pace != Pace::Free || !self.is_rated();
        self.settings.pace.filter(allowed).unwrap_or(Pace::Live)
    }
}

impl Tx {
    /// The defaults, in a direct chat.
    pub async fn settings_in(&mut self, chat: &Chat) -> store::Result<Community> {
        let Some(id) = &chat.community else { return Ok(Community::default()) };
        Ok(self.community(id).await?.unwrap_or_default())
    }
}

impl Caller<'_> {
    /// Those that are on in the caller's community.
    pub fn games(&self) -> impl Iterator<Item = &'static dyn DynGame> {
        GAMES.iter().copied().filter(|game| settings::is_enabled(&self.community, game.id()))
    }

    /// Refuses if the admins of `community` have turned the game off.
    pub fn require_enabled(&self, community: &Community, game: &str) -> Result<(), Error> {
        match settings::is_enabled(community, game) {
            true => Ok(()),
            false => Err(refuse!(self.lang, "game-off", game = &title(game, self.lang))),
        }
    }

    /// Refuses if the admins keep the games to other channels.
    pub fn require_channel(&self) -> Result<(), Error> {
        if settings::allows(&self.community, settings::channel_id(&self.request)) {
            return Ok(());
        }
        Err(Error::Refused(settings::where_to_play(&self.community, self.chat(), self.lang)))
    }
}

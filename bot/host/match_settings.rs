//! The community's settings that apply to a match, other than the game's rules.

use super::Refusal;
use crate::game_api::DynGame;
use crate::model::{Community, Match, MatchSettings, Pace};
use crate::settings;

/// The settings that a match copies from its community, so that later changes do not affect it.
pub(super) fn match_settings(community: &Community, game: &dyn DynGame) -> MatchSettings {
    MatchSettings { pace: settings::pace(community), ..(game.info().match_settings)(community) }
}

/// Refuses if the community's admins have turned the game off.
pub fn require_enabled(community: &Community, game: &str) -> Result<(), Refusal> {
    match settings::is_enabled(community, game) {
        true => Ok(()),
        false => Err(Refusal::GameOff(game.to_owned())),
    }
}

impl Match {
    /// How many seats the lobby offers.
    pub fn capacity(&self) -> usize {
        let ai = self.occupants.iter().filter(|occupant| occupant.player.is_none()).count();
        let seats = *self.seat_range().end();
        self.settings.most_people.map_or(seats, |people| seats.min(people + ai))
    }

    pub fn countdown(&self) -> Option<(usize, u64)> {
        let usual =
            || (self.dyn_game().ok()?.info().match_settings)(&Community::default()).countdown;
        self.settings.countdown.or_else(usual)
    }

    /// The default pace of a multiplayer match.
    pub fn default_pace(&self) -> Pace {
        let allowed = |pace: &Pace| *pace != Pace::Free || !self.is_rated();
        self.settings.pace.filter(allowed).unwrap_or(Pace::Live)
    }
}

//! The methods of a match's record that depend on its game and mode.

use std::ops::RangeInclusive;

use turnstone_games::Snapshot;

use super::Error;
use crate::game_api::{DynGame, DynMatch, Sides, find_game};
use crate::model::{Control, Match, Occupant, Pace, Phase, PlayerId};

impl Match {
    pub fn dyn_game(&self) -> Result<&'static dyn DynGame, Error> {
        find_game(&self.game).ok_or_else(|| Error::Broken(format!("no game `{}`", self.game)))
    }

    pub fn sides(&self) -> Sides {
        self.dyn_game().map_or(Sides::Open, |game| game.info().sides)
    }

    /// The number of seats that the match's mode allows.
    pub fn seat_range(&self) -> RangeInclusive<usize> {
        self.dyn_game().map_or(0..=0, |game| game.seats(&self.mode))
    }

    pub fn is_rated(&self) -> bool {
        self.dyn_game().is_ok_and(|game| game.is_rated(&self.mode))
    }

    pub fn is_daily_only(&self) -> bool {
        self.dyn_game().is_ok_and(DynGame::is_daily_only)
    }

    /// Whether the match has no board in any shared chat, so that all play from their own views.
    pub fn is_private(&self) -> bool {
        self.night().is_some() || self.is_daily_only()
    }

    pub fn is_secret(&self) -> bool {
        self.sides() == Sides::Secret
    }

    pub fn load(&self, snapshot: Option<&Snapshot>) -> Result<Box<dyn DynMatch>, Error> {
        let snapshot = snapshot.ok_or_else(|| Error::Broken("it has no snapshot".into()))?;
        self.dyn_game()?.load(snapshot).map_err(|cause| Error::Broken(cause.to_string()))
    }

    pub fn pace(&self) -> Pace {
        self.pace.unwrap_or(if self.members().count() > 1 {
            self.default_pace()
        } else {
            Pace::Free
        })
    }

    /// The rows for the `seats` table: each member, and whether they are actively playing at live
    /// pace, which a player may do in only one match.
    pub(super) fn seat_index(&self) -> Vec<(PlayerId, bool)> {
        let live = self.phase == Phase::Running && self.pace() == Pace::Live;
        let entry = |occupant: &Occupant| {
            Some((
                occupant.member()?,
                live && occupant.control == Control::Human
                    && !occupant.chat_unreachable
                    && occupant.is_playing(),
            ))
        };
        self.occupants.iter().filter(|_| !self.is_over()).filter_map(entry).collect()
    }
}

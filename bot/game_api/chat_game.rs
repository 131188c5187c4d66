//! The trait that a game implements to be played from chat.

use serde::Serialize;
use serde::de::DeserializeOwned;
use turnstone_games::{Game, Rng, Seat};

use super::card::Card;
use super::extras::Extras;
use super::info::GameInfo;
use super::mode::{Entrant, LobbyMode};
use super::profile::{GameProfile, MenuRequest};
use super::settlement::{Rewards, SeatStatus, Terms};
use super::ui::MatchUi;
use crate::model::Score;

pub trait ChatGame: Game {
    const INFO: GameInfo;
    const EXTRAS: Extras<Self, Self::Profile> = Extras::NONE;

    type Mode: LobbyMode<Self::Profile>;
    type Profile: GameProfile;
    type Ui: MatchUi<Self, Self::Profile>;
    /// A seat's running totals. Their growth is settled with the move that caused it.
    type Earnings: Default + Serialize + DeserializeOwned;

    /// The config from which a match's own is made. A game with content files returns the
    /// operator's current one.
    fn content() -> Self::Config {
        Self::Config::default()
    }

    /// Puts the entrants in seat order, and what they bring into the config.
    fn seat(_: &mut Self::Config, _: &mut [Entrant<Self::Profile>], _: Self::Mode, _: &mut Rng) {}

    fn seat_status(&self, _: Seat) -> SeatStatus {
        SeatStatus::Playing
    }

    /// What the seat has done so far.
    fn score(&self, _: Seat) -> Score;

    fn earnings(&self, _: Seat) -> Self::Earnings {
        Self::Earnings::default()
    }

    /// The only way from a running match into a profile. It is called when the seat's earnings or
    /// its progress have changed. `settled` is what the profile has had so far, and is brought up
    /// to date. An error undoes the move.
    fn settle(
        &self,
        settled: &mut Self::Earnings,
        terms: &Terms<'_, Self::Profile>,
        profile: &mut Self::Profile,
    ) -> Result<Rewards, String>;

    /// Runs one of the menus that edit the profile. `None` if the words make no sense.
    fn menu(_: &MenuRequest<'_>, _: &mut Self::Profile) -> Option<Card> {
        None
    }
}

//! The trait that a game implements to be played from chat.

use serde::Serialize;
use serde::de::DeserializeOwned;
use turnstone_games::{Game, Rng, Seat};

use super::card::Card;
use super::extras::Extras;
use super::info::GameInfo;
use super::mode::{Entrant, LobbyMode};
use super::profile::{GameProfile, MenuRequest};
use super::settlement::{Rewards, SeatStatus, SettlementTerms};
use super::ui::MatchUi;
use crate::model::Score;

pub trait ChatGame: Game {
    const INFO: GameInfo;
    const EXTRAS: Extras<Self, Self::Profile> = Extras::NONE;

    type Mode: LobbyMode<Self::Profile>;
    type Profile: GameProfile;
    type Ui: MatchUi<Self, Self::Profile>;
    /// A seat's running totals of rewards. Any increase is paid with the move that caused it.
    type Earnings: Default + Serialize + DeserializeOwned;

    /// The base config for new matches. A game with content files returns the operator's current
    /// content.
    fn content() -> Self::Config {
        Self::Config::default()
    }

    /// Sorts the entrants into seat order, and copies what their profiles contribute into the
    /// config.
    fn seat(_: &mut Self::Config, _: &mut [Entrant<Self::Profile>], _: Self::Mode, _: &mut Rng) {}

    fn seat_status(&self, _: Seat) -> SeatStatus {
        SeatStatus::Playing
    }

    /// The seat's score so far.
    fn score(&self, _: Seat) -> Score;

    fn earnings(&self, _: Seat) -> Self::Earnings {
        Self::Earnings::default()
    }

    /// Pays a seat's earnings into its player's profile; a match must not reward a profile in any
    /// other way. The host calls it when the seat's earnings or progress change. `settled` holds
    /// the earnings paid so far, and must be updated. An error undoes the move.
    fn settle(
        &self,
        settled: &mut Self::Earnings,
        terms: &SettlementTerms<'_, Self::Profile>,
        profile: &mut Self::Profile,
    ) -> Result<Rewards, String>;

    /// Runs one of the menus that edit the profile. `None` if the arguments are not recognised.
    fn menu(_: &MenuRequest<'_>, _: &mut Self::Profile) -> Option<Card> {
        None
    }
}

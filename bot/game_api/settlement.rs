//! What the host and a game tell each other when a seat is settled.

use turnstone_games::{Id, Seat};
use turnstone_render::Lang;

use crate::model::Gains;

/// Whether the rules still have anything for a seat to do.
#[derive(Clone, Copy, PartialEq)]
pub enum SeatStatus {
    Playing,
    /// The seat has escaped or died for good, and shares its side's result.
    Out,
    Resigned,
}

/// How far a player's match has come.
#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    Playing,
    /// The player's part is over, and their side's result is not known yet.
    Out,
    Decided {
        won: bool,
    },
    /// The match ended with no result for the player.
    Cancelled,
}

/// The host's decisions about one seat, which the game applies to the player's profile.
pub struct SettlementTerms<'a, P> {
    pub seat: Seat,
    pub progress: Progress,
    /// Whether the seat's earnings are paid. Its spending is charged either way.
    pub pays: bool,
    /// The factor, from 0 to 1, for the rating change. `None` if the rating does not change.
    pub rating_share: Option<f64>,
    /// The other players' profiles from before the result. Empty unless the rating changes.
    pub opponents: &'a [P],
    pub lang: Lang,
}

/// What one settlement changed in a profile.
#[derive(Default)]
pub struct Rewards {
    pub gains: Gains,
    pub awards: Vec<Id>,
}

impl Rewards {
    /// Rewards with these gains, except those that are 0.
    pub fn of(gains: impl IntoIterator<Item = (&'static str, u64)>) -> Self {
        let gains = gains.into_iter().filter(|&(_, amount)| amount > 0);
        let gains = gains.map(|(name, amount)| (name.to_owned(), amount.cast_signed()));
        Self { gains: gains.collect(), awards: Vec::new() }
    }
}

/// What the host knows of a match and the rules do not, such as how its settlement differs.
#[derive(Default)]
pub struct Overrides {
    pub unpaid: bool,
    /// The seats that have no share in their side's victory.
    pub disqualified: Vec<Seat>,
    /// The aliases to show beside players' names.
    pub aliases: Vec<(Seat, String)>,
}

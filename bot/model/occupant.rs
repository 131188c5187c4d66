//! The player or AI in a seat, and the host's state for that seat.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use turnstone_games::{Id, Level};

use super::{Gains, Participation, PlayerId, PlayerTotals};
use crate::chat::Place;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    /// `None` for an AI.
    pub player: Option<PlayerId>,
    pub control: Control,
    /// How well the AI plays this seat, when it does.
    pub level: Level,
    /// The place that the player last played from. In a secret game, the place of their private
    /// view.
    pub place: Option<Place>,
    /// Turns missed in a row.
    pub missed: u8,
    /// The AI plays the current turn because the player missed it.
    pub covered: bool,
    pub notice: Option<Notice>,
    pub draft: String,
    /// The hints already shown. `None` if the player is new to neither the game nor the role.
    pub hints: Option<Vec<String>>,
    /// The awards won since the player's last move.
    #[serde(default)]
    pub awards: Vec<Id>,
    #[serde(default)]
    pub gains: Gains,
    #[serde(default, skip_serializing_if = "ConductCounts::is_clean")]
    pub conduct: ConductCounts,
    /// The bot cannot post in the player's chat, and the player has not tapped since that began.
    #[serde(rename = "stranded", default, skip_serializing_if = "std::ops::Not::not")]
    pub chat_unreachable: bool,
    /// The player was reported absent in an untimed match, so their turns are timed until they tap.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_clock: bool,
    /// An admin picked this player for the role that is otherwise assigned at random.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub picked: bool,
    #[serde(default)]
    pub part: Participation,
    /// The player's totals at the moment when their result was stored.
    pub record: Option<PlayerTotals>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Human,
    /// The AI keeps the seat until its player taps.
    Held,
    Left,
    #[default]
    Ai,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case", prefix = "notice-")]
pub enum Notice {
    /// The player's turns have become timed in an otherwise untimed match.
    OnClock,
    /// An opponent was found for the player.
    Seated,
    /// A turn at slow pace has begun.
    YourTurn,
    Nudge,
    Missed,
    Held,
    /// The player needs a private board, and the bot cannot deliver one.
    Unreachable,
    Removed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ConductCounts {
    /// Turns missed since the player's last move. Only a move resets it, not any other tap.
    pub missed: u32,
    /// Set if the player's last move ignored a way out of danger. Holds their death count before
    /// it.
    #[serde(rename = "dare")]
    pub deaths_before_reckless_move: Option<u32>,
    pub needless_deaths: u32,
    /// The number of team lives that the needless deaths cost.
    #[serde(rename = "wasted_lives")]
    pub costly_deaths: u32,
    /// Taps on the current prompt with a code that the game never puts on a button.
    pub forged: u32,
    /// How often the player hit the rate limit on taps.
    #[serde(rename = "hasty")]
    pub rate_limit_hits: u32,
    /// The player was removed from the seat by reports or a ban.
    pub removed: bool,
}

impl ConductCounts {
    pub fn is_clean(&self) -> bool {
        *self == Self::default()
    }
}

impl Occupant {
    pub fn human(player: PlayerId, place: &Place) -> Self {
        let (player, place) = (Some(player), Some(place.clone()));
        Self { player, place, control: Control::Human, ..Self::default() }
    }

    pub fn ai(level: Level) -> Self {
        Self { level, ..Self::default() }
    }

    /// The player, unless they have left.
    pub fn member(&self) -> Option<PlayerId> {
        self.player.filter(|_| self.control != Control::Left)
    }

    /// Whether the player left, or was removed, while they still had a part to play.
    pub fn has_forfeited(&self) -> bool {
        self.control == Control::Left && !self.part.is_over
    }

    /// Whether the player left after finishing their part, and still gets the side's result.
    pub fn awaits_result(&self) -> bool {
        self.control == Control::Left && self.part.is_over
    }

    /// Whether the player is still in the match, and has a part to play.
    pub fn is_playing(&self) -> bool {
        self.member().is_some() && !self.part.is_over
    }

    /// Whether the result card may list this seat among the winners if its side wins.
    pub fn shares_victory(&self) -> bool {
        self.part.replaced || !(self.has_forfeited() || self.part.disqualified)
    }
}

//! Whoever has a seat, and what the host keeps about them.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use turnstone_games::{Id, Level};

use super::{Gains, Participation, PlayerId, Record};
use crate::chat::Place;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    /// `None` for an AI.
    pub player: Option<PlayerId>,
    pub control: Control,
    /// How well the AI plays this seat, when it does.
    pub level: Level,
    /// Where the player last played from; in a game with secrets, where their view is.
    pub place: Option<Place>,
    /// Turns missed in a row.
    pub missed: u8,
    /// The AI plays the current turn for them.
    pub covered: bool,
    pub notice: Option<Notice>,
    pub draft: String,
    /// The hints already given. `None` if this is not their first match.
    pub hints: Option<Vec<String>>,
    /// Won since their last move.
    #[serde(default)]
    pub awards: Vec<Id>,
    #[serde(default)]
    pub gains: Gains,
    #[serde(default, skip_serializing_if = "Conduct::is_clean")]
    pub conduct: Conduct,
    /// Their chat was lost, and they have not tapped since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stranded: bool,
    /// They were reported as absent from a match with no clock, and have one until they tap.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub on_clock: bool,
    /// An admin has named them for the role that is otherwise drawn.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub picked: bool,
    #[serde(default)]
    pub part: Participation,
    /// The player's record as it stood when they got their result.
    pub record: Option<Record>,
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
    /// They have been put on a clock in a match that has none.
    OnClock,
    Nudge,
    Missed,
    Held,
    /// They need a board of their own, and the bot has no way to show it.
    Unreachable,
    Removed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conduct {
    /// Turns missed since their last move. A tap that is no move does not clear it.
    pub missed: u32,
    /// Their last order ignored a way out of danger, and this is how often they had died before it.
    pub dare: Option<u32>,
    pub needless_deaths: u32,
    /// The team's lives that those deaths cost.
    #[serde(rename = "wasted_lives")]
    pub costly_deaths: u32,
    /// Taps on the current prompt with a code that the game never puts on a button.
    pub forged: u32,
    /// Times that they ran into the limit on taps.
    pub hasty: u32,
    /// Reports or a ban took the seat from them.
    pub removed: bool,
}

impl Conduct {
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

    /// Whether the player has left with their part over, so that the match must end without them.
    pub fn awaits_result(&self) -> bool {
        self.control == Control::Left && self.part.is_over
    }

    /// Whether the player is still in the match, and has a part to play.
    pub fn is_playing(&self) -> bool {
        self.member().is_some() && !self.part.is_over
    }

    /// Whether a card may name the seat among the winners if its side wins.
    pub fn shares_victory(&self) -> bool {
        self.part.replaced || !(self.has_forfeited() || self.part.disqualified)
    }
}

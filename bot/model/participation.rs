//! How much of a match a player has played, and what their result is.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::IntoStaticStr;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Participation {
    /// `None` in a match started by an earlier release, until the turns are counted from its log.
    pub turns: Option<Turns>,
    /// The player has escaped or died for good. They are free to play elsewhere, and share their
    /// side's result whatever they do next.
    pub is_over: bool,
    /// The AI played this seat, so the result card does not show the player's name for it.
    pub replaced: bool,
    /// The player banned an opponent as an admin, and so cannot win.
    pub disqualified: bool,
    /// The earnings already paid into the profile, if they differ from the seat's current earnings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settled: Option<Value>,
    /// The player's rating before this match's result moved it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<SeatResult>,
}

/// How many of a seat's turns the player and the AI played. A turn's first answer decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turns {
    pub own: u32,
    pub by_ai: u32,
    last: Option<u32>,
}

/// A player's final result, as it was stored and as cards show it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatResult {
    /// `None` if the match does not count for them.
    pub verdict: Option<Verdict>,
    pub reason: Option<Reason>,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Won,
    Lost,
    Drew,
}

/// Why a player's result differs from their side's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case", prefix = "reason-")]
pub enum Reason {
    Left,
    Removed,
    /// The AI played most of the player's turns.
    Absent,
    /// The player has voided too many matches by resigning early.
    Dodged,
    Disqualified,
}

/// What a match measures besides its outcome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// A peak, such as a depth.
    pub best: u32,
    /// A count, such as kills.
    pub tally: u32,
}

/// The named amounts that a player gained or lost in a match. Each is shown with the message
/// `ID-gain-NAME`.
pub type Gains = Vec<(String, i64)>;

/// A player's totals in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerTotals {
    pub played: i64,
    pub won: i64,
    /// The sum of [`Score::tally`] over the player's results.
    #[serde(default)]
    pub tally: i64,
}

impl Turns {
    /// Counts an answer if it is the first in its turn.
    pub fn add_once(&mut self, turn: Option<u32>, by_ai: bool) {
        if std::mem::replace(&mut self.last, turn) != turn {
            self.count_move(by_ai);
        }
    }

    pub fn count_move(&mut self, by_ai: bool) {
        *(if by_ai { &mut self.by_ai } else { &mut self.own }) += 1;
    }
}

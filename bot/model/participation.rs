//! How much of a match a player has played, and what their result is.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::IntoStaticStr;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Participation {
    /// `None` in a match that an earlier release began, until they are counted from its log.
    pub turns: Option<Turns>,
    /// The player has escaped or died for good. They are free to play elsewhere, and share their
    /// side's result whatever they do next.
    pub is_over: bool,
    /// What the seat did is the AI's doing, so the result card does not give it the player's name.
    pub replaced: bool,
    /// The player banned an opponent as an admin, and so cannot win.
    pub disqualified: bool,
    /// The earnings that the profile has had, if they are not the seat's present ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settled: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<SeatResult>,
}

/// The turns that a seat has answered, by who gave each turn's first answer.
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

/// Why a player's result is not their side's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case", prefix = "reason-")]
pub enum Reason {
    Left,
    Removed,
    /// The AI played most of their turns.
    Absent,
    /// They have made too many matches void.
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

/// What a match brought a player or cost them. Each is told by the sentence `ID-gain-NAME`.
pub type Gains = Vec<(String, i64)>;

/// A player's totals in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub played: i64,
    pub won: i64,
    /// The sum of the results' counts, such as kills.
    #[serde(default)]
    pub tally: i64,
}

impl Turns {
    /// Counts an answer, unless it is not the first in its turn.
    pub fn add_once(&mut self, turn: Option<u32>, by_ai: bool) {
        if std::mem::replace(&mut self.last, turn) != turn {
            self.add(by_ai);
        }
    }

    pub fn add(&mut self, by_ai: bool) {
        *(if by_ai { &mut self.by_ai } else { &mut self.own }) += 1;
    }
}

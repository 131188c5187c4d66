//! What a season remembers of a match, and the titles that players wear.

use serde::{Deserialize, Serialize};
use turnstone_games::Level;

/// One player's match, as the season's caps and quests see it. It is stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Deed {
    pub day: i64,
    pub game: String,
    pub won: bool,
    /// How many people played, the player included.
    pub people: usize,
    /// How hard the AI was. `None` if the opponents were people.
    pub difficulty: Option<Difficulty>,
    pub is_daily: bool,
    /// The points that count against the day's cap on the AI.
    pub from_ai: i64,
    /// The points that count against the day's cap on each pair, for each of the other people.
    pub from_each_person: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
    Extreme,
}

impl From<Level> for Difficulty {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Normal => Self::Normal,
            Level::Hard => Self::Hard,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Title {
    Champion {
        week: i64,
    },
    /// The winner of a game night, with the night's own title if it had one.
    NightWinner {
        night: Option<String>,
    },
    /// An admin's own words.
    Award {
        text: String,
    },
}

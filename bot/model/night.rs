//! A game night. Its plan and its play are stored as JSON, so a new field needs a default.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Bracket, MatchId, NightId, PlayerId};
use crate::chat::Chat;
use crate::time::{HOUR, MINUTE};

#[derive(Clone, Debug, PartialEq)]
pub struct Night {
    pub id: NightId,
    /// The chat where it was planned, which always has a community.
    pub home: Chat,
    pub planner: Option<PlayerId>,
    /// Unix time. `None` while the night waits for its organiser's Start.
    pub starts_at: Option<i64>,
    /// The Unix time of its next step, until it starts.
    pub due_at: Option<i64>,
    /// The time of its next step on the bot's clock, while it runs.
    pub wake_at: Option<i64>,
    pub plan: Plan,
    pub play: Play,
}

/// No table opens this near a night's end.
const LAST_CALL: i64 = 5 * MINUTE;
const LONGEST_KNOCKOUT: i64 = 4 * HOUR;

/// The stretch of a night in which new tables play one game.
pub struct Part<'a> {
    pub game: &'a str,
    /// How long after the night's start its last table can open.
    pub ends_after: i64,
    pub next_game: Option<&'a str>,
}

/// What the organiser chose, which a weekly night passes on to the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// `None` for a mix of the games.
    pub game: Option<String>,
    pub format: Format,
    /// How long an arena lasts.
    pub minutes: i64,
    pub title: Option<String>,
    pub weekly: Option<Weekly>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    Arena,
    Knockout,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weekly {
    /// The IANA name of the zone whose clocks the night follows.
    pub zone: String,
    /// This night's planned date and time on those clocks, such as `2027-01-08T20:00:00`.
    pub local: String,
    /// How many nights in a row were called off because too few came.
    pub empty_weeks: u32,
}

/// All that has happened. Times are on the bot's clock.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Play {
    pub stage: Stage,
    /// The start was put off because the bot was down.
    pub is_late: bool,
    pub began_at: i64,
    /// The games that are played, each for an equal part of the time. Set at the start.
    pub games: Vec<String>,
    /// The game that new tables play. `None` once no more tables are opened.
    pub current_game: Option<String>,
    /// An entrant's number is their index here.
    pub entrants: Vec<Entrant>,
    /// The tables whose results have not been counted yet.
    pub tables: Vec<Table>,
    pub bracket: Option<Bracket>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Planned,
    CheckIn,
    Running,
    Finished,
    CalledOff(OffReason),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case", prefix = "night-off-")]
pub enum OffReason {
    Cancelled,
    TooFew,
    /// Too few came for several weeks running, so a weekly night has stopped.
    Deserted,
    /// Nobody pressed Start.
    NotStarted,
    /// The bot was down when it was due.
    Missed,
    /// Its game is turned off, or refuses to start.
    NoGame,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entrant {
    pub attendance: Attendance,
    /// From when they can be seated.
    pub free_at: i64,
    pub points: u32,
    pub played: u32,
    pub wins: u32,
    /// Wins in a row against people.
    pub streak: u32,
    /// The points of their last table.
    pub last_points: Option<u32>,
    /// The numbers of the others at their last table.
    pub last_met: Vec<usize>,
    /// How often they had the seat that differs from the rest, in a game that has one.
    pub times_picked: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attendance {
    /// Joined, but not checked in.
    #[default]
    Coming,
    Present,
    SittingOut,
    /// Sitting out because they went silent at a table.
    Silent,
    Left,
    /// Banned, forgotten, or from a chat that is no longer paired. They are shown nowhere.
    Removed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub match_id: MatchId,
    /// The entrants' numbers.
    pub seats: Vec<usize>,
    /// The AI has a seat, so the table gives fewer points.
    pub has_ai: bool,
    pub opened_at: i64,
}

impl Night {
    pub fn community(&self) -> &str {
        self.home.community.as_deref().unwrap_or_default()
    }

    pub fn length(&self) -> i64 {
        match self.plan.format {
            Format::Arena => self.plan.minutes * MINUTE,
            Format::Knockout => LONGEST_KNOCKOUT,
        }
    }

    /// An equal part of the time for each of the night's games, in order.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let (games, seating_time) = (&self.play.games, self.length() - LAST_CALL);
        games.iter().zip(1_usize..).map(move |(game, number)| Part {
            game,
            ends_after: seating_time * number as i64 / games.len() as i64,
            next_game: games.get(number).map(String::as_str),
        })
    }

    pub fn is_open(&self) -> bool {
        matches!(self.play.stage, Stage::Planned | Stage::CheckIn | Stage::Running)
    }
}

impl Play {
    pub fn is_at_a_table(&self, number: usize) -> bool {
        self.tables.iter().any(|table| table.seats.contains(&number))
    }

    /// The numbers of the entrants whose attendance fits.
    pub fn numbers(&self, fits: impl Fn(Attendance) -> bool) -> Vec<usize> {
        (0..self.entrants.len()).filter(|&number| fits(self.entrants[number].attendance)).collect()
    }

    pub fn present(&self) -> Vec<usize> {
        self.numbers(|attendance| attendance == Attendance::Present)
    }
}

impl Attendance {
    /// Whether the entrant takes up one of the night's places.
    pub fn is_in(self) -> bool {
        !matches!(self, Self::Left | Self::Removed)
    }
}

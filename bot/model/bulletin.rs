//! Bulletins: the messages that the bot posts or keeps up to date outside any match.

use std::fmt;
use std::str::FromStr;

use super::NightId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bulletin {
    Night(NightId, NightPost),
    /// The lines of those who have finished this day's daily.
    Day(i64),
    /// The best of this day's daily, and on a Monday also the podium of this week's season.
    Morning {
        day: i64,
        week: Option<i64>,
    },
    /// Tells a chat that its code was used to pair it. The number only tells such posts apart.
    Paired(i64),
    /// Tells its reader that their search for an opponent has ended. Likewise numbered.
    NoOpponent(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NightPost {
    /// The time, and who is coming.
    Card,
    /// The ping to check in. A large night needs several, which are numbered from 0.
    Reminder(u8),
    Standings,
    /// The podium, or why the night is off.
    Ending,
    /// One entrant's private status.
    Seat,
}

impl Bulletin {
    /// Whether a clock causes the post, and not a player. Such a post is never risked twice.
    pub fn is_scheduled(self) -> bool {
        match self {
            Self::Night(_, post) => post != NightPost::Seat,
            Self::Morning { .. } => true,
            Self::Day(_) | Self::Paired(_) | Self::NoOpponent(_) => false,
        }
    }
}

impl fmt::Display for Bulletin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Night(NightId(id), NightPost::Card) => write!(f, "night:{id}:card"),
            Self::Night(NightId(id), NightPost::Reminder(nth)) => write!(f, "night:{id}:{nth}"),
            Self::Night(NightId(id), NightPost::Standings) => write!(f, "night:{id}:standings"),
            Self::Night(NightId(id), NightPost::Ending) => write!(f, "night:{id}:ending"),
            Self::Night(NightId(id), NightPost::Seat) => write!(f, "night:{id}:seat"),
            Self::Day(day) => write!(f, "day:{day}"),
            Self::Morning { day, week: None } => write!(f, "morning:{day}"),
            Self::Morning { day, week: Some(week) } => write!(f, "morning:{day}:{week}"),
            Self::Paired(number) => write!(f, "paired:{number}"),
            Self::NoOpponent(number) => write!(f, "no-opponent:{number}"),
        }
    }
}

impl FromStr for Bulletin {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut parts = text.split(':');
        let (kind, number) = parts.next().zip(parts.next()).ok_or(())?;
        let number = number.parse().map_err(drop)?;
        let night = |post| Self::Night(NightId(number), post);
        Ok(match (kind, parts.next()) {
            ("night", Some("card")) => night(NightPost::Card),
            ("night", Some("standings")) => night(NightPost::Standings),
            ("night", Some("ending")) => night(NightPost::Ending),
            ("night", Some("seat")) => night(NightPost::Seat),
            ("night", Some(nth)) => night(NightPost::Reminder(nth.parse().map_err(drop)?)),
            ("day", None) => Self::Day(number),
            ("morning", week) => {
                Self::Morning { day: number, week: week.map(str::parse).transpose().map_err(drop)? }
            }
            ("paired", None) => Self::Paired(number),
            ("no-opponent", None) => Self::NoOpponent(number),
            _ => return Err(()),
        })
    }
}

//! Everything that outlives the process, on Postgres or SQLite. Each query is a method of [`Tx`].

mod actions;
mod activity;
mod aliases;
mod bans;
mod budgets;
mod bulletins;
mod callers;
mod cluster;
mod codes;
mod communities;
mod contents;
mod copies;
mod dailies;
mod db;
mod digests;
mod erasure;
mod files;
mod housekeeping;
mod ids;
mod inbox;
mod limits;
mod matches;
mod mornings;
mod moving;
mod nights;
mod open;
mod outages;
mod pairs;
mod parties;
mod personal;
mod pings;
mod players;
mod postgres_url;
mod posts;
mod properties;
mod reports;
mod results;
mod seasons;
mod seekers;
mod sqlite_pool;
mod standings;
#[cfg(test)]
mod tests;
mod topics;
mod transfer;

pub use callers::PlayerDetails;
pub use cluster::Listener;
pub use dailies::DailyLine;
pub use db::{Error, Result, Store, Tx, is_outage, is_race};
pub use housekeeping::Heartbeat;
pub use limits::Limit;
pub use matches::MatchIndex;
pub use mornings::Morning;
pub use nights::Attendee;
pub use pairs::Circle;
pub use parties::Party;
pub use pings::{PINGS_A_DAY, PingWish};
pub use players::{Account, Player, nickname_of};
pub use posts::{ChatKey, Delivered, Post, Priority, Purpose, WaitingPost};
pub use reports::{Accused, Report, ReportKind};
pub use seasons::{Earning, RoleChange, Source};
pub use seekers::Seeker;
pub use standings::{LAST_COUNTED_PLACE, Leaderboard, Period, Standing};
pub use transfer::{Address, copy};

/// A random id that is unguessable, and small enough for a JSON number.
pub fn new_id() -> i64 {
    rand::random_range(1..1 << 53)
}

//! Everything that outlives the process, on Postgres or SQLite. Each query is a method of [`Tx`].

mod actions;
mod aliases;
mod bans;
mod budgets;
mod callers;
mod codes;
mod communities;
mod copies;
mod dailies;
mod db;
mod digests;
mod files;
mod fleet;
mod housekeeping;
mod matches;
mod moving;
mod open;
mod parties;
mod personal;
mod pings;
mod players;
mod posts;
mod reports;
mod results;
mod standings;
#[cfg(test)]
mod tests;
mod transfer;

pub use callers::Portrait;
pub use communities::Community;
pub use copies::Copies;
pub use db::{Error, Result, Store, Tx, is_outage, is_race};
pub use fleet::Listener;
pub use parties::Party;
pub use players::{Account, Player, PlayerId};
pub use posts::{Delivered, Lane, Post, Purpose};
pub use reports::{Charge, Report};
pub use results::Record;
pub use standings::{LAST_COUNTED_PLACE, Leaderboard, Period, Standing};
pub use transfer::{Address, copy};

/// Unguessable, and small enough for a JSON number.
pub fn new_id() -> i64 {
    rand::random_range(1..1 << 53)
}

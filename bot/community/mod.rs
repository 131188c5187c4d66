//! What keeps a group playing between matches: the search for an opponent, the daily, the morning
//! post, game nights and seasons. It starts matches through the host, and hears of their ends from
//! the `ended_matches` table. Like a match, each step is one transaction that can safely be
//! retried.

pub mod daily;
mod ended;
pub mod morning;
pub mod night;
pub mod roles;
pub mod search;
pub mod season;

pub use ended::count_ended_match;

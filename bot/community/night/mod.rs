//! Game nights. Every change is one [`NightTx`]. Who meets whom, and what that is worth, are pure
//! functions in `pairing` and `scoring`.

mod attending;
mod ending;
mod night_tx;
mod pairing;
mod planning;
mod schedule;
mod scoring;
mod tables;
#[cfg(test)]
mod tests;
pub mod when;

pub use attending::MOST_ENTRANTS;
pub use night_tx::{NightRefusal, NightTx, refresh_nights, refresh_nights_in};
pub use planning::{ARENA_MINUTES, FURTHEST_AHEAD, LONGEST_TITLE, MOST_NIGHTS, night_games, plan};
pub use schedule::{CHECK_IN, PINGS_A_MESSAGE, advance};
pub use scoring::{STREAK_TO_DOUBLE, ranking, winners};

//! The pictures of game nights, seasons and a server's activity. The caller supplies their words.

mod bracket;
mod chart;
mod parts;
mod podium;
mod sprites;
mod standings;
#[cfg(test)]
mod tests;

pub use bracket::{BRACKET_SLOTS, Round, Slot, draw_bracket};
pub use chart::{Chart, Series, Week, draw_chart};
pub use parts::{Entry, Heading, Mark};
pub use podium::{PODIUM_ENTRIES, draw_podium};
pub use standings::{STANDINGS_ENTRIES, draw_standings};

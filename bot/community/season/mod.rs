//! Weekly seasons: the points that a match earns, the week's quests, and its champion.

mod closing;
mod counting;
mod points;
mod quests;
#[cfg(test)]
mod tests;

pub use closing::{close, last_closed_week};
pub(super) use counting::count_match;
pub use points::{AI_CAP, PAIR_CAP};
pub use quests::{QUEST_POINTS, Quest, progress};

//! The AI. It sees the open position, and imagines the runes to come with a generator of its own.

mod glance;
mod search;

use rand::RngExt;

use self::glance::Glance;
use super::position::Position;
use super::{Action, Config};
use crate::{Level, Rng};

/// How often the easy AI overlooks each action.
const OVERSIGHT_PERCENT: u32 = 70;

pub(super) fn choose(
    rules: &Config,
    position: &Position,
    legal: &[Action],
    level: Level,
    rng: &mut Rng,
) -> Action {
    let glance = Glance::new(rules, position);
    match level {
        Level::Easy => glance.best(&noticed(legal, rng)),
        Level::Normal => glance.best(legal),
        Level::Hard => search::best(rules, position, legal, rng),
    }
}

/// The swap that gains least.
pub(super) fn weakest(rules: &Config, position: &Position, legal: &[Action]) -> Action {
    let glance = Glance::new(rules, position);
    glance
        .swaps(legal)
        .min_by_key(|&(_, worth)| worth)
        .map_or(legal[0], |(swap, _)| Action::Swap(swap))
}

/// The actions that a beginner spots: some of them, and always a swap if there is one.
fn noticed(legal: &[Action], rng: &mut Rng) -> Vec<Action> {
    let is_swap = |action: &Action| matches!(action, Action::Swap(_));
    loop {
        let spotted = legal.iter().filter(|_| !rng.random_ratio(OVERSIGHT_PERCENT, 100));
        let spotted: Vec<Action> = spotted.copied().collect();
        if spotted.iter().any(is_swap) || spotted.len() == legal.len() {
            return spotted;
        }
    }
}

//! The AI. It sees the open position, and imagines the runes to come with a generator of its own.

mod casts;
mod charms;
mod glance;
mod search;

use rand::RngExt;

use self::glance::Glance;
use super::position::Position;
use super::{Action, Config, Swap};
use crate::{Level, Rng};

/// How often the easy AI overlooks each move.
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
        Level::Easy => glance.best(&noticed(&glance, legal, rng)),
        Level::Normal => glance.best(legal),
        Level::Hard => {
            glance.better_target(legal).unwrap_or_else(|| search::best(&glance, legal, rng))
        }
    }
}

/// The normal AI's move, which needs no luck.
pub(super) fn advice(rules: &Config, position: &Position) -> Action {
    Glance::new(rules, position).best(&position.legal(rules))
}

/// The one of `swaps` that gains most.
pub(super) fn richest_swap(
    rules: &Config,
    position: &Position,
    swaps: impl Iterator<Item = Swap>,
) -> Option<Swap> {
    let glance = Glance::new(rules, position);
    swaps.max_by_key(|&swap| glance.swapped(&glance.layout.after(swap)))
}

/// The swap that gains least.
pub(super) fn weakest(rules: &Config, position: &Position, legal: &[Action]) -> Action {
    let glance = Glance::new(rules, position);
    glance
        .swaps(legal)
        .min_by_key(|&(_, worth)| worth)
        .map_or(legal[0], |(swap, _)| Action::Swap(swap))
}

/// The actions that a beginner spots: some of them, and always a swap that makes a line.
fn noticed(glance: &Glance, legal: &[Action], rng: &mut Rng) -> Vec<Action> {
    let is_swap = |action: &Action| matches!(*action, Action::Swap(swap) if !glance.is_setup(swap));
    if !legal.iter().any(is_swap) {
        return legal.to_vec();
    }
    loop {
        let spotted = legal.iter().filter(|_| !rng.random_ratio(OVERSIGHT_PERCENT, 100));
        let spotted: Vec<Action> = spotted.copied().collect();
        if spotted.iter().any(is_swap) {
            return spotted;
        }
    }
}

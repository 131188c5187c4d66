//! Judges a lasting effect by trying its hooks on what a turn usually brings.

use super::glance::{HEALTH, Worth};
use crate::duel::layout::Harvest;
use crate::duel::mage::Mage;
use crate::duel::skills::{Impact, Laws, Trigger};
use crate::duel::{Charm, Rune};

/// In how many turns of ten a mage is hit, and collects a given type of rune.
const HITS_IN_TEN: Worth = 6;
const LINES_IN_TEN: Worth = 4;
/// How much richer the best swap is, on average, with diagonals.
const DIAGONALS: Worth = 25;

/// What the rest of a charm's time is worth to its bearer.
pub(super) fn worth(charm: &Charm, bearer: &Mage) -> Worth {
    let (hooks, laws) = (charm.skill.hooks(), Laws::under(charm));
    let answer = |trigger| match hooks.react(charm.power, trigger) {
        Some(Impact::Hit { power }) => Worth::from(power) * HEALTH,
        Some(Impact::Suffer { damage }) => -Worth::from(damage) * HEALTH,
        _ => 0,
    };
    let mut stats = bearer.base_stats;
    hooks.adjust(charm.power, bearer, &mut stats);
    let armour = Worth::from(stats.armour - bearer.base_stats.armour) * HEALTH;
    let lines = Rune::PLAIN.map(Harvest::line_of);
    let from_lines: Worth = lines.iter().map(|line| answer(Trigger::Collected(line))).sum();

    let each_turn = (armour * HITS_IN_TEN + from_lines * LINES_IN_TEN) / 10;
    let turn_ends: Worth = (1..=charm.turns).map(|turns| answer(Trigger::TurnEnds { turns })).sum();
    let later_swaps =
        if laws.diagonal_swaps { DIAGONALS * Worth::from(charm.turns - 1) } else { 0 };
    each_turn * Worth::from(charm.turns) + turn_ends + later_swaps
}

//! Integer percentages and random draws.

use rand::RngExt;

use crate::Rng;

/// The largest number that a content file may hold.
pub(crate) const CONTENT_LIMIT: u32 = 100_000;
/// The cap on scaled numbers. It is low enough that dozens of them can be added in a `u32`.
pub(crate) const CEILING: u32 = 50_000_000;

pub(crate) fn scale(value: u32, percent: u32) -> u32 {
    (u64::from(value) * u64::from(percent) / 100).min(CEILING.into()) as u32
}

/// As [`scale`], but rounded up.
pub(crate) fn scale_up(value: u32, percent: u32) -> u32 {
    (u64::from(value) * u64::from(percent)).div_ceil(100).min(CEILING.into()) as u32
}

/// `value` increased by `percent` percent.
pub(crate) fn raise(value: u32, percent: u32) -> u32 {
    scale(value, percent.saturating_add(100))
}

pub(crate) fn times(value: u32, count: u32) -> u32 {
    (u64::from(value) * u64::from(count)).min(CEILING.into()) as u32
}

/// Damage divided by 1 plus `armour` percent. It is rounded up, so no armour stops all of it.
pub(crate) fn damage_after_armour(damage: u32, armour: u32) -> u32 {
    (u64::from(damage) * 100).div_ceil(100 + u64::from(armour)) as u32
}

pub(crate) fn chance(rng: &mut Rng, percent: u32) -> bool {
    rng.random_range(0..100) < percent
}

/// Picks an option at random, in proportion to its weight. `None` if the weights add up to 0.
pub(crate) fn draw<T>(rng: &mut Rng, options: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
    let total: u64 = options.clone().map(|(_, weight)| u64::from(weight)).sum();
    let mut roll = rng.random_range(0..total.max(1));
    for (option, weight) in options {
        match roll.checked_sub(weight.into()) {
            Some(rest) => roll = rest,
            None => return Some(option),
        }
    }
    None
}

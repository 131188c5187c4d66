//! Judges actions by playing them out under the real rules, with imagined runes.

use std::cmp::Reverse;

use rand::{RngExt, SeedableRng};

use super::glance::{ENERGY, Glance, HEALTH, Worth};
use crate::duel::position::Position;
use crate::duel::{Action, Config, referee};
use crate::{Rng, Seat};

/// The playouts that the remaining candidates share in each stage. A count, and not a time, so
/// that a seed replays exactly.
const PLAYOUTS_PER_STAGE: usize = 40;
/// A playout lasts until the turn has changed hands this often.
const HORIZON: u32 = 2;
/// Cuts short a long run of extra turns.
const MAX_ACTIONS: usize = 16;
const VICTORY: Worth = 400;

/// Drops the worse half of the candidates, stage by stage, so that close calls get most playouts.
pub(super) fn best(rules: &Config, position: &Position, legal: &[Action], rng: &mut Rng) -> Action {
    let mut candidates: Vec<(Action, Worth)> = legal.iter().map(|&action| (action, 0)).collect();
    while candidates.len() > 1 {
        for _ in 0..PLAYOUTS_PER_STAGE.div_ceil(candidates.len()) {
            // All candidates meet the same luck.
            let luck = Rng::seed_from_u64(rng.random());
            for (action, total) in &mut candidates {
                *total += play_out(rules, position.clone(), *action, &mut luck.clone());
            }
        }
        candidates.sort_by_key(|&(_, total)| Reverse(total));
        candidates.truncate(candidates.len() / 2);
    }
    candidates[0].0
}

fn play_out(rules: &Config, mut position: Position, mut action: Action, rng: &mut Rng) -> Worth {
    let seat = position.mover;
    let mut handovers = 0;
    for _ in 0..MAX_ACTIONS {
        let mover = position.mover;
        referee::play(rules, &mut position, action, rng).expect("a listed action is accepted");
        handovers += u32::from(position.mover != mover);
        if handovers == HORIZON || position.ending.is_some() {
            break;
        }
        action = Glance::new(rules, &position).best(&position.legal(rules));
    }
    standing(&position, seat) - standing(&position, position.enemy_of(seat))
}

fn standing(position: &Position, seat: Seat) -> Worth {
    let mage = position.mage(seat);
    let health = Worth::from(mage.health) * HEALTH;
    match position.winner() {
        Some(winner) if winner == seat => health + VICTORY,
        Some(_) => 0,
        None => health + Worth::from(mage.energy.iter().sum::<u32>()) * ENERGY,
    }
}

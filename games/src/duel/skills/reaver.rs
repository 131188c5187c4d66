//! The reaver tears runes off the board and hits hard.

use super::{Hooks, Impact, Laws, Scene, Trigger, at_half_health, bless, curse, transmute};
use crate::duel::cells::Cells;
use crate::duel::config::{Rank, Stats};
use crate::duel::mage::Mage;
use crate::duel::{Rune, SIDE};

pub(super) struct BloodLance;

impl Hooks for BloodLance {
    fn cast(&self, rank: &Rank, _: &Scene) -> Vec<Impact> {
        vec![Impact::Hit { power: rank.power }]
    }
}

pub(super) struct Bloodlust;

impl Hooks for Bloodlust {
    fn react(&self, power: u32, trigger: Trigger) -> Option<Impact> {
        trigger.collected(Rune::Blood).map(|_| Impact::Hit { power })
    }
}

pub(super) struct OpenWound;

impl Hooks for OpenWound {
    fn cast(&self, rank: &Rank, _: &Scene) -> Vec<Impact> {
        curse(rank)
    }

    fn react(&self, power: u32, trigger: Trigger) -> Option<Impact> {
        matches!(trigger, Trigger::TurnEnds { .. }).then_some(Impact::Suffer { damage: power })
    }
}

pub(super) struct Execution;

impl Hooks for Execution {
    fn cast(&self, rank: &Rank, scene: &Scene) -> Vec<Impact> {
        let failing = scene.target.health * 3 <= scene.target.max_health;
        vec![Impact::Hit { power: if failing { 2 * rank.power } else { rank.power } }]
    }
}

pub(super) struct Reaping;

impl Hooks for Reaping {
    fn cast(&self, _: &Rank, scene: &Scene) -> Vec<Impact> {
        // Of equal rows the lowest lets the most runes fall.
        sweep_richest(scene, Cells::row)
    }
}

pub(super) struct Cleave;

impl Hooks for Cleave {
    fn cast(&self, _: &Rank, scene: &Scene) -> Vec<Impact> {
        sweep_richest(scene, Cells::column)
    }
}

pub(super) struct Shrapnel;

impl Hooks for Shrapnel {
    fn bend(&self, power: u32, laws: &mut Laws) {
        laws.splash += power;
    }
}

pub(super) struct RedHarvest;

impl Hooks for RedHarvest {
    fn cast(&self, rank: &Rank, scene: &Scene) -> Vec<Impact> {
        vec![Impact::Destroy { cells: scene.layout.of(Rune::Attack).first(rank.power) }]
    }
}

pub(super) struct WarPaint;

impl Hooks for WarPaint {
    fn cast(&self, rank: &Rank, scene: &Scene) -> Vec<Impact> {
        transmute(rank, &scene.layout, Rune::Heal, Rune::Attack)
    }
}

pub(super) struct CrookedBlade;

impl Hooks for CrookedBlade {
    fn cast(&self, rank: &Rank, _: &Scene) -> Vec<Impact> {
        bless(rank)
    }

    fn bend(&self, _: u32, laws: &mut Laws) {
        laws.diagonal_swaps = true;
    }
}

pub(super) struct Berserk;

impl Hooks for Berserk {
    fn adjust(&self, power: u32, bearer: &Mage, stats: &mut Stats) {
        if at_half_health(bearer) {
            stats.rage_percent += power;
        }
    }
}

pub(super) struct Rampage;

impl Hooks for Rampage {
    fn cast(&self, _: &Rank, _: &Scene) -> Vec<Impact> {
        vec![Impact::ExtraTurn]
    }
}

fn sweep_richest(scene: &Scene, stretch: fn(u8) -> Cells) -> Vec<Impact> {
    let richest = scene.layout.richest((0..SIDE).map(|index| ((), stretch(index))));
    richest.map(|((), cells)| Impact::Destroy { cells }).into_iter().collect()
}

//! The warden freezes the board, outlasts the enemy and turns healing into harm.

use super::{Hooks, Impact, Scene, Trigger, at_half_health, bless, transmute};
use crate::duel::cells::Cells;
use crate::duel::config::{Rank, Stats};
use crate::duel::mage::Mage;
use crate::duel::{Gravity, Rune, SIDE};

pub(super) struct FrostSeal;

impl Hooks for FrostSeal {
    fn cast(&self, rank: &Rank, scene: &Scene) -> Vec<Impact> {
        freeze(rank, scene, Rune::Attack)
    }
}

pub(super) struct Frostbite;

impl Hooks for Frostbite {
    fn react(&self, power: u32, trigger: Trigger) -> Option<Impact> {
        matches!(trigger, Trigger::LockedRunes).then_some(Impact::Harm { damage: power })
    }
}

pub(super) struct DeepFreeze;

impl Hooks for DeepFreeze {
    fn cast(&self, rank: &Rank, scene: &Scene) -> Vec<Impact> {
        freeze(rank, scene, scene.target.fullest().rune())
    }
}

pub(super) struct Shatter;

impl Hooks for Shatter {
    fn cast(&self, rank: &Rank, scene: &Scene) -> Vec<Impact> {
        vec![Impact::Shatter { cells: scene.locked.first(rank.power) }]
    }
}

pub(super) struct LastVigil;

impl Hooks for LastVigil {
    fn adjust(&self, power: u32, bearer: &Mage, stats: &mut Stats) {
        if at_half_health(bearer) {
            stats.armour += power;
        }
    }
}

pub(super) struct StoneWard;

impl Hooks for StoneWard {
    fn cast(&self, rank: &Rank, _: &Scene) -> Vec<Impact> {
        bless(rank)
    }

    fn adjust(&self, power: u32, _: &Mage, stats: &mut Stats) {
        stats.armour += power;
    }
}

pub(super) struct Thorns;

impl Hooks for Thorns {
    fn react(&self, power: u32, trigger: Trigger) -> Option<Impact> {
        matches!(trigger, Trigger::Wounded).then_some(Impact::Harm { damage: power })
    }
}

pub(super) struct Absolution;

impl Hooks for Absolution {
    fn cast(&self, rank: &Rank, _: &Scene) -> Vec<Impact> {
        vec![Impact::Absolve { amount: rank.power }]
    }
}

pub(super) struct Moonwell;

impl Hooks for Moonwell {
    fn cast(&self, rank: &Rank, scene: &Scene) -> Vec<Impact> {
        transmute(rank, &scene.layout, Rune::Attack, Rune::Heal)
    }
}

pub(super) struct Undertow;

impl Hooks for Undertow {
    fn cast(&self, rank: &Rank, scene: &Scene) -> Vec<Impact> {
        let edges = [
            (Gravity::Up, Cells::row(0)),
            (Gravity::Left, Cells::column(0)),
            (Gravity::Right, Cells::column(SIDE - 1)),
        ];
        let Some((gravity, cells)) = scene.layout.richest(edges.into_iter()) else {
            return Vec::new();
        };
        vec![Impact::TurnGravity { gravity, turns: rank.duration }, Impact::Destroy { cells }]
    }
}

pub(super) struct Consecration;

impl Hooks for Consecration {
    fn cast(&self, rank: &Rank, _: &Scene) -> Vec<Impact> {
        bless(rank)
    }

    fn react(&self, power: u32, trigger: Trigger) -> Option<Impact> {
        trigger.collected(Rune::Heal).map(|runes| Impact::Hit { power: runes * power })
    }
}

pub(super) struct FullMoon;

impl Hooks for FullMoon {
    fn cast(&self, rank: &Rank, scene: &Scene) -> Vec<Impact> {
        let runes =
            [Rune::Heal, Rune::Moon].into_iter().flat_map(|rune| scene.layout.of(rune).iter());
        vec![Impact::Destroy { cells: runes.take(rank.power as usize).collect() }]
    }
}

fn freeze(rank: &Rank, scene: &Scene, rune: Rune) -> Vec<Impact> {
    vec![Impact::Lock { cells: scene.layout.of(rune).first(rank.power), turns: rank.duration }]
}

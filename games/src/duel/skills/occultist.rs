//! The occultist curses, steals and cheats with wilds.

use super::{Hooks, Impact, Laws, Scene, Trigger, bless, curse, transmute};
use crate::duel::Rune;
use crate::duel::config::Rank;

pub(super) struct Hush;

impl Hooks for Hush {
    fn cast(&self, rank: &Rank, _: &Scene) -> Vec<Impact> {
        vec![Impact::Silence { turns: rank.duration }]
    }
}

pub(super) struct Siphon;

impl Hooks for Siphon {
    fn cast(&self, rank: &Rank, scene: &Scene) -> Vec<Impact> {
        let energy = scene.target.fullest();
        vec![Impact::Steal { energy, amount: rank.power.min(scene.target.energy[energy as usize]) }]
    }
}

pub(super) struct Blight;

impl Hooks for Blight {
    fn cast(&self, rank: &Rank, _: &Scene) -> Vec<Impact> {
        curse(rank)
    }

    fn bend(&self, _: u32, laws: &mut Laws) {
        laws.heal_runes_fail = true;
    }

    fn react(&self, power: u32, trigger: Trigger) -> Option<Impact> {
        trigger.collected(Rune::Heal).map(|runes| Impact::Suffer { damage: runes * power })
    }
}

pub(super) struct WitchMark;

impl Hooks for WitchMark {
    fn react(&self, power: u32, trigger: Trigger) -> Option<Impact> {
        matches!(trigger, Trigger::EnemyCast).then_some(Impact::Harm { damage: power })
    }
}

pub(super) struct WildPact;

impl Hooks for WildPact {
    fn react(&self, power: u32, trigger: Trigger) -> Option<Impact> {
        let Trigger::Collected(harvest) = trigger else { return None };
        (harvest.wilds > 0).then_some(Impact::GainEveryEnergy { amount: harvest.wilds * power })
    }
}

pub(super) struct WildSeed;

impl Hooks for WildSeed {
    fn cast(&self, rank: &Rank, scene: &Scene) -> Vec<Impact> {
        let layout = &scene.layout;
        let soil = layout.unlocked() - layout.of(Rune::Attack) - layout.of(Rune::Wild);
        let cells = layout.beside_most(soil, Rune::Attack, rank.power);
        vec![Impact::Convert { cells, rune: Rune::Wild }]
    }
}

pub(super) struct Omen;

impl Hooks for Omen {
    fn bend(&self, power: u32, laws: &mut Laws) {
        laws.more_wilds_percent += power;
    }
}

pub(super) struct Wildfire;

impl Hooks for Wildfire {
    fn cast(&self, rank: &Rank, scene: &Scene) -> Vec<Impact> {
        let wilds = scene.layout.of(Rune::Wild).first(rank.power);
        vec![Impact::Destroy { cells: wilds.with_sides() & scene.layout.unlocked() }]
    }
}

pub(super) struct Sleight;

impl Hooks for Sleight {
    fn cast(&self, rank: &Rank, _: &Scene) -> Vec<Impact> {
        bless(rank)
    }

    fn bend(&self, _: u32, laws: &mut Laws) {
        laws.free_swap = true;
    }
}

pub(super) struct Eclipse;

impl Hooks for Eclipse {
    fn cast(&self, rank: &Rank, scene: &Scene) -> Vec<Impact> {
        transmute(rank, &scene.layout, Rune::Moon, Rune::Shade)
    }
}

pub(super) struct Leech;

impl Hooks for Leech {
    fn react(&self, power: u32, trigger: Trigger) -> Option<Impact> {
        trigger.collected(Rune::Shade).map(|_| Impact::Leech { damage: power })
    }
}

pub(super) struct Doom;

impl Hooks for Doom {
    fn cast(&self, rank: &Rank, _: &Scene) -> Vec<Impact> {
        curse(rank)
    }

    fn react(&self, power: u32, trigger: Trigger) -> Option<Impact> {
        matches!(trigger, Trigger::TurnEnds { turns: 1 })
            .then_some(Impact::Suffer { damage: power })
    }
}

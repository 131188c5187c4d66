//! Judges actions by what they do at once, as a player does who does not work out the cascade.

use crate::duel::layout::{Harvest, Layout};
use crate::duel::mage::Mage;
use crate::duel::position::Position;
use crate::duel::skills::Impact;
use crate::duel::{Action, Config, Energy, Rune, SkillId, SkillState, Swap};

/// How good something is for a mage, in tenths of a point of health.
pub(super) type Worth = i64;

pub(super) const HEALTH: Worth = 10;
pub(super) const ENERGY: Worth = 5;
pub(super) const TURN: Worth = 70;
const KILL: Worth = 1000;
/// A skill that lacks no more energy than this is one line away.
const ONE_LINE: u32 = 3;

pub(super) struct Glance<'a> {
    rules: &'a Config,
    position: &'a Position,
    layout: Layout,
    mover: &'a Mage,
    enemy: &'a Mage,
}

impl<'a> Glance<'a> {
    pub fn new(rules: &'a Config, position: &'a Position) -> Self {
        Self {
            rules,
            position,
            layout: position.board.layout(),
            mover: position.mage(position.mover),
            enemy: position.mage(position.enemy_of(position.mover)),
        }
    }

    /// A skill that pays for itself if there is one, or else the richest swap.
    pub fn best(&self, actions: &[Action]) -> Action {
        let Some((swap, swap_worth)) = self.swaps(actions).max_by_key(|&(_, worth)| worth) else {
            return actions[0];
        };
        let casts = actions.iter().filter_map(|&action| {
            let Action::Cast(skill) = action else { return None };
            let ends_turn = self.rules.skills[&skill].ends_turn;
            let profit = self.profit(skill, swap) - if ends_turn { swap_worth } else { 0 };
            // A skill that ends the turn waits for those that do not.
            (profit > 0).then_some((action, (!ends_turn, profit)))
        });
        casts.max_by_key(|&(_, order)| order).map_or(Action::Swap(swap), |(cast, _)| cast)
    }

    pub fn swaps(&self, actions: &[Action]) -> impl Iterator<Item = (Swap, Worth)> {
        actions.iter().filter_map(|&action| {
            let Action::Swap(swap) = action else { return None };
            Some((swap, self.harvest(&self.layout.after(swap).lines()?)))
        })
    }

    /// What a cast brings beyond its price, for a mover who means to play `plan` next.
    fn profit(&self, skill: SkillId, plan: Swap) -> Worth {
        let impacts = self.position.impacts(self.rules, skill).unwrap_or_default();
        let worth: Worth = impacts.into_iter().map(|impact| self.impact(impact, plan)).sum();
        let cost = self.mover.slot(skill).and_then(|slot| slot.cost(self.rules));
        // Energy that is never spent is worth nothing, so it sells below its value.
        worth - cost.map_or(0, |cost| Worth::from(cost.amount) * ENERGY / 2)
    }

    fn impact(&self, impact: Impact, plan: Swap) -> Worth {
        match impact {
            Impact::Hit { power } => self.hit(power),
            Impact::Lock { cells, turns } => {
                let planned = self.layout.after(plan).lines().unwrap_or_default().cells;
                let in_the_way = planned | plan.cells().into_iter().collect();
                if !(cells & in_the_way).is_empty() {
                    return 0;
                }
                Worth::from(cells.len() * u32::from(turns)) * HEALTH / 2
            }
            Impact::Silence { turns } => self.enemy_threats() * Worth::from(turns) * TURN / 4,
            Impact::Destroy { cells } => self.harvest(&self.layout.sweep(cells)),
            Impact::GainEveryEnergy { amount } => self.every_energy(amount),
        }
    }

    /// How many skills the enemy is about to be able to cast.
    fn enemy_threats(&self) -> Worth {
        let threat = |&slot| match self.enemy.state(self.rules, slot) {
            SkillState::Ready => 1,
            SkillState::Short { missing } if missing <= ONE_LINE => 1,
            _ => 0,
        };
        self.enemy.slots.iter().map(threat).sum()
    }

    fn harvest(&self, harvest: &Harvest) -> Worth {
        let yield_of = |rune| self.mover.yield_of(self.rules, harvest, rune);
        let wounds = self.mover.max_health - self.mover.health;
        let mut worth = yield_of(Rune::Attack).map_or(0, |power| self.hit(power));
        worth += yield_of(Rune::Heal).map_or(0, |amount| Worth::from(amount.min(wounds)) * HEALTH);
        for energy in Energy::ALL {
            worth += yield_of(energy.rune()).map_or(0, |amount| self.energy(energy, amount));
        }
        if harvest.surges() {
            worth += self.every_energy(self.rules.runes.surge);
        }
        if harvest.has_long_line {
            worth += TURN;
        }
        worth
    }

    fn hit(&self, power: u32) -> Worth {
        let damage = power.saturating_sub(self.enemy.stats(self.rules).armour);
        Worth::from(damage) * HEALTH + if damage >= self.enemy.health { KILL } else { 0 }
    }

    fn energy(&self, energy: Energy, amount: u32) -> Worth {
        let room = self.rules.max_energy - self.mover.energy[energy as usize];
        Worth::from(amount.min(room)) * ENERGY
    }

    fn every_energy(&self, amount: u32) -> Worth {
        Energy::ALL.into_iter().map(|energy| self.energy(energy, amount)).sum()
    }
}

//! Judges moves by what they do at once, as a player does who does not work out the cascade.

use crate::duel::cells::{Axis, Cells};
use crate::duel::config::Stats;
use crate::duel::layout::{Harvest, Layout};
use crate::duel::mage::Mage;
use crate::duel::position::Position;
use crate::duel::skills::{Impact, Laws, Trigger};
use crate::duel::swaps::Swaps;
use crate::duel::{Action, Config, Decree, Energy, Ruling, Rune, Swap};

/// How good something is for a mage, in tenths of a point of health.
pub(super) type Worth = i64;

pub(super) const HEALTH: Worth = 10;
pub(super) const ENERGY: Worth = 5;
pub(super) const TURN: Worth = 70;
pub(super) const KILL: Worth = 1000;

pub(super) struct Glance<'a> {
    pub rules: &'a Config,
    pub position: &'a Position,
    pub layout: Layout,
    pub mover: &'a Mage,
    pub enemy: &'a Mage,
    pub laws: Laws,
    stats: Stats,
    enemy_armour: u32,
    decrees: Vec<Decree>,
}

/// The swap that the mover means to make, unless a skill is better.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub swap: Swap,
    pub worth: Worth,
}

impl<'a> Glance<'a> {
    pub fn new(rules: &'a Config, position: &'a Position) -> Self {
        let mover = position.mage(position.mover);
        let enemy = position.mage(position.target_of(position.mover));
        Self {
            rules,
            position,
            layout: position.board.layout(),
            mover,
            enemy,
            laws: mover.laws(rules),
            stats: mover.stats(rules),
            enemy_armour: enemy.stats(rules).armour,
            decrees: position.decrees(rules),
        }
    }

    /// A better target, a skill that pays for itself, a free swap that prepares a richer one, or
    /// else the richest swap.
    pub fn best(&self, moves: &[Action]) -> Action {
        if let Some(aim) = self.better_target(moves) {
            return aim;
        }
        let Some((swap, worth)) = self.swaps(moves).max_by_key(|&(_, worth)| worth) else {
            return moves[0];
        };
        self.best_cast(moves, Plan { swap, worth }).unwrap_or_else(|| {
            let better = self.setups(moves).filter(|&(_, after)| after > worth);
            Action::Swap(better.max_by_key(|&(_, after)| after).map_or(swap, |(setup, _)| setup))
        })
    }

    /// The enemy nearest to falling, if that is not the target yet.
    pub fn better_target(&self, moves: &[Action]) -> Option<Action> {
        let targets = moves.iter().filter_map(|&aim| {
            let Action::Target(seat) = aim else { return None };
            Some((aim, self.position.mage(seat).health))
        });
        let weaker = targets.filter(|&(_, health)| health < self.enemy.health);
        weaker.min_by_key(|&(_, health)| health).map(|(aim, _)| aim)
    }

    /// The swaps that make a line, and what each collects.
    pub fn swaps(&self, moves: &[Action]) -> impl Iterator<Item = (Swap, Worth)> {
        let swaps = swaps_among(moves).filter(|&swap| !self.is_setup(swap));
        swaps.filter_map(|swap| Some((swap, self.swapped(&self.layout.after(swap))?)))
    }

    /// The swaps that make no line, and the best that each prepares.
    pub fn setups(&self, moves: &[Action]) -> impl Iterator<Item = (Swap, Worth)> {
        swaps_among(moves).filter(|&swap| self.is_setup(swap)).map(|setup| {
            let after = self.layout.after(setup);
            let reach = |axis| Cells::from(setup).widened(axis).widened(axis);
            let next = Swaps::making_lines(&after, self.laws.diagonal_swaps);
            (setup, self.richest(&after, next.touching(reach(Axis::Row) | reach(Axis::Column))))
        })
    }

    pub fn is_setup(&self, swap: Swap) -> bool {
        self.laws.free_swap && !self.layout.makes_line(swap)
    }

    /// What the best of `swaps` collects on `layout`.
    pub fn richest(&self, layout: &Layout, swaps: Swaps) -> Worth {
        swaps.iter().filter_map(|swap| self.swapped(&layout.after(swap))).max().unwrap_or(0)
    }

    /// What the lines on `layout` are worth as the lines of a swap, which house rules judge.
    pub fn swapped(&self, layout: &Layout) -> Option<Worth> {
        let mut worth = self.lines(layout)?;
        for decree in &self.decrees {
            let lines = layout.lines()?;
            worth += match decree.ruling {
                // A duel that the lines have ended has no ruling.
                _ if worth >= KILL || !decree.subject.covers(&lines) => 0,
                Ruling::Burn(damage) => -loss(self.mover, damage),
                Ruling::Smite(damage) => loss(self.enemy, damage),
                Ruling::ExtraTurn if lines.has_long_line() || self.position.extra_turn => 0,
                Ruling::ExtraTurn => TURN,
            };
        }
        Some(worth)
    }

    pub fn lines(&self, layout: &Layout) -> Option<Worth> {
        Some(self.harvest(&layout.lines_with(self.laws.splash)?))
    }

    pub fn harvest(&self, harvest: &Harvest) -> Worth {
        let yield_of = |rune| self.stats.yield_of(&self.rules.runes, harvest, rune);
        let attack = yield_of(Rune::Attack).filter(|_| !self.laws.attack_runes_fail);
        let mut worth = attack.map_or(0, |power| self.hit(power));
        if !self.laws.heal_runes_fail {
            worth += yield_of(Rune::Heal).map_or(0, |amount| healing(self.mover, amount));
        }
        for energy in Energy::ALL {
            worth += yield_of(energy.rune()).map_or(0, |amount| self.energy(energy, amount));
        }
        if harvest.surges() {
            worth += self.every_energy(self.rules.runes.surge);
        }
        if harvest.has_long_line() && !self.position.extra_turn {
            worth += TURN;
        }
        worth + self.answers(Trigger::Collected(harvest))
    }

    /// The health that the mover's skills win or lose in answer to `trigger`.
    pub fn answers(&self, trigger: Trigger) -> Worth {
        let influences = self.mover.influences(self.rules);
        let impacts = influences.filter_map(|(skill, power)| skill.hooks().react(power, trigger));
        impacts.map(|impact| self.blow(impact)).sum()
    }

    /// The worth of an impact that takes health; 0 for any other.
    pub fn blow(&self, impact: Impact) -> Worth {
        match impact {
            Impact::Hit { power } => self.hit(power),
            Impact::Harm { damage } => loss(self.enemy, damage),
            Impact::Leech { damage } => loss(self.enemy, damage) + healing(self.mover, damage),
            Impact::Suffer { damage } => -loss(self.mover, damage),
            _ => 0,
        }
    }

    pub fn energy(&self, energy: Energy, amount: u32) -> Worth {
        let room = self.rules.max_energy - self.mover.energy[energy as usize];
        Worth::from(amount.min(room)) * ENERGY
    }

    pub fn every_energy(&self, amount: u32) -> Worth {
        Energy::ALL.into_iter().map(|energy| self.energy(energy, amount)).sum()
    }

    fn hit(&self, power: u32) -> Worth {
        loss(self.enemy, power.saturating_sub(self.enemy_armour))
    }
}

pub(super) fn loss(mage: &Mage, damage: u32) -> Worth {
    Worth::from(damage) * HEALTH + if damage >= mage.health { KILL } else { 0 }
}

pub(super) fn healing(mage: &Mage, amount: u32) -> Worth {
    Worth::from(amount.min(mage.max_health - mage.health)) * HEALTH
}

fn swaps_among(moves: &[Action]) -> impl Iterator<Item = Swap> {
    moves
        .iter()
        .filter_map(|&played| if let Action::Swap(swap) = played { Some(swap) } else { None })
}

//! Judges skills by their impacts, so that the AI names none of them.

use super::charms;
use super::glance::{ENERGY, Glance, HEALTH, KILL, Plan, TURN, Worth, healing, loss};
use crate::duel::cells::Cells;
use crate::duel::layout::Layout;
use crate::duel::mage::Slot;
use crate::duel::skills::{Impact, Laws, Trigger};
use crate::duel::swaps::Swaps;
use crate::duel::{Action, Charm, Rune, SkillState};

/// A skill that lacks no more energy than this is one line away.
const ONE_LINE: u32 = 3;
/// What the best swap of a board usually collects, and what it does after a free swap.
const USUAL_SWAP: Worth = 90;
const PREPARED_SWAP: Worth = 170;

impl Glance<'_> {
    /// The cast that pays best, if any pays.
    pub fn best_cast(&self, moves: &[Action], plan: Plan) -> Option<Action> {
        let casts = moves.iter().filter_map(|&cast| {
            let Action::Cast(skill) = cast else { return None };
            let slot = self.mover.slot(skill)?;
            let gain = self.gain(slot, plan);
            // Energy that is never spent is worth nothing, so it sells below its value.
            let profit = gain - self.price(slot) * ENERGY / 2;
            let pays = profit > 0 && !self.saves_for_better(slot, gain, plan);
            // A skill that ends the turn waits for those that do not.
            pays.then_some((cast, (!self.rules.skills[skill].ends_turn, profit)))
        });
        casts.max_by_key(|&(_, order)| order).map(|(cast, _)| cast)
    }

    fn price(&self, slot: Slot) -> Worth {
        slot.cost(self.rules).map_or(0, |cost| cost.amount.into())
    }

    /// Whether a skill that the mover is still short of makes much more of the same pool.
    fn saves_for_better(&self, slot: Slot, gain: Worth, plan: Plan) -> bool {
        let pool = |slot: Slot| slot.cost(self.rules).and_then(|cost| cost.energy);
        let is_better = |&other: &Slot| {
            pool(other) == pool(slot)
                && matches!(self.mover.state(self.rules, other), SkillState::Short { .. })
                && 3 * self.gain(other, plan).min(KILL) * self.price(slot)
                    > 4 * gain * self.price(other)
        };
        gain < KILL && pool(slot).is_some() && self.mover.slots.iter().any(is_better)
    }

    /// What a cast brings beyond playing `plan` without it.
    fn gain(&self, slot: Slot, plan: Plan) -> Worth {
        let impacts = self.position.impacts_if_ready(self.rules, slot);
        let worth: Worth = impacts.iter().map(|&impact| self.impact(slot, impact, plan)).sum();
        let stirs =
            |impact: &Impact| matches!(impact, Impact::Destroy { .. } | Impact::Shatter { .. });
        let forgone = if self.rules.skills[slot.skill].ends_turn {
            plan.worth
        } else if impacts.iter().any(stirs) {
            spoilage(plan)
        } else {
            0
        };
        worth - forgone - if worth < KILL { self.backlash() } else { 0 }
    }

    /// What the enemy's skills make a cast cost.
    fn backlash(&self) -> Worth {
        let cost = |impact| match impact {
            Some(Impact::Harm { damage }) => loss(self.mover, damage),
            _ => 0,
        };
        let influences = self.enemy.influences(self.rules);
        influences.map(|(skill, power)| cost(skill.hooks().react(power, Trigger::EnemyCast))).sum()
    }

    fn impact(&self, slot: Slot, impact: Impact, plan: Plan) -> Worth {
        let charm = |power, turns, curse| Charm { skill: slot.skill, turns, power, curse };
        match impact {
            Impact::Hit { .. }
            | Impact::Harm { .. }
            | Impact::Leech { .. }
            | Impact::Suffer { .. } => self.blow(impact),
            Impact::Absolve { amount } => self.absolution(amount),
            Impact::GainEveryEnergy { amount } => self.every_energy(amount),
            Impact::Steal { energy, amount } => {
                Worth::from(amount) * ENERGY + self.energy(energy, amount)
            }
            Impact::Silence { turns } => self.enemy_threats() * Worth::from(turns) * TURN / 4,
            Impact::Bless { power, turns } => self.blessing(&charm(power, turns, false), plan),
            Impact::Curse { power, turns } => {
                // It would only take the place of an ally's curse.
                let borne = self.enemy.charms.iter().any(|charm| charm.skill == slot.skill);
                if borne { 0 } else { -charms::worth(&charm(power, turns, true), self.enemy) }
            }
            Impact::ExtraTurn => {
                let lines = self.layout.after(plan.swap).lines();
                if lines.is_some_and(|lines| lines.has_long_line()) { 0 } else { USUAL_SWAP }
            }
            Impact::Lock { cells, turns } => self.lock(cells, turns, plan),
            Impact::Destroy { cells } => self.harvest(&self.layout.sweep(cells)),
            Impact::Shatter { cells } => {
                self.harvest(&self.position.board.layout_without(Cells::default()).sweep(cells))
            }
            Impact::Convert { cells, rune } => self.conversion(cells, rune, plan),
            Impact::TurnGravity { .. } => 0,
        }
    }

    fn lock(&self, cells: Cells, turns: u8, plan: Plan) -> Worth {
        let planned = self.layout.after(plan.swap).lines().unwrap_or_default().cells;
        if !(cells & (planned | plan.swap.into())).is_empty() {
            return 0;
        }
        // Keeping attack runes from the enemy saves health; keeping others only slows them.
        let attack = cells & self.layout.of(Rune::Attack);
        let each_turn = Worth::from(attack.len()) * HEALTH / 2
            + Worth::from((cells - attack).len()) * ENERGY / 2;
        each_turn * Worth::from(turns) + self.answers(Trigger::LockedRunes)
    }

    fn conversion(&self, cells: Cells, rune: Rune, plan: Plan) -> Worth {
        let after = self.layout.converted(cells, rune);
        match self.lines(&after) {
            Some(collected) => collected - spoilage(plan),
            None => self.best_swap(&after, self.laws.diagonal_swaps) - plan.worth,
        }
    }

    fn blessing(&self, charm: &Charm, plan: Plan) -> Worth {
        let laws = Laws::under(charm);
        let at_once = if laws.free_swap {
            PREPARED_SWAP - plan.worth
        } else if laws.diagonal_swaps {
            self.best_swap(&self.layout, true) - plan.worth
        } else {
            0
        };
        at_once + charms::worth(charm, self.mover)
    }

    fn absolution(&self, amount: u32) -> Worth {
        let side = self.position.side_of(self.position.mover).map(|seat| self.position.mage(seat));
        let standing = side.filter(|ally| ally.is_standing());
        let relief = standing.map(|ally| {
            let curses = ally.charms.iter().filter(|charm| charm.curse);
            let lifted: Worth = curses.map(|curse| -charms::worth(curse, ally)).sum();
            // Health that has no room yet is better kept for later.
            let wasted = Worth::from(amount) * HEALTH - healing(ally, amount);
            (healing(ally, amount) - wasted).max(0) + lifted
        });
        relief.sum()
    }

    fn best_swap(&self, layout: &Layout, diagonal: bool) -> Worth {
        self.richest(layout, Swaps::making_lines(layout, diagonal))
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
}

/// What is put at risk when runes fall before an unusually good swap is made.
fn spoilage(plan: Plan) -> Worth {
    (plan.worth - USUAL_SWAP).max(0) / 2
}

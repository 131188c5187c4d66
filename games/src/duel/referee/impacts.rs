//! Carries out what skills ask for.

use super::Referee;
use crate::Seat;
use crate::duel::cells::Cells;
use crate::duel::mage::Silence;
use crate::duel::skills::{Impact, Trigger};
use crate::duel::{Charm, Energy, Event, Skill};

impl Referee<'_> {
    /// Lets the skills that `bearer` bears answer.
    pub(super) fn trigger(&mut self, bearer: Seat, enemy: Seat, trigger: Trigger) {
        let influences = self.position.mage(bearer).influences(self.rules);
        let answers: Vec<_> = influences
            .filter_map(|(skill, power)| Some((skill, skill.hooks().react(power, trigger)?)))
            .collect();
        for (skill, impact) in answers {
            self.apply(bearer, enemy, skill, impact);
        }
    }

    pub(super) fn apply(&mut self, seat: Seat, enemy: Seat, skill: Skill, impact: Impact) {
        if !self.position.mage(seat).is_standing() {
            return;
        }
        match impact {
            Impact::Hit { power } => self.hit(seat, enemy, power),
            Impact::Harm { damage } => _ = self.harm(enemy, skill, damage),
            Impact::Suffer { damage } => _ = self.harm(seat, skill, damage),
            Impact::Leech { damage } => {
                let taken = self.harm(enemy, skill, damage);
                self.heal(seat, taken);
            }
            Impact::Absolve { amount } => self.absolve(seat, amount),
            Impact::GainEveryEnergy { amount } => {
                for energy in Energy::ALL {
                    self.gain(seat, energy, amount);
                }
            }
            Impact::Steal { energy, amount } => {
                self.position.mage_mut(enemy).energy[energy as usize] -= amount;
                self.events.push(Event::Drained { target: enemy, energy, amount });
                self.gain(seat, energy, amount);
            }
            Impact::Silence { turns } => {
                self.position.mage_mut(enemy).silence = Some(Silence { skill, turns });
                self.events.push(Event::Silenced { target: enemy, turns });
            }
            Impact::Bless { power, turns } => {
                self.charm(seat, Charm { skill, turns, power, curse: false })
            }
            Impact::Curse { power, turns } => {
                self.charm(enemy, Charm { skill, turns, power, curse: true })
            }
            Impact::ExtraTurn => self.position.extra_turn = true,
            Impact::Lock { cells, turns } => {
                self.position.board.lock(cells, seat, turns);
                self.events.push(Event::Locked { cells: cells.into() });
                self.trigger(seat, enemy, Trigger::LockedRunes);
            }
            Impact::Destroy { cells } => self.sweep(cells),
            Impact::Shatter { cells } => {
                self.position.board.unlock(cells);
                self.events.push(Event::Unlocked { cells: cells.into() });
                self.sweep(cells);
            }
            Impact::Convert { cells, rune } => {
                self.position.board.convert(cells, rune);
                self.events.push(Event::Converted { cells: cells.into(), rune });
                self.cascade();
            }
            Impact::TurnGravity { gravity, turns } => {
                self.position.board.turn_gravity(gravity, seat, turns);
                self.events.push(Event::GravityTurned { gravity, turns });
            }
        }
    }

    fn harm(&mut self, target: Seat, skill: Skill, damage: u32) -> u32 {
        self.wound(target, damage, |damage| Event::Harmed { target, damage, skill })
    }

    fn absolve(&mut self, caster: Seat, amount: u32) {
        for seat in self.position.side_of(caster) {
            if !self.fights(seat) {
                continue;
            }
            self.heal(seat, amount);
            if self.position.mage(seat).is_cursed() {
                self.position.mage_mut(seat).lift_curses();
                self.events.push(Event::Cleansed { seat });
            }
        }
    }

    fn charm(&mut self, target: Seat, charm: Charm) {
        let Charm { skill, turns, curse, .. } = charm;
        self.position.mage_mut(target).bear(charm);
        self.events.push(Event::Charmed { target, skill, turns, curse });
    }

    fn sweep(&mut self, cells: Cells) {
        self.collect(&self.position.board.layout().sweep(cells));
        self.cascade();
    }
}

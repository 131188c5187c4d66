//! The mechanics: plays one action through to the next question. They name no skill.

use rand::RngExt;

use super::layout::Harvest;
use super::position::Position;
use super::skills::Impact;
use super::{Action, Config, Effect, Ending, Energy, Event, Refusal, Rune, SkillId, Swap};
use crate::{Rng, Seat};

const RAGE_FACTOR: u32 = 2;

/// Plays the mover's action in a duel that is not over. A refusal changes nothing.
pub(super) fn play(
    rules: &Config,
    position: &mut Position,
    action: Action,
    rng: &mut Rng,
) -> Result<Vec<Event>, Refusal> {
    let seat = position.mover;
    let mut referee =
        Referee { rules, position, rng, seat, events: Vec::new(), made_long_line: false };
    match action {
        Action::Swap(swap) => referee.swap(swap)?,
        Action::Cast(skill) => referee.cast(skill)?,
    }
    referee.keep_board_playable();
    Ok(referee.events)
}

struct Referee<'a> {
    rules: &'a Config,
    position: &'a mut Position,
    rng: &'a mut Rng,
    /// Whose action this is.
    seat: Seat,
    events: Vec<Event>,
    made_long_line: bool,
}

impl Referee<'_> {
    fn swap(&mut self, swap: Swap) -> Result<(), Refusal> {
        self.position.board.swap(swap)?;
        self.events.push(Event::Swapped { seat: self.seat, swap });
        self.cascade();
        self.end_turn();
        Ok(())
    }

    fn cast(&mut self, skill: SkillId) -> Result<(), Refusal> {
        let impacts = self.position.impacts(self.rules, skill)?;
        self.position.mage_mut(self.seat).spend(self.rules, skill);
        self.events.push(Event::Cast { seat: self.seat, skill });
        for impact in impacts {
            self.apply(skill, impact);
        }
        if self.rules.skills[&skill].ends_turn {
            self.end_turn();
        }
        Ok(())
    }

    fn apply(&mut self, skill: SkillId, impact: Impact) {
        match impact {
            Impact::Hit { power } => self.hit(power),
            Impact::Lock { cells, turns } => {
                self.position.board.lock(cells, self.seat, turns);
                self.events.push(Event::Locked { cells: cells.into() });
            }
            Impact::Silence { turns } => {
                let target = self.position.enemy_of(self.seat);
                self.position.mage_mut(target).silence = Some(Effect { skill, turns });
                self.events.push(Event::Silenced { target, turns });
            }
            Impact::Destroy { cells } => {
                self.collect(&self.position.board.layout().sweep(cells));
                self.cascade();
            }
            Impact::GainEveryEnergy { amount } => {
                for energy in Energy::ALL {
                    self.gain(energy, amount);
                }
            }
        }
    }

    fn cascade(&mut self) {
        while self.position.ending.is_none()
            && let Some(harvest) = self.position.board.layout().lines()
        {
            self.collect(&harvest);
        }
    }

    /// One step of a cascade.
    fn collect(&mut self, harvest: &Harvest) {
        let Self { rules, seat, .. } = *self;
        self.position.board.destroy(harvest.cells, rules.runes.wild_percent, self.rng);
        self.made_long_line |= harvest.has_long_line;
        self.events
            .push(Event::Destroyed { cells: harvest.cells.into(), collected: harvest.collected() });

        if let Some(power) = self.yield_of(harvest, Rune::Attack) {
            self.hit(power);
        }
        if let Some(amount) = self.yield_of(harvest, Rune::Heal) {
            self.heal(amount);
        }
        for energy in Energy::ALL {
            if let Some(amount) = self.yield_of(harvest, energy.rune()) {
                self.gain(energy, amount);
            }
        }
        if harvest.surges() {
            self.surge();
        }
        for slot in self.position.mage(seat).slots.clone() {
            for impact in slot.skill.hooks().on_harvest(slot.numbers(rules), harvest) {
                self.apply(slot.skill, impact);
            }
        }
    }

    fn yield_of(&self, harvest: &Harvest, rune: Rune) -> Option<u32> {
        self.position.mage(self.seat).yield_of(self.rules, harvest, rune)
    }

    fn hit(&mut self, power: u32) {
        let target = self.position.enemy_of(self.seat);
        let attacker = self.position.mage(self.seat).stats(self.rules);
        let defender = self.position.mage(target).stats(self.rules);
        let blocked = self.roll(defender.block_percent);
        let raged = !blocked && self.roll(attacker.rage_percent);
        let force = if raged { power * RAGE_FACTOR } else { power };
        let damage =
            if blocked { 0 } else { self.wound(target, force.saturating_sub(defender.armour)) };
        self.events.push(Event::Hit { target, damage, raged, blocked });
    }

    /// Returns the health lost.
    fn wound(&mut self, target: Seat, damage: u32) -> u32 {
        let lost = self.position.mage_mut(target).wound(damage);
        if self.position.mage(target).health == 0 {
            self.position.ending =
                Some(Ending::Defeated { winner: self.position.enemy_of(target) });
        }
        lost
    }

    fn heal(&mut self, amount: u32) {
        let amount = self.position.mage_mut(self.seat).heal(amount);
        if amount > 0 {
            self.events.push(Event::Healed { seat: self.seat, amount });
        }
    }

    fn gain(&mut self, energy: Energy, amount: u32) {
        let amount = self.position.mage_mut(self.seat).gain(self.rules, energy, amount);
        if amount > 0 {
            self.events.push(Event::Gained { seat: self.seat, energy, amount });
        }
    }

    fn surge(&mut self) {
        let amount = self.rules.runes.surge;
        for energy in Energy::ALL {
            self.position.mage_mut(self.seat).gain(self.rules, energy, amount);
        }
        self.events.push(Event::Surge { seat: self.seat, amount });
    }

    fn end_turn(&mut self) {
        if self.position.ending.is_some() {
            return;
        }
        let luck = self.position.mage(self.seat).stats(self.rules).luck_percent;
        if self.made_long_line || self.roll(luck) {
            // No timer runs down, so an extra turn never shortens the mover's own skills.
            self.events.push(Event::ExtraTurn { seat: self.seat, lucky: !self.made_long_line });
            self.position.turn += 1;
            return;
        }
        self.suffer_fatigue();
        if self.position.ending.is_none() {
            self.hand_over();
        }
    }

    fn suffer_fatigue(&mut self) {
        let fatigue = &self.rules.fatigue;
        if let Some(rounds_since) = self.position.round.checked_sub(fatigue.from_round) {
            let damage = self.wound(self.seat, (rounds_since + 1) * fatigue.step);
            self.events.push(Event::Fatigue { seat: self.seat, damage });
        }
    }

    fn hand_over(&mut self) {
        let position = &mut *self.position;
        let next = position.enemy_of(self.seat);
        position.mage_mut(self.seat).end_turn();
        position.mover = next;
        position.turn += 1;
        if next == position.first {
            position.round += 1;
        }
        position.mage_mut(next).begin_turn();
        position.board.count_down_locks(next);
    }

    fn keep_board_playable(&mut self) {
        if self.position.ending.is_none() && !self.position.board.has_swap() {
            self.position.board.reshuffle(self.rules.runes.wild_percent, self.rng);
            self.events.push(Event::Reshuffled);
        }
    }

    fn roll(&mut self, percent: u32) -> bool {
        self.rng.random_range(0..100) < percent
    }
}

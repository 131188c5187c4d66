//! The mechanics: plays one move through to the next question. They name no skill and no house
//! rule.

mod house;
mod impacts;
mod turns;

use super::board::Board;
use super::config::limits::MAX_WILD_PERCENT;
use super::layout::Harvest;
use super::position::Position;
use super::skills::Trigger;
use super::{Action, Config, Energy, Event, Refusal, Rune, Skill, Swap};
use crate::numbers::chance;
use crate::{Rng, Seat};

const RAGE_FACTOR: u32 = 2;

/// What one action led to.
#[derive(Default)]
pub(super) struct Played {
    pub events: Vec<Event>,
    /// For each event that opens a move, the board just before any rune went.
    pub boards: Vec<Board>,
}

/// Plays the mover's move in a duel that is not over. A refusal changes nothing.
pub(super) fn play(
    rules: &Config,
    position: &mut Position,
    played: Action,
    rng: &mut Rng,
) -> Result<Played, Refusal> {
    let mut referee = Referee::new(rules, position, rng);
    match played {
        Action::Swap(swap) => referee.swap(swap)?,
        Action::Cast(skill) => referee.cast(skill)?,
        Action::Target(target) => referee.aim(target)?,
        Action::Pass => referee.pass()?,
    }
    Ok(referee.finish())
}

/// Takes a standing mage out of a duel that is not over.
pub(super) fn resign(rules: &Config, position: &mut Position, seat: Seat, rng: &mut Rng) -> Played {
    let mut referee = Referee::new(rules, position, rng);
    referee.give_up(seat, Event::Resigned { seat });
    referee.finish()
}

struct Referee<'a> {
    rules: &'a Config,
    position: &'a mut Position,
    rng: &'a mut Rng,
    /// Whose move this is.
    seat: Seat,
    events: Vec<Event>,
    boards: Vec<Board>,
}

impl<'a> Referee<'a> {
    fn new(rules: &'a Config, position: &'a mut Position, rng: &'a mut Rng) -> Self {
        Self { rules, seat: position.mover, position, rng, events: Vec::new(), boards: Vec::new() }
    }

    fn open_move(&mut self, event: Event) {
        self.events.push(event);
        self.boards.push(self.position.board.clone());
    }

    fn swap(&mut self, swap: Swap) -> Result<(), Refusal> {
        let laws = self.position.mage(self.seat).laws(self.rules);
        let made_line = self.position.board.swap(swap, &laws)?;
        self.open_move(Event::Swapped { seat: self.seat, swap });
        if made_line {
            self.collect_swap(laws.splash);
            self.cascade();
            self.end_turn();
        } else {
            self.position.mage_mut(self.seat).lose_free_swap();
        }
        Ok(())
    }

    fn cast(&mut self, skill: Skill) -> Result<(), Refusal> {
        let impacts = self.position.impacts(self.rules, skill)?;
        let (seat, target) = (self.seat, self.target());
        self.position.mage_mut(seat).spend(self.rules, skill);
        self.open_move(Event::Cast { seat, skill });
        for impact in impacts {
            self.apply(seat, target, skill, impact);
        }
        self.trigger(target, seat, Trigger::EnemyCast);
        if self.rules.skills[skill].ends_turn {
            self.end_turn();
        }
        Ok(())
    }

    fn aim(&mut self, target: Seat) -> Result<(), Refusal> {
        if !self.position.enemies_of(self.seat).any(|enemy| enemy == target) {
            return Err(Refusal::NoSuchTarget);
        }
        if target == self.target() {
            return Err(Refusal::SameTarget);
        }
        self.position.mage_mut(self.seat).target = Some(target);
        self.open_move(Event::Targeted { seat: self.seat, target });
        Ok(())
    }

    fn target(&self) -> Seat {
        self.position.target_of(self.seat)
    }

    /// Whether the duel goes on, with this mage in it.
    fn fights(&self, seat: Seat) -> bool {
        self.position.ending.is_none() && self.position.mage(seat).is_standing()
    }

    /// Collects the lines that a swap has just made, which house rules judge.
    fn collect_swap(&mut self, splash: u32) {
        let (layout, decrees) = (self.position.board.layout(), self.position.decrees(self.rules));
        let Some((lines, harvest)) = layout.lines().zip(layout.lines_with(splash)) else { return };
        self.collect(&harvest);
        self.position.mage_mut(self.seat).last_match = lines.main_rune();
        self.enforce(&decrees, &lines);
    }

    fn cascade(&mut self) {
        let splash = self.position.mage(self.seat).laws(self.rules).splash;
        while self.fights(self.seat)
            && let Some(harvest) = self.position.board.layout().lines_with(splash)
        {
            self.collect(&harvest);
        }
    }

    /// One step of a cascade.
    fn collect(&mut self, harvest: &Harvest) {
        let Self { rules, seat, .. } = *self;
        let laws = self.position.mage(seat).laws(rules);
        let wild_percent =
            (rules.runes.wild_percent + laws.more_wilds_percent).min(MAX_WILD_PERCENT);
        self.position.board.destroy(harvest.cells, wild_percent, self.rng);
        self.position.extra_turn |= harvest.has_long_line();
        let (cells, collected) = (harvest.cells.into(), harvest.collected());
        self.events.push(Event::Destroyed { cells, collected });

        let stats = self.position.mage(seat).stats(rules);
        let yield_of = |rune| stats.yield_of(&rules.runes, harvest, rune);
        if let Some(power) = yield_of(Rune::Attack).filter(|_| !laws.attack_runes_fail) {
            self.hit(seat, self.target(), power);
        }
        if !self.position.mage(seat).is_standing() {
            return;
        }
        if let Some(amount) = yield_of(Rune::Heal).filter(|_| !laws.heal_runes_fail) {
            self.heal(seat, amount);
        }
        for energy in Energy::ALL {
            if let Some(amount) = yield_of(energy.rune()) {
                self.gain(seat, energy, amount);
            }
        }
        if harvest.surges() {
            self.surge();
        }
        self.trigger(seat, self.target(), Trigger::Collected(harvest));
    }

    fn hit(&mut self, attacker: Seat, target: Seat, power: u32) {
        if !self.fights(target) {
            return;
        }
        let rage_percent = self.position.mage(attacker).stats(self.rules).rage_percent;
        let defence = self.position.mage(target).stats(self.rules);
        let blocked = chance(self.rng, defence.block_percent);
        let raged = !blocked && chance(self.rng, rage_percent);
        let force = if raged { power * RAGE_FACTOR } else { power };
        let through = if blocked { 0 } else { force.saturating_sub(defence.armour) };
        let told = |damage| Event::Hit { target, damage, raged, blocked };
        if self.wound(target, through, told) > 0 {
            self.trigger(target, attacker, Trigger::Wounded);
        }
    }

    fn heal(&mut self, seat: Seat, amount: u32) {
        let amount = self.position.mage_mut(seat).heal(amount);
        if amount > 0 {
            self.events.push(Event::Healed { seat, amount });
        }
    }

    fn gain(&mut self, seat: Seat, energy: Energy, amount: u32) {
        let amount = self.position.mage_mut(seat).gain(self.rules, energy, amount);
        if amount > 0 {
            self.events.push(Event::Gained { seat, energy, amount });
        }
    }

    fn surge(&mut self) {
        let amount = self.rules.runes.surge;
        let mage = self.position.mage_mut(self.seat);
        let spilt = Energy::ALL.map(|energy| amount - mage.gain(self.rules, energy, amount));
        self.events.push(Event::Surge { seat: self.seat, amount, spilt });
    }

    /// Leaves the duel with a mover who stands, and a board that has a swap and no line.
    fn finish(mut self) -> Played {
        while self.position.ending.is_none() {
            self.seat = self.position.mover;
            if !self.position.mage(self.seat).is_standing() {
                self.hand_over();
            } else if self.position.board.layout().lines().is_some() {
                self.open_move(Event::Thawed { seat: self.seat });
                self.cascade();
            } else if !self.position.board.has_swap() {
                self.position.board.reshuffle(self.rules.runes.wild_percent, self.rng);
                self.events.push(Event::Reshuffled);
            } else {
                break;
            }
        }
        Played { events: self.events, boards: self.boards }
    }
}

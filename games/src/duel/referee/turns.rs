//! How turns end, and how mages leave the duel.

use super::Referee;
use crate::Seat;
use crate::duel::skills::Trigger;
use crate::duel::{Ending, Event, Gravity, Refusal};
use crate::numbers::chance;

/// This many passes in a row forfeit.
const MAX_PASSES: u8 = 2;

impl Referee<'_> {
    pub(super) fn pass(&mut self) -> Result<(), Refusal> {
        if !self.rules.rated {
            return Err(Refusal::NoPass);
        }
        let seat = self.seat;
        self.open_move(Event::Passed { seat });
        self.position.mage_mut(seat).passes += 1;
        if self.position.mage(seat).passes >= MAX_PASSES {
            self.give_up(seat, Event::Forfeited { seat });
        } else {
            self.close_turn();
        }
        Ok(())
    }

    /// Follows a swap, or a skill that takes its place.
    pub(super) fn end_turn(&mut self) {
        let seat = self.seat;
        if !self.fights(seat) {
            return;
        }
        self.position.mage_mut(seat).passes = 0;
        let earned = std::mem::take(&mut self.position.extra_turn);
        if earned || chance(self.rng, self.position.mage(seat).stats(self.rules).luck_percent) {
            // No timer runs down, so an extra turn never shortens the mover's own skills.
            self.events.push(Event::ExtraTurn { seat, lucky: !earned });
            self.position.turn += 1;
        } else {
            self.close_turn();
        }
    }

    fn close_turn(&mut self) {
        let seat = self.seat;
        for charm in self.position.mage(seat).charms.clone() {
            let trigger = Trigger::TurnEnds { turns: charm.turns };
            if let Some(impact) = charm.skill.hooks().react(charm.power, trigger) {
                self.apply(seat, self.target(), charm.skill, impact);
            }
        }
        let fatigue = &self.rules.fatigue;
        if let Some(rounds_since) = self.position.round.checked_sub(fatigue.from_round) {
            let damage = (rounds_since + 1) * fatigue.step;
            self.wound(seat, damage, |damage| Event::Fatigue { seat, damage });
        }
        if self.position.ending.is_none() {
            self.hand_over();
        }
    }

    pub(super) fn hand_over(&mut self) {
        let position = &mut *self.position;
        position.mage_mut(position.mover).end_turn();
        position.extra_turn = false;
        let round = position.round;
        position.advance();
        position.mage_mut(position.mover).begin_turn();
        self.count_down_board(self.position.mover, 1);
        if self.position.round > round {
            self.open_round();
        }
    }

    /// Takes health from a mage who still fights, and returns how much.
    pub(super) fn wound(
        &mut self,
        seat: Seat,
        damage: u32,
        told: impl FnOnce(u32) -> Event,
    ) -> u32 {
        if !self.fights(seat) {
            return 0;
        }
        let lost = self.position.mage_mut(seat).wound(damage);
        self.events.push(told(lost));
        if self.position.mage(seat).health == 0 {
            let winner = self.position.opposite(seat);
            if self.side_stands(seat) {
                self.events.push(Event::Fell { seat });
                self.clear_away(seat);
            } else {
                self.position.ending = Some(Ending::Defeated { winner });
            }
        }
        lost
    }

    pub(super) fn give_up(&mut self, seat: Seat, told: Event) {
        self.position.mage_mut(seat).resigned = true;
        self.events.push(told);
        if self.side_stands(seat) {
            self.clear_away(seat);
        } else {
            self.position.ending = Some(Ending::Resigned { winner: self.position.opposite(seat) });
        }
    }

    fn side_stands(&self, seat: Seat) -> bool {
        self.position.side_of(seat).any(|ally| self.position.mage(ally).is_standing())
    }

    /// Ends all that would count down on the turns of a mage who takes no more.
    fn clear_away(&mut self, seat: Seat) {
        let mage = self.position.mage_mut(seat);
        mage.silence = None;
        mage.charms.clear();
        self.count_down_board(seat, u8::MAX);
    }

    fn count_down_board(&mut self, owner: Seat, turns: u8) {
        if self.position.board.count_down(owner, turns) {
            self.events.push(Event::GravityTurned { gravity: Gravity::Down, turns: 0 });
        }
    }
}

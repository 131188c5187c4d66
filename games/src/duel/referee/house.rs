//! Carries out what house rules ask for.

use super::Referee;
use crate::duel::house::Shift;
use crate::duel::layout::Harvest;
use crate::duel::{Decree, Event, Ruling};

impl Referee<'_> {
    /// Applies the decrees that cover the lines of a swap.
    pub(super) fn enforce(&mut self, decrees: &[Decree], lines: &Harvest) {
        for decree in decrees.iter().filter(|decree| decree.subject.covers(lines)) {
            let (target, damage) = match decree.ruling {
                Ruling::Burn(damage) => (self.seat, damage),
                Ruling::Smite(damage) => (self.target(), damage),
                Ruling::ExtraTurn => {
                    self.position.extra_turn = true;
                    continue;
                }
            };
            self.wound(target, damage, |damage| Event::Ruled { target, damage });
        }
    }

    pub(super) fn open_round(&mut self) {
        let (round, opener) = (self.position.round, self.position.mover);
        let board = &mut self.position.board;
        for rule in self.rules.house() {
            match rule.kind.hooks().open_round(round) {
                Some(Shift::Gravity(floor)) => board.set_floor(floor),
                Some(Shift::Lock(cells)) => board.lock(cells - board.locked(), opener, 1),
                None => {}
            }
        }
    }
}

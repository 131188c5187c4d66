//! Records players' misconduct as it happens, as evidence for reports.

use turnstone_games::Seat;

use super::{Actor, Error, MatchTx, Refusal, TapResult};
use crate::model::{ConductCounts, LogEntry, Phase};

impl MatchTx<'_> {
    /// The seat's actions that would risk a needless death. Empty if no other human is playing.
    pub(super) async fn reckless_actions(&mut self, seat: Seat) -> Result<Vec<String>, Error> {
        let alone = self.record.members().count() < 2;
        Ok(if alone { Vec::new() } else { self.game().await?.reckless(seat) })
    }

    /// After an input, counts the deaths that followed a reckless move.
    pub(super) fn count_deaths(&mut self, input: &LogEntry) {
        let Some(game) = &self.game else { return };
        for (seat, occupant) in (0..).map(Seat).zip(&mut self.record.occupants) {
            let conduct = &mut occupant.conduct;
            // The player is not blamed for what happens after the AI moves for their seat.
            conduct.deaths_before_reckless_move.take_if(
                |_| matches!(input, LogEntry::Act { seat: own, by_ai: true, .. } if *own == seat),
            );
            let Some(before) = conduct.deaths_before_reckless_move else { continue };
            let deaths = game.deaths(seat);
            if deaths.count > before {
                conduct.deaths_before_reckless_move = None;
                conduct.needless_deaths += 1;
                conduct.costly_deaths += u32::from(!deaths.is_down || deaths.count > before + 1);
            }
        }
    }

    /// Records a tap on a forged button. It returns no error, which would roll the record back.
    pub(super) fn forged(&mut self, actor: Actor<'_>) -> TapResult {
        self.count_conduct(actor, |conduct| &mut conduct.forged);
        TapResult::Declined(Refusal::UnknownButton)
    }

    /// Increments one of the actor's conduct counters, if they are in a running match.
    pub fn count_conduct(&mut self, actor: Actor<'_>, count: fn(&mut ConductCounts) -> &mut u32) {
        if let (Ok(seat), Phase::Running) = (self.record.member_seat(actor), &self.record.phase) {
            let count = count(&mut self.occupant(seat).conduct);
            *count = count.saturating_add(1);
        }
    }
}

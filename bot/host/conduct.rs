//! Evidence for reports, noted as it happens.

use turnstone_games::Seat;

use super::{Actor, Error, MatchTx, Refusal, TapResult};
use crate::model::{Conduct, LogEntry, Phase};

impl MatchTx<'_> {
    /// The actions with which the seat would now court death, where others could mind.
    pub(super) async fn reckless_actions(&mut self, seat: Seat) -> Result<Vec<String>, Error> {
        let alone = self.record.members().count() < 2;
        Ok(if alone { Vec::new() } else { self.game().await?.reckless(seat) })
    }

    /// Follows up the reckless orders that stand, after an input.
    pub(super) fn count_deaths(&mut self, input: &LogEntry) {
        let Some(game) = &self.game else { return };
        for (seat, occupant) in (0..).map(Seat).zip(&mut self.record.occupants) {
            let conduct = &mut occupant.conduct;
            // What the AI does with a seat is not its player's doing.
            conduct.dare.take_if(
                |_| matches!(input, LogEntry::Act { seat: own, by_ai: true, .. } if *own == seat),
            );
            let Some(before) = conduct.dare else { continue };
            let deaths = game.deaths(seat);
            if deaths.count > before {
                conduct.dare = None;
                conduct.needless_deaths += 1;
                conduct.costly_deaths += u32::from(!deaths.is_down || deaths.count > before + 1);
            }
        }
    }

    /// Notes a forged button. The result is no error, because that would roll the evidence back.
    pub(super) fn forged(&mut self, actor: Actor<'_>) -> TapResult {
        self.note(actor, |conduct| &mut conduct.forged);
        TapResult::Declined(Refusal::UnknownButton)
    }

    /// Adds one to a count of the actor's, if they are playing.
    pub fn note(&mut self, actor: Actor<'_>, count: fn(&mut Conduct) -> &mut u32) {
        if let (Ok(seat), Phase::Running) = (self.record.member_seat(actor), &self.record.phase) {
            let count = count(&mut self.occupant(seat).conduct);
            *count = count.saturating_add(1);
        }
    }
}

//! Evidence for reports, noted as it happens.

use serde::{Deserialize, Serialize};
use turnstone_games::Seat;

use super::{Error, LogEntry, MatchTx, Phase};
use crate::caller::Caller;
use crate::chat::Answer;
use crate::words::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conduct {
    /// Turns missed since their last move. A tap that is no move does not clear it.
    pub missed: u32,
    /// Their last order ignored a way out of danger, and this is how often they had died before it.
    pub dare: Option<u32>,
    pub needless_deaths: u32,
    /// The team's lives that those deaths cost.
    pub wasted_lives: u32,
    /// Taps on the current prompt with a code that the game never puts on a button.
    pub forged: u32,
    /// Times that they ran into the limit on taps.
    pub hasty: u32,
    /// Reports or a ban took the seat from them.
    pub removed: bool,
}

impl Conduct {
    pub fn is_clean(&self) -> bool {
        *self == Self::default()
    }
}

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
                conduct.wasted_lives += u32::from(!deaths.is_down || deaths.count > before + 1);
            }
        }
    }

    /// The answer is no refusal, because that would roll the evidence back.
    pub(super) fn forged(&mut self, caller: &Caller<'_>) -> Answer {
        self.note(caller, |conduct| &mut conduct.forged);
        Answer::Say(t!(caller.lang, "unknown-button"))
    }

    /// Adds one to a count of the caller's, if they are playing.
    pub fn note(&mut self, caller: &Caller<'_>, count: fn(&mut Conduct) -> &mut u32) {
        if let (Ok(seat), Phase::Running) = (self.record.member_seat(caller), &self.record.phase) {
            let count = count(&mut self.occupant(seat).conduct);
            *count = count.saturating_add(1);
        }
    }
}

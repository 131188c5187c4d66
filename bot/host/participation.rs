//! Counts how much of a match each player has played.

use turnstone_games::Seat;

use super::{Error, MatchTx};
use crate::game_api::{SeatStatus, Sides};
use crate::model::{LogEntry, Match, Occupant, Turns};

/// How many turns a player must play before a match counts for them.
pub const TURNS_TO_COUNT: u32 = 3;

impl Match {
    /// Whether the AI played most of the occupant's turns. Always false in a rated match.
    pub(super) fn was_absent(&self, occupant: &Occupant) -> bool {
        !self.is_rated() && occupant.part.turns.is_some_and(|turns| turns.by_ai > turns.own)
    }

    /// Whether an active player has had fewer than [`TURNS_TO_COUNT`] turns. Turns that the AI
    /// covered count, except in a rated match, where the AI only passes.
    pub(super) fn is_unplayed(&self) -> bool {
        let played = |turns: Turns| turns.own + if self.is_rated() { 0 } else { turns.by_ai };
        let parts = self.occupants.iter().filter(|it| it.player.is_some()).map(|it| &it.part);
        let mut playing = parts.filter(|part| part.result.is_none() && !part.is_over);
        playing.any(|part| part.turns.is_some_and(|turns| played(turns) < TURNS_TO_COUNT))
    }

    /// Whether a resignation would now end the match with no result.
    pub fn resigning_voids(&self) -> bool {
        let is_pair = self.occupants.len() == 2 && self.members().count() == 2;
        self.sides() == Sides::Open && is_pair && self.is_unplayed()
    }
}

impl MatchTx<'_> {
    /// Counts a move towards its seat's turns. Call it before the record advances to the next turn.
    pub(super) fn count_turn(&mut self, input: &LogEntry) {
        let &LogEntry::Act { seat, by_ai, .. } = input else { return };
        let number = self.record.turn.as_ref().map(|turn| turn.number);
        if let Some(turns) = &mut self.occupant(seat).part.turns {
            turns.add_once(number, by_ai);
        }
    }

    /// Marks the players whom the loaded game reports as out.
    pub(super) fn note_finished_parts(&mut self) {
        let Some(game) = &self.game else { return };
        for (seat, occupant) in (0..).map(Seat).zip(&mut self.record.occupants) {
            if occupant.is_playing() && game.seat_status(seat) == SeatStatus::Out {
                occupant.part.is_over = true;
            }
        }
    }

    /// Fills in the turn counts of a match started by an earlier release. The log has only moves,
    /// so each move counts as a turn.
    pub(super) async fn count_logged_turns(&mut self) -> Result<(), Error> {
        let is_uncounted = |it: &Occupant| it.member().is_some() && it.part.turns.is_none();
        if !self.record.occupants.iter().any(is_uncounted) {
            return Ok(());
        }
        let mut counts = vec![Turns::default(); self.record.occupants.len()];
        for input in self.tx.input_log(self.record.id).await? {
            if let LogEntry::Act { seat, by_ai, .. } = input {
                counts[seat.index()].count_move(by_ai);
            }
        }
        for (occupant, turns) in self.record.occupants.iter_mut().zip(counts) {
            occupant.part.turns.get_or_insert(turns);
        }
        Ok(())
    }
}

//! How much of a match a player has played, and what it came to for them.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::IntoStaticStr;
use turnstone_games::Seat;

use super::{Control, Error, LogEntry, Match, MatchTx, Occupant};
use crate::games::{Score, SeatStatus, Sides};

/// The turns after which a player has really played.
pub const TURNS_TO_COUNT: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Participation {
    /// `None` in a match that an earlier release began, until they are counted from its log.
    pub turns: Option<Turns>,
    /// The player has escaped or died for good. They are free to play elsewhere, and share their
    /// side's result whatever they do next.
    pub is_over: bool,
    /// What the seat did is the AI's doing, so the result card does not give it the player's name.
    pub replaced: bool,
    /// The player banned an opponent as an admin, and so cannot win.
    pub disqualified: bool,
    /// The earnings that the profile has had, if they are not the seat's present ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settled: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<SeatResult>,
}

/// The turns that a seat has answered, by who gave each turn's first answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turns {
    pub own: u32,
    pub by_ai: u32,
    last: Option<u32>,
}

/// A player's final result, as it was stored and as cards show it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatResult {
    /// `None` if the match does not count for them.
    pub verdict: Option<Verdict>,
    pub reason: Option<Reason>,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Won,
    Lost,
    Drew,
}

/// Why a player's result is not their side's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case", prefix = "reason-")]
pub enum Reason {
    Left,
    Removed,
    /// The AI played most of their turns.
    Absent,
    /// They have made too many matches void.
    Dodged,
    Disqualified,
}

impl Turns {
    fn add(&mut self, by_ai: bool) {
        *(if by_ai { &mut self.by_ai } else { &mut self.own }) += 1;
    }
}

impl Occupant {
    /// Whether the player left, or was removed, while they still had a part to play.
    pub fn has_forfeited(&self) -> bool {
        self.control == Control::Left && !self.part.is_over
    }

    /// Whether the player has left with their part over, so that the match must end without them.
    pub(super) fn awaits_result(&self) -> bool {
        self.control == Control::Left && self.part.is_over
    }

    /// Whether the player is still in the match, and has a part to play.
    pub fn is_playing(&self) -> bool {
        self.member().is_some() && !self.part.is_over
    }

    /// Whether a card may name the seat among the winners if its side wins.
    pub fn shares_victory(&self) -> bool {
        self.part.replaced || !(self.has_forfeited() || self.part.disqualified)
    }
}

impl Match {
    /// Whether the AI has played most of the occupant's turns. In a rated match it plays none.
    pub(super) fn was_absent(&self, occupant: &Occupant) -> bool {
        !self.is_rated() && occupant.part.turns.is_some_and(|turns| turns.by_ai > turns.own)
    }

    /// Whether someone who is still playing has yet to really play. A stand-in's turn is play, and
    /// a rated match's pass is not.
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
    /// Counts an input towards the turn that the record still shows.
    pub(super) fn count_turn(&mut self, input: &LogEntry) {
        let &LogEntry::Act { seat, by_ai, .. } = input else { return };
        let number = self.record.turn.as_ref().map(|turn| turn.number);
        if let Some(turns) = &mut self.occupant(seat).part.turns
            && std::mem::replace(&mut turns.last, number) != number
        {
            turns.add(by_ai);
        }
    }

    /// Notes whose part the loaded game has ended.
    pub(super) fn note_finished_parts(&mut self) {
        let Some(game) = &self.game else { return };
        for (seat, occupant) in (0..).map(Seat).zip(&mut self.record.occupants) {
            if occupant.is_playing() && game.seat_status(seat) == SeatStatus::Out {
                occupant.part.is_over = true;
            }
        }
    }

    /// Counts the turns of a match that an earlier release began. Its log has moves and not turns,
    /// which is near enough.
    pub(super) async fn count_logged_turns(&mut self) -> Result<(), Error> {
        let is_uncounted = |it: &Occupant| it.member().is_some() && it.part.turns.is_none();
        if !self.record.occupants.iter().any(is_uncounted) {
            return Ok(());
        }
        let mut counts = vec![Turns::default(); self.record.occupants.len()];
        for input in self.tx.input_log(self.record.id).await? {
            if let LogEntry::Act { seat, by_ai, .. } = input {
                counts[seat.index()].add(by_ai);
            }
        }
        for (occupant, turns) in self.record.occupants.iter_mut().zip(counts) {
            occupant.part.turns.get_or_insert(turns);
        }
        Ok(())
    }
}

//! What a table is worth, and who is ahead.

use std::cmp::Reverse;

use crate::game_api::Sides;
use crate::model::night::{Attendance, Play, Table};
use crate::model::{Match, Occupant, PlayerId, Reason, Verdict};
use crate::time::SECOND;

/// After this many wins in a row, points are doubled until the run ends.
pub const STREAK_TO_DOUBLE: u32 = 2;
/// The time to look at a result, and to sit out, before the next table.
const REST: i64 = 10 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Outcome {
    Won,
    Drew,
    Lost,
    /// They lost by not answering, so they are not seated again until they say that they are back.
    Silent,
    /// The table ended with no result for them.
    Void,
}

/// How a table that is over went for each of its players. `None` is one who has been forgotten.
pub(super) fn outcomes(record: &Match, players: &[Option<PlayerId>]) -> Vec<Outcome> {
    let people = || record.occupants.iter().filter(|occupant| occupant.player.is_some());
    let outcome = |occupant: &Occupant| {
        let result = occupant.part.result;
        let others = || people().filter(|other| other.player != occupant.player);
        let is_walkover = record.sides() == Sides::Open
            && others().next().is_some()
            && others().all(Occupant::has_forfeited);
        let is_no_show = occupant.missed > 0 && occupant.part.turns.is_some_and(|it| it.own == 0);
        let is_absent = result.is_some_and(|result| result.reason == Some(Reason::Absent));
        match result.and_then(|result| result.verdict) {
            _ if occupant.has_forfeited() && occupant.missed == 0 => Outcome::Lost,
            _ if occupant.has_forfeited() || is_absent => Outcome::Silent,
            _ if occupant.part.disqualified => Outcome::Void,
            // When nobody came, one runs out of turns first, and the other has not won for that.
            _ if is_walkover && is_no_show && others().all(|it| it.missed > 0) => Outcome::Silent,
            // A match that is given up at once has no result, but that must cost nobody else.
            _ if is_walkover => Outcome::Won,
            Some(Verdict::Won) => Outcome::Won,
            Some(Verdict::Drew) => Outcome::Drew,
            Some(Verdict::Lost) => Outcome::Lost,
            None => Outcome::Void,
        }
    };
    let occupant =
        |player: &Option<PlayerId>| Some(&record.occupants[record.seat_of((*player)?)?.index()]);
    players.iter().map(|player| occupant(player).map_or(Outcome::Lost, outcome)).collect()
}

impl Play {
    /// Scores a table that is over. `outcomes` are in the order of its seats.
    pub(super) fn count_table(&mut self, table: &Table, outcomes: &[Outcome], now: i64) {
        self.tables.retain(|it| it.match_id != table.match_id);
        for (&number, &outcome) in table.seats.iter().zip(outcomes) {
            let entrant = &mut self.entrants[number];
            let points = match outcome {
                Outcome::Won if table.has_ai => 1,
                Outcome::Won => 2,
                Outcome::Drew if !table.has_ai => 1,
                _ => 0,
            };
            let is_doubled = entrant.streak >= STREAK_TO_DOUBLE && !table.has_ai;
            let points = if is_doubled { 2 * points } else { points };
            entrant.streak = match outcome {
                Outcome::Won => entrant.streak + u32::from(!table.has_ai),
                Outcome::Void => entrant.streak,
                _ => 0,
            };
            (entrant.points, entrant.last_points) = (entrant.points + points, Some(points));
            entrant.played += u32::from(outcome != Outcome::Void);
            entrant.wins += u32::from(outcome == Outcome::Won);
            entrant.last_met =
                table.seats.iter().copied().filter(|&other| other != number).collect();
            entrant.free_at = now + REST;
            if outcome == Outcome::Silent && entrant.attendance == Attendance::Present {
                entrant.attendance = Attendance::Silent;
            }
        }
        // In a knockout, a draw or a table with no result is played again.
        let winner = outcomes.iter().position(|outcome| *outcome == Outcome::Won);
        let is_decided = winner.is_some()
            || outcomes.iter().all(|it| matches!(it, Outcome::Lost | Outcome::Silent));
        if let Some(bracket) = self.bracket.as_mut().filter(|_| is_decided) {
            bracket.decide(table.seats[0], winner.map(|seat| table.seats[seat]));
        }
    }

    /// Whether a knockout can still seat the entrant, or has them at a table now.
    pub(super) fn is_in_the_running(&self, number: usize) -> bool {
        self.is_at_a_table(number)
            || matches!(self.entrants[number].attendance, Attendance::Present | Attendance::Coming)
    }
}

/// The place and the number of everyone who has taken part, from the top. Tied players share a
/// place.
pub fn ranking(play: &Play) -> Vec<(usize, usize)> {
    let marks = |&number: &usize| {
        let entrant = &play.entrants[number];
        match &play.bracket {
            Some(bracket) => {
                (Reverse(bracket.rounds_short(number)), u32::from(bracket.is_still_in(number)), 0)
            }
            None => (Reverse(None), entrant.points, entrant.wins),
        }
    };
    let mut numbers = play.numbers(|attendance| attendance != Attendance::Removed);
    numbers.retain(|&number| match (&play.bracket, &play.entrants[number]) {
        (Some(bracket), _) => bracket.rounds_short(number).is_some(),
        (None, entrant) => {
            entrant.played > 0
                || !matches!(entrant.attendance, Attendance::Coming | Attendance::Left)
        }
    });
    numbers.sort_by_key(|number| Reverse(marks(number)));
    let mut ranking = Vec::new();
    for tied in numbers.chunk_by(|a, b| marks(a) == marks(b)) {
        let place = ranking.len() + 1;
        ranking.extend(tied.iter().map(|&number| (place, number)));
    }
    ranking
}

/// Who has won, if the night ends now: nobody, unless they have won a table or the final.
pub fn winners(play: &Play) -> Vec<usize> {
    let has_won = |&number: &usize| match &play.bracket {
        Some(bracket) => bracket.rounds_short(number) == Some(0),
        None => play.entrants[number].wins > 0,
    };
    ranking(play)
        .into_iter()
        .filter(|&(place, _)| place == 1)
        .map(|(_, number)| number)
        .filter(has_won)
        .collect()
}

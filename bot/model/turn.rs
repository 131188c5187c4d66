//! The current turn and its clock, which runs only while its players can see their boards.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use turnstone_games::{Prompt, Seat};

use crate::time::{MINUTE, SECOND};

/// A stopped clock is rechecked after a quarter of the time that it has been stopped, clamped to
/// this range.
const RECHECK: Range<i64> = 3 * SECOND..MINUTE;
/// The least time that a player has after an outage. A shorter turn is given back in full.
const LEAST_AFTER_OUTAGE: i64 = MINUTE;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Turn {
    pub number: u32,
    pub prompt: u32,
    pub waiting: Vec<Seat>,
    /// The time allowed, unless the match has no clock.
    pub limit: Option<i64>,
    pub asked_at: i64,
    /// When the clock last started, if it is running.
    pub started_at: Option<i64>,
    pub nudged: bool,
    /// The time used before the clock last stopped.
    pub spent: i64,
    /// When the clock last stopped. It restarts once the boards show the match as of that time.
    pub stopped_at: i64,
    /// When to recheck the stopped clock, in case no delivery restarts it.
    pub check_at: i64,
    /// How often the clock has stopped for a tap that was not a move.
    pub pauses: u32,
    /// The clock is stopped until an outage ends.
    pub suspended: bool,
    /// How often outages or renewals have moved the deadline. The boards must show each change.
    pub extensions: u32,
}

impl Turn {
    pub fn new(prompt: Prompt, limit: Option<i64>, now: i64) -> Self {
        let (number, waiting) = (prompt.turn, prompt.seats);
        let mut turn = Self { number, prompt: prompt.id, waiting, limit, ..Self::default() };
        turn.reset(now);
        turn
    }

    /// Restores the turn's full time.
    pub fn reset(&mut self, now: i64) {
        self.stop(now, 0);
        (self.asked_at, self.spent, self.nudged) = (now, 0, false);
    }

    pub fn used(&self, now: i64) -> i64 {
        self.spent + self.started_at.map_or(0, |start| now - start)
    }

    /// When the time used will reach `elapsed`. A stopped clock is assumed to start at `now`.
    pub fn time_when_used(&self, elapsed: i64, now: i64) -> i64 {
        self.started_at.unwrap_or(now) + elapsed - self.spent
    }

    /// Stops the clock, and gives back the `lost` time that outages took since it started.
    pub fn stop(&mut self, now: i64, lost: i64) {
        self.spent = self.used(now) - lost;
        (self.started_at, self.stopped_at, self.check_at) = (None, now, now + RECHECK.start);
        self.suspended |= lost > 0;
    }

    pub fn check_later(&mut self, now: i64) {
        self.check_at = now + ((now - self.stopped_at) / 4).clamp(RECHECK.start, RECHECK.end);
    }

    /// Ends a suspension after an outage. The players may have looked away, so they get time to
    /// return.
    pub fn resume(&mut self, now: i64) {
        let limit = self.limit.unwrap_or(0);
        self.stop(now, 0);
        self.spent = self.spent.min(limit - limit.min(LEAST_AFTER_OUTAGE));
        self.nudged &= self.spent > limit / 2;
        (self.suspended, self.extensions) = (false, self.extensions + 1);
    }
}

/// How much of `span` the outages cover. They may overlap each other.
pub fn time_lost(mut outages: Vec<Range<i64>>, span: Range<i64>) -> i64 {
    outages.sort_by_key(|outage| outage.start);
    let (mut lost, mut counted_to) = (0, span.start);
    for outage in outages {
        let end = outage.end.min(span.end);
        lost += (end - outage.start.max(counted_to)).max(0);
        counted_to = counted_to.max(end);
    }
    lost
}

#[cfg(test)]
mod tests {
    use super::*;

    fn running(limit: i64) -> Turn {
        Turn { limit: Some(limit), started_at: Some(0), ..Turn::default() }
    }

    #[test]
    fn a_stopped_clock_keeps_what_was_left() {
        let mut turn = running(45 * SECOND);
        turn.stop(10 * SECOND, 0);
        turn.started_at = Some(30 * SECOND);
        assert_eq!(turn.time_when_used(45 * SECOND, 0), 65 * SECOND);
        assert!(!turn.suspended);
    }

    #[test]
    fn an_outage_is_given_back_and_leaves_at_least_a_minute_or_the_whole_turn() {
        let left = |limit, used, lost| {
            let mut turn = running(limit * SECOND);
            turn.stop(used * SECOND, lost * SECOND);
            turn.resume(0);
            turn.time_when_used(limit * SECOND, 0) / SECOND
        };
        assert_eq!([left(600, 600, 200), left(600, 600, 5), left(45, 45, 5)], [200, 60, 45]);
    }

    #[test]
    fn overlapping_outages_count_once_and_only_within_the_span() {
        assert_eq!(time_lost(vec![25..40, 0..15, 12..20, 13..14, 50..60], 10..30), 15);
    }
}

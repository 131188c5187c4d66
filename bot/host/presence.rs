//! Tracks whether players are responding, adjusts their clocks, and tells the game.

use turnstone_games::{Presence, Seat};

use super::{Error, MatchTx};
use crate::game_api::Sides;
use crate::model::{Control, LogEntry, Match, Notice, Occupant, Pace, Phase};
use crate::time::{DAY, HOUR, MINUTE, SECOND};

/// Taps renew a team's live turn only until it is this old, so that nobody can stall for ever.
const RENEWABLE_FOR: i64 = 3 * MINUTE;
/// A turn is renewed only once this much time is used, because renewing costs a board edit.
const LEAST_RENEWED: i64 = 5 * SECOND;
/// The least time left in a turn when a player in an untimed match is put on a clock.
const LEAST_WARNING: i64 = HOUR;

impl Occupant {
    fn presence(&self) -> Presence {
        match self.control {
            Control::Human if self.missed > 0 => Presence::Missed,
            Control::Held | Control::Left => Presence::Absent,
            Control::Human | Control::Ai => Presence::Present,
        }
    }
}

impl Match {
    /// The awaited seats whose time can run out.
    pub(super) fn timed_seats(&self) -> Vec<Seat> {
        let mut seats = self.awaited_humans();
        seats.retain(|seat| self.pace() != Pace::Free || self.occupants[seat.index()].on_clock);
        seats
    }

    /// The turn limit of an untimed match: a day while any player is on a clock. It does not depend
    /// on whose turn it is, which can be secret.
    pub(super) fn untimed_turn_limit(&self) -> Option<i64> {
        let is_timed =
            |occupant: &Occupant| occupant.on_clock && occupant.control == Control::Human;
        self.occupants.iter().any(is_timed).then_some(DAY)
    }
}

impl MatchTx<'_> {
    /// In an untimed match, limits the seat to a day per turn until its player taps. Time already
    /// spent on this turn counts. Returns whether anything changed.
    pub(super) fn put_on_clock(&mut self, seat: Seat) -> bool {
        let (now, is_free) = (self.now, self.record.pace() == Pace::Free);
        let occupant = self.occupant(seat);
        if !is_free || occupant.on_clock || occupant.control != Control::Human {
            return false;
        }
        (occupant.on_clock, occupant.notice) = (true, Some(Notice::OnClock));
        if let Some(turn) = &mut self.record.turn {
            turn.stop(now, 0);
            (turn.limit, turn.spent) = (Some(DAY), (now - turn.asked_at).min(DAY - LEAST_WARNING));
            turn.nudged = true;
        }
        self.touch();
        true
    }

    pub(super) fn take_off_clock(&mut self, seat: Seat) {
        if std::mem::take(&mut self.occupant(seat).on_clock) {
            self.occupant(seat).notice.take_if(|notice| *notice == Notice::OnClock);
            let limit = self.record.untimed_turn_limit();
            self.record.turn.iter_mut().for_each(|turn| turn.limit = limit);
            self.redraw();
        }
    }

    /// Restarts the clock for a teammate who taps without ending their turn, as in a shop.
    /// Competitive games do not renew, since the opponent would have to wait longer.
    pub(super) fn renew_turn(&mut self, seat: Seat) {
        let record = &mut self.record;
        let is_renewable = record.sides() == Sides::Team && record.pace() == Pace::Live;
        let awaited = record.awaited_humans();
        let number = self.before.turn.as_ref().map(|turn| turn.number);
        let Some(turn) = record.turn.as_mut().filter(|it| Some(it.number) == number) else {
            return;
        };
        let is_due =
            turn.used(self.now) > LEAST_RENEWED && self.now - turn.asked_at < RENEWABLE_FOR;
        if is_renewable && is_due && awaited.contains(&seat) {
            turn.stop(self.now, 0);
            (turn.spent, turn.nudged, turn.extensions) = (0, false, turn.extensions + 1);
            self.occupant(seat).notice.take_if(|notice| *notice == Notice::Nudge);
            self.redraw();
        }
    }

    /// Tells the game which players have gone silent or returned. A paused game is told on
    /// resuming.
    pub(super) async fn sync_presence(&mut self) -> Result<(), Error> {
        let now: Vec<_> = self.record.occupants.iter().map(Occupant::presence).collect();
        let is_same = self.before.occupants.iter().map(Occupant::presence).eq(now.iter().copied());
        if (is_same && self.game.is_none()) || self.record.is_paused() {
            return Ok(());
        }
        for (seat, presence) in (0..).map(Seat).zip(now) {
            if self.record.phase == Phase::Running
                && self.game().await?.set_presence(seat, presence)
            {
                self.record_input(LogEntry::Presence { seat, presence });
            }
        }
        Ok(())
    }
}

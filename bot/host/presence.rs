//! Who is answering: what that does to their clock, and what the game is told of it.

use turnstone_games::{Presence, Seat};

use super::{Error, MatchTx};
use crate::game_api::Sides;
use crate::model::{Control, LogEntry, Match, Notice, Occupant, Pace, Phase};
use crate::time::{DAY, HOUR, MINUTE, SECOND};

/// Taps renew a team's live turn until it is this old, so that nobody holds the others for ever.
const RENEWABLE_FOR: i64 = 3 * MINUTE;
/// Renewing costs the shared board an edit, which is not worth less than this.
const LEAST_RENEWED: i64 = 5 * SECOND;
/// The least that is left of a turn when its player is put on a clock.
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

    /// The time for a turn with no clock: a day while anyone is on one. It does not depend on who
    /// is being asked, which can be a secret.
    pub(super) fn free_limit(&self) -> Option<i64> {
        let is_timed =
            |occupant: &Occupant| occupant.on_clock && occupant.control == Control::Human;
        self.occupants.iter().any(is_timed).then_some(DAY)
    }
}

impl MatchTx<'_> {
    /// In a match with no clock, gives the seat a day for each turn until its player taps. What
    /// this turn has already taken counts. Returns whether that is new.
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
            let limit = self.record.free_limit();
            self.record.turn.iter_mut().for_each(|turn| turn.limit = limit);
            self.redraw();
        }
    }

    /// A teammate who taps without answering, as in the shop, is there, and gets their time again.
    /// Opponents do not, since the time would come out of the other side's patience.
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

    /// Tells the game who has gone silent or come back. A paused game is told when it goes on.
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
                self.played(LogEntry::Presence { seat, presence });
            }
        }
        Ok(())
    }
}

//! What time does to a match.

use super::{Closure, Control, Desk, Fault, Match, Notice, Phase};
use crate::clock::{DAY, MINUTE};
use crate::store::Purpose;

const IDLE_LOBBY: i64 = 10 * MINUTE;
/// The clock starts after this long even if the prompt has not reached the chat.
const DELIVERY_PATIENCE: i64 = MINUTE;
const IDLE_MATCH: i64 = 7 * DAY;
const MISSES_TO_LOSE_SEAT: u8 = 2;

#[derive(Clone, Copy)]
enum Alarm {
    Close(Closure),
    StartClock,
    Nudge,
    TimeUp,
}

impl Match {
    /// When the host next has to act by itself.
    pub fn wake_at(&self) -> Option<i64> {
        if self.awaited_ai().is_empty() { self.alarm().map(|(at, _)| at) } else { Some(0) }
    }

    fn alarm(&self) -> Option<(i64, Alarm)> {
        if self.phase == Phase::Lobby {
            return Some((self.touched_at + IDLE_LOBBY, Alarm::Close(Closure::IdleLobby)));
        }
        let turn = self.turn.as_ref()?;
        let Some(limit) = self.running_limit() else {
            // One player keeps nobody waiting, so their match stays.
            let shared = self.members().count() > 1;
            return shared
                .then_some((self.touched_at + IDLE_MATCH, Alarm::Close(Closure::Abandoned)));
        };
        Some(match turn.started_at {
            None => (turn.asked_at + DELIVERY_PATIENCE, Alarm::StartClock),
            Some(start) if !turn.nudged => (start + limit / 2, Alarm::Nudge),
            Some(start) => (start + limit, Alarm::TimeUp),
        })
    }

    /// The time allowed for this turn, if a human is on the clock.
    pub fn running_limit(&self) -> Option<i64> {
        self.turn.as_ref()?.limit.filter(|_| !self.awaited_humans().is_empty())
    }

    pub fn awaits_delivery(&self) -> bool {
        matches!(self.alarm(), Some((_, Alarm::StartClock)))
    }
}

impl Desk<'_> {
    /// Does whatever has fallen due.
    pub(super) fn ring_alarms(&mut self) {
        while let Some((_, alarm)) = self.record.alarm().filter(|(at, _)| *at <= self.now) {
            match alarm {
                Alarm::Close(why) => self.end(Phase::Closed(why)),
                Alarm::StartClock => self.start_clock(),
                Alarm::Nudge => self.nudge(),
                Alarm::TimeUp => self.time_up(),
            }
        }
    }

    /// Starts the clock once everyone on it can see the prompt.
    pub async fn delivered(&mut self) -> Result<(), Fault> {
        let cut_off = |seat: &turnstone_games::Seat| {
            self.record.occupants[seat.index()].notice == Some(Notice::Unreachable)
        };
        if !self.record.awaits_delivery() || self.record.awaited_humans().iter().any(cut_off) {
            return Ok(());
        }
        let posts = self.tx.posts_of(self.record.id).await?;
        if !posts.iter().any(|post| post.dirty && !matches!(post.purpose, Purpose::Notice(_))) {
            self.start_clock();
        }
        Ok(())
    }

    fn start_clock(&mut self) {
        if let Some(turn) = &mut self.record.turn {
            turn.started_at = Some(self.now);
        }
    }

    pub(super) fn reset_clock(&mut self) {
        if let Some(turn) = &mut self.record.turn {
            (turn.asked_at, turn.started_at, turn.nudged) = (self.now, None, false);
        }
    }

    fn nudge(&mut self) {
        if let Some(turn) = &mut self.record.turn {
            turn.nudged = true;
        }
        for seat in self.record.awaited_humans() {
            let notice = &mut self.occupant(seat).notice;
            // How to reach the board is the more useful thing to be told.
            if *notice != Some(Notice::Unreachable) {
                *notice = Some(Notice::Nudge);
            }
        }
    }

    fn time_up(&mut self) {
        for seat in self.record.awaited_humans() {
            let occupant = self.occupant(seat);
            occupant.covered = true;
            occupant.missed += 1;
            if occupant.missed >= MISSES_TO_LOSE_SEAT {
                (occupant.control, occupant.notice) = (Control::Held, Some(Notice::Held));
            } else if occupant.notice != Some(Notice::Unreachable) {
                occupant.notice = Some(Notice::Missed);
            }
        }
        self.redraw();
    }
}

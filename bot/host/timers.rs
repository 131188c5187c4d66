//! What time does to a match.

use super::{Closure, Control, Desk, Fault, Match, Notice, Pace, Phase};
use crate::clock::{DAY, MINUTE, SECOND, millis};
use crate::store::{Post, Purpose};

const IDLE_LOBBY: i64 = 10 * MINUTE;
/// The clock starts after this long even if the prompt has not reached the chat.
const DELIVERY_PATIENCE: i64 = MINUTE;
/// Added to a turn while someone is being told how to get their board.
const TIME_TO_FIND_BOARD: i64 = 15 * SECOND;
const IDLE_MATCH: i64 = 7 * DAY;
pub(super) const MISSES_TO_LOSE_SEAT: u8 = 2;

#[derive(Clone, Copy)]
enum Alarm {
    Close(Closure),
    StartMatch,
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
            let idle = (self.touched_at + IDLE_LOBBY, Alarm::Close(Closure::IdleLobby));
            return Some(self.starts_at.map_or(idle, |at| (at, Alarm::StartMatch)));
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
        self.turn
            .as_ref()?
            .limit
            .filter(|_| !self.awaited_humans().is_empty() && !self.is_stranded())
    }

    pub fn awaits_delivery(&self) -> bool {
        matches!(self.alarm(), Some((_, Alarm::StartClock)))
    }
}

impl Desk<'_> {
    /// Does whatever has fallen due.
    pub(super) async fn ring_alarms(&mut self) -> Result<(), Fault> {
        while let Some((_, alarm)) = self.record.alarm().filter(|(at, _)| *at <= self.now) {
            match alarm {
                Alarm::Close(why) => self.end(Phase::Closed(why)),
                Alarm::StartMatch => self.start_by_itself().await?,
                Alarm::StartClock => self.start_clock(self.now),
                Alarm::Nudge => {
                    self.nudge();
                    self.check_own_boards().await?;
                }
                Alarm::TimeUp => self.time_up(),
            }
        }
        Ok(())
    }

    /// Starts the clock once the prompt has gone everywhere that it can.
    pub async fn delivered(&mut self) -> Result<(), Fault> {
        if !self.record.awaits_delivery() {
            return Ok(());
        }
        let posts = self.tx.posts_of(self.record.id).await?;
        let is_behind = |post: &Post| {
            post.dirty_since.is_some()
                && !matches!(post.purpose, Purpose::Notice(_) | Purpose::Report(_))
        };
        if posts.iter().any(is_behind) {
            return Ok(());
        }
        let mut extra = 0;
        for (seat, occupant) in self.record.clone().seats() {
            if occupant.notice == Some(Notice::Unreachable) && self.is_in_play(seat).await? {
                extra = TIME_TO_FIND_BOARD;
            }
        }
        self.start_clock(self.now + extra);
        Ok(())
    }

    /// After a human's answer in this turn: if one more is awaited, their time is cut short.
    pub(super) fn call_last(&mut self, turn_number: u32) -> Result<(), Fault> {
        let is_due = self.record.pace() == Pace::Live && self.record.awaited_humans().len() == 1;
        let last_call = self.kind()?.patience().last_call.filter(|_| is_due).map(millis);
        let turn = self.record.turn.as_mut().filter(|turn| turn.number == turn_number);
        if let Some((turn, last_call)) = turn.zip(last_call) {
            let spent = turn.started_at.map_or(0, |start| self.now - start);
            if turn.limit.is_some_and(|limit| limit - spent > last_call) {
                turn.limit = Some(last_call);
                turn.started_at = turn.started_at.map(|_| self.now);
            }
        }
        Ok(())
    }

    fn start_clock(&mut self, at: i64) {
        if let Some(turn) = &mut self.record.turn {
            turn.started_at = Some(at);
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
            occupant.conduct.missed += 1;
            if occupant.missed >= MISSES_TO_LOSE_SEAT {
                (occupant.control, occupant.notice) = (Control::Held, Some(Notice::Held));
            } else if occupant.notice != Some(Notice::Unreachable) {
                occupant.notice = Some(Notice::Missed);
            }
        }
        self.redraw();
    }
}

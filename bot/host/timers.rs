//! A match's timers: idle closing, the lobby countdown, reminders and turn timeouts.

use std::ops::Range;

use turnstone_games::Seat;

use super::{Error, MatchTx, VIEWS_WAIT};
use crate::chat::Platform;
use crate::model::{CloseReason, Control, Match, Notice, Pace, Phase, time_lost};
use crate::store::{Post, Purpose};
use crate::time::{DAY, MINUTE, SECOND, millis};

const IDLE_LOBBY: i64 = 10 * MINUTE;
/// Extra turn time while a player is being told how to open their private board.
const TIME_TO_FIND_BOARD: i64 = 15 * SECOND;
const IDLE_MATCH: i64 = 7 * DAY;
/// The most clock pauses per player in one turn, so that paging through menus cannot stall a match.
const MOST_PAUSES: usize = 12;
pub(super) const MISSES_TO_LOSE_SEAT: u8 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Timer {
    Close(CloseReason),
    StartMatch,
    ViewsDue,
    StartClock,
    Nudge,
    TimeUp,
}

impl Match {
    /// When the scheduler must next advance the match.
    pub fn wake_at(&self) -> Option<i64> {
        if self.awaited_ai().is_empty() { self.timer().map(|(at, _)| at) } else { Some(0) }
    }

    fn timer(&self) -> Option<(i64, Timer)> {
        if self.phase == Phase::Lobby {
            let idle = (self.touched_at + IDLE_LOBBY, Timer::Close(CloseReason::IdleLobby));
            let start = self.starts_at.map_or(idle, |at| (at, Timer::StartMatch));
            return Some(self.views_due_at.map_or(start, |at| (at, Timer::ViewsDue)));
        }
        let turn = self.turn.as_ref()?;
        // A solo match keeps nobody waiting, so it stays, unless it is a past day's daily.
        let abandoned = (self.members().count() > 1 || self.is_daily_only())
            .then_some((self.touched_at + IDLE_MATCH, Timer::Close(CloseReason::Abandoned)));
        let Some(limit) = self.running_limit() else { return abandoned };
        Some(match turn.started_at {
            None => (abandoned.filter(|(at, _)| *at < turn.check_at))
                .unwrap_or((turn.check_at, Timer::StartClock)),
            Some(start) if !turn.nudged => (turn.time_when_used(limit / 2, start), Timer::Nudge),
            Some(start) => (turn.time_when_used(limit, start), Timer::TimeUp),
        })
    }

    /// Whether the turn's deadline has passed, before any allowance for outages.
    pub fn is_time_up(&self, now: i64) -> bool {
        self.timer().is_some_and(|(at, timer)| at <= now && timer == Timer::TimeUp)
    }

    /// Whether a post's delivery can change more than that post, so that it takes the match's lock.
    pub fn awaits_delivery(&self) -> bool {
        let is_held = matches!(self.timer(), Some((_, Timer::StartClock | Timer::ViewsDue)));
        is_held || self.is_over() || !self.lost.is_empty()
    }

    /// The time allowed for this turn, if a human is on the clock.
    pub fn running_limit(&self) -> Option<i64> {
        self.turn.as_ref()?.limit.filter(|_| !self.timed_seats().is_empty() && !self.is_stranded())
    }

    /// The seats whose boards and platforms must work for the clock to run. In a secret game that
    /// is every player's, or the clock would reveal whose turn it is.
    fn clocked_seats(&self) -> Vec<Seat> {
        if self.phase == Phase::Running && !self.is_secret() {
            return self.awaited_humans();
        }
        self.seats()
            .filter(|(_, occupant)| occupant.member().is_some())
            .map(|(seat, _)| seat)
            .collect()
    }

    pub fn clocked_platforms(&self) -> Vec<Platform> {
        let mut platforms = Vec::new();
        for occupant in self.clocked_seats().into_iter().map(|seat| &self.occupants[seat.index()]) {
            let joined_from = occupant.player.map(|player| &self.chat_of(player).place);
            let platform = occupant.place.as_ref().or(joined_from).map(|place| place.platform);
            platforms.extend(platform.filter(|platform| !platforms.contains(platform)));
        }
        platforms
    }

    /// Whether the seat's player needs `post` in order to play.
    fn needs_post(&self, seat: Seat, post: &Post, posts: &[Post]) -> bool {
        let own = self.occupants[seat.index()].player.map(Purpose::Own);
        match post.purpose {
            Purpose::Own(_) => own == Some(post.purpose),
            Purpose::Board => {
                self.plays_from(seat, &post.place) && posts.iter().all(|it| own != Some(it.purpose))
            }
            Purpose::Thread => true,
            _ => false,
        }
    }
}

impl MatchTx<'_> {
    /// Runs the timers that are due. A turn times out only if the platforms were `tested` for an
    /// outage.
    pub(super) async fn run_due_timers(&mut self, tested: bool) -> Result<(), Error> {
        while let Some((_, timer)) = self.record.timer().filter(|(at, _)| *at <= self.now) {
            if self.postpone(timer).await? {
                continue;
            }
            match timer {
                Timer::Close(why) => self.end(Phase::Closed(why)),
                Timer::StartMatch if self.await_views(None).await? => self.record.starts_at = None,
                Timer::StartMatch => self.start_by_itself().await?,
                Timer::ViewsDue => self.start_if_views_came(true).await?,
                Timer::StartClock => self.start_clock().await?,
                Timer::Nudge => {
                    self.nudge();
                    self.check_own_boards().await?;
                }
                Timer::TimeUp if tested => self.time_up().await?,
                Timer::TimeUp => break,
            }
        }
        Ok(())
    }

    /// Postpones a timer if an outage took part of its time. Returns whether it did.
    async fn postpone(&mut self, timer: Timer) -> Result<bool, Error> {
        let started_at = self.record.turn.as_ref().and_then(|turn| turn.started_at);
        let since = match (timer, self.record.countdown()) {
            (Timer::Close(CloseReason::IdleLobby), _) => Some(self.record.touched_at),
            (Timer::StartMatch, Some((_, seconds))) => {
                self.record.starts_at.map(|at| at - seconds.cast_signed() * SECOND)
            }
            (Timer::ViewsDue, _) => self.record.views_due_at.map(|at| at - VIEWS_WAIT),
            (Timer::Nudge | Timer::TimeUp, _) => started_at,
            _ => None,
        };
        let Some(since) = since else { return Ok(false) };
        let lost = time_lost(self.outages(since).await?, since..self.now);
        match (timer, &mut self.record.turn) {
            _ if lost == 0 => return Ok(false),
            (_, Some(turn)) => turn.stop(self.now, lost),
            (Timer::StartMatch, None) => self.count_down(true),
            (Timer::ViewsDue, None) => self.record.views_due_at = Some(self.now + VIEWS_WAIT),
            (_, None) => self.record.touched_at = self.now,
        }
        self.redraw();
        Ok(true)
    }

    async fn outages(&mut self, since: i64) -> Result<Vec<Range<i64>>, Error> {
        let mut outages = Vec::new();
        for platform in self.record.clocked_platforms() {
            outages.extend(self.tx.outages(platform, since).await?);
        }
        Ok(outages)
    }

    /// Call after a post is delivered or given up on. Starts the clock or the match, if it was
    /// waiting for that.
    pub async fn delivered(&mut self) -> Result<(), Error> {
        match self.record.timer() {
            Some((_, Timer::StartClock)) => self.start_clock().await,
            Some((_, Timer::ViewsDue)) => Box::pin(self.start_if_views_came(false)).await,
            _ => Ok(()),
        }
    }

    /// Starts the stopped clock if its players can see their boards and answer.
    async fn start_clock(&mut self) -> Result<(), Error> {
        let (now, Some(mut turn)) = (self.now, self.record.turn.clone()) else { return Ok(()) };
        turn.check_later(now);
        if !self.outages(now).await?.is_empty() {
            turn.suspended = true;
        } else if turn.suspended {
            turn.resume(now);
            self.redraw();
        } else if self.boards_are_current(turn.stopped_at).await? {
            let extra = if turn.spent == 0 { self.time_to_find_board().await? } else { 0 };
            turn.started_at = Some(now + extra);
        }
        self.record.turn = Some(turn);
        Ok(())
    }

    async fn boards_are_current(&mut self, stopped_at: i64) -> Result<bool, Error> {
        // This transaction's changes have not marked the posts dirty yet.
        if stopped_at == self.now && self.redraw {
            return Ok(false);
        }
        let (posts, seats) = (self.tx.posts_of(self.record.id).await?, self.record.clocked_seats());
        let is_behind = |it: &&Post| it.dirty_since.is_some() && it.shown_stop != Some(stopped_at);
        let is_needed = |post| seats.iter().any(|&seat| self.record.needs_post(seat, post, &posts));
        Ok(!posts.iter().filter(is_behind).any(is_needed))
    }

    async fn time_to_find_board(&mut self) -> Result<i64, Error> {
        for (seat, occupant) in self.record.clone().seats() {
            if occupant.notice == Some(Notice::Unreachable) && self.is_in_play(seat).await? {
                return Ok(TIME_TO_FIND_BOARD);
            }
        }
        Ok(0)
    }

    /// Stops the clock while an awaited player waits for a new board in mid-turn, as after a
    /// partial move or opening a page.
    pub(super) async fn pause_for_redraw(&mut self) -> Result<(), Error> {
        let (Some(before), Some(turn)) = (&self.before.turn, &self.record.turn) else {
            return Ok(());
        };
        if before.number != turn.number || self.record.running_limit().is_none() || !self.redraw {
            return Ok(());
        }
        let has_tapped = self.tapped.is_some_and(|it| self.record.awaited_humans().contains(&it));
        let may_pause = (turn.pauses as usize) < MOST_PAUSES * self.record.members().count();
        let is_new_prompt = before.prompt != turn.prompt;
        if !(is_new_prompt || (may_pause && has_tapped)) {
            return Ok(());
        }
        let lost = match turn.started_at {
            Some(start) => time_lost(self.outages(start).await?, start..self.now),
            None => 0,
        };
        if let Some(turn) = &mut self.record.turn {
            turn.stop(self.now, lost);
            turn.pauses += u32::from(!is_new_prompt);
        }
        Ok(())
    }

    /// Call after a human's answer. If only one human has yet to answer, cuts their time to the
    /// game's `last_call`.
    pub(super) fn apply_last_call(&mut self, turn_number: u32) -> Result<(), Error> {
        let is_due = self.record.pace() == Pace::Live && self.record.awaited_humans().len() == 1;
        let last_call = self.dyn_game()?.info().timeouts.last_call.filter(|_| is_due).map(millis);
        let turn = self.record.turn.as_mut().filter(|turn| turn.number == turn_number);
        if let Some((turn, last_call)) = turn.zip(last_call)
            && turn.limit.is_some_and(|limit| limit - turn.used(self.now) > last_call)
        {
            turn.stop(self.now, 0);
            (turn.limit, turn.spent) = (Some(last_call), 0);
        }
        Ok(())
    }

    pub(super) fn reset_clock(&mut self) {
        if let Some(turn) = &mut self.record.turn {
            turn.reset(self.now);
        }
    }

    fn nudge(&mut self) {
        if let Some(turn) = &mut self.record.turn {
            turn.nudged = true;
        }
        for seat in self.record.timed_seats() {
            let notice = &mut self.occupant(seat).notice;
            // Keep the notice that explains how to reach the board, which is more useful.
            if *notice != Some(Notice::Unreachable) {
                *notice = Some(Notice::Nudge);
            }
        }
    }

    async fn time_up(&mut self) -> Result<(), Error> {
        for seat in self.record.timed_seats() {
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
        // A game night cannot wait for a player to come back, so there silence is a forfeit.
        for (seat, occupant) in self.record.clone().seats() {
            if occupant.control == Control::Held
                && self.record.night().is_some()
                && !self.record.is_over()
            {
                self.forfeit(seat).await?;
            }
        }
        self.redraw();
        Ok(())
    }
}

//! A night's steps up to its start, which follow the wall clock.

use rand::seq::SliceRandom;

use super::{MOST_ENTRANTS, NightRefusal, NightTx, night_games};
use crate::community::search::rating_of;
use crate::game_api::find_game;
use crate::host::Error;
use crate::model::night::{Attendance, Format, OffReason, Stage};
use crate::model::{Bracket, Bulletin, NightId, NightPost};
use crate::runtime::App;
use crate::settings;
use crate::time::{HOUR, MINUTE, unix_now};

/// How long before the start check-in opens.
pub const CHECK_IN: i64 = 15 * MINUTE;
/// This many mentions fit one message, and all notify, on every platform.
pub const PINGS_A_MESSAGE: usize = 50;
pub(super) const MOST_REMINDERS: u8 = MOST_ENTRANTS.div_ceil(PINGS_A_MESSAGE) as u8;
/// A step that is later than this was missed because the bot was down.
const MISSED_AFTER: i64 = 2 * MINUTE;
/// A night that the bot has missed by more than this is called off.
const LATEST_START: i64 = HOUR;
/// The time to check in for a night that starts late.
const LATE_CHECK_IN: i64 = 5 * MINUTE;
/// How long after its time a night waits for a second player.
const WAIT_FOR_PLAYERS: i64 = 10 * MINUTE;

/// Takes the night's next step, if it is due.
pub async fn advance(app: &App, id: NightId) -> Result<(), Error> {
    let night_tx = NightTx::lock(app, app.store.write().await?, id).await?;
    let stepped = match night_tx.night.play.stage {
        Stage::Running => night_tx.run_tables().await,
        _ if night_tx.night.due_at.is_some_and(|at| at <= unix_now()) => night_tx.prepare().await,
        _ => Ok(night_tx),
    };
    match stepped {
        // The game's content has changed so that it cannot start, and trying again would not help.
        Err(Error::Refused(refusal)) => {
            tracing::error!("game night {} is called off: {refusal:?}", id.0);
            let night_tx = NightTx::lock(app, app.store.write().await?, id).await?;
            night_tx.call_off(OffReason::NoGame, true).await?.commit().await
        }
        stepped => stepped?.commit().await,
    }
}

impl NightTx<'_> {
    async fn prepare(mut self) -> Result<Self, Error> {
        let (now, stage) = (unix_now(), self.night.play.stage);
        let Some((starts_at, due_at)) = self.night.starts_at.zip(self.night.due_at) else {
            return self.call_off(OffReason::NotStarted, true).await;
        };
        let is_missed = match stage {
            Stage::Planned => starts_at - now < LATE_CHECK_IN,
            _ => now - due_at > MISSED_AFTER,
        };
        if now - starts_at > LATEST_START {
            return self.call_off(OffReason::Missed, true).await;
        } else if is_missed || stage == Stage::Planned {
            // Whoever checked in before an outage may have given up and gone.
            self.night.play.undo_check_ins();
            let starts_at = if is_missed { now + LATE_CHECK_IN } else { starts_at };
            (self.night.starts_at, self.night.due_at) = (Some(starts_at), Some(starts_at));
            (self.night.play.stage, self.night.play.is_late) = (Stage::CheckIn, is_missed);
            self.remind().await?;
        } else if self.night.play.present().len() >= 2 {
            return self.begin().await;
        } else if now < starts_at + WAIT_FOR_PLAYERS {
            self.night.due_at = Some(starts_at + WAIT_FOR_PLAYERS);
        } else {
            return self.call_off(OffReason::TooFew, true).await;
        }
        Ok(self)
    }

    /// Pings those who have joined, in new messages that take the place of any earlier ones.
    pub(super) async fn remind(&mut self) -> Result<(), Error> {
        for chat in self.chats.clone() {
            let coming = self.night.play.numbers(Attendance::is_in).into_iter();
            let from_here = |number: &usize| {
                self.attendee(*number)
                    .is_some_and(|it| Some(&it.community) == chat.community.as_ref())
            };
            for nth in 0..coming.filter(from_here).count().div_ceil(PINGS_A_MESSAGE).max(1) {
                let reminder = Bulletin::Night(self.night.id, NightPost::Reminder(nth as u8));
                self.tx.post_bulletin(reminder, &chat, self.now).await?;
            }
        }
        for nth in 0..MOST_REMINDERS {
            self.repost(NightPost::Reminder(nth), None).await?;
        }
        Ok(())
    }

    /// An organiser's Start.
    pub async fn start_now(self) -> Result<Result<Self, NightRefusal>, Error> {
        Ok(match self.require_unstarted() {
            Err(refusal) => Err(refusal),
            Ok(()) if self.night.play.stage == Stage::Planned => Err(NightRefusal::NotOpen),
            Ok(()) if self.night.play.present().len() < 2 => Err(NightRefusal::TooFew),
            Ok(()) => Ok(self.begin().await?),
        })
    }

    async fn begin(mut self) -> Result<Self, Error> {
        let (home, wanted) = (self.tx.settings_in(&self.night.home).await?, &self.night.plan.game);
        // A mix begins with the games at the end of the menu, which take longest.
        let games = night_games(&home).rev().map(|game| game.id().to_owned());
        let mut games: Vec<_> =
            games.filter(|game| wanted.as_ref().is_none_or(|it| it == game)).collect();
        for partner in &self.chats[1..] {
            let theirs = self.tx.settings_in(partner).await?;
            games.retain(|game| settings::is_enabled(&theirs, game));
        }
        self.night.play.games = games;
        let Some(first) = self.night.play.games.first().and_then(|id| find_game(id)) else {
            return self.call_off(OffReason::NoGame, true).await;
        };
        if self.night.plan.format == Format::Knockout {
            let mut seeds = Vec::new();
            for attendee in self
                .night
                .play
                .present()
                .into_iter()
                .filter_map(|it| self.attendee(it).cloned())
                .collect::<Vec<_>>()
            {
                seeds.push((
                    -rating_of(first, &self.tx.profile(attendee.player, first.id()).await?),
                    attendee.number,
                ));
            }
            seeds.shuffle(&mut rand::rng());
            seeds.sort_by_key(|&(rating, _)| rating);
            self.night.play.bracket =
                Some(Bracket::seeded(&Vec::from_iter(seeds.iter().map(|it| it.1))));
        }
        let (night, now) = (&mut self.night, self.now);
        (night.starts_at, night.due_at, night.wake_at) = (Some(unix_now()), None, Some(now));
        (night.play.stage, night.play.began_at) = (Stage::Running, now);
        night.play.current_game = Some(first.id().to_owned());
        night.play.entrants.iter_mut().for_each(|entrant| entrant.free_at = now);
        night.plan.weekly.iter_mut().for_each(|weekly| weekly.empty_weeks = 0);
        self.post(NightPost::Standings).await?;
        Ok(self)
    }
}

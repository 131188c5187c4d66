//! The end of a night, and the planning of next week's.

use super::planning::create;
use super::{NightTx, winners};
use crate::host::Error;
use crate::model::night::{Attendance, OffReason, Plan, Stage};
use crate::model::{NightPost, Title};
use crate::time::unix_now;

/// A weekly night stops once too few have come this many weeks running.
const MOST_EMPTY_WEEKS: u32 = 3;

impl NightTx<'_> {
    /// An organiser's Cancel. A night that is under way ends with the standings as they are.
    pub async fn cancel(mut self, keeps_series: bool) -> Result<Self, Error> {
        if self.night.play.stage != Stage::Running {
            return self.call_off(OffReason::Cancelled, keeps_series).await;
        }
        self.night.plan.weekly.take_if(|_| !keeps_series);
        self.count_tables(true).await?.finish().await
    }

    pub(super) async fn finish(mut self) -> Result<Self, Error> {
        let title = Title::NightWinner { night: self.night.plan.title.clone() };
        for number in winners(&self.night.play) {
            let Some(player) = self.attendee(number).map(|attendee| attendee.player) else {
                continue;
            };
            for side in self.chats.iter().filter_map(|chat| chat.community.as_deref()) {
                self.tx
                    .give_title(player, &format!("night:{}", self.night.id.0), side, &title)
                    .await?;
            }
        }
        self.post(NightPost::Ending).await?;
        self.close(Stage::Finished).await
    }

    pub(super) async fn call_off(
        mut self,
        mut reason: OffReason,
        keeps_series: bool,
    ) -> Result<Self, Error> {
        let weekly = &mut self.night.plan.weekly;
        if let Some(weekly) =
            weekly.as_mut().filter(|_| matches!(reason, OffReason::TooFew | OffReason::NoGame))
        {
            weekly.empty_weeks += 1;
            if weekly.empty_weeks >= MOST_EMPTY_WEEKS {
                reason = OffReason::Deserted;
            }
        }
        weekly.take_if(|_| !keeps_series || reason == OffReason::Deserted);
        // The card says so in any case. A new message is for those who would otherwise wait.
        let is_awaited = !self.night.play.numbers(Attendance::is_in).is_empty();
        if is_awaited || matches!(reason, OffReason::Missed | OffReason::Deserted) {
            self.post(NightPost::Ending).await?;
        }
        self.close(Stage::CalledOff(reason)).await
    }

    /// Returns next week's night if there is one, and otherwise this one.
    async fn close(mut self, stage: Stage) -> Result<Self, Error> {
        let night = &mut self.night;
        (night.play.stage, night.play.current_game, night.due_at, night.wake_at) =
            (stage, None, None, None);
        let Some((weekly, starts_at)) =
            night.plan.weekly.as_ref().and_then(|it| it.next(unix_now()))
        else {
            return Ok(self);
        };
        let plan = Plan { weekly: Some(weekly), ..night.plan.clone() };
        let (app, home, planner) = (self.app, night.home.clone(), night.planner);
        // Next week's card must come after this week's last message, which is queued at `self.now`.
        let later = self.now + 1;
        create(app, self.save().await?, home, planner, plan, Some(starts_at), later).await
    }
}

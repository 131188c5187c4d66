//! Planning a night, and changing the plan.

use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::{CHECK_IN, NightRefusal, NightTx};
use crate::chat::Chat;
use crate::game_api::{DynGame, games};
use crate::host::Error;
use crate::model::night::{Attendance, Night, Plan, Play, Stage, Weekly};
use crate::model::{Community, NightId, NightPost, PlayerId};
use crate::runtime::App;
use crate::settings;
use crate::store::{Tx, new_id};
use crate::time::{DAY, HOUR, MINUTE, local_time, unix_now, unix_time};

/// The most nights that one server can have planned or under way.
pub const MOST_NIGHTS: usize = 5;
pub const FURTHEST_AHEAD: i64 = 60 * DAY;
pub const LONGEST_TITLE: usize = 40;
pub const ARENA_MINUTES: RangeInclusive<i64> = 15..=180;
/// How long a night with no time waits for its organiser's Start.
const WAIT_FOR_START: i64 = HOUR;

/// The games that a night can be played in, of those that the community has on.
pub fn night_games(community: &Community) -> impl DoubleEndedIterator<Item = &'static dyn DynGame> {
    games()
        .iter()
        .copied()
        .filter(|game| game.info().night.is_some() && settings::is_enabled(community, game.id()))
}

/// Plans a night and posts its card. With no `starts_at`, it waits for Start.
pub async fn plan<'a>(
    app: &'a App,
    mut tx: Tx,
    home: &Chat,
    planner: PlayerId,
    plan: Plan,
    starts_at: Option<i64>,
) -> Result<Result<NightTx<'a>, NightRefusal>, Error> {
    let community = home.community.as_deref().ok_or(Error::NoMatch)?;
    tx.lock_community(community).await?;
    let circle = tx.circle(community).await?;
    let others = tx.open_nights(&circle).await?;
    let is_same = |other: &Night| match (other.starts_at, starts_at) {
        (Some(a), Some(b)) => (a - b).abs() < MINUTE,
        (a, b) => a == b,
    };
    if others.iter().any(|other| is_same(other) && other.plan.game == plan.game) {
        return Ok(Err(NightRefusal::Duplicate));
    }
    if others.iter().filter(|other| other.community() == community).count() >= MOST_NIGHTS {
        return Ok(Err(NightRefusal::TooMany));
    }
    create(app, tx, home.clone(), Some(planner), plan, starts_at, 0).await.map(Ok)
}

/// The card takes its place in its chats' queues no earlier than `queued_at`.
pub(super) async fn create(
    app: &App,
    mut tx: Tx,
    home: Chat,
    planner: Option<PlayerId>,
    plan: Plan,
    starts_at: Option<i64>,
    queued_at: i64,
) -> Result<NightTx<'_>, Error> {
    let (id, play) = (NightId(new_id()), Play::default());
    let mut night = Night { id, home, planner, starts_at, due_at: None, wake_at: None, plan, play };
    night.set_time(starts_at);
    tx.save_night(&night).await?;
    let mut night_tx = NightTx::lock(app, tx, id).await?;
    night_tx.now = night_tx.now.max(queued_at);
    night_tx.post(NightPost::Card).await?;
    Ok(night_tx)
}

impl NightTx<'_> {
    /// Moves a night that has not begun, and posts its card again. Everyone must check in anew.
    pub async fn move_to(&mut self, starts_at: i64) -> Result<(), Error> {
        self.night.set_time(Some(starts_at));
        self.night.play.is_late = false;
        self.night.play.undo_check_ins();
        self.post(NightPost::Card).await?;
        self.repost(NightPost::Card, None).await?;
        if self.night.play.stage == Stage::CheckIn {
            self.remind().await?;
        }
        Ok(())
    }

    pub fn require_unstarted(&self) -> Result<(), NightRefusal> {
        match self.night.play.stage {
            Stage::Planned | Stage::CheckIn => Ok(()),
            Stage::Running => Err(NightRefusal::Started),
            Stage::Finished | Stage::CalledOff(_) => Err(NightRefusal::Over),
        }
    }
}

impl Night {
    /// A night that is too near for a reminder takes every Join as a check-in.
    fn set_time(&mut self, starts_at: Option<i64>) {
        let now = unix_now();
        self.starts_at = starts_at;
        (self.play.stage, self.due_at) = match starts_at {
            None => (Stage::CheckIn, Some(now + WAIT_FOR_START)),
            Some(at) if at - CHECK_IN <= now => (Stage::CheckIn, Some(at)),
            Some(at) => (Stage::Planned, Some(at - CHECK_IN)),
        };
    }
}

impl Play {
    pub(super) fn undo_check_ins(&mut self) {
        for entrant in self.entrants.iter_mut().filter(|entrant| entrant.attendance.is_in()) {
            entrant.attendance = Attendance::Coming;
        }
    }
}

impl Weekly {
    /// A night at the same time on the clocks of `zone`, every week from `starts_at`.
    pub fn new(starts_at: i64, zone: &TimeZone) -> Self {
        let name = zone.iana_name().unwrap_or("UTC").to_owned();
        Self { zone: name, local: local_time(starts_at, zone).to_string(), empty_weeks: 0 }
    }

    /// The first later night of the series that leaves time to check in, and its Unix time.
    pub(super) fn next(&self, now: i64) -> Option<(Self, i64)> {
        let (zone, local) = (TimeZone::get(&self.zone).ok()?, self.local.parse::<DateTime>().ok()?);
        let later = local
            .series(1.week())
            .skip(1)
            .map_while(|local| Some((local, unix_time(local, &zone)?)));
        let (local, at) = later.into_iter().find(|&(_, at)| at > now + CHECK_IN)?;
        Some((Self { local: local.to_string(), ..self.clone() }, at))
    }
}

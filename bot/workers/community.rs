//! Takes the steps of game nights, seasons, searches and morning posts as they come due.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use tokio::time::sleep;

use crate::community::{count_ended_match, morning, night, roles, search, season};
use crate::host::Error;
use crate::model::{MatchId, NightId};
use crate::runtime::{App, LeaseKey};
use crate::store;
use crate::time::SECOND;

const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// How often to look for the work that follows the calendar.
const CALENDAR_INTERVAL: i64 = 5 * SECOND;
/// Keeps a job that fails every time from filling the log.
const PAUSE_AFTER_FAILURE: i64 = 10 * SECOND;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Job {
    Count(MatchId),
    Night(NightId),
    Search,
    CloseSeason(String, i64),
    Morning(String),
}

/// The lease only keeps work from being done twice. That each step counts once rests on its own
/// transaction.
pub async fn run(app: Arc<App>) {
    let (mut paused, mut calendar_at) = (HashMap::new(), 0);
    while app.stopping.run_until_cancelled(sleep(POLL_INTERVAL)).await.is_some() {
        let Some(lease) = app.cluster.lease(LeaseKey::Upkeep) else { continue };
        let now = app.clock.now();
        paused.retain(|_, until| *until > now);
        // The scheduler reports a database outage, and the next round tries again.
        let Ok(jobs) = due_jobs(&app, now >= calendar_at).await else { continue };
        calendar_at = if now >= calendar_at { now + CALENDAR_INTERVAL } else { calendar_at };
        for job in jobs {
            if paused.contains_key(&job)
                || lease.cancellation().is_cancelled()
                || app.stopping.is_cancelled()
            {
                continue;
            }
            let done = AssertUnwindSafe(perform(&app, &job)).catch_unwind().await;
            match done.unwrap_or_else(|panic| Err(Error::from_panic(&*panic))) {
                Ok(()) => {}
                Err(Error::Store(error)) if app.may_retry(&error) || store::is_race(&error) => {}
                Err(error) => {
                    tracing::warn!("{job:?} has failed: {:?}", error.to_string());
                    paused.insert(job, now + PAUSE_AFTER_FAILURE);
                }
            }
        }
    }
}

async fn due_jobs(app: &App, with_calendar: bool) -> store::Result<Vec<Job>> {
    let mut tx = app.store.autocommit().await?;
    let mut jobs: Vec<_> = tx.ended_matches().await?.into_iter().map(Job::Count).collect();
    jobs.extend(tx.due_nights(app.clock.now()).await?.into_iter().map(Job::Night));
    jobs.extend(tx.has_seekers().await?.then_some(Job::Search));
    if with_calendar {
        let seasons = tx.open_seasons_before(season::last_closed_week() + 1).await?;
        jobs.extend(seasons.into_iter().map(|(community, week)| Job::CloseSeason(community, week)));
        jobs.extend(tx.due_mornings().await?.into_iter().map(Job::Morning));
    }
    Ok(jobs)
}

async fn perform(app: &App, job: &Job) -> Result<(), Error> {
    match job {
        Job::Count(id) => count_ended_match(app, *id).await,
        Job::Night(id) => night::advance(app, *id).await,
        Job::Search => search::sweep(app).await,
        Job::CloseSeason(community, week) => season::close(app, community, *week).await,
        Job::Morning(community) => morning::post(app, community).await,
    }
}

/// Moves the champions' roles. It is a task of its own, because it waits for a platform.
pub async fn move_roles(app: Arc<App>) {
    while app.stopping.run_until_cancelled(sleep(10 * POLL_INTERVAL)).await.is_some() {
        let work = async {
            let changes = app.store.autocommit().await?.due_role_changes(app.clock.now()).await?;
            for change in &changes {
                roles::apply(&app, change).await?;
            }
            Ok::<_, Error>(())
        };
        // Every change can safely be made again, so an error or a stop only puts it off.
        app.stopping.run_until_cancelled(work).await;
    }
}

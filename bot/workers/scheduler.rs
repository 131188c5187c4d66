//! Finds the matches with a deadline or an AI move due, and has the host advance them.

use std::sync::Arc;

use super::monitor;
use crate::host::{self, Error, set_aside_on_failure};
use crate::model::MatchId;
use crate::runtime::{App, JobPool, LeaseKey};
use crate::store;
use crate::time::SECOND;

pub async fn run(app: Arc<App>) {
    let mut job_pool = JobPool::new(&app, "timers");
    loop {
        let swept = sweep(&app, &mut job_pool).await;
        if !job_pool.wait(swept, &app.timers_changed).await {
            return;
        }
    }
}

/// Starts a job for each match that is due. Returns the time of the next sweep.
async fn sweep(app: &Arc<App>, job_pool: &mut JobPool<MatchId>) -> store::Result<i64> {
    let bit = |lease_key| if let LeaseKey::Timers(slice) = lease_key { 1 << slice } else { 0 };
    let (slices, soon) =
        (app.cluster.lease_keys().into_iter().map(bit).sum(), app.clock.now() + SECOND);
    let wakes = async {
        let mut tx = app.store.autocommit().await?;
        let (wakes, stored) = (tx.next_wakes(slices, soon).await?, tx.clock_time().await?);
        drop(tx);
        // Update the clock after the read, which may have blocked through a database outage.
        let jumped =
            app.clock.heartbeat_if_due(&app.store, app.cluster.peers() == 0, stored).await?;
        if jumped {
            app.wake_here();
        }
        Ok(wakes)
    };
    let wakes = wakes.await;
    app.health.set_database_out(wakes.as_ref().is_err_and(store::is_outage));
    let wakes = wakes?;
    let now = app.clock.now();
    for (id, at) in wakes {
        if at > now {
            return Ok(at.min(now + SECOND));
        }
        let Some(lease) = app.cluster.lease(LeaseKey::timers_of(id)) else { continue };
        let app = Arc::clone(app);
        job_pool.spawn(id, lease, async move {
            set_aside_on_failure(&app, id, process_match(&app, id)).await
        });
    }
    Ok(soon.min(now + SECOND))
}

async fn process_match(app: &App, id: MatchId) -> Result<(), Error> {
    let record = app.store.autocommit().await?.find_match(id).await?.ok_or(Error::NoMatch)?;
    // Test the platforms before a turn times out, so that an unnoticed outage costs nobody a turn.
    let tested = record.is_time_up(app.clock.now());
    if tested {
        monitor::refresh(app, &record.clocked_platforms()).await?;
    }
    host::advance(app, &record, tested).await
}

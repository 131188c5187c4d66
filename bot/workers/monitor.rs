//! Probes whether each platform accepts calls, and stores outages for every process to see.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, timeout};

use crate::chat::{Platform, PlatformClient, SendError};
use crate::runtime::{App, Link, PlatformHealth};
use crate::store;
use crate::time::{SECOND, millis};

const PROBE_TIMEOUT: Duration = Duration::from_secs(5);
/// How often a platform with no other traffic is probed.
const PROBE_IDLE_EVERY: Duration = Duration::from_secs(60);
const PROBE_AGAIN_AFTER: Duration = Duration::from_secs(1);
const STORE_EVERY: Duration = Duration::from_secs(1);
/// An ongoing outage is stored as ending this far ahead, so that it expires if this process dies.
const OUTAGE_LEASE: i64 = 5 * SECOND;

/// Keeps the health of [`Link::Sends`] up to date. A failed send only triggers a probe, because a
/// failure in one chat is not an outage.
pub async fn probe_sends(app: &App, platform: Platform, client: &dyn PlatformClient) {
    let health = app.health.of(platform);
    let (mut requests, mut failed) = (health.probe_requests(), false);
    health.up(Link::Sends);
    loop {
        if !failed && !health.is_down(Link::Sends) {
            timeout(PROBE_IDLE_EVERY, requests.changed()).await.ok();
        }
        let silent = || Err(SendError::Failed("it does not answer".into()));
        match timeout(PROBE_TIMEOUT, client.probe()).await.unwrap_or_else(|_| silent()) {
            Err(SendError::Failed(cause) | SendError::Unanswered(cause)) => {
                if std::mem::replace(&mut failed, true) {
                    health.down(Link::Sends, cause);
                }
            }
            _ => {
                let was_down = health.is_down(Link::Sends);
                failed = false;
                health.up(Link::Sends);
                if was_down {
                    app.wake_here();
                }
            }
        }
        sleep(PROBE_AGAIN_AFTER).await;
    }
}

pub async fn run(app: Arc<App>) {
    while app.stopping.run_until_cancelled(sleep(STORE_EVERY)).await.is_some() {
        for health in app.health.platforms() {
            // Errors are ignored: the scheduler reports database outages, and the next round
            // retries.
            store_outages(&app, health).await.ok();
        }
    }
}

/// Tests these platforms now, and brings their stored outages up to date.
pub async fn refresh(app: &App, platforms: &[Platform]) -> store::Result<()> {
    for &platform in platforms {
        let health = app.health.of(platform);
        health.refresh().await;
        store_outages(app, health).await?;
    }
    Ok(())
}

async fn store_outages(app: &App, health: &PlatformHealth) -> store::Result<()> {
    // Write one at a time, or an outage's older state could overwrite a newer one.
    static WRITING: Mutex<()> = Mutex::const_new(());
    let _writing = WRITING.lock().await;
    let outages = health.outages();
    if outages.is_empty() {
        return Ok(());
    }
    // Failing to connect is not an outage if another process is serving the platform.
    if app.client(health.platform).is_some() || !app.cluster.peers_serve(health.platform) {
        let (mut tx, now) = (app.store.write().await?, app.clock.now());
        let time_of = |instant: Instant| now - millis(instant.elapsed());
        for outage in &outages {
            let ends_at = outage.ended.map_or(now + OUTAGE_LEASE, time_of);
            tx.save_outage(outage.id, health.platform, time_of(outage.began)..ends_at).await?;
        }
        tx.commit().await?;
    }
    health.prune_outages(&outages);
    Ok(())
}

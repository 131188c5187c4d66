//! Deletes expired rows, in small transactions.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;

use crate::runtime::{App, LeaseKey};
use crate::time::{DAY, MINUTE, unix_now};
use crate::{host, store};

/// How long handled event ids are kept: longer than any platform keeps redelivering an event.
const EVENT_RETENTION: i64 = 3 * DAY;
const LOG_RETENTION: i64 = 30 * DAY;
const PRUNE_INTERVAL: i64 = 10 * MINUTE;
const POLL_INTERVAL: Duration = Duration::from_secs(1);

pub async fn run(app: Arc<App>) {
    let mut due_at = 0;
    while app.stopping.run_until_cancelled(sleep(POLL_INTERVAL)).await.is_some() {
        let began = app.clock.now();
        if began < due_at {
            continue;
        }
        app.pacer.prune();
        let mut is_behind = false;
        if let Some(_lease) = app.cluster.lease(LeaseKey::Upkeep) {
            let report = |error: &_| tracing::warn!("cannot prune yet: database: {error}");
            is_behind = prune(&app).await.inspect_err(report).unwrap_or(false);
        }
        due_at = if is_behind { 0 } else { began + PRUNE_INTERVAL };
    }
}

/// Deletes one batch of expired rows. Returns whether more may be left.
async fn prune(app: &App) -> store::Result<bool> {
    convert_bans(app).await?;
    let (now, mut tx) = (app.clock.now(), app.store.write().await?);
    let matches = tx.prune_matches(now - LOG_RETENTION).await?;
    let events = tx.prune_events(now - EVENT_RETENTION).await?;
    tx.prune_outages(now - LOG_RETENTION).await?;
    tx.prune_invitations(now).await?;
    tx.prune_codes(now).await?;
    tx.prune_moderation().await?;
    tx.prune_limit_uses().await?;
    tx.prune_bulletins().await?;
    tx.prune_nights().await?;
    tx.prune_seasons().await?;
    let standings = tx.prune_standings().await?;
    tx.commit().await?;
    // Budgets get their own short transaction, because every send waits on their rows.
    let mut tx = app.store.write().await?;
    tx.prune_budgets(unix_now()).await?;
    tx.commit().await?;
    // This too, because a match that starts meanwhile can make it fail.
    let mut tx = app.store.write().await?;
    tx.prune_contents().await?;
    tx.commit().await?;
    Ok(host::share_contents(app).await? || matches || events || standings)
}

/// Converts bans stored as short hashes to digests, one per transaction because digests are slow.
async fn convert_bans(app: &App) -> store::Result<()> {
    loop {
        let mut tx = app.store.write().await?;
        if !tx.convert_short_ban().await? {
            return Ok(());
        }
        tx.commit().await?;
    }
}

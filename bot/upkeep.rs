//! Deletes what has had its time, a little in each transaction.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::app::App;
use crate::clock::{DAY, unix_now};
use crate::fleet::Duty;
use crate::store;

/// Longer than any platform keeps repeating an event.
const EVENT_MEMORY: i64 = 3 * DAY;
const LOG_MEMORY: i64 = 30 * DAY;
const EVERY: Duration = Duration::from_mins(10);
const WHILE_BEHIND: Duration = Duration::from_secs(1);

pub async fn run(app: Arc<App>) {
    let work = async {
        loop {
            app.pacer.prune();
            let mut behind = false;
            if let Ok(_lease) = timeout(EVERY, app.fleet.granted(Duty::Upkeep)).await {
                let report = |error: &_| tracing::warn!("cannot prune yet: database: {error}");
                behind = prune(&app).await.inspect_err(report).unwrap_or(false);
            }
            sleep(if behind { WHILE_BEHIND } else { EVERY }).await;
        }
    };
    app.stopping.run_until_cancelled(work).await;
}

/// Returns whether more may be left.
async fn prune(app: &App) -> store::Result<bool> {
    convert_bans(app).await?;
    let (now, mut tx) = (app.clock.now(), app.store.write().await?);
    let matches = tx.prune_matches(now - LOG_MEMORY).await?;
    let events = tx.forget_events(now - EVENT_MEMORY).await?;
    tx.forget_outages(now - LOG_MEMORY).await?;
    tx.forget_invitations(now).await?;
    tx.forget_codes(now).await?;
    tx.prune_moderation().await?;
    let standings = tx.prune_standings().await?;
    tx.commit().await?;
    // Apart, since every send waits for these rows.
    let mut tx = app.store.write().await?;
    tx.forget_budgets(unix_now()).await?;
    tx.commit().await?;
    Ok(matches || events || standings)
}

/// Each in a transaction of its own, since a digest is slow to make.
async fn convert_bans(app: &App) -> store::Result<()> {
    loop {
        let mut tx = app.store.write().await?;
        if !tx.convert_short_ban().await? {
            return Ok(());
        }
        tx.commit().await?;
    }
}

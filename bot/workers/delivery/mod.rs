//! Sends and edits the messages that are marked out of date, in order for each chat and within its
//! rate budget. Only the newest state is sent, so ten changes during a wait cost one edit.

mod content;
mod post_sender;

use std::sync::Arc;
use std::time::Duration;

use crate::runtime::{App, JobPool, LeaseKey, Link};
use crate::store::{self, ChatKey};
use crate::time::SECOND;

/// The polling interval in case a wake-up is missed. Normally a commit wakes delivery at once.
const FALLBACK_POLL: i64 = 5 * SECOND;
/// Each scan is followed by a 1 ms pause per this many waiting chats, because a long queue makes
/// scans expensive.
const CHATS_PER_MILLISECOND: u64 = 4;

pub async fn run(app: Arc<App>) {
    let mut job_pool = JobPool::new(&app, "delivery");
    let (mut leases, mut must_resend) = (app.cluster.changes(), true);
    loop {
        // A lease's previous holder, or this process before an outage, may have sent a message
        // without recording it.
        must_resend |= leases.has_changed().unwrap_or(false);
        leases.mark_unchanged();
        let dispatched = dispatch(&app, &mut job_pool, must_resend).await;
        must_resend = dispatched.is_err();
        if !job_pool.wait(dispatched, &app.posts_changed).await {
            return;
        }
    }
}

/// Starts a delivery job for each chat that is ready. Returns the time of the next scan.
async fn dispatch(
    app: &Arc<App>,
    job_pool: &mut JobPool<ChatKey>,
    must_resend: bool,
) -> store::Result<i64> {
    if must_resend {
        let mut tx = app.store.write().await?;
        tx.resend_waiting_posts().await?;
        tx.commit().await?;
    }
    let chats = app.store.autocommit().await?.waiting_chats().await?;
    let (now, pause) = (app.clock.now(), chats.len() as u64 / CHATS_PER_MILLISECOND);
    let mut next = now + FALLBACK_POLL;
    for (chat, ready_at) in chats {
        let chat_key = ChatKey::from(&chat);
        let is_down = app.health.of(chat_key.platform).is_down(Link::Sends);
        if is_down || job_pool.is_busy(&chat_key) {
            continue;
        }
        let Some(lease) = app.cluster.lease(LeaseKey::sends_in(&chat_key)) else { continue };
        if ready_at > now {
            next = next.min(ready_at);
        } else {
            job_pool.spawn(
                chat_key,
                lease.clone(),
                post_sender::serve(Arc::clone(app), chat, lease),
            );
        }
    }
    if pause > 1 {
        tokio::time::sleep(Duration::from_millis(pause).min(Duration::from_secs(1))).await;
    }
    Ok(next)
}

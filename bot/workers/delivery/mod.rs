//! Sends and edits the messages that are marked out of date, in order for each chat and within its
//! rate budget. Only the newest state is sent, so ten changes during a wait cost one edit.

mod content;
mod post_sender;
mod tapped;

use std::sync::Arc;
use std::time::{Duration, Instant};

use self::post_sender::{PostSender, Route};
pub use self::tapped::{TappedMessage, serve_forwarded_taps};
use crate::chat::Place;
use crate::host::Error;
use crate::runtime::{App, JobPool, Lease, LeaseKey, Link, send_budget};
use crate::store::{self, ChatKey, WaitingPost};
use crate::time::{SECOND, millis};

/// The polling interval in case a wake-up is missed. Normally a commit wakes delivery at once.
const FALLBACK_POLL: i64 = 5 * SECOND;
/// Each scan is followed by a 1 ms pause per this many waiting posts, because a long queue makes
/// scans expensive.
const POSTS_PER_MILLISECOND: u64 = 4;
/// The sends of a chat's burst that onlookers' boards leave for others, unless they have waited for
/// [`ONLOOKERS_PATIENCE`].
const SPARE_SENDS: u32 = 3;
const ONLOOKERS_PATIENCE: i64 = 30 * SECOND;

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
    let posts = app.store.autocommit().await?.waiting_posts().await?;
    let (now, pause) = (app.clock.now(), posts.len() as u64 / POSTS_PER_MILLISECOND);
    let mut next = now + FALLBACK_POLL;
    for post in posts {
        let chat_key = ChatKey::from(&post.chat);
        let message = post.message.clone().map(|message| (chat_key.clone(), message));
        if let Some(claim) = message.and_then(|message| app.message_claims.get(&message)) {
            if post.not_before <= now {
                claim.work.notify_one();
            }
            continue;
        }
        if app.health.of(chat_key.platform).is_down(Link::Sends) || job_pool.is_busy(&chat_key) {
            continue;
        }
        let Some(lease) = app.cluster.lease(LeaseKey::sends_in(&chat_key)) else { continue };
        match ready_at(app, &post, now) {
            at if at > now => next = next.min(at),
            _ => job_pool.spawn(chat_key, lease.clone(), serve(Arc::clone(app), post.chat, lease)),
        }
    }
    if pause > 1 {
        tokio::time::sleep(Duration::from_millis(pause).min(Duration::from_secs(1))).await;
    }
    Ok(next)
}

fn ready_at(app: &App, post: &WaitingPost, now: i64) -> i64 {
    let client = app.client(post.chat.platform).filter(|_| post.is_for_onlookers);
    let Some(client) = client else { return post.not_before };
    let wait = app.pacer.backlog_sparing(client.chat_budgets(&post.chat), SPARE_SENDS);
    post.not_before.max((now + millis(wait)).min(post.dirty_since + ONLOOKERS_PATIENCE))
}

/// Delivers one of the chat's posts, when its budgets allow.
async fn serve(app: Arc<App>, chat: Place, lease: Lease) -> Result<(), Error> {
    let app = &*app;
    let budgets = app.client(chat.platform).ok_or(Error::NoMatch)?.budgets(&chat);
    let chat_key = ChatKey::from(&chat);
    let waiting = send_budget::wait(app, &chat_key, &budgets);
    // The post is chosen only after the wait, during which the matches may change.
    let is_due = lease.cancellation().run_until_cancelled(waiting).await.is_some();
    if !is_due || !deliver_next(app, &chat_key).await? {
        send_budget::refund(app, &budgets).await;
    }
    Ok(())
}

/// Returns whether the chat's budget was used.
async fn deliver_next(app: &App, chat_key: &ChatKey) -> Result<bool, Error> {
    let route = Route::Chat { due_at: Instant::now() };
    let permit = app.render_permits.acquire().await.ok();
    let mut tx = app.store.read().await?;
    for post in tx.next_posts(chat_key, app.clock.now()).await? {
        let claim = match &post.sent {
            Some(sent) => app.message_claims.take((chat_key.clone(), sent.id.clone())),
            None => Some(Arc::default()),
        };
        // A message that is claimed has been tapped, and is edited in answer to that tap.
        let Some(claim) = claim else { continue };
        let Ok(_turn) = claim.turn.try_lock() else { continue };
        return PostSender::send(app, tx, post, route, permit).await;
    }
    Ok(false)
}

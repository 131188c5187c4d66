//! Brings marked messages up to date, in order for each chat and within its rate budget. It sends
//! only the newest state, so ten changes during a wait cost one edit.

mod courier;
mod reply;
pub mod turns;

use std::sync::Arc;
use std::time::Duration;

pub use reply::paced;

use crate::app::App;
use crate::clock::SECOND;
use crate::crew::Crew;
use crate::fleet::Duty;
use crate::health::Link;
use crate::store::{self, Lane};

/// A commit wakes delivery at once; this is only for one that somehow did not.
const FALLBACK_POLL: i64 = 5 * SECOND;
/// A look costs more the more is waiting, so under load it is made less often.
const CHATS_PER_MILLISECOND: u64 = 4;

pub async fn run(app: Arc<App>) {
    let mut crew = Crew::new(&app, "delivery");
    let (mut leases, mut doubt) = (app.fleet.changes(), true);
    loop {
        // The last holder of a lease, or this one before an outage, may have sent what it never
        // recorded.
        doubt |= leases.has_changed().unwrap_or(false);
        leases.mark_unchanged();
        let dispatched = dispatch(&app, &mut crew, doubt).await;
        doubt = dispatched.is_err();
        if !crew.rest(dispatched, &app.posts_changed).await {
            return;
        }
    }
}

/// Returns when to look again.
async fn dispatch(app: &Arc<App>, crew: &mut Crew<Lane>, doubt: bool) -> store::Result<i64> {
    if doubt {
        let mut tx = app.store.write().await?;
        tx.doubt_waiting_posts().await?;
        tx.commit().await?;
    }
    let chats = app.store.glance().await?.waiting_chats().await?;
    let (now, pause) = (app.clock.now(), chats.len() as u64 / CHATS_PER_MILLISECOND);
    let mut next = now + FALLBACK_POLL;
    for (chat, ready_at) in chats {
        let lane = Lane::from(&chat);
        let is_down = app.health.of(lane.platform).is_down(Link::Sends);
        if is_down || crew.is_busy(&lane) {
            continue;
        }
        let Some(lease) = app.fleet.lease(Duty::sends_in(&lane)) else { continue };
        if ready_at > now {
            next = next.min(ready_at);
        } else {
            crew.assign(lane, lease.clone(), courier::serve(Arc::clone(app), chat, lease));
        }
    }
    if pause > 1 {
        tokio::time::sleep(Duration::from_millis(pause).min(Duration::from_secs(1))).await;
    }
    Ok(next)
}

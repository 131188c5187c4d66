//! Brings marked messages up to date, in order for each chat and within its rate budget. It sends
//! only the newest state, so ten changes during a wait cost one edit.

mod courier;
mod reply;

use std::sync::Arc;

pub use reply::paced;

use crate::app::App;
use crate::clock::SECOND;
use crate::crew::Crew;
use crate::store::{self, Lane};

/// A commit wakes delivery at once; this is only for one that somehow did not.
const FALLBACK_POLL: i64 = 5 * SECOND;

pub async fn run(app: Arc<App>) {
    let mut crew = Crew::new(&app, "delivery");
    loop {
        let dispatched = dispatch(&app, &mut crew).await;
        if !crew.rest(dispatched, &app.posts_changed).await {
            return;
        }
    }
}

/// Returns when to look again.
async fn dispatch(app: &Arc<App>, crew: &mut Crew<Lane>) -> store::Result<i64> {
    let lanes = app.store.read().await?.waiting_lanes().await?;
    let now = app.clock.now();
    let mut next = now + FALLBACK_POLL;
    for (lane, ready_at) in lanes {
        let Some(outlet) = app.outlets.get(&lane.platform).cloned() else { continue };
        if ready_at > now {
            next = next.min(ready_at);
        } else {
            let app = Arc::clone(app);
            crew.assign(lane.clone(), async move { courier::serve(&app, &*outlet, &lane).await });
        }
    }
    Ok(next)
}

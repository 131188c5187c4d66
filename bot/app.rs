//! What every part of the running bot shares.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::chat::{Outlet, Platform};
use crate::clock::Clock;
use crate::pacer::Pacer;
use crate::replays;
use crate::store::{self, Store, Tx};

pub struct App {
    pub store: Store,
    /// The data folder.
    pub data: PathBuf,
    /// As the scheduler last found it, so that users need not wait to be told.
    pub database_out: AtomicBool,
    pub clock: Clock,
    pub pacer: Pacer,
    /// The platforms that this process serves.
    pub outlets: HashMap<Platform, Arc<dyn Outlet>>,
    pub replays: replays::Queue,
    pub timers_changed: Notify,
    pub posts_changed: Notify,
    pub stopping: CancellationToken,
    /// Work in hand, which a clean stop waits for.
    pub tasks: TaskTracker,
}

impl App {
    pub fn outlet(&self, platform: Platform) -> Option<&dyn Outlet> {
        self.outlets.get(&platform).map(Arc::as_ref)
    }

    /// Begins the one transaction in which an event has its effect. `None` if it has had it.
    pub async fn claim(&self, platform: Platform, event: &str) -> store::Result<Option<Tx>> {
        let mut tx = self.store.write().await?;
        let event = format!("{}:{event}", platform.name());
        Ok(tx.claim_event(&event, self.clock.now()).await?.then_some(tx))
    }

    /// Call after a commit that may have moved a deadline or marked a message.
    pub fn wake(&self) {
        self.timers_changed.notify_one();
        self.posts_changed.notify_one();
    }
}

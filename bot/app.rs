//! What every part of the running bot shares.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use tokio::sync::{Notify, Semaphore};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::chat::{Outlet, Platform};
use crate::clock::{Clock, SECOND};
use crate::fleet::Fleet;
use crate::metrics::Metrics;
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
    pub fleet: Arc<Fleet>,
    pub metrics: Metrics,
    /// One for each core. A board that waits for one is read only afterwards, so a busy process
    /// skips frames.
    pub easels: Semaphore,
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
        self.wake_here();
        self.fleet.tell_peers();
    }

    /// The same where the next deadline is known. The scheduler looks every second by itself.
    pub fn wake_for(&self, deadline: Option<i64>) {
        if deadline.is_some_and(|at| at < self.clock.now() + SECOND) {
            self.timers_changed.notify_one();
        }
        self.posts_changed.notify_one();
        self.fleet.tell_peers();
    }

    pub fn wake_here(&self) {
        self.timers_changed.notify_one();
        self.posts_changed.notify_one();
    }
}

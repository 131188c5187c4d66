//! What every part of the running bot shares.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::chat::{Outlet, Platform};
use crate::clock::Clock;
use crate::pacer::Pacer;
use crate::store::Store;

pub struct App {
    pub store: Store,
    /// As the scheduler last found it, so that users need not wait to be told.
    pub database_out: AtomicBool,
    pub clock: Clock,
    pub pacer: Pacer,
    /// The platforms that this process serves.
    pub outlets: HashMap<Platform, Arc<dyn Outlet>>,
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

    /// Call after a commit that may have moved a deadline or marked a message.
    pub fn wake(&self) {
        self.timers_changed.notify_one();
        self.posts_changed.notify_one();
    }
}

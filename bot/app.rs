//! What every part of the running bot shares.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use tokio::sync::{Notify, Semaphore};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::chat::{Platform, PlatformClient, SendError};
use crate::clock::{Clock, SECOND};
use crate::cluster::Cluster;
use crate::health::{Health, Link};
use crate::metrics::Metrics;
use crate::pacer::Pacer;
use crate::replays;
use crate::store::{self, Store, Tx};

pub struct App {
    pub store: Store,
    /// The data folder.
    pub data: PathBuf,
    /// The operator's own privacy policy.
    pub privacy_url: Option<url::Url>,
    pub health: Health,
    pub clock: Clock,
    pub pacer: Pacer,
    pub cluster: Arc<Cluster>,
    pub metrics: Metrics,
    /// One for each core. A board that waits for one is read only afterwards, so a busy process
    /// skips frames.
    pub render_permits: Semaphore,
    /// The platforms that this process is set up for. Each is filled in once it has connected.
    pub clients: HashMap<Platform, OnceLock<Arc<dyn PlatformClient>>>,
    pub replays: replays::Queue,
    pub timers_changed: Notify,
    pub posts_changed: Notify,
    pub stopping: CancellationToken,
    /// Work in hand, which a clean stop waits for.
    pub tasks: TaskTracker,
}

impl App {
    pub fn client(&self, platform: Platform) -> Option<&dyn PlatformClient> {
        self.clients.get(&platform)?.get().map(Arc::as_ref)
    }

    pub fn shared_client(&self, platform: Platform) -> Option<Arc<dyn PlatformClient>> {
        self.clients.get(&platform)?.get().cloned()
    }

    /// Counts a send, and has the platform tested if it failed.
    pub fn note_send(&self, platform: Platform, error: Option<&SendError>) {
        self.metrics.sent(platform, error);
        match error {
            None => self.health.of(platform).renew(Link::Sends),
            Some(SendError::Failed(_) | SendError::Unanswered(_)) => {
                self.health.of(platform).request_test();
            }
            Some(_) => {}
        }
    }

    /// Notes a failure of the storage. Returns whether the same work is worth trying again later.
    pub fn may_retry(&self, error: &store::Error) -> bool {
        self.health.note_storage_error(error);
        store::is_outage(error) && !self.stopping.is_cancelled()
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
        self.cluster.tell_peers();
    }

    /// The same where the next deadline is known. The scheduler looks every second by itself.
    pub fn wake_for(&self, deadline: Option<i64>) {
        if deadline.is_some_and(|at| at < self.clock.now() + SECOND) {
            self.timers_changed.notify_one();
        }
        self.posts_changed.notify_one();
        self.cluster.tell_peers();
    }

    pub fn wake_here(&self) {
        self.timers_changed.notify_one();
        self.posts_changed.notify_one();
    }
}

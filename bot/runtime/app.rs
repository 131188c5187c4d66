//! What every part of the running bot shares.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::thread::available_parallelism;

use tokio::sync::{Notify, Semaphore, broadcast, mpsc};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use turnstone_render::Lang;

use super::{
    Claims, Clock, Cluster, DoubleTaps, ForwardedTap, Health, LeaseManager, Link, Metrics, Pacer,
};
use crate::chat::{Place, Platform, PlatformClient, SendError};
use crate::model::Match;
use crate::store::{self, ChatKey, Store, Tx};
use crate::time::SECOND;

const MOST_WAITING_REPLAYS: usize = 4;
const MOST_FORWARDED_TAPS: usize = 1024;

/// The operator's settings that the running bot needs.
#[derive(Default)]
pub struct Options {
    pub platforms: Vec<Platform>,
    pub data: PathBuf,
    pub privacy_url: Option<url::Url>,
    pub pacing: bool,
}

/// A request to draw a finished match as a GIF, and to post it in a chat.
pub struct ReplayRequest {
    pub record: Match,
    pub place: Place,
    pub lang: Lang,
    pub event: String,
}

pub struct App {
    pub store: Store,
    /// The data folder.
    pub data: PathBuf,
    /// The operator's own privacy policy.
    pub privacy_url: Option<url::Url>,
    pub health: Health,
    pub clock: Clock,
    pub pacer: Pacer,
    pub reply_queues: Claims<ChatKey>,
    /// The messages, by chat and id, that a task of this process is about to edit.
    pub message_claims: Claims<(ChatKey, String)>,
    /// The taps that other processes have answered, and whose messages they may not edit.
    pub forwarded_taps: broadcast::Sender<ForwardedTap>,
    pub double_taps: DoubleTaps,
    pub cluster: Arc<Cluster>,
    pub metrics: Metrics,
    /// Limits concurrent drawing to about one board per core. A board's state is read only after it
    /// gets a permit, so a busy process skips frames.
    pub render_permits: Semaphore,
    /// A client for each configured platform, set once that platform has connected.
    clients: HashMap<Platform, OnceLock<Arc<dyn PlatformClient>>>,
    pub replays: mpsc::Sender<ReplayRequest>,
    pub timers_changed: Notify,
    pub posts_changed: Notify,
    pub stopping: CancellationToken,
    /// The running tasks, which a clean shutdown waits for.
    pub tasks: TaskTracker,
}

impl App {
    /// Joins the cluster of processes on the database, but spawns no tasks. Also returns the lease
    /// manager and the replay queue, for the caller to run.
    pub async fn new(
        store: Store,
        options: Options,
    ) -> store::Result<(Arc<Self>, LeaseManager, mpsc::Receiver<ReplayRequest>)> {
        let Options { platforms, data, privacy_url, pacing } = options;
        let stopping = CancellationToken::new();
        let (replays, replay_orders) = mpsc::channel(MOST_WAITING_REPLAYS);
        let lease_manager = LeaseManager::join(&store, &stopping).await?;
        let cluster = lease_manager.cluster();
        let health = Health::new(platforms.iter().copied());
        health.platforms().iter().for_each(|platform| platform.connecting(Link::Start));
        let app = Self {
            clock: Clock::start(&store, cluster.peers() == 0).await?,
            store,
            data,
            privacy_url,
            health,
            pacer: Pacer::new(pacing),
            reply_queues: Claims::default(),
            message_claims: Claims::default(),
            forwarded_taps: broadcast::Sender::new(MOST_FORWARDED_TAPS),
            double_taps: DoubleTaps::default(),
            cluster,
            metrics: Metrics::default(),
            render_permits: Semaphore::new(
                available_parallelism().map_or(2, |cores| cores.get().max(2)),
            ),
            clients: platforms.into_iter().map(|platform| (platform, OnceLock::new())).collect(),
            replays,
            timers_changed: Notify::new(),
            posts_changed: Notify::new(),
            stopping,
            tasks: TaskTracker::new(),
        };
        Ok((Arc::new(app), lease_manager, replay_orders))
    }

    /// Registers a connected platform, so that this process takes its share of that platform's
    /// sends.
    pub fn add_client(&self, platform: Platform, client: Arc<dyn PlatformClient>) {
        self.clients[&platform].get_or_init(|| client);
        self.cluster.add_capability(|offer| offer.platforms.push(platform));
        self.health.of(platform).release(Link::Start);
    }

    pub fn client(&self, platform: Platform) -> Option<&dyn PlatformClient> {
        self.clients.get(&platform)?.get().map(Arc::as_ref)
    }

    pub fn clients(&self) -> Vec<&dyn PlatformClient> {
        self.clients.keys().filter_map(|&platform| self.client(platform)).collect()
    }

    pub fn shared_client(&self, platform: Platform) -> Option<Arc<dyn PlatformClient>> {
        self.clients.get(&platform)?.get().cloned()
    }

    /// Counts a send, and requests a health check of the platform if the send failed.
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

    /// Records a storage error. Returns whether the work is worth retrying later.
    pub fn may_retry(&self, error: &store::Error) -> bool {
        self.health.note_storage_error(error);
        store::is_outage(error) && !self.stopping.is_cancelled()
    }

    /// Begins the transaction that handles an event. `None` if the event was already handled.
    pub async fn claim(&self, platform: Platform, event: &str) -> store::Result<Option<Tx>> {
        let mut tx = self.store.write().await?;
        let event = format!("{}:{event}", platform.name());
        Ok(tx.claim_event(&event, self.clock.now()).await?.then_some(tx))
    }

    /// Wakes the scheduler and delivery in every process. Call it after a commit that may have
    /// moved a deadline or made a post dirty.
    pub fn wake(&self) {
        self.wake_here();
        self.cluster.tell_peers();
    }

    /// Like [`Self::wake`], but wakes this process's scheduler only for a deadline within a second,
    /// since the scheduler polls every second anyway.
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

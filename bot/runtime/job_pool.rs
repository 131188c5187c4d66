//! Background jobs with at most one at a time for each key.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::task::{Id, JoinSet};

use super::{App, Lease};
use crate::store;
use crate::time::{SECOND, duration};

/// Keeps a failing job from spinning.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(2);

pub struct JobPool<K> {
    app: Arc<App>,
    name: &'static str,
    jobs: JoinSet<()>,
    busy: HashMap<K, Id>,
    failing: bool,
}

impl<K: Eq + Hash> JobPool<K> {
    pub fn new(app: &Arc<App>, name: &'static str) -> Self {
        let (app, jobs) = (Arc::clone(app), JoinSet::new());
        Self { app, name, jobs, busy: HashMap::new(), failing: false }
    }

    pub fn is_busy(&self, key: &K) -> bool {
        self.busy.contains_key(key)
    }

    /// Does nothing if a job with this key is running.
    pub fn spawn<E: std::error::Error + Send>(
        &mut self,
        key: K,
        lease: Lease,
        job: impl Future<Output = Result<(), E>> + Send + 'static,
    ) {
        let (name, app) = (self.name, Arc::clone(&self.app));
        self.busy.entry(key).or_insert_with(|| {
            let job = async move {
                let done = job.await;
                drop(lease);
                if let Err(error) = done {
                    if let Some(error) = error.source().and_then(|it| it.downcast_ref()) {
                        app.health.note_storage_error(error);
                    }
                    tracing::warn!("{name}: {error}");
                    tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
                }
            };
            self.jobs.spawn(job).id()
        });
    }

    /// Waits until the time in `looked`, which is the result of the last poll for work, or until a
    /// job ends or `news` fires. Returns false when the bot is stopping, once the running jobs are
    /// done.
    pub async fn wait(&mut self, looked: store::Result<i64>, news: &Notify) -> bool {
        match (&looked, self.failing) {
            (Err(error), false) => tracing::error!("{}: database: {error}", self.name),
            (Ok(_), true) => tracing::info!("{}: the database is back", self.name),
            _ => {}
        }
        self.failing = looked.is_err();
        let wait = looked.map_or(SECOND, |until| until - self.app.clock.now());
        let mut ended = tokio::select! {
            () = self.app.stopping.cancelled() => {
                while self.jobs.join_next().await.is_some() {}
                return false;
            }
            () = news.notified() => None,
            () = tokio::time::sleep(duration(wait)) => None,
            Some(ended) = self.jobs.join_next_with_id() => Some(ended),
        };
        while let Some(job) = ended.take().or_else(|| self.jobs.try_join_next_with_id()) {
            let id = job.map_or_else(|panic| panic.id(), |(id, ())| id);
            self.busy.retain(|_, running| *running != id);
        }
        true
    }
}

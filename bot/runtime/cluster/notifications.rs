//! How processes wake each other. Notifications only cut latency, since each process also polls.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use tokio::sync::{Mutex, Notify};
use tokio::time::sleep;

use crate::chat::Place;
use crate::runtime::App;
use crate::store::{self, Listener, Store};

/// Commits within this interval are batched into one notification.
const RELAY_EVERY: Duration = Duration::from_millis(20);
const RECONNECT_EVERY: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Notification {
    /// A deadline may have moved, or a post may have become dirty.
    Work,
    /// A process has come or gone, or given up a lease.
    #[strum(serialize = "roster")]
    Membership,
    /// A [`ForwardedTap`] follows, as JSON.
    Tap,
}

/// A tap that one process has answered, for the process that sends to its chat.
#[derive(Clone, Serialize, Deserialize)]
pub struct ForwardedTap {
    pub place: Place,
    pub message: String,
    /// Another place and id for that message, under which it can be edited outside the rate budget.
    pub alias: (Place, String),
}

impl ForwardedTap {
    /// A failure is harmless: the message is then edited within the budget.
    pub async fn send(&self, app: &App) -> store::Result<()> {
        let json = serde_json::to_string(self).unwrap_or_default();
        let news = format!("{} {} {json}", <&str>::from(Notification::Tap), app.cluster.id);
        app.store.autocommit().await?.announce(&news).await
    }
}

pub struct NotifyChannel {
    pub store: Store,
    pub membership_changed: Notify,
    process: String,
    listener: Mutex<Listener>,
    backend: AtomicI64,
}

impl NotifyChannel {
    pub async fn connect(store: Store, process: i64) -> store::Result<Self> {
        let listener = Listener::connect(&store).await?;
        let (backend, process) = (listener.backend.into(), process.to_string());
        let (listener, membership_changed) = (listener.into(), Notify::new());
        Ok(Self { store, membership_changed, process, listener, backend })
    }

    /// The Postgres backend pid of the listener, by which other processes tell that this one is
    /// alive.
    pub fn backend(&self) -> i64 {
        self.backend.load(Ordering::Relaxed)
    }

    pub async fn notify(&self, news: Notification) -> store::Result<()> {
        let news = format!("{} {}", <&str>::from(news), self.process);
        self.store.autocommit().await?.announce(&news).await
    }

    /// Notifies the other processes of this process's commits. Never returns.
    pub async fn relay(&self, app: &App) {
        loop {
            app.cluster.committed.notified().await;
            self.notify(Notification::Work).await.ok();
            sleep(RELAY_EVERY).await;
        }
    }

    /// Handles the other processes' notifications, and reconnects when needed. Never returns.
    pub async fn listen(&self, app: &App) {
        let mut listener = self.listener.lock().await;
        loop {
            while let Some(heard) = listener.next().await {
                let mut words = heard.splitn(3, ' ');
                let news = words.next().filter(|_| words.next() != Some(&self.process));
                match news.and_then(|news| news.parse().ok()) {
                    Some(Notification::Tap) => {
                        if let Ok(tap) = serde_json::from_str(words.next().unwrap_or_default()) {
                            app.forwarded_taps.send(tap).ok();
                        }
                    }
                    Some(Notification::Work) => app.wake_here(),
                    Some(Notification::Membership) => self.membership_changed.notify_one(),
                    None => {}
                }
            }
            *listener = loop {
                match Listener::connect(&self.store).await {
                    Ok(listener) => break listener,
                    Err(_) => sleep(RECONNECT_EVERY).await,
                }
            };
            self.backend.store(listener.backend, Ordering::Relaxed);
            self.membership_changed.notify_one();
            app.wake_here();
        }
    }
}

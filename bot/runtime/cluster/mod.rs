//! This process's place among those that share the database. On SQLite it is the only one, and has
//! every duty for good.

mod lease_key;
mod lease_manager;
mod notifications;

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::{Notify, watch};
use tokio_util::sync::CancellationToken;

pub use self::lease_key::{Capabilities, LeaseKey, Shards};
pub use self::lease_manager::LeaseManager;
use crate::chat::Platform;

#[derive(Default)]
pub struct Cluster {
    leases: watch::Sender<HashMap<LeaseKey, Lease>>,
    /// This process's id among the others.
    pub id: i64,
    /// What this process can take on, which grows as its platforms connect.
    offer: watch::Sender<Capabilities>,
    /// The other processes' offers, at the last look.
    peers: watch::Sender<Vec<Capabilities>>,
    /// This process has committed something that may be another's to act on.
    committed: Notify,
}

/// The right to do a duty. No other process is handed it while a copy of this is alive, so a job
/// keeps one until it is done.
#[derive(Clone, Default)]
pub struct Lease(Arc<CancellationToken>);

impl Lease {
    /// Set when no more should be begun under it.
    pub fn ending(&self) -> &CancellationToken {
        &self.0
    }
}

impl Cluster {
    pub fn lease(&self, lease_key: LeaseKey) -> Option<Lease> {
        self.leases.borrow().get(&lease_key).filter(|lease| !lease.0.is_cancelled()).cloned()
    }

    /// Waits until the duty is this process's.
    pub async fn granted(&self, lease_key: LeaseKey) -> Lease {
        let mut changes = self.changes();
        loop {
            if let Some(lease) = self.lease(lease_key) {
                return lease;
            }
            changes.changed().await.ok();
        }
    }

    pub fn changes(&self) -> watch::Receiver<HashMap<LeaseKey, Lease>> {
        self.leases.subscribe()
    }

    pub fn lease_keys(&self) -> Vec<LeaseKey> {
        self.leases.borrow().keys().copied().collect()
    }

    /// How many other processes there were at the last look.
    pub fn peers(&self) -> usize {
        self.peers.borrow().len()
    }

    pub fn peers_serve(&self, platform: Platform) -> bool {
        self.peers.borrow().iter().any(|offer| offer.platforms.contains(&platform))
    }

    pub fn add_capability(&self, change: impl FnOnce(&mut Capabilities)) {
        self.offer.send_modify(change);
    }

    pub fn tell_peers(&self) {
        if self.peers() > 0 {
            self.committed.notify_one();
        }
    }
}

//! This process's membership in the cluster that shares the database. On SQLite there is only one
//! process, which holds every lease permanently.

mod lease_key;
mod lease_manager;
mod notifications;

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::{Notify, watch};
use tokio_util::sync::CancellationToken;

pub use self::lease_key::{Capabilities, LeaseKey, Shards};
pub use self::lease_manager::LeaseManager;
pub use self::notifications::ForwardedTap;
use crate::chat::Platform;

#[derive(Default)]
pub struct Cluster {
    leases: watch::Sender<HashMap<LeaseKey, Lease>>,
    /// This process's id in the cluster.
    pub id: i64,
    /// This process's capabilities, which grow as its platforms connect.
    offer: watch::Sender<Capabilities>,
    /// The other processes' capabilities, as of the last renewal.
    peers: watch::Sender<Vec<Capabilities>>,
    /// Notified when this process commits a change that another process may need to act on.
    committed: Notify,
}

/// The exclusive right to do a job. No other process gets the lease while a clone of this value is
/// alive, so a job keeps a clone until it is done.
#[derive(Clone, Default)]
pub struct Lease(Arc<CancellationToken>);

impl Lease {
    /// Cancelled when no new work should start under this lease.
    pub fn cancellation(&self) -> &CancellationToken {
        &self.0
    }
}

impl Cluster {
    pub fn lease(&self, lease_key: LeaseKey) -> Option<Lease> {
        self.leases.borrow().get(&lease_key).filter(|lease| !lease.0.is_cancelled()).cloned()
    }

    /// Waits until this process holds the lease.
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

    /// The number of other processes, as of the last renewal.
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

//! This process's place among those that share the database. On SQLite it is the only one, and has
//! every duty for good.

mod duty;
mod keeper;
mod news;

use std::collections::HashMap;
use std::sync::Arc;

use tokio::sync::{Notify, watch};
use tokio_util::sync::CancellationToken;

pub use self::duty::{Duty, Offer, Shards};
pub use self::keeper::Keeper;
use crate::chat::Platform;

#[derive(Default)]
pub struct Fleet {
    leases: watch::Sender<HashMap<Duty, Lease>>,
    /// This process's id among the others.
    pub id: i64,
    /// What this process can take on, which grows as its platforms connect.
    offer: watch::Sender<Offer>,
    /// The other processes' offers, at the last look.
    peers: watch::Sender<Vec<Offer>>,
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

impl Fleet {
    pub fn lease(&self, duty: Duty) -> Option<Lease> {
        self.leases.borrow().get(&duty).filter(|lease| !lease.0.is_cancelled()).cloned()
    }

    /// Waits until the duty is this process's.
    pub async fn granted(&self, duty: Duty) -> Lease {
        let mut changes = self.changes();
        loop {
            if let Some(lease) = self.lease(duty) {
                return lease;
            }
            changes.changed().await.ok();
        }
    }

    pub fn changes(&self) -> watch::Receiver<HashMap<Duty, Lease>> {
        self.leases.subscribe()
    }

    pub fn duties(&self) -> Vec<Duty> {
        self.leases.borrow().keys().copied().collect()
    }

    /// How many other processes there were at the last look.
    pub fn peers(&self) -> usize {
        self.peers.borrow().len()
    }

    pub fn peers_serve(&self, platform: Platform) -> bool {
        self.peers.borrow().iter().any(|offer| offer.platforms.contains(&platform))
    }

    pub fn extend_offer(&self, change: impl FnOnce(&mut Offer)) {
        self.offer.send_modify(change);
    }

    pub fn tell_peers(&self) {
        if self.peers() > 0 {
            self.committed.notify_one();
        }
    }
}

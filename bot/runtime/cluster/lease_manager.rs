//! Takes, renews and gives up this process's leases.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::lease_key::assigned_leases;
use super::notifications::{Notification, NotifyChannel};
use super::{Capabilities, Cluster, Lease, LeaseKey};
use crate::runtime::App;
use crate::store::{self, Store, new_id};
use crate::time::millis;

const RENEW_EVERY: Duration = Duration::from_secs(1);
/// The renewal interval while a lease is being handed over to another process.
const HANDOVER_EVERY: Duration = Duration::from_millis(100);
/// A process that does not renew for this long loses its leases. One that dies loses them at once.
const LEASE_TERM: Duration = Duration::from_secs(10);

pub struct LeaseManager {
    cluster: Arc<Cluster>,
    offer: watch::Receiver<Capabilities>,
    stopping: CancellationToken,
    /// `None` on SQLite.
    channel: Option<Arc<NotifyChannel>>,
    /// The leases that this process is giving up, but that a job still uses.
    leaving: Vec<(LeaseKey, Weak<CancellationToken>)>,
}

impl LeaseManager {
    /// Registers this process in the cluster, and takes its first leases.
    pub async fn join(store: &Store, stopping: &CancellationToken) -> store::Result<Self> {
        let (id, stopping) = (new_id(), stopping.clone());
        let cluster = Arc::new(Cluster { id, ..Cluster::default() });
        let offer = cluster.offer.subscribe();
        let mut lease_manager =
            Self { cluster, offer, stopping, channel: None, leaving: Vec::new() };
        match store.separate_pool() {
            None => lease_manager.hold_all(),
            Some(store) => {
                let channel = Arc::new(NotifyChannel::connect(store, id).await?);
                lease_manager.renew(&channel).await?;
                channel.notify(Notification::Membership).await?;
                lease_manager.channel = Some(channel);
            }
        }
        Ok(lease_manager)
    }

    pub fn cluster(&self) -> Arc<Cluster> {
        Arc::clone(&self.cluster)
    }

    /// Renews the leases until the bot is stopping and its jobs are done.
    pub async fn run(mut self, app: Arc<App>) {
        let Some(channel) = self.channel.clone() else {
            while app.stopping.run_until_cancelled(self.offer.changed()).await.is_some() {
                self.hold_all();
                app.wake_here();
            }
            return;
        };
        let keep = async {
            app.stopping.run_until_cancelled(self.keep(&app, &channel)).await;
            self.hold(&[]);
            while self.leaving.iter().any(|(_, lease)| lease.strong_count() > 0) {
                sleep(HANDOVER_EVERY / 10).await;
            }
            // If signing out fails, the closed connection tells the other processes instead.
            let unregister_process = async {
                channel.store.autocommit().await?.unregister_process(self.cluster.id).await?;
                channel.notify(Notification::Membership).await
            };
            timeout(RENEW_EVERY, unregister_process).await.ok();
        };
        tokio::select! {
            () = keep => {}
            () = channel.listen(&app) => {}
            () = channel.relay(&app) => {}
        }
    }

    async fn keep(&mut self, app: &App, channel: &NotifyChannel) {
        let mut renewed_at = Instant::now();
        loop {
            let pause = if self.leaving.is_empty() { RENEW_EVERY } else { HANDOVER_EVERY };
            tokio::select! {
                _ = timeout(pause, channel.membership_changed.notified()) => {}
                _ = self.offer.changed() => self.offer.mark_changed(),
            }
            match timeout(LEASE_TERM / 2, self.renew(channel)).await {
                Ok(Ok(gained)) => {
                    renewed_at = Instant::now();
                    if gained {
                        app.wake_here();
                    }
                }
                // Give up the leases, since peers may still reach the database. A lone process
                // keeps them, so that it can tell users about the outage.
                _ if renewed_at.elapsed() > LEASE_TERM / 2 && self.cluster.peers() > 0 => {
                    _ = self.hold(&[])
                }
                _ => {}
            }
        }
    }

    /// Renews this process's leases and rebalances them. Returns whether it gained a lease.
    async fn renew(&mut self, channel: &NotifyChannel) -> store::Result<bool> {
        let is_new_offer = self.offer.has_changed().unwrap_or(false);
        let offer = self.offer.borrow_and_update().clone();
        let mut tx = channel.store.autocommit().await?;
        let offer = serde_json::to_string(&offer).unwrap_or_default();
        tx.register_process(self.cluster.id, channel.backend(), &offer).await?;
        let removed = tx.remove_dead_processes(millis(LEASE_TERM)).await?;
        let processes = tx.processes().await?;
        let index = processes.iter().position(|(id, _)| *id == self.cluster.id);
        let offers = processes.iter().map(|(_, it)| serde_json::from_str(it).unwrap_or_default());
        let (index, mut offers) = (index.ok_or(store::Error::RowNotFound)?, Vec::from_iter(offers));
        let mut mine = assigned_leases(index, &offers);
        offers.remove(index);
        if self.cluster.peers.send_replace(offers).len() != processes.len() - 1 {
            tracing::info!("processes on this database: {}", processes.len());
        }

        self.leaving.retain(|(_, lease)| lease.strong_count() > 0);
        let in_use =
            self.cluster.lease_keys().into_iter().chain(self.leaving.iter().map(|it| it.0));
        let given_up = tx.keep_leases(self.cluster.id, &names(in_use.chain(mine.clone()))).await?;
        tx.take_leases(self.cluster.id, &names(mine.iter().copied())).await?;
        let held = tx.leases_of(self.cluster.id).await?;
        drop(tx);
        mine.retain(|lease_key| held.contains(&lease_key.to_string()));
        mine.retain(|lease_key| self.leaving.iter().all(|(busy, _)| busy != lease_key));
        let gained = self.hold(&mine);
        if removed + given_up > 0 || is_new_offer {
            channel.notify(Notification::Membership).await?;
        }
        Ok(gained)
    }

    /// Takes every lease that this process can serve, for when it is the only process.
    fn hold_all(&mut self) {
        let offer = self.offer.borrow_and_update().clone();
        self.hold(&assigned_leases(0, &[offer]));
    }

    /// Holds exactly these leases, and cancels the others. Returns whether any lease is new.
    fn hold(&mut self, lease_keys: &[LeaseKey]) -> bool {
        let mut gained = false;
        self.cluster.leases.send_if_modified(|leases: &mut HashMap<LeaseKey, Lease>| {
            for (lease_key, lease) in
                leases.extract_if(|lease_key, _| !lease_keys.contains(lease_key))
            {
                lease.0.cancel();
                self.leaving.push((lease_key, Arc::downgrade(&lease.0)));
            }
            for &lease_key in lease_keys {
                leases.entry(lease_key).or_insert_with(|| {
                    gained = true;
                    Lease(self.stopping.child_token().into())
                });
            }
            gained
        });
        gained
    }
}

fn names(lease_keys: impl Iterator<Item = LeaseKey>) -> String {
    lease_keys.map(|lease_key| lease_key.to_string()).collect::<Vec<_>>().join(" ")
}

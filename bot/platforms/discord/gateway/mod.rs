//! Runs a gateway connection for each shard that this process has leased. serenity's client is not
//! used, because it cannot go through a proxy and gives no control over resuming.

mod connection;
mod shard;
mod socket;

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use tokio::task::JoinSet;

use self::shard::Shard;
pub use self::socket::Socket;
use super::Discord;
use crate::runtime::{App, LeaseKey};

impl Discord {
    /// Listens until the bot stops, or Discord closes a connection for good.
    pub async fn run(self: Arc<Self>, app: Arc<App>) -> Result<()> {
        let (mut running, mut jobs) = (HashSet::new(), JoinSet::new());
        let mut leases = app.cluster.changes();
        while !app.stopping.is_cancelled() {
            for lease_key in app.cluster.lease_keys() {
                if let (LeaseKey::Shard { number, total }, Some(lease)) =
                    (lease_key, app.cluster.lease(lease_key))
                    && running.insert(lease_key)
                {
                    let shard =
                        Shard::new(Arc::clone(&app), Arc::clone(&self), [number, total], lease);
                    jobs.spawn(async move { shard.run().await.map(|()| lease_key) });
                }
            }
            tokio::select! {
                () = app.stopping.cancelled() => {}
                _ = leases.changed() => {}
                Some(ended) = jobs.join_next() => {
                    running.remove(&ended??);
                }
            }
        }
        jobs.join_all().await;
        Ok(())
    }
}

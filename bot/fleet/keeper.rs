//! Takes, renews and gives up this process's leases.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::duty::share;
use super::news::{News, Wire};
use super::{Duty, Fleet, Lease, Offer};
use crate::app::App;
use crate::clock::millis;
use crate::store::{self, Store, new_id};

const RENEW_EVERY: Duration = Duration::from_secs(1);
/// The same while a duty is on its way to another process.
const HANDOVER_EVERY: Duration = Duration::from_millis(100);
/// A process that is silent for this long loses its leases. One that dies loses them at once.
const TERM: Duration = Duration::from_secs(10);

pub struct Keeper {
    fleet: Arc<Fleet>,
    offer: watch::Receiver<Offer>,
    stopping: CancellationToken,
    /// `None` on SQLite.
    wire: Option<Arc<Wire>>,
    /// No longer this process's, and still in use by a job.
    leaving: Vec<(Duty, Weak<CancellationToken>)>,
}

impl Keeper {
    /// Takes the process's first leases.
    pub async fn join(store: &Store, stopping: &CancellationToken) -> store::Result<Self> {
        let (id, stopping) = (new_id(), stopping.clone());
        let fleet = Arc::new(Fleet { id, ..Fleet::default() });
        let offer = fleet.offer.subscribe();
        let mut keeper = Self { fleet, offer, stopping, wire: None, leaving: Vec::new() };
        match store.side_door() {
            None => keeper.hold_all(),
            Some(store) => {
                let wire = Arc::new(Wire::connect(store, id).await?);
                keeper.renew(&wire).await?;
                wire.tell(News::Roster).await?;
                keeper.wire = Some(wire);
            }
        }
        Ok(keeper)
    }

    pub fn fleet(&self) -> Arc<Fleet> {
        Arc::clone(&self.fleet)
    }

    /// Ends when the bot is stopping and its jobs are done.
    pub async fn run(mut self, app: Arc<App>) {
        let Some(wire) = self.wire.clone() else {
            while app.stopping.run_until_cancelled(self.offer.changed()).await.is_some() {
                self.hold_all();
                app.wake_here();
            }
            return;
        };
        let keep = async {
            app.stopping.run_until_cancelled(self.keep(&app, &wire)).await;
            self.hold(&[]);
            while self.leaving.iter().any(|(_, lease)| lease.strong_count() > 0) {
                sleep(HANDOVER_EVERY / 10).await;
            }
            // If this fails, the end of the connection says as much.
            let sign_out = async {
                wire.store.glance().await?.sign_out(self.fleet.id).await?;
                wire.tell(News::Roster).await
            };
            timeout(RENEW_EVERY, sign_out).await.ok();
        };
        tokio::select! {
            () = keep => {}
            () = wire.listen(&app) => {}
            () = wire.relay(&app) => {}
        }
    }

    async fn keep(&mut self, app: &App, wire: &Wire) {
        let mut renewed_at = Instant::now();
        loop {
            let pause = if self.leaving.is_empty() { RENEW_EVERY } else { HANDOVER_EVERY };
            tokio::select! {
                _ = timeout(pause, wire.roster_changed.notified()) => {}
                _ = self.offer.changed() => self.offer.mark_changed(),
            }
            match timeout(TERM / 2, self.renew(wire)).await {
                Ok(Ok(gained)) => {
                    renewed_at = Instant::now();
                    if gained {
                        app.wake_here();
                    }
                }
                // The others may still reach the database. A lone process stays to say that it is out.
                _ if renewed_at.elapsed() > TERM / 2 && self.fleet.peers() > 0 => {
                    _ = self.hold(&[])
                }
                _ => {}
            }
        }
    }

    /// Returns whether it gained a duty.
    async fn renew(&mut self, wire: &Wire) -> store::Result<bool> {
        let is_new_offer = self.offer.has_changed().unwrap_or(false);
        let offer = self.offer.borrow_and_update().clone();
        let mut tx = wire.store.glance().await?;
        let offer = serde_json::to_string(&offer).unwrap_or_default();
        tx.sign_in(self.fleet.id, wire.backend(), &offer).await?;
        let buried = tx.bury_processes(millis(TERM)).await?;
        let processes = tx.processes().await?;
        let index = processes.iter().position(|(id, _)| *id == self.fleet.id);
        let offers = processes.iter().map(|(_, it)| serde_json::from_str(it).unwrap_or_default());
        let (index, mut offers) = (index.ok_or(store::Error::RowNotFound)?, Vec::from_iter(offers));
        let mut mine = share(index, &offers);
        offers.remove(index);
        if self.fleet.peers.send_replace(offers).len() != processes.len() - 1 {
            tracing::info!("processes on this database: {}", processes.len());
        }

        self.leaving.retain(|(_, lease)| lease.strong_count() > 0);
        let in_use = self.fleet.duties().into_iter().chain(self.leaving.iter().map(|it| it.0));
        let given_up = tx.keep_leases(self.fleet.id, &names(in_use.chain(mine.clone()))).await?;
        tx.take_leases(self.fleet.id, &names(mine.iter().copied())).await?;
        let held = tx.leases_of(self.fleet.id).await?;
        drop(tx);
        mine.retain(|duty| held.contains(&duty.to_string()));
        mine.retain(|duty| self.leaving.iter().all(|(busy, _)| busy != duty));
        let gained = self.hold(&mine);
        if buried + given_up > 0 || is_new_offer {
            wire.tell(News::Roster).await?;
        }
        Ok(gained)
    }

    /// With no other process, every duty that it can do is its own.
    fn hold_all(&mut self) {
        let offer = self.offer.borrow_and_update().clone();
        self.hold(&share(0, &[offer]));
    }

    /// Returns whether any of these is new.
    fn hold(&mut self, duties: &[Duty]) -> bool {
        let mut gained = false;
        self.fleet.leases.send_if_modified(|leases: &mut HashMap<Duty, Lease>| {
            for (duty, lease) in leases.extract_if(|duty, _| !duties.contains(duty)) {
                lease.0.cancel();
                self.leaving.push((duty, Arc::downgrade(&lease.0)));
            }
            for &duty in duties {
                leases.entry(duty).or_insert_with(|| {
                    gained = true;
                    Lease(self.stopping.child_token().into())
                });
            }
            gained
        });
        gained
    }
}

fn names(duties: impl Iterator<Item = Duty>) -> String {
    duties.map(|duty| duty.to_string()).collect::<Vec<_>>().join(" ")
}

//! The faults. Each round has every kind, in an order that the seed draws.

use std::collections::BTreeMap;
use std::time::Duration;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use turnstone_games::Rng;

use super::Scene;
use crate::support::mishaps::Silence;
use crate::support::postgres::Cluster;
use crate::support::{Fault, own_postgres};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Blow {
    Kill,
    PostgresCrash,
    GatewayDrop,
    Repeats,
    Reordering,
    TooManyRequests,
    ServerErrors,
    Silence(Silence),
}

/// The rest of a round, whose last blow is always one more kill.
const ROUND: [Blow; 11] = [
    Blow::Kill,
    Blow::Kill,
    Blow::PostgresCrash,
    Blow::GatewayDrop,
    Blow::Repeats,
    Blow::Reordering,
    Blow::TooManyRequests,
    Blow::ServerErrors,
    Blow::Silence(Silence::Unheard),
    Blow::Silence(Silence::Unanswered),
    Blow::Silence(Silence::Endless),
];

pub struct Storm {
    rng: Rng,
    cluster: Option<Cluster>,
    coming: Vec<Blow>,
    counts: BTreeMap<String, u64>,
}

impl Storm {
    pub fn new(seed: u64, cluster: Option<Cluster>) -> Self {
        let rng = Rng::seed_from_u64(seed);
        Self { rng, cluster, coming: Vec::new(), counts: BTreeMap::new() }
    }

    pub fn kills(&self) -> u64 {
        self.counts.get("Kill").copied().unwrap_or(0)
    }

    /// Returns how long the players have until the next.
    pub async fn strike(&mut self, scene: &mut Scene<'_>) -> Duration {
        if self.coming.is_empty() {
            self.coming.extend(ROUND);
            self.coming.retain(|blow| *blow != Blow::PostgresCrash || self.cluster.is_some());
            self.coming.shuffle(&mut self.rng);
            self.coming.insert(0, Blow::Kill);
        }
        let blow = self.coming.pop().expect("a round has blows");
        *self.counts.entry(format!("{blow:?}")).or_default() += 1;
        let platforms = scene.stage.stand_ins();
        match blow {
            Blow::Kill => {
                let victim = self.rng.random_range(0..2);
                while !scene.bots.kill(victim).await {
                    scene.tick(true).await;
                }
            }
            Blow::PostgresCrash => self.crash_postgres(scene).await,
            Blow::GatewayDrop => scene.stage.drop_gateway(),
            Blow::Repeats => {
                let in_flight = scene.players.iter().flat_map(|player| &player.last);
                in_flight.map(|tap| &tap.sent).chain(scene.ledger.latest()).for_each(|sent| {
                    sent.deliver_again();
                });
            }
            Blow::Reordering => {
                platforms.for_each(|platform| platform.hold_updates());
                for _ in 0..10 {
                    scene.tick(true).await;
                }
                scene.ledger.latest().for_each(|sent| sent.deliver_again());
                scene.stage.stand_ins().for_each(|platform| platform.release_updates());
            }
            Blow::TooManyRequests => {
                platforms.for_each(|platform| platform.fail_next(2, Fault::TooManyRequests(1)));
            }
            Blow::ServerErrors => platforms.for_each(|it| it.fail_next(2, Fault::ServerError)),
            Blow::Silence(silence) => platforms.for_each(|platform| platform.silence_next(silence)),
        }
        Duration::from_millis(self.rng.random_range(200..1200))
    }

    async fn crash_postgres(&mut self, scene: &mut Scene<'_>) {
        let mut cluster = self.cluster.take().expect("there is one");
        scene.ledger.crash_begins();
        let crash = tokio::task::spawn_blocking(move || {
            own_postgres::crash(&mut cluster);
            cluster
        });
        while !crash.is_finished() {
            scene.tick(true).await;
        }
        scene.ledger.crash_ends();
        self.cluster = Some(crash.await.expect("Postgres comes back"));
    }

    /// Returns how many blows there were of each kind.
    pub fn end(&mut self, scene: &Scene<'_>) -> Vec<(String, u64)> {
        scene.stage.stand_ins().for_each(|platform| platform.calm_down());
        std::mem::take(&mut self.counts).into_iter().collect()
    }
}

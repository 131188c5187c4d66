//! The world, shared between a stand-in's handlers and a scenario, and waiting for it to change.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;

use super::world::World;

/// Only a failing test waits this long, so it can allow for a very busy machine.
pub const PATIENCE: Duration = Duration::from_secs(90);

#[derive(Clone)]
pub(super) struct Hub {
    world: Arc<Mutex<World>>,
    changes: watch::Sender<()>,
}

impl Hub {
    pub fn new(world: World) -> Self {
        Self { world: Arc::new(Mutex::new(world)), changes: watch::Sender::new(()) }
    }

    pub fn read<T>(&self, look: impl FnOnce(&World) -> T) -> T {
        look(&self.lock())
    }

    pub fn write<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.lock());
        self.changes.send_replace(());
        result
    }

    /// Calls `probe` after every change, with the world unlocked, until it finds something.
    pub async fn until<T>(&self, mut probe: impl FnMut() -> Option<T>) -> T {
        let mut changes = self.changes.subscribe();
        loop {
            if let Some(found) = probe() {
                return found;
            }
            changes.changed().await.expect("the hub holds the sender");
        }
    }

    /// Like [`Self::until`], but fails the test if it takes too long or the bot has died.
    pub async fn expect<T>(&self, what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
        let outcome = self.until(|| match probe() {
            None => self.read(|world| world.crashed).then_some(None),
            found => Some(found),
        });
        match tokio::time::timeout(PATIENCE, outcome).await {
            Ok(Some(found)) => found,
            Ok(None) => panic!("the bot exited during the wait for {what}"),
            Err(_) => panic!("waited {PATIENCE:?} in vain for {what}"),
        }
    }

    /// A failed test still needs the world for its transcript.
    fn lock(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

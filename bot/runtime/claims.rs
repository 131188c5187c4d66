//! Claims that this process's tasks have on something, such as a message that they will edit.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use tokio::sync::Notify;

/// A key is claimed for as long as anyone holds its [`Claim`].
pub struct Claims<K>(Mutex<HashMap<K, Weak<Claim>>>);

#[derive(Default)]
pub struct Claim {
    /// Lets those who share the claim work one at a time.
    pub turn: tokio::sync::Mutex<()>,
    /// Held by whoever waits in [`Self::next_turn`].
    next: tokio::sync::Mutex<()>,
    /// Wakes the holder who is waiting for there to be work.
    pub work: Notify,
}

impl Claim {
    /// Waits for the turn, or returns `None` at once if another is already waiting for it.
    pub async fn next_turn(&self) -> Option<tokio::sync::MutexGuard<'_, ()>> {
        let _next = self.next.try_lock().ok()?;
        Some(self.turn.lock().await)
    }
}

impl<K> Default for Claims<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash> Claims<K> {
    /// Claims the key, together with anyone who has claimed it already.
    pub fn share(&self, key: K) -> Arc<Claim> {
        self.claim(key).0
    }

    /// Claims the key, unless it is claimed already.
    pub fn take(&self, key: K) -> Option<Arc<Claim>> {
        let (claim, is_new) = self.claim(key);
        is_new.then_some(claim)
    }

    pub fn get(&self, key: &K) -> Option<Arc<Claim>> {
        self.held().get(key)?.upgrade()
    }

    fn claim(&self, key: K) -> (Arc<Claim>, bool) {
        let mut held = self.held();
        if let Some(claim) = held.get(&key).and_then(Weak::upgrade) {
            return (claim, false);
        }
        held.retain(|_, claim| claim.strong_count() > 0);
        let claim = Arc::default();
        held.insert(key, Arc::downgrade(&claim));
        (claim, true)
    }

    fn held(&self) -> MutexGuard<'_, HashMap<K, Weak<Claim>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use futures::{FutureExt, poll};

    use super::*;

    #[tokio::test]
    async fn only_one_waits_for_the_next_turn() {
        let claim = Claim::default();
        let first = claim.next_turn().await.unwrap();
        let mut second = Box::pin(claim.next_turn());
        assert!(poll!(&mut second).is_pending());
        assert!(matches!(claim.next_turn().now_or_never(), Some(None)));

        drop(first);
        let _second = second.await.unwrap();
        assert!(claim.next_turn().now_or_never().is_none(), "another can wait now");
    }
}

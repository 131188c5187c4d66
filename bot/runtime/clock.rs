//! A clock that stops while the bot is down, so that downtime does not use up players' time.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Instant;

use crate::store::{self, Heartbeat, Store};
use crate::time::{SECOND, millis, unix_now};

const HEARTBEAT_EVERY: i64 = 5 * SECOND;
/// The scheduler reads the clock every second, so a longer gap than this means an outage, such as a
/// lost database or a suspended machine.
const STALL: i64 = 3 * SECOND;

/// Counts milliseconds of uptime, summed over every run on this database. It follows the monotonic
/// clock, so that setting the machine's time moves no deadline.
pub struct Clock {
    origin: Instant,
    /// The bot's time at `origin`.
    offset: AtomicI64,
    downtime: AtomicI64,
    /// The times of the last heartbeat and of the last check, on the bot's clock.
    last_beat: AtomicI64,
    last_check: AtomicI64,
}

impl Clock {
    pub async fn start(store: &Store, alone: bool) -> store::Result<Self> {
        let [offset, downtime, last_beat, last_check] = [0; 4].map(AtomicI64::new);
        let clock = Self { origin: Instant::now(), offset, downtime, last_beat, last_check };
        clock.beat(store, |_| true, if alone { 0 } else { HEARTBEAT_EVERY + STALL }).await?;
        Ok(clock)
    }

    pub fn now(&self) -> i64 {
        millis(self.origin.elapsed()) + self.offset.load(Ordering::Relaxed)
    }

    #[cfg(test)]
    pub fn advance(&self, millis: i64) {
        self.offset.fetch_add(millis, Ordering::Relaxed);
    }

    /// Unix time minus the bot's time. It is updated only when it drifts by more than a second.
    pub fn downtime(&self) -> i64 {
        self.downtime.load(Ordering::Relaxed)
    }

    /// Stores a heartbeat if one is due, and catches up if the `stored` time is ahead. Call it
    /// before acting on any deadline. Returns whether the time jumped.
    pub async fn heartbeat_if_due(
        &self,
        store: &Store,
        alone: bool,
        stored: i64,
    ) -> store::Result<bool> {
        // With several processes, a stall is an outage only if none stored a heartbeat during it.
        let (every, silence) = if alone { (HEARTBEAT_EVERY, 0) } else { (SECOND, STALL) };
        let now = self.now();
        let stalled = |now| now - self.last_check.load(Ordering::Relaxed) > STALL;
        let is_behind = stored > now + SECOND / 2;
        if now - self.last_beat.load(Ordering::Relaxed) < every && !stalled(now) && !is_behind {
            self.last_check.store(now, Ordering::Relaxed);
            return Ok(false);
        }
        self.beat(store, stalled, silence).await.map(|()| is_behind)
    }

    /// Stores a heartbeat, and syncs with the stored time. If this process `was_away`, the time
    /// since the last heartbeat counts only if it is under `silence`, which shows that another
    /// process ran.
    async fn beat(
        &self,
        store: &Store,
        was_away: impl Fn(i64) -> bool,
        silence: i64,
    ) -> store::Result<()> {
        let mut tx = store.write().await?;
        let last = tx.lock_clock().await?;
        let (own, unix) = (self.now(), unix_now());
        let now = if was_away(own) {
            let since = Some(unix - last.unix).filter(|since| (0..silence).contains(since));
            self.last_check.load(Ordering::Relaxed).max(last.time + since.unwrap_or(0))
        } else {
            own.max(last.time)
        };
        self.offset.fetch_add(now - own, Ordering::Relaxed);
        tx.set_clock(Heartbeat { unix, time: now }).await?;
        tx.commit().await?;

        if (unix - now - self.downtime()).abs() > SECOND {
            self.downtime.store(unix - now, Ordering::Relaxed);
        }
        self.last_beat.store(now, Ordering::Relaxed);
        self.last_check.store(self.now(), Ordering::Relaxed);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::{DAY, HOUR};

    async fn store_beat(store: &Store, unix: i64, time: i64) {
        let mut tx = store.write().await.unwrap();
        tx.set_clock(Heartbeat { unix, time }).await.unwrap();
        tx.commit().await.unwrap();
    }

    #[tokio::test]
    async fn a_start_goes_on_from_the_last_sign_of_life_however_the_machine_s_time_has_moved() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::sqlite(folder.path()).await.unwrap();
        for (moved, alone) in [(DAY, true), (DAY, false), (-DAY, true), (-DAY, false)] {
            store_beat(&store, unix_now() - moved, HOUR).await;
            let clock = Clock::start(&store, alone).await.unwrap();
            assert!((HOUR..2 * HOUR).contains(&clock.now()), "{moved}: {}", clock.now());
            assert!((clock.now() + clock.downtime() - unix_now()).abs() < HOUR);
        }
    }
}

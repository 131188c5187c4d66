//! A clock that stands still while the bot is down, so that downtime counts against nobody.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, SystemTime};

use crate::store::{self, Store};

pub const SECOND: i64 = 1_000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

const BEAT: i64 = 5 * SECOND;
/// The scheduler looks at the clock every second. A longer silence than this was an outage: a lost
/// database, a suspended machine.
const STALL: i64 = 3 * SECOND;

/// Tells milliseconds of uptime, summed over every run on this database.
pub struct Clock {
    downtime: AtomicI64,
    last_beat: AtomicI64,
    last_look: AtomicI64,
}

impl Clock {
    pub async fn start(store: &Store, alone: bool) -> store::Result<Self> {
        let clock = Self { downtime: 0.into(), last_beat: 0.into(), last_look: 0.into() };
        clock.beat(store, |_| if alone { 0 } else { BEAT + STALL }).await?;
        Ok(clock)
    }

    pub fn now(&self) -> i64 {
        unix_now() - self.downtime()
    }

    pub fn downtime(&self) -> i64 {
        self.downtime.load(Ordering::Relaxed)
    }

    /// Stores a sign of life if one is due. Call it before acting on any deadline.
    pub async fn keep(&self, store: &Store, alone: bool) -> store::Result<()> {
        // Among several, a stall was an outage only if nobody gave a sign of life during it.
        let (every, silence) = if alone { (BEAT, 0) } else { (SECOND, STALL) };
        let now = unix_now();
        let fresh = (0..every).contains(&(now - self.last_beat.load(Ordering::Relaxed)));
        if fresh && !self.stalled(now) {
            self.last_look.store(now, Ordering::Relaxed);
            return Ok(());
        }
        self.beat(store, |now| if self.stalled(now) { silence } else { i64::MAX }).await
    }

    /// `silence` gives the longest gap since the last sign of life that is not downtime.
    async fn beat(&self, store: &Store, silence: impl Fn(i64) -> i64) -> store::Result<()> {
        let mut tx = store.write().await?;
        let now = unix_now();
        let downtime = tx.beat(now, silence(now)).await?;
        tx.commit().await?;
        self.downtime.store(downtime, Ordering::Relaxed);
        self.last_beat.store(now, Ordering::Relaxed);
        self.last_look.store(now, Ordering::Relaxed);
        Ok(())
    }

    fn stalled(&self, now: i64) -> bool {
        now - self.last_look.load(Ordering::Relaxed) > STALL
    }
}

/// In whole days of Unix time, so it changes at midnight UTC.
pub fn today() -> i64 {
    unix_now() / DAY
}

pub fn unix_now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, millis)
}

pub fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

/// A negative span is none.
pub fn duration(millis: i64) -> Duration {
    Duration::from_millis(millis.try_into().unwrap_or(0))
}

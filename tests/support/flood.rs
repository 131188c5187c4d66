//! Flood limits, and the failures that a scenario injects into message calls.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use super::world::Id;

/// Platforms round `retry_after`, and timers are not exact.
const SLACK: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pacing {
    On,
    Off,
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// A 429 that closes the chat for this many seconds.
    TooManyRequests(u64),
    /// A 429 that closes all of Discord's routes but interactions' for this many seconds.
    GlobalLimit(u64),
    /// A 500, with nothing done.
    ServerError,
}

#[derive(Clone, Copy)]
pub(super) enum Limit {
    /// So many calls in any stretch of this length.
    Sliding(usize, Duration),
    /// So many calls from the first one on, and then a full refill.
    Refilling(usize, Duration),
}

pub(super) enum Refusal {
    /// `impatient` if this very call has already been told to wait.
    Wait {
        time: Duration,
        impatient: bool,
    },
    ServerError,
}

pub(super) struct Flood {
    pub pacing: Pacing,
    pub faults: VecDeque<Fault>,
    buckets: HashMap<Id, Bucket>,
}

#[derive(Default)]
struct Bucket {
    calls: Vec<Duration>,
    closed_until: Duration,
    /// Other calls may have been under way when the 429 came, so only these are to blame.
    told_to_wait: Vec<String>,
}

impl Flood {
    pub fn new(pacing: Pacing) -> Self {
        Self { pacing, faults: VecDeque::new(), buckets: HashMap::new() }
    }

    /// Counts a call against a bucket. `call` is the same for a call and its retries.
    pub fn admit(
        &mut self,
        now: Duration,
        bucket: Id,
        limits: &[Limit],
        call: String,
    ) -> Result<(), Refusal> {
        let bucket = self.buckets.entry(bucket).or_default();
        if now + SLACK >= bucket.closed_until {
            bucket.told_to_wait.clear();
            let opens = match self.faults.pop_front_if(|it| !matches!(it, Fault::GlobalLimit(_))) {
                Some(Fault::ServerError) => return Err(Refusal::ServerError),
                Some(Fault::TooManyRequests(seconds)) => Some(now + Duration::from_secs(seconds)),
                _ if self.pacing == Pacing::Off => return Ok(()),
                _ => limits.iter().filter_map(|limit| bucket.full_until(now, *limit)).max(),
            };
            let Some(opens) = opens else {
                bucket.calls.push(now);
                return Ok(());
            };
            bucket.closed_until = opens;
        }
        let impatient = bucket.told_to_wait.contains(&call);
        bucket.told_to_wait.push(call);
        Err(Refusal::Wait { time: bucket.closed_until - now, impatient })
    }

    /// The calls made since a refilling bucket was last full, and when the first of them was.
    pub fn spent(&self, bucket: Id) -> Option<(usize, Duration)> {
        let calls = &self.buckets.get(&bucket)?.calls;
        Some((calls.len(), *calls.first()?))
    }

    /// A new process cannot know what the last one was told.
    pub fn forgive(&mut self) {
        self.buckets.values_mut().for_each(|bucket| bucket.told_to_wait.clear());
    }
}

impl Bucket {
    fn full_until(&mut self, now: Duration, limit: Limit) -> Option<Duration> {
        let (Limit::Sliding(calls, period) | Limit::Refilling(calls, period)) = limit;
        let is_over = |start: Duration| start + period <= now + SLACK;
        if matches!(limit, Limit::Refilling(..)) && is_over(*self.calls.first()?) {
            self.calls.clear();
        }
        let oldest = self.calls[self.calls.len().checked_sub(calls)?];
        (!is_over(oldest)).then_some(oldest + period)
    }
}

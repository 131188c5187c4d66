//! Whether each platform and the storage work, as far as this process can tell.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, timeout};

use crate::chat::Platform;
use crate::store::{self, new_id};

/// A link that worked this recently is not tested again.
const FRESH: Duration = Duration::from_secs(2);
/// A link that does not answer a test within this time counts as down.
const TEST_TIMEOUT: Duration = Duration::from_secs(8);
/// An outage is backdated to when its link last worked, but by no more than this.
const LONGEST_UNNOTICED: Duration = Duration::from_secs(90);
/// The storage is unhealthy for this long after a write has failed.
const FAILED_WRITE_MEMORY: Duration = Duration::from_secs(10);

/// One of the things that a platform needs in order to work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Link {
    /// The first contact, which checks the token.
    Start,
    /// Incoming taps and commands. The number is the Discord shard.
    Updates(u32),
    Sends,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Connecting,
    Up,
    Down(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outage {
    pub id: i64,
    pub began: Instant,
    pub ended: Option<Instant>,
}

pub struct Health {
    platforms: Vec<PlatformHealth>,
    /// A dummy entry for platforms that are not configured, so that callers need no check.
    unused: PlatformHealth,
    database_out: AtomicBool,
    write_failed_at: Mutex<Option<Instant>>,
}

impl Health {
    pub fn new(platforms: impl IntoIterator<Item = Platform>) -> Self {
        Self {
            platforms: platforms.into_iter().map(PlatformHealth::new).collect(),
            unused: PlatformHealth::new(Platform::Playground),
            database_out: false.into(),
            write_failed_at: Mutex::default(),
        }
    }

    pub fn platforms(&self) -> &[PlatformHealth] {
        &self.platforms
    }

    pub fn of(&self, platform: Platform) -> &PlatformHealth {
        self.platforms.iter().find(|it| it.platform == platform).unwrap_or(&self.unused)
    }

    /// Whether the scheduler last found the database unreachable. It lets requests fail at once.
    pub fn is_database_out(&self) -> bool {
        self.database_out.load(Ordering::Relaxed)
    }

    pub fn set_database_out(&self, out: bool) {
        self.database_out.store(out, Ordering::Relaxed);
    }

    /// Records a failed write. The scheduler's check is not enough, because a nearly full disk can
    /// accept its small write and refuse a larger one.
    pub fn note_storage_error(&self, error: &store::Error) {
        if store::is_outage(error) && !store::is_race(error) && !self.is_database_out() {
            *self.write_failed_at.lock().unwrap_or_else(PoisonError::into_inner) =
                Some(Instant::now());
        }
    }

    pub fn is_storage_healthy(&self) -> bool {
        let failed_at = *self.write_failed_at.lock().unwrap_or_else(PoisonError::into_inner);
        !self.is_database_out() && failed_at.is_none_or(|at| at.elapsed() > FAILED_WRITE_MEMORY)
    }
}

pub struct PlatformHealth {
    pub platform: Platform,
    state: watch::Sender<State>,
    tests: watch::Sender<()>,
}

#[derive(Default)]
struct State {
    links: BTreeMap<Link, LinkState>,
    /// The outages whose end is not stored yet. Only the last can be ongoing.
    outages: Vec<Outage>,
}

struct LinkState {
    status: Status,
    /// When the link last worked, or else when it began to connect.
    worked_at: Instant,
}

impl State {
    fn failure(&self) -> Option<&str> {
        self.links.values().find_map(|link| match &link.status {
            Status::Down(cause) => Some(cause.as_str()),
            _ => None,
        })
    }

    /// The links that have not been seen to work since `since`.
    fn silent_since(&self, since: Instant) -> impl Iterator<Item = Link> {
        let is_silent = move |it: &LinkState| it.status != Status::Up || it.worked_at < since;
        self.links.iter().filter(move |(_, it)| is_silent(it)).map(|(link, _)| *link)
    }
}

impl PlatformHealth {
    fn new(platform: Platform) -> Self {
        Self { platform, state: watch::Sender::default(), tests: watch::Sender::default() }
    }

    pub fn status(&self) -> Status {
        let state = self.state.borrow();
        match state.failure() {
            Some(cause) => Status::Down(cause.to_owned()),
            None if state.links.values().all(|link| link.status == Status::Up) => Status::Up,
            None => Status::Connecting,
        }
    }

    pub fn is_down(&self, link: Link) -> bool {
        self.state.borrow().links.get(&link).is_some_and(|it| matches!(it.status, Status::Down(_)))
    }

    pub fn connecting(&self, link: Link) {
        self.set(link, Some(Status::Connecting));
    }

    pub fn up(&self, link: Link) {
        self.set(link, Some(Status::Up));
    }

    /// Notes that a link which is up has just worked again.
    pub fn renew(&self, link: Link) {
        self.state.send_if_modified(|state| {
            let link = state.links.get_mut(&link).filter(|link| link.status == Status::Up);
            link.map(|link| link.worked_at = Instant::now()).is_some()
        });
    }

    pub fn down(&self, link: Link, cause: impl ToString) {
        self.set(link, Some(Status::Down(cause.to_string())));
    }

    /// Stops tracking a link that this process does not use any more.
    pub fn release(&self, link: Link) {
        self.set(link, None);
    }

    fn set(&self, link: Link, status: Option<Status>) {
        let (now, name) = (Instant::now(), self.platform);
        self.state.send_modify(|state| {
            let before = state.links.remove(&link).map(|it| it.worked_at);
            let worked_at = before.filter(|_| status != Some(Status::Up)).unwrap_or(now);
            state.links.extend(status.map(|status| (link, LinkState { status, worked_at })));

            let failure = state.failure().map(str::to_owned);
            match (failure, state.outages.last_mut().filter(|it| it.ended.is_none())) {
                (Some(cause), None) => {
                    tracing::warn!("{name:?} is down, and its players' clocks wait: {cause}");
                    let began = now - (now - worked_at).min(LONGEST_UNNOTICED);
                    state.outages.push(Outage { id: new_id(), began, ended: None });
                }
                (None, Some(outage)) => {
                    tracing::info!("{name:?} is back after {} s", (now - outage.began).as_secs());
                    outage.ended = Some(now);
                }
                _ => {}
            }
        });
    }

    /// A channel that fires whenever every link should test itself and report its status.
    pub fn probe_requests(&self) -> watch::Receiver<()> {
        self.tests.subscribe()
    }

    pub fn request_test(&self) {
        self.tests.send_replace(());
    }

    /// Waits until the status is current. A connection can die silently, so a quiet link is tested.
    pub async fn refresh(&self) {
        let since = Instant::now().checked_sub(FRESH).unwrap_or_else(Instant::now);
        let is_known = |it: &State| it.failure().is_some() || it.silent_since(since).count() == 0;
        let mut state = self.state.subscribe();
        if is_known(&state.borrow()) {
            return;
        }
        self.request_test();
        if timeout(TEST_TIMEOUT, state.wait_for(is_known)).await.is_err() {
            let silent: Vec<_> = self.state.borrow().silent_since(since).collect();
            silent.into_iter().for_each(|link| self.down(link, "it does not answer"));
        }
    }

    pub fn outages(&self) -> Vec<Outage> {
        self.state.borrow().outages.clone()
    }

    /// Forgets the outages in `stored` that have ended, since the database has them.
    pub fn prune_outages(&self, stored: &[Outage]) {
        let is_done = |outage: &Outage| outage.ended.is_some() && stored.contains(outage);
        self.state.send_modify(|state| state.outages.retain(|outage| !is_done(outage)));
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    const SHARD: Link = Link::Updates(0);

    #[tokio::test(start_paused = true)]
    async fn an_outage_runs_from_the_last_sign_of_life_until_every_link_is_back() {
        let (health, start) = (PlatformHealth::new(Platform::Discord), Instant::now());
        health.up(SHARD);
        advance(Duration::from_secs(40)).await;
        health.down(SHARD, "closed");
        health.down(Link::Sends, "502");
        health.up(SHARD);
        assert_eq!(health.status(), Status::Down("502".into()));
        advance(Duration::from_secs(5)).await;
        health.up(Link::Sends);

        let [outage] = health.outages()[..] else { panic!("{:?}", health.outages()) };
        assert_eq!((outage.began, outage.ended), (start, Some(start + Duration::from_secs(45))));
        health.prune_outages(&[outage]);
        assert_eq!((health.status(), health.outages()), (Status::Up, vec![]));
    }

    #[tokio::test(start_paused = true)]
    async fn a_quiet_link_that_ignores_a_test_is_down() {
        let health = PlatformHealth::new(Platform::Telegram);
        let requests = health.probe_requests();
        health.up(SHARD);
        health.refresh().await;
        assert!(!requests.has_changed().unwrap());

        advance(Duration::from_secs(3)).await;
        health.refresh().await;
        assert!(requests.has_changed().unwrap() && health.is_down(SHARD));
    }
}

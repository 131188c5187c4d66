//! Keeps one shard connected: it resumes where it can, and logs in sparingly where it cannot.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use tokio::time::{Instant, sleep, sleep_until};

use super::connection::End;
use super::socket::Socket;
use crate::chat::{Budget, ConnectError, Platform};
use crate::platforms::discord::Discord;
use crate::runtime::{App, Lease, Link, send_budget};

/// Discord allows a bot one login every 5 s, across all of its processes.
const LOGIN_EVERY: Duration = Duration::from_millis(5200);
/// The longest delay between logins. This rate uses 720 of the 1,000 allowed each day.
const SLOWEST_LOGINS: Duration = Duration::from_secs(120);
/// How many logins in a row are made at full speed. After that the delay doubles each time.
const QUICK_LOGINS: u32 = 8;
/// The count of logins in a row restarts after this long without a login.
const LOGIN_COUNT_RESET_AFTER: Duration = Duration::from_mins(10);
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(3);
/// After this many failures in a row, a new login is likelier to work than a resume.
const RESUME_TRIES: u32 = 3;
/// A connection that ends sooner than this counts as a failure, so that a loop of them slows down.
const STABLE: Duration = Duration::from_secs(1);

pub struct Shard {
    pub(super) app: Arc<App>,
    pub(super) discord: Arc<Discord>,
    /// This shard's index, and the total number of shards.
    pub(super) number: [u32; 2],
    pub(super) lease: Lease,
    pub(super) session: Option<Session>,
    /// When the current connection began to carry events.
    pub(super) ready_at: Option<Instant>,
    /// When the last login was, and how many there have been in a row.
    logins: Option<(Instant, u32)>,
}

pub struct Session {
    pub id: String,
    pub resume_url: String,
    pub sequence: u64,
}

impl Shard {
    pub fn new(app: Arc<App>, discord: Arc<Discord>, number: [u32; 2], lease: Lease) -> Self {
        app.health.of(Platform::Discord).connecting(Link::Updates(number[0]));
        Self { app, discord, number, lease, session: None, ready_at: None, logins: None }
    }

    pub(super) fn link(&self) -> Link {
        Link::Updates(self.number[0])
    }

    /// Runs the shard until its lease ends. Fails if Discord refuses the bot permanently.
    pub async fn run(mut self) -> Result<()> {
        let (app, lease, mut failures) = (Arc::clone(&self.app), self.lease.clone(), 0u32);
        let health = app.health.of(Platform::Discord);
        loop {
            let end = match lease.cancellation().run_until_cancelled(self.open(failures)).await {
                None => End::Stopped,
                Some(Ok(socket)) => self.run_connection(socket).await,
                Some(Err(ConnectError::Refused(cause))) => End::Fatal(cause),
                Some(Err(error)) => End::Lost(error.to_string()),
            };
            let cause = match end {
                End::Stopped => break,
                End::Fatal(cause) => bail!(cause),
                End::Lost(cause) => cause,
            };
            let worked_for = self.ready_at.take().map(|since| since.elapsed());
            failures = if worked_for > Some(STABLE) { 0 } else { failures + 1 };
            self.session.take_if(|_| worked_for.is_none() && failures >= RESUME_TRIES);
            // Discord often asks for a resume, so that counts as an outage only if it fails.
            if self.session.is_none() || worked_for.is_none() {
                health.down(self.link(), cause);
            }
        }
        if !app.stopping.is_cancelled() {
            health.release(self.link());
        }
        Ok(())
    }

    async fn open(&mut self, failures: u32) -> Result<Socket, ConnectError> {
        sleep((FIRST_PAUSE * failures.min(10).pow(2)).min(LONGEST_PAUSE)).await;
        let discord = Arc::clone(&self.discord);
        let open = async |url: &str| {
            let opened = Socket::open(discord.rest.client(), url).await;
            opened.map_err(|cause| ConnectError::Unavailable(format!("{cause:#}")))
        };
        if let Some(session) = &self.session {
            let began = Instant::now();
            let opened = open(&session.resume_url).await;
            // If the resume URL hung, drop the session and log in again instead of retrying.
            self.session.take_if(|_| opened.is_err() && began.elapsed() > LONGEST_PAUSE);
            return opened;
        }

        let in_a_row = self.logins.filter(|(at, _)| at.elapsed() < LOGIN_COUNT_RESET_AFTER);
        if let Some((last, count)) = in_a_row {
            sleep_until(last + login_spacing(count)).await;
        }
        let gateway = discord.gateway().await;
        if let Err(ConnectError::Wait(time)) = gateway {
            self.app.health.of(Platform::Discord).down(self.link(), ConnectError::Wait(time));
            sleep(time).await;
        }
        let gateway = gateway?;
        if let Err(cause) = gateway.require_logins() {
            self.app.health.of(Platform::Discord).down(self.link(), &cause);
            sleep(gateway.logins_reset_in().min(SLOWEST_LOGINS)).await;
            return Err(cause);
        }
        let key = format!("discord:login:{}", self.number[0] % gateway.logins_at_once());
        let budget = Budget { key, burst: 1, every: LOGIN_EVERY };
        send_budget::spend(&self.app, &budget).await;
        let opened = open(&gateway.url).await;
        match opened {
            Ok(_) => {
                self.logins = Some((Instant::now(), in_a_row.map_or(1, |(_, count)| count + 1)))
            }
            Err(_) => send_budget::refund(&self.app, &[budget]).await,
        }
        opened
    }
}

/// The minimum delay before the next login, after `count` logins in a row.
fn login_spacing(count: u32) -> Duration {
    let doublings = count.saturating_sub(QUICK_LOGINS).min(8);
    (LOGIN_EVERY * (1 << doublings)).min(SLOWEST_LOGINS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_of_sessions_that_end_at_once_takes_under_750_logins() {
        let mut time = Duration::ZERO;
        let in_a_day = |count: &u32| {
            time += login_spacing(*count);
            time < Duration::from_hours(24)
        };
        assert!((700..750).contains(&(1..).take_while(in_a_day).count()));
    }
}

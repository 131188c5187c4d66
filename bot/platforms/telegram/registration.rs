//! Tells Telegram where updates are to go, and sees that it stays so.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde::de::IgnoredAny;
use sha2::{Digest, Sha256};
use teloxide::payloads::{DeleteWebhook, GetWebhookInfo, SetWebhook};
use tokio::time::{sleep, timeout};
use url::Url;

use super::api::CALL_TIMEOUT;
use super::types::WebhookInfo;
use super::{Telegram, UPDATES, WANTED, api, token_revoked};
use crate::chat::{ConnectError, Platform};
use crate::platforms::Endpoint;
use crate::runtime::App;
use crate::store::{self, Store};

const LOOK_EVERY: Duration = Duration::from_secs(5);
/// Telegram allows one `setWebhook` in this time.
const LOOK_AT_MOST_EVERY: Duration = Duration::from_secs(1);

/// How the operator wants updates to come.
#[derive(Clone)]
pub struct Updates {
    /// `None` to poll.
    pub webhook: Option<Webhook>,
    /// A webhook that this database does not know of may be replaced.
    pub take_over: bool,
}

/// No `Debug`, since it holds a secret.
#[derive(Clone)]
pub struct Webhook {
    url: Url,
    pub listen: SocketAddr,
    pub secret: String,
}

impl Webhook {
    /// With no secret it makes one from the token, so that every process has the same.
    pub fn new(
        bot: &Endpoint,
        url: Url,
        listen: SocketAddr,
        secret: Option<String>,
    ) -> Result<Self> {
        let made = || format!("{:x}", Sha256::digest(format!("webhook {}", bot.token)));
        let secret = secret.unwrap_or_else(made);
        let allowed = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
        ensure!(
            (16..=256).contains(&secret.len()) && secret.chars().all(allowed),
            "TELEGRAM_WEBHOOK_SECRET must be 16 to 256 of A-Z, a-z, 0-9, _ and -"
        );
        Ok(Self { url, listen, secret })
    }
}

impl Telegram {
    /// The property that holds the address which this database last registered.
    pub(super) fn webhook_key(&self) -> String {
        format!("telegram_webhook:{}", self.id)
    }

    /// The address that Telegram posts to now, or an empty one. Refuses if it is another bot's,
    /// which may be running.
    pub(super) async fn current_webhook(
        &self,
        updates: &Updates,
        registered: Option<String>,
    ) -> Result<String, ConnectError> {
        let url = self.webhook_info().await?.url;
        let is_wanted = updates.webhook.as_ref().is_some_and(|it| it.url.as_str() == url);
        if url.is_empty() || is_wanted || updates.take_over || registered.as_ref() == Some(&url) {
            return Ok(url);
        }
        Err(ConnectError::Refused(format!(
            "this Telegram token has a webhook at {} that this database did not set, so another \
             bot may be running on it; stop that one and start once with --take-over",
            host_of(&url)
        )))
    }

    pub(super) async fn register(
        &self,
        updates: &Updates,
        store: &Store,
    ) -> Result<(), ConnectError> {
        let unavailable =
            |error: store::Error| ConnectError::Unavailable(format!("database: {error}"));
        let key = self.webhook_key();
        let registered = async { store.autocommit().await?.property(&key).await };
        let registered = registered.await.map_err(unavailable)?;
        let current = self.current_webhook(updates, registered.clone()).await?;
        match &updates.webhook {
            Some(webhook) => self.set_webhook(webhook).await.map_err(|error| match error {
                api::Error::Refused(it) if it.error_code == 400 => ConnectError::Refused(format!(
                    "cannot set TELEGRAM_WEBHOOK_URL: {}",
                    it.description
                )),
                other => other.into(),
            })?,
            None if current.is_empty() => {}
            // A webhook excludes polling. The updates that wait for it are kept.
            None => _ = self.api.call::<IgnoredAny, _>(DeleteWebhook::new(), CALL_TIMEOUT).await?,
        }

        let url = updates.webhook.as_ref().map_or("", |webhook| webhook.url.as_str());
        if registered.unwrap_or_default() != url {
            let mut tx = store.write().await.map_err(unavailable)?;
            tx.set_property(&key, url).await.map_err(unavailable)?;
            tx.commit().await.map_err(unavailable)?;
        }
        Ok(())
    }

    /// Sets the webhook again whenever it has gone. Returns only if the token is revoked.
    pub(super) async fn watch_webhook(&self, app: &App, webhook: &Webhook) -> anyhow::Error {
        let health = app.health.of(Platform::Telegram);
        let (mut requests, mut last, mut failed) = (health.test_requests(), None, false);
        loop {
            match self.webhook_info().await {
                Err(error) if error.is_bad_token() => return token_revoked(),
                Err(error) if failed => health.down(UPDATES, error),
                Err(_) => failed = true,
                Ok(info) => {
                    let was_down = health.is_down(UPDATES);
                    match trouble(webhook, &info, last.as_ref(), was_down) {
                        None => health.up(UPDATES),
                        Some(cause) => {
                            health.down(UPDATES, cause);
                            // The secret may have been replaced too. The next look tells if it took.
                            self.set_webhook(webhook).await.ok();
                        }
                    }
                    (last, failed) = (Some(info), false);
                }
            }
            sleep(LOOK_AT_MOST_EVERY).await;
            if !failed {
                timeout(LOOK_EVERY - LOOK_AT_MOST_EVERY, requests.changed()).await.ok();
            }
        }
    }

    async fn webhook_info(&self) -> Result<WebhookInfo, api::Error> {
        self.api.call(GetWebhookInfo::new(), CALL_TIMEOUT).await
    }

    async fn set_webhook(&self, webhook: &Webhook) -> Result<(), api::Error> {
        let mut call = SetWebhook::new(webhook.url.clone());
        call.secret_token = Some(webhook.secret.clone());
        (call.allowed_updates, call.max_connections) = (Some(WANTED.into()), Some(100));
        self.api.call::<IgnoredAny, _>(call, CALL_TIMEOUT).await.map(drop)
    }
}

/// Why updates are not arriving, going by this look at the webhook and the one before.
fn trouble(
    webhook: &Webhook,
    now: &WebhookInfo,
    last: Option<&WebhookInfo>,
    was_down: bool,
) -> Option<String> {
    if now.url.is_empty() {
        return Some("its webhook was removed, and is being set again".into());
    }
    if now.url != webhook.url.as_str() {
        return Some(format!(
            "its webhook was moved to {}, and is being set again",
            host_of(&now.url)
        ));
    }
    let (last, waiting) = (last?, now.pending_update_count);
    let is_stuck = now.last_error_date > last.last_error_date
        || (was_down && waiting >= last.pending_update_count);
    (waiting > 0 && is_stuck)
        .then(|| format!("it cannot post to the webhook: {}", now.last_error_message))
}

/// The rest of another bot's address may be its secret.
fn host_of(url: &str) -> String {
    url.parse::<Url>().ok().and_then(|url| url.host_str().map(str::to_owned)).unwrap_or_default()
}

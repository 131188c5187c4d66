//! Registers or removes Telegram's webhook, and restores it if something else changes it.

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
use super::{ALLOWED_UPDATES, Telegram, UPDATES, api, token_revoked};
use crate::chat::{ConnectError, Platform};
use crate::platforms::Endpoint;
use crate::runtime::App;
use crate::store::{self, Store};

const CHECK_INTERVAL: Duration = Duration::from_secs(5);
/// The shortest time between checks, because Telegram allows one `setWebhook` a second.
const MIN_CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// How the operator wants to receive updates.
#[derive(Clone)]
pub struct Updates {
    /// The webhook, or `None` to use long polling.
    pub webhook: Option<Webhook>,
    /// Whether to replace a webhook that this database did not register.
    pub take_over: bool,
}

/// The webhook's settings. Not `Debug`, because they include a secret.
#[derive(Clone)]
pub struct Webhook {
    url: Url,
    pub listen: SocketAddr,
    pub secret: String,
}

impl Webhook {
    /// If `secret` is `None`, derives one from the token, so that all processes agree on it.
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
    /// The key of the database property that holds the last registered webhook URL.
    pub(super) fn webhook_key(&self) -> String {
        format!("telegram_webhook:{}", self.id)
    }

    /// Returns the current webhook URL, or an empty string. Refuses if the webhook seems to belong
    /// to another deployment, which may still be running.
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
            // Polling fails while a webhook is set. Deleting it keeps the pending updates.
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

    /// Watches the webhook, and sets it again if it breaks. Returns only if the token is revoked.
    pub(super) async fn watch_webhook(&self, app: &App, webhook: &Webhook) -> anyhow::Error {
        let health = app.health.of(Platform::Telegram);
        let (mut requests, mut last, mut failed) = (health.probe_requests(), None, false);
        loop {
            match self.webhook_info().await {
                Err(error) if error.is_bad_token() => return token_revoked(),
                Err(error) if failed => health.down(UPDATES, error),
                Err(_) => failed = true,
                Ok(info) => {
                    let was_down = health.is_down(UPDATES);
                    match webhook_problem(webhook, &info, last.as_ref(), was_down) {
                        None => health.up(UPDATES),
                        Some(cause) => {
                            health.down(UPDATES, cause);
                            // This also restores the secret. The next check shows whether it
                            // worked.
                            self.set_webhook(webhook).await.ok();
                        }
                    }
                    (last, failed) = (Some(info), false);
                }
            }
            sleep(MIN_CHECK_INTERVAL).await;
            if !failed {
                timeout(CHECK_INTERVAL - MIN_CHECK_INTERVAL, requests.changed()).await.ok();
            }
        }
    }

    async fn webhook_info(&self) -> Result<WebhookInfo, api::Error> {
        self.api.call(GetWebhookInfo::new(), CALL_TIMEOUT).await
    }

    async fn set_webhook(&self, webhook: &Webhook) -> Result<(), api::Error> {
        let mut call = SetWebhook::new(webhook.url.clone());
        call.secret_token = Some(webhook.secret.clone());
        (call.allowed_updates, call.max_connections) = (Some(ALLOWED_UPDATES.into()), Some(100));
        self.api.call::<IgnoredAny, _>(call, CALL_TIMEOUT).await.map(drop)
    }
}

/// Why updates are not arriving, judged from the current and previous webhook info. `None` if the
/// webhook works.
fn webhook_problem(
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

/// A URL's host alone, because the rest of another bot's webhook URL may be secret.
fn host_of(url: &str) -> String {
    url.parse::<Url>().ok().and_then(|url| url.host_str().map(str::to_owned)).unwrap_or_default()
}

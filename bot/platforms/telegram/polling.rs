//! Long polling. Each poll confirms the previous poll's updates, which are stored by then.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use teloxide::payloads::GetUpdates;
use tokio::time::sleep;

use super::inbox::Inbox;
use super::{ALLOWED_UPDATES, Telegram, UPDATES, token_revoked};
use crate::chat::Platform;
use crate::runtime::App;

const POLL_SECONDS: u32 = 12;
/// How long a poll may overrun its requested duration before it times out.
const GRACE: Duration = Duration::from_secs(6);
/// The first retry delay. A poll that repeats an offset within half a second gets at most one
/// update.
const RETRY: Duration = Duration::from_millis(600);
const LONGEST_RETRY: Duration = Duration::from_secs(3);

impl Telegram {
    /// Polls for updates. Returns only if the token is revoked.
    pub(super) async fn poll(&self, app: &App, inbox: &Arc<Inbox>) -> anyhow::Error {
        let health = app.health.of(Platform::Telegram);
        let mut requests = health.probe_requests();
        // A poll that does not wait shows at once whether polling works.
        let (mut offset, mut failures, mut is_test) = (None, 0, true);
        loop {
            let seconds = if is_test { 0 } else { POLL_SECONDS };
            let call = GetUpdates {
                offset,
                timeout: Some(seconds),
                allowed_updates: Some(ALLOWED_UPDATES.into()),
                ..GetUpdates::new()
            };
            let timeout = Duration::from_secs(seconds.into()) + GRACE;
            let polled = tokio::select! {
                polled = self.api.call::<Vec<Value>, _>(call, timeout) => polled,
                _ = requests.changed(), if !is_test => {
                    is_test = true;
                    continue;
                }
            };
            is_test = polled.is_err();
            match polled {
                Ok(updates) => {
                    failures = 0;
                    health.up(UPDATES);
                    // Update ids can restart lower after an idle week, so an old offset is never
                    // kept.
                    let last = updates.iter().filter_map(|it| it["update_id"].as_i64()).max();
                    if inbox.accept(updates).await {
                        offset = last.and_then(|id| i32::try_from(id + 1).ok());
                    } else {
                        sleep(LONGEST_RETRY).await;
                    }
                }
                Err(error) if error.is_bad_token() => return token_revoked(),
                Err(error) => {
                    failures += 1;
                    let wait = error.retry_after().unwrap_or((RETRY * failures).min(LONGEST_RETRY));
                    if failures > 1 || wait > LONGEST_RETRY {
                        health.down(UPDATES, format!("cannot poll: {error}"));
                    }
                    sleep(wait).await;
                }
            }
        }
    }
}

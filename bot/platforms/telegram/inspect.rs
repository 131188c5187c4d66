//! Telegram's part of `turnstone check`.

use anyhow::Result;

use super::{Telegram, Updates};
use crate::chat::PlatformClient;
use crate::platforms::Endpoint;
use crate::store::Address;

/// Checks the token, and returns a description of the bot and its invite link. Leaves the webhook
/// and pending updates untouched.
pub async fn inspect(
    endpoint: &Endpoint,
    updates: &Updates,
    database: &Address,
) -> Result<(String, String)> {
    let telegram = Telegram::identify(endpoint).await?;
    telegram.current_webhook(updates, database.property(&telegram.webhook_key()).await).await?;
    let mut found = format!("the token is @{}'s", telegram.username);
    if !telegram.can_join_groups {
        found += "; it cannot join groups until you send /setjoingroups to @BotFather";
    }
    Ok((found, telegram.invite_link().unwrap_or_default()))
}

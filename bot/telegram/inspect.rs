//! Telegram's part of `turnstone check`.

use anyhow::Result;
use teloxide::prelude::*;

use super::{client, explain, invite_link};
use crate::config::Endpoint;

/// What the token is for, and the link that invites it. It leaves the webhook and updates alone.
pub async fn inspect(endpoint: &Endpoint) -> Result<(String, String)> {
    let me = client(endpoint).get_me().await.map_err(explain)?;
    let username = me.user.username.unwrap_or_default();
    let mut found = format!("the token is @{username}'s");
    if !me.can_join_groups {
        found += "; it cannot join groups until you send /setjoingroups to @BotFather";
    }
    Ok((found, invite_link(&username)))
}

//! Discord's part of `turnstone check`.

use anyhow::{Result, ensure};

use super::gateway::Socket;
use super::{COMMANDS_GO_ELSEWHERE, Discord};
use crate::chat::PlatformClient;
use crate::platforms::Endpoint;

/// Checks the token, and returns a description of the bot and its invite link. Changes nothing, and
/// uses none of the daily logins.
pub async fn inspect(endpoint: &Endpoint) -> Result<(String, String)> {
    let (discord, application, gateway) = Discord::identify(endpoint).await?;
    ensure!(
        application.interactions_endpoint_url.is_none_or(|url| url.is_empty()),
        COMMANDS_GO_ELSEWHERE
    );
    let logins = gateway.require_logins()?;
    Socket::open(discord.rest.client(), &gateway.url).await?.close().await;
    let found = format!("the token is {}'s, with {logins} logins left today", application.name);
    Ok((found, discord.invite_link().unwrap_or_default()))
}

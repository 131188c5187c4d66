//! Discord's part of `turnstone check`.

use anyhow::{Context, Result, anyhow, ensure};
use serenity::all::{LightMethod, Route};

use super::rest::Rest;
use super::{SPARE_LOGINS, explain, invite_link};
use crate::config::Endpoint;

/// What the token is for, and the link that invites it. It only reads, and uses no login.
pub async fn inspect(endpoint: &Endpoint) -> Result<(String, String)> {
    let rest = Rest::new(endpoint)?;
    let get = async |route| rest.call(LightMethod::Get, route, None).await.map_err(explain);
    let gateway = get(Route::GatewayBot).await?;
    let mut application = get(Route::Oauth2ApplicationCurrent).await?;
    let id = serde_json::from_value(application["id"].take())
        .map_err(|_| anyhow!("the answer is not Discord's; look at DISCORD_API_URL"))?;
    ensure!(
        application["interactions_endpoint_url"].as_str().is_none_or(str::is_empty),
        "commands go to the application's Interactions Endpoint URL; clear it on its General page"
    );
    let logins = gateway["session_start_limit"]["remaining"].as_u64();
    let logins = logins.context("Discord's answer about its gateway")?;
    ensure!(
        logins >= gateway["shards"].as_u64().unwrap_or(1) + SPARE_LOGINS,
        "only {logins} daily logins are left; find what keeps restarting the bot, and wait a day"
    );
    let name = application["name"].as_str().unwrap_or_default();
    Ok((format!("the token is {name}'s, with {logins} logins left today"), invite_link(id)))
}

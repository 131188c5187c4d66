//! The Discord adapter: the gateway in, REST calls out.

mod client;
mod commands;
mod events;
mod gateway;
mod inspect;
mod interaction;
mod payload;
mod responder;
mod rest;
mod types;

use serde::de::DeserializeOwned;
use serenity::all::{ApplicationId, LightMethod, Route, UserId};

pub use self::inspect::inspect;
use self::rest::Rest;
use self::types::{Application, Gateway};
use super::Endpoint;
use crate::chat::{ConnectError, PlatformClient};
use crate::runtime::Shards;

const COMMANDS_GO_ELSEWHERE: &str = "commands go to the Discord application's Interactions Endpoint URL; clear it on its General page";

pub struct Discord {
    rest: Rest,
    application: ApplicationId,
    user: UserId,
    /// The shards to run by default, as many as Discord recommends.
    pub shards: Shards,
}

impl Discord {
    /// Checks the token, and changes nothing.
    async fn identify(endpoint: &Endpoint) -> Result<(Self, Application, Gateway), ConnectError> {
        let rest = Rest::new(endpoint);
        let gateway: Gateway = get(&rest, Route::GatewayBot).await?;
        let application: Application = get(&rest, Route::Oauth2ApplicationCurrent).await?;
        let user = application.bot.as_ref().map_or(application.id.get().into(), |bot| bot.id);
        let shards = Shards::all(gateway.shards);
        Ok((Self { rest, application: application.id, user, shards }, application, gateway))
    }

    /// Checks the token and registers the commands.
    pub async fn connect(endpoint: &Endpoint) -> Result<Self, ConnectError> {
        let (discord, application, _) = Self::identify(endpoint).await?;
        discord.register_commands().await?;
        if application.interactions_endpoint_url.is_some_and(|url| !url.is_empty()) {
            tracing::warn!("{COMMANDS_GO_ELSEWHERE}");
        }
        Ok(discord)
    }

    /// Fetches the gateway's current URL and the number of logins left.
    async fn gateway(&self) -> Result<Gateway, ConnectError> {
        get(&self.rest, Route::GatewayBot).await
    }
}

async fn get<T: DeserializeOwned>(rest: &Rest, route: Route<'_>) -> Result<T, ConnectError> {
    serde_json::from_value(rest.call(LightMethod::Get, route, None).await?).map_err(|_| {
        ConnectError::Unavailable("the answer is not Discord's; look at DISCORD_API_URL".into())
    })
}

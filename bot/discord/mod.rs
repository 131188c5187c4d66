//! The Discord adapter: serenity's gateway in, our own REST calls out.

mod commands;
mod events;
mod gateway;
mod inspect;
mod interaction;
mod outlet;
mod payload;
mod responder;
mod rest;

use anyhow::{Context, Result, anyhow, bail};
use serenity::all::{ApplicationId, BotGateway, LightMethod, Route};

pub use self::inspect::inspect;
use self::rest::{Body, Rest};
use crate::config::Endpoint;

/// Discord resets the token of a bot that uses up its daily logins, as a crash loop would.
const SPARE_LOGINS: u64 = 10;

pub struct Discord {
    rest: Rest,
    application: ApplicationId,
    gateway: BotGateway,
}

fn explain(error: rest::Error) -> anyhow::Error {
    match error.status {
        401 => {
            anyhow!("Discord refused DISCORD_TOKEN; copy it again from the application's Bot page")
        }
        _ => anyhow!("cannot reach Discord: {error}; look at the network and at DISCORD_API_URL"),
    }
}

fn invite_link(id: ApplicationId) -> String {
    let permissions = interaction::INVITE_PERMISSIONS.bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={id}\
         &scope=bot+applications.commands&permissions={permissions}"
    )
}

impl Discord {
    /// Checks the token and registers the commands.
    pub async fn connect(endpoint: &Endpoint) -> Result<Self> {
        let rest = Rest::new(endpoint)?;
        let gateway =
            rest.call(LightMethod::Get, Route::GatewayBot, None).await.map_err(explain)?;
        let gateway: BotGateway =
            serde_json::from_value(gateway).context("Discord's answer about its gateway")?;
        let logins = &gateway.session_start_limit;
        if logins.remaining < u64::from(gateway.shards) + SPARE_LOGINS {
            let minutes = logins.reset_after / 60_000 + 1;
            bail!("this bot's daily Discord logins are nearly used up; try again in {minutes} min");
        }

        let application = rest.call(LightMethod::Get, Route::Oauth2ApplicationCurrent, None).await;
        let application_id = serde_json::from_value(application.map_err(explain)?["id"].take())
            .context("Discord's answer about the application")?;
        let table = Body { json: commands::registration(), file: None };
        rest.call(LightMethod::Put, Route::Commands { application_id }, Some(table))
            .await
            .map_err(|error| anyhow!("Discord did not take the bot's commands: {error}"))?;
        Ok(Self { rest, application: application_id, gateway })
    }

    /// Registers the commands once more, for when their choices have changed.
    pub async fn register_again(&self) -> Result<()> {
        let route = Route::Commands { application_id: self.application };
        let table = Body { json: commands::registration(), file: None };
        (self.rest.call(LightMethod::Put, route, Some(table)).await.map(drop))
            .map_err(|error| anyhow!("Discord did not take the bot's commands: {error}"))
    }

    pub fn invite_link(&self) -> String {
        invite_link(self.application)
    }
}

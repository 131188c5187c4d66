//! The Discord adapter: serenity's gateway in, our own REST calls out.

mod commands;
mod events;
mod interaction;
mod outlet;
mod payload;
mod responder;
mod rest;

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use serenity::all::{
    ApplicationId, BotGateway, ClientBuilder, GatewayIntents, HttpBuilder, LightMethod, Route,
};

use self::rest::{Body, Rest};
use crate::app::App;
use crate::config::Endpoint;

/// Discord resets the token of a bot that uses up its daily logins, as a crash loop would.
const SPARE_LOGINS: u64 = 10;

pub struct Discord {
    rest: Rest,
    application: ApplicationId,
    gateway: BotGateway,
}

impl Discord {
    /// Checks the token and registers the commands.
    pub async fn connect(endpoint: &Endpoint) -> Result<Self> {
        let rest = Rest::new(endpoint)?;
        let explain = |error: rest::Error| match error.status {
            401 => anyhow!(
                "Discord refused DISCORD_TOKEN; copy it again from the application's Bot page"
            ),
            _ => anyhow!("cannot reach Discord: {error}"),
        };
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
        let (id, permissions) = (self.application, interaction::INVITE_PERMISSIONS.bits());
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}\
             &scope=bot+applications.commands&permissions={permissions}"
        )
    }

    /// Listens until the bot stops. The gateway reconnects by itself unless it is refused.
    pub async fn run(self: Arc<Self>, app: Arc<App>) -> Result<()> {
        let mut http = HttpBuilder::new(self.rest.token()).ratelimiter_disabled(true);
        if let Some(proxy) = self.rest.proxy() {
            http = http.proxy(proxy);
        }
        let handler = events::Handler::new(Arc::clone(&app), Arc::clone(&self));
        let mut client = ClientBuilder::new_with_http(http.build(), GatewayIntents::GUILDS)
            .event_handler(handler)
            .await
            .map_err(|error| anyhow!("cannot set up the Discord gateway: {error}"))?;
        // If serenity's own lookup failed, it has fallen back on the real gateway.
        self.gateway.url.clone_into(&mut *client.ws_url.lock().await);

        let shards = Arc::clone(&client.shard_manager);
        match app
            .stopping
            .run_until_cancelled(client.start_shards(self.gateway.shards.max(1)))
            .await
        {
            Some(Err(error)) => bail!("the Discord gateway refused the bot: {error}"),
            Some(Ok(())) => bail!("the Discord gateway closed"),
            None => shards.shutdown_all().await,
        }
        Ok(())
    }
}

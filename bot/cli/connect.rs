//! Connects to each platform independently, so that an outage of one does not delay the others.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use tokio::net::TcpListener;
use tokio::time::sleep;

use crate::chat::{ConnectError, Platform, PlatformClient};
use crate::platforms::Endpoint;
use crate::platforms::discord::Discord;
use crate::platforms::telegram::{Telegram, Updates};
use crate::runtime::{App, Link, Shards};
use crate::workers::monitor;

const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

/// Serves Discord until the bot stops.
pub async fn discord(app: Arc<App>, endpoint: Endpoint, shards: Option<Shards>) -> Result<()> {
    let connecting = retry(&app, Platform::Discord, || Discord::connect(&endpoint));
    let Some(discord) = connecting.await?.map(Arc::new) else { return Ok(()) };

    app.cluster.add_capability(|offer| offer.shards = Some(shards.unwrap_or(discord.shards)));
    app.add_client(Platform::Discord, discord.clone());
    println!("Add the bot to a Discord server: {}", discord.invite_link().unwrap_or_default());
    tokio::select! {
        ended = Arc::clone(&discord).run(Arc::clone(&app)) => ended,
        () = monitor::probe_sends(&app, Platform::Discord, &*discord) => Ok(()),
    }
}

/// Serves Telegram until the bot stops. `socket` is the webhook's listener, if one is configured.
pub async fn telegram(
    app: Arc<App>,
    endpoint: Endpoint,
    updates: Updates,
    socket: Option<TcpListener>,
) -> Result<()> {
    let connecting =
        retry(&app, Platform::Telegram, || Telegram::connect(&endpoint, &updates, &app.store));
    let Some(telegram) = connecting.await?.map(Arc::new) else { return Ok(()) };
    app.cluster.add_capability(|offer| offer.polls = true);
    app.add_client(Platform::Telegram, telegram.clone());
    println!("Add the bot to a Telegram group: {}", telegram.invite_link().unwrap_or_default());
    if let Some(socket) = &socket {
        println!("Telegram's webhook listens at http://{}", socket.local_addr()?);
    }
    tokio::select! {
        ended = Arc::clone(&telegram).run(Arc::clone(&app), updates.webhook.zip(socket)) => ended,
        () = monitor::probe_sends(&app, Platform::Telegram, &*telegram) => Ok(()),
    }
}

/// Retries `connect` until it succeeds or the platform refuses the bot. Returns `None` if the bot
/// stops first.
async fn retry<T, F: Future<Output = Result<T, ConnectError>>>(
    app: &App,
    platform: Platform,
    connect: impl Fn() -> F,
) -> Result<Option<T>> {
    let tries = async {
        let mut pause = FIRST_PAUSE;
        loop {
            match connect().await {
                Ok(connected) => return Ok(connected),
                Err(ConnectError::Refused(cause)) => bail!(cause),
                Err(ConnectError::Wait(time)) if time <= LONGEST_PAUSE => sleep(time).await,
                Err(error) => {
                    app.health.of(platform).down(Link::Start, &error);
                    sleep(if let ConnectError::Wait(time) = error { time } else { pause }).await;
                    pause = (pause * 2).min(LONGEST_PAUSE);
                }
            }
        }
    };
    app.stopping.run_until_cancelled(tries).await.transpose()
}

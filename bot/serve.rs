//! `turnstone run`: starts every part, and stops them cleanly.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::available_parallelism;
use std::time::Duration;

use anyhow::{Context, Result};
use futures::FutureExt;
use futures::future::OptionFuture;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::sync::mpsc::Receiver;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::app::App;
use crate::chat::{Outlet, Platform};
use crate::clock::Clock;
use crate::config::Config;
use crate::discord::Discord;
use crate::fleet::{Keeper, Offer};
use crate::pacer::Pacer;
use crate::playground::Playground;
use crate::store::Store;
use crate::telegram::Telegram;
use crate::{content, delivery, host, metrics, replays, upkeep};

/// Everything is committed as it happens, so this is only to let sends in flight finish.
const STOP_PATIENCE: Duration = Duration::from_secs(5);

pub async fn serve(config: Config) -> Result<()> {
    let mut stop = stop_signal()?.boxed();
    let (app, mut parts) = tokio::select! {
        started = start(&config) => started?,
        () = &mut stop => return Ok(()),
    };
    let ended = tokio::select! {
        () = stop => Ok(()),
        Some(ended) = parts.join_next() => ended.context("a part of the bot panicked").flatten(),
    };

    app.stopping.cancel();
    app.tasks.close();
    let drain = async {
        while parts.join_next().await.is_some() {}
        app.tasks.wait().await;
        app.store.close().await;
    };
    tokio::time::timeout(STOP_PATIENCE, drain).await.ok();
    ended
}

async fn start(config: &Config) -> Result<(Arc<App>, JoinSet<Result<()>>)> {
    let hangups = content::Hangups::listen()?;
    content::load(&config.data)?.install();
    let playground =
        OptionFuture::from(config.playground.map(Playground::bind)).await.transpose()?;
    let metrics = listen(config.metrics, "--metrics").await?;
    let webhook = config.webhook.as_ref();
    let socket = listen(webhook.map(|it| it.listen), "TELEGRAM_WEBHOOK_LISTEN").await?;
    let store = match &config.database_url {
        Some(url) => Store::postgres(url).await?,
        None => Store::sqlite(&config.data).await?,
    };
    let discord = OptionFuture::from(config.discord.as_ref().map(Discord::connect));
    let telegram =
        OptionFuture::from(config.telegram.as_ref().map(|it| Telegram::connect(it, webhook)));
    let (discord, telegram) = tokio::join!(discord, telegram);
    let (discord, telegram) =
        (discord.transpose()?.map(Arc::new), telegram.transpose()?.map(Arc::new));

    let mut outlets = HashMap::<_, Arc<dyn Outlet>>::new();
    outlets.extend(discord.clone().map(|it| (Platform::Discord, it as _)));
    outlets.extend(telegram.clone().map(|it| (Platform::Telegram, it as _)));
    outlets.extend(playground.as_ref().map(|it| (Platform::Playground, it.outlet())));
    let offer = Offer {
        platforms: outlets.keys().copied().collect(),
        shards: discord.as_ref().map(|discord| config.shards.unwrap_or(discord.shards())),
        polls: telegram.is_some() && webhook.is_none(),
    };
    let (app, keeper, replay_orders) = assemble(config, store, outlets, offer).await?;
    let mut tx = app.store.write().await?;
    if app.fleet.peers() == 0 {
        tx.touch_live_posts(app.clock.now()).await?;
    }
    // The playground's chat lives in memory, and starts empty.
    if playground.is_some() {
        tx.forget_messages_on(Platform::Playground, app.clock.now()).await?;
    }
    tx.commit().await?;

    let mut parts = JoinSet::new();
    parts.spawn(keeper.run(Arc::clone(&app)).map(Ok));
    parts.spawn(upkeep::run(Arc::clone(&app)).map(Ok));
    parts.spawn(host::run(Arc::clone(&app)).map(Ok));
    parts.spawn(delivery::run(Arc::clone(&app)).map(Ok));
    parts.spawn(replays::run(Arc::clone(&app), replay_orders).map(Ok));
    parts.spawn(hangups.run(Arc::clone(&app), discord.clone()).map(Ok));
    if let Some(discord) = discord {
        println!("Add the bot to a Discord server: {}", discord.invite_link());
        parts.spawn(discord.run(Arc::clone(&app)));
    }
    if let Some(telegram) = telegram {
        println!("Add the bot to a Telegram group: {}", telegram.invite_link());
        if let Some((webhook, socket)) = webhook.zip(socket) {
            println!("Telegram's webhook listens at http://{}", socket.local_addr()?);
            parts.spawn(webhook.clone().serve(socket, telegram, Arc::clone(&app)));
        } else {
            parts.spawn(telegram.run(Arc::clone(&app)));
        }
    }
    if let Some(socket) = metrics {
        println!("Health and metrics are at http://{}", socket.local_addr()?);
        parts.spawn(metrics::serve(socket, Arc::clone(&app)));
    }
    if let Some(playground) = playground {
        println!("The playground is at http://{}", playground.address());
        parts.spawn(playground.run(Arc::clone(&app)));
    }
    if config.discord.is_none() && config.telegram.is_none() {
        println!(
            "To play in real chats, put a token in the environment or in a .env file:\n  \
             DISCORD_TOKEN   from https://discord.com/developers/applications (New Application, Bot)\n  \
             TELEGRAM_TOKEN  from @BotFather in Telegram (/newbot)"
        );
    }
    Ok((app, parts))
}

/// Joins the other processes, and starts nothing.
pub async fn assemble(
    config: &Config,
    store: Store,
    outlets: HashMap<Platform, Arc<dyn Outlet>>,
    offer: Offer,
) -> Result<(Arc<App>, Keeper, Receiver<replays::Order>)> {
    let (stopping, (replays, replay_orders)) = (CancellationToken::new(), replays::queue());
    let keeper = Keeper::join(&store, offer, &stopping).await;
    let keeper = keeper.context("cannot reach the database")?;
    let fleet = keeper.fleet();
    let app = App {
        clock: Clock::start(&store, fleet.peers() == 0).await?,
        store,
        data: config.data.clone(),
        pacer: Pacer::new(config.pacing),
        fleet,
        metrics: Default::default(),
        easels: Semaphore::new(available_parallelism().map_or(2, |cores| cores.get().max(2))),
        outlets,
        replays,
        database_out: false.into(),
        timers_changed: Default::default(),
        posts_changed: Default::default(),
        stopping,
        tasks: Default::default(),
    };
    Ok((Arc::new(app), keeper, replay_orders))
}

async fn listen(address: Option<SocketAddr>, setting: &str) -> Result<Option<TcpListener>> {
    let Some(address) = address else { return Ok(None) };
    let bound = TcpListener::bind(address).await;
    bound.map(Some).with_context(|| format!("cannot listen on {address} ({setting})"))
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(tokio::signal::ctrl_c().map(drop))
}

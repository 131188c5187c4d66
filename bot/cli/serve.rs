//! `turnstone run`: starts the workers and platform adapters, and stops them cleanly.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures::FutureExt;
use futures::future::OptionFuture;
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use super::config::Config;
use super::reload::ReloadSignal;
use super::{connect, health_server};
use crate::chat::Platform;
use crate::game_api::load_content;
use crate::host;
use crate::platforms::playground::Playground;
use crate::runtime::{App, Options};
use crate::store::Store;
use crate::workers::{community, delivery, monitor, pruning, replays, scheduler};

/// How long shutdown waits for sends in flight. All other state is already committed.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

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
    tokio::time::timeout(SHUTDOWN_TIMEOUT, drain).await.ok();
    ended
}

async fn start(config: &Config) -> Result<(Arc<App>, JoinSet<Result<()>>)> {
    let reload_signal = ReloadSignal::listen()?;
    load_content(&config.data)?.install().log();
    let playground =
        OptionFuture::from(config.playground.map(Playground::bind)).await.transpose()?;
    let metrics = listen(config.metrics, "--metrics").await?;
    let webhook = config.updates.webhook.as_ref();
    let socket = listen(webhook.map(|it| it.listen), "TELEGRAM_WEBHOOK_LISTEN").await?;
    let store = match &config.database_url {
        Some(url) => Store::postgres(url).await?,
        None => Store::sqlite(&config.data).await?,
    };
    let platforms = [
        config.discord.as_ref().map(|_| Platform::Discord),
        config.telegram.as_ref().map(|_| Platform::Telegram),
        config.playground.map(|_| Platform::Playground),
    ];
    let options = Options {
        platforms: platforms.into_iter().flatten().collect(),
        data: config.data.clone(),
        privacy_url: config.privacy_url.clone(),
        pacing: config.pacing,
    };
    let (app, lease_manager, replay_orders) =
        App::new(store, options).await.context("cannot reach the database")?;
    let mut tx = app.store.write().await?;
    if app.cluster.peers() == 0 {
        tx.touch_live_posts(app.clock.now()).await?;
    }
    // The playground's chat lives in memory, and starts empty.
    if playground.is_some() {
        tx.forget_messages_on(Platform::Playground, app.clock.now()).await?;
    }
    tx.commit().await?;

    host::revive_set_aside(&app).await?;
    let mut parts = JoinSet::new();
    parts.spawn(lease_manager.run(Arc::clone(&app)).map(Ok));
    parts.spawn(pruning::run(Arc::clone(&app)).map(Ok));
    parts.spawn(scheduler::run(Arc::clone(&app)).map(Ok));
    parts.spawn(delivery::run(Arc::clone(&app)).map(Ok));
    parts.spawn(delivery::serve_forwarded_taps(Arc::clone(&app)).map(Ok));
    parts.spawn(replays::run(Arc::clone(&app), replay_orders).map(Ok));
    parts.spawn(monitor::run(Arc::clone(&app)).map(Ok));
    parts.spawn(community::run(Arc::clone(&app)).map(Ok));
    parts.spawn(community::move_roles(Arc::clone(&app)).map(Ok));
    parts.spawn(reload_signal.run(Arc::clone(&app)).map(Ok));
    if let Some(endpoint) = config.discord.clone() {
        parts.spawn(connect::discord(Arc::clone(&app), endpoint, config.shards));
    }
    if let Some(endpoint) = config.telegram.clone() {
        parts.spawn(connect::telegram(Arc::clone(&app), endpoint, config.updates.clone(), socket));
    }
    if let Some(socket) = metrics {
        println!("Health and metrics are at http://{}", socket.local_addr()?);
        parts.spawn(health_server::serve(socket, Arc::clone(&app)));
    }
    if let Some(playground) = playground {
        println!("The playground is at http://{}", playground.address());
        app.add_client(Platform::Playground, playground.client());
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

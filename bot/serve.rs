//! `turnstone run`: starts every part, and stops them cleanly.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures::FutureExt;
use futures::future::OptionFuture;
use tokio::task::JoinSet;

use crate::app::App;
use crate::chat::{Outlet, Platform};
use crate::clock::Clock;
use crate::config::Config;
use crate::discord::Discord;
use crate::pacer::Pacer;
use crate::playground::Playground;
use crate::store::Store;
use crate::telegram::Telegram;
use crate::{content, delivery, host, replays};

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
    let store = match &config.database_url {
        Some(url) => Store::postgres(url).await?,
        None => Store::sqlite(&config.data).await?,
    };
    let discord = OptionFuture::from(config.discord.as_ref().map(Discord::connect));
    let telegram = OptionFuture::from(config.telegram.as_ref().map(Telegram::connect));
    let (discord, telegram) = tokio::join!(discord, telegram);
    let (discord, telegram) =
        (discord.transpose()?.map(Arc::new), telegram.transpose()?.map(Arc::new));

    let mut outlets = HashMap::<_, Arc<dyn Outlet>>::new();
    outlets.extend(discord.clone().map(|it| (Platform::Discord, it as _)));
    outlets.extend(telegram.clone().map(|it| (Platform::Telegram, it as _)));
    outlets.extend(playground.as_ref().map(|it| (Platform::Playground, it.outlet())));
    let (replays, replay_orders) = replays::queue();
    let app = Arc::new(App {
        clock: Clock::start(&store).await?,
        store,
        data: config.data.clone(),
        pacer: Pacer::new(config.pacing),
        outlets,
        replays,
        database_out: false.into(),
        timers_changed: Default::default(),
        posts_changed: Default::default(),
        stopping: Default::default(),
        tasks: Default::default(),
    });
    let mut tx = app.store.write().await?;
    tx.touch_live_posts(app.clock.now()).await?;
    // The playground's chat lives in memory, and starts empty.
    tx.forget_messages_on(Platform::Playground, app.clock.now()).await?;
    tx.commit().await?;

    let mut parts = JoinSet::new();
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
        parts.spawn(telegram.run(Arc::clone(&app)));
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

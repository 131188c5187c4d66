//! For the benchmark of storage: takes Discord taps from a file and stores them, with no gateway,
//! no timers and no drawing.

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use tokio::task::JoinSet;

use crate::app::App;
use crate::chat::{Answer, Chat, Input, Place, Platform, Request, Rights, User};
use crate::config::Config;
use crate::discord::Discord;
use crate::store::{Store, new_id};
use crate::{commands, connect, serve};

/// A user's id, which is their name and their direct chat's id too, and a button's data.
type Tap = (String, String);

/// The file is a JSON list of clients, each a list of taps. Prints how many were stored a second.
pub async fn run(config: Config, file: &Path) -> Result<()> {
    let clients: Vec<Vec<Tap>> = serde_json::from_slice(&std::fs::read(file)?)?;
    let store = Store::postgres(config.database_url.as_ref().context("no DATABASE_URL")?).await?;
    let discord = Discord::connect(config.discord.as_ref().context("no DISCORD_TOKEN")?).await?;
    let (app, ..) = serve::assemble(&config, store).await?;
    connect::install(&app, Platform::Discord, Arc::new(discord));

    let (count, began) = (clients.iter().map(Vec::len).sum::<usize>(), Instant::now());
    let jobs = JoinSet::from_iter(clients.into_iter().map(|taps| client(Arc::clone(&app), taps)));
    jobs.join_all().await.into_iter().try_for_each(|done| done)?;
    println!("{}", count as f64 / began.elapsed().as_secs_f64());
    Ok(())
}

async fn client(app: Arc<App>, taps: Vec<Tap>) -> Result<()> {
    for (id, data) in taps {
        let request = Request {
            event: new_id().to_string(),
            chat: Chat { place: Place::new(Platform::Discord, &id, true), community: None },
            thread_of: None,
            chat_lang: None,
            user: User {
                name: id.clone(),
                id,
                nickname: None,
                handle: None,
                lang: None,
                is_bot: false,
            },
            anonymous: false,
            rights: Rights::default(),
            input: Input::Tap { data },
        };
        let answer = commands::handle(&app, &request).await.answer;
        ensure!(matches!(answer, Some(Answer::Done(_))), "a tap got {answer:?}");
    }
    Ok(())
}

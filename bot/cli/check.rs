//! `turnstone check`: tests the tokens, the database and the content, and changes nothing.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use futures::future::OptionFuture;

use super::config::Config;
use super::logging;
use crate::game_api::load_content;
use crate::platforms::{discord, telegram};
use crate::store::Address;

pub async fn check(config: &Config) -> Result<()> {
    let database = Address::configured(config.database_url.as_deref(), &config.data);
    let (discord, telegram, database) = tokio::join!(
        OptionFuture::from(config.discord.as_ref().map(discord::inspect)),
        OptionFuture::from(config.telegram.as_ref().map(|it| telegram::inspect(
            it,
            &config.updates,
            &database
        ))),
        database.inspect(),
    );

    let (mut links, mut failed) = (Vec::new(), Vec::new());
    let mut report = |part: &'static str, found: Result<String>| {
        failed.extend(found.is_err().then_some(part));
        let (mark, text) =
            found.map_or_else(|cause| ("FAIL", format!("{cause:#}")), |it| ("ok", it));
        println!("{mark:<4}  {part:<8}  {}", logging::redact(&text));
    };
    for (platform, chat, found) in [("Discord", "server", discord), ("Telegram", "group", telegram)]
    {
        match found {
            None => println!("off   {platform:<8}  {}_TOKEN is not set", platform.to_uppercase()),
            Some(Err(cause)) => report(platform, Err(cause)),
            Some(Ok((found, link))) => {
                report(platform, Ok(found));
                links.push(format!("Add the bot to a {platform} {chat}: {link}"));
            }
        }
    }
    report("database", database);
    let mut notes = Vec::new();
    report("content", inspect_content(&config.data, &mut notes));

    notes.iter().for_each(|note| println!("note  content   {note}"));
    links.iter().for_each(|link| println!("{link}"));
    ensure!(failed.is_empty(), "the check failed for: {}", failed.join(", "));
    Ok(())
}

fn inspect_content(data: &Path, notes: &mut Vec<String>) -> Result<String> {
    let loaded = load_content(data)
        .map_err(|problem| anyhow!("{problem} (mend your file, or move it away)"))?;
    *notes = loaded.notes;
    Ok(match loaded.files {
        0 => "built in".to_owned(),
        files => format!("files read from {}: {files}", data.join("content").display()),
    })
}

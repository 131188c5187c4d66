//! `turnstone check`: tests the tokens, the database and the operator's files, and changes nothing.

mod files;
mod languages;
mod strays;

use std::fmt::Display;

use anyhow::{Result, ensure};
use futures::future::OptionFuture;

use super::config::Config;
use super::logging;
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

    let (mut links, mut verdicts) = (Vec::new(), Verdicts::default());
    for (platform, chat, found) in [("Discord", "server", discord), ("Telegram", "group", telegram)]
    {
        match found {
            None => print_line(
                "off",
                platform,
                &format!("{}_TOKEN is not set", platform.to_uppercase()),
            ),
            Some(Err(cause)) => verdicts.fail(platform, format_args!("{cause:#}")),
            Some(Ok((found, link))) => {
                verdicts.pass(platform, found);
                links.push(format!("Add the bot to a {platform} {chat}: {link}"));
            }
        }
    }
    match database {
        Ok(found) => verdicts.pass("database", found),
        Err(cause) => verdicts.fail("database", format_args!("{cause:#}")),
    }
    files::check(&config.data, &mut verdicts);
    links.iter().for_each(|link| println!("{link}"));

    let failed = verdicts.failed.join(", ");
    ensure!(
        failed.is_empty(),
        "the check failed for: {failed}\nNext: mend what is marked FAIL, and run `turnstone check` again."
    );
    let first = if verdicts.has_notes { "read the notes above, then " } else { "" };
    let then = match links.is_empty() {
        true => "to try the playground, or set a token to play in real chats",
        false => "and send /admin check in a chat that a link above has added it to",
    };
    println!("Next: {first}start or restart `turnstone` {then}.");
    Ok(())
}

/// Prints a line for each finding, and remembers which parts have failed.
#[derive(Default)]
struct Verdicts {
    failed: Vec<&'static str>,
    has_notes: bool,
}

impl Verdicts {
    fn pass(&self, part: &str, text: impl Display) {
        print_line("ok", part, &text.to_string());
    }

    fn note(&mut self, part: &str, text: impl Display) {
        self.has_notes = true;
        print_line("note", part, &text.to_string());
    }

    fn fail(&mut self, part: &'static str, text: impl Display) {
        if !self.failed.contains(&part) {
            self.failed.push(part);
        }
        print_line("FAIL", part, &text.to_string());
    }
}

fn print_line(mark: &str, part: &str, text: &str) {
    println!("{mark:<4}  {part:<8}  {}", logging::redact(text));
}

//! What Telegram shows of the bot itself: its command menus and its description.

use std::collections::BTreeSet;

use serde::Serialize;
use serde::de::IgnoredAny;
use sha2::{Digest, Sha256};
use teloxide::payloads::{
    GetMyDescription, SetMyCommands, SetMyDescription, SetMyShortDescription,
};
use teloxide::requests::Payload;
use teloxide::types::{BotCommand, BotCommandScope, BotDescription};
use turnstone_render::Lang;

use super::Telegram;
use super::api::{self, CALL_TIMEOUT};
use crate::chat::{CommandsDigest, clip};
use crate::commands::commands;
use crate::game_api::games;
use crate::i18n::{LONGEST_ABOUT, LONGEST_WELCOME, t};

/// The most commands in a member's menu, which then fits a phone's screen or two. The others work
/// when typed, and `/help` lists them.
const MOST_FOR_MEMBERS: usize = 14;
/// What follows `/play` and the games, the most needed first.
const IN_GROUPS: [&str; 8] = ["join", "board", "leave", "help", "night", "top", "stats", "party"];
const IN_DIRECT_CHATS: [&str; 8] =
    ["board", "leave", "help", "top", "stats", "language", "privacy", "bestiary"];

/// All that is set for one language.
#[derive(Serialize)]
struct Profile {
    menus: [SetMyCommands; 3],
    description: SetMyDescription,
    about: SetMyShortDescription,
}

impl Telegram {
    pub(super) fn profile_digest(&self) -> CommandsDigest {
        let digest = Sha256::digest(serde_json::to_vec(&profiles()).unwrap_or_default());
        CommandsDigest {
            property: format!("telegram_profile:{}", self.id),
            digest: format!("{digest:x}"),
        }
    }

    pub(super) async fn set_profiles(&self) -> Result<(), api::Error> {
        let profiles = profiles();
        let current: BotDescription = self.api.call(GetMyDescription::new(), CALL_TIMEOUT).await?;
        // A description that the operator has given to @BotFather stays, in every language.
        let is_ours = current.description.is_empty()
            || profiles[0].description.description.as_ref() == Some(&current.description);
        for Profile { menus, description, about } in profiles {
            for menu in menus {
                self.set(menu).await?;
            }
            if is_ours {
                self.set(description).await?;
                self.set(about).await?;
            }
        }
        Ok(())
    }

    /// Makes a call, and waits out a short rate limit.
    async fn set(&self, call: impl Payload + Serialize + Clone) -> Result<(), api::Error> {
        loop {
            let Err(error) = self.api.call::<IgnoredAny, _>(call.clone(), CALL_TIMEOUT).await
            else {
                return Ok(());
            };
            let wait = error.retry_after().filter(|time| time.as_secs() <= 5);
            tokio::time::sleep(wait.ok_or(error)?).await;
        }
    }
}

/// The default profile, and then one for each other language.
fn profiles() -> Vec<Profile> {
    // Telegram knows a language by its two letters alone.
    let codes = Lang::all().into_iter().filter_map(|lang| lang.code().split('-').next());
    let codes =
        BTreeSet::from_iter(codes.filter(|code| code.len() == 2 && *code != Lang::En.code()));
    [None].into_iter().chain(codes.into_iter().map(Some)).map(Profile::new).collect()
}

impl Profile {
    /// With no `code`, it is for everyone whose language has none of its own.
    fn new(code: Option<&str>) -> Self {
        let (lang, language_code) =
            (code.and_then(Lang::from_tag).unwrap_or_default(), code.map(str::to_owned));
        let for_admins = commands().into_iter().filter(|specs| specs[0].is_listed_for_admins());
        let for_admins = for_members(IN_GROUPS).chain(for_admins.map(|specs| specs[0].command));
        let menu = |scope, names: Vec<&str>| SetMyCommands {
            commands: names.into_iter().filter_map(|name| described(name, lang)).collect(),
            scope: Some(scope),
            language_code: language_code.clone(),
        };
        Self {
            menus: [
                menu(BotCommandScope::Default, for_members(IN_GROUPS).collect()),
                menu(BotCommandScope::AllPrivateChats, for_members(IN_DIRECT_CHATS).collect()),
                menu(BotCommandScope::AllChatAdministrators, for_admins.collect()),
            ],
            description: SetMyDescription {
                description: Some(clip(&t!(lang, "welcome"), LONGEST_WELCOME)),
                language_code: language_code.clone(),
            },
            about: SetMyShortDescription {
                short_description: Some(clip(&t!(lang, "about"), LONGEST_ABOUT)),
                language_code,
            },
        }
    }
}

fn for_members(others: [&'static str; 8]) -> impl Iterator<Item = &'static str> {
    let of_games = games().iter().filter_map(|game| game.info().commands.first());
    let names = ["play"].into_iter().chain(of_games.map(|spec| spec.command)).chain(others);
    names.take(MOST_FOR_MEMBERS)
}

fn described(name: &str, lang: Lang) -> Option<BotCommand> {
    let (spec, _) = crate::commands::find(name)?;
    Some(BotCommand::new(name, clip(&spec.group_description(lang), 256)))
}

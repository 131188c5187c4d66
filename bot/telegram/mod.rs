//! The Telegram adapter: teloxide's client and types, with our own update loop.

mod answer;
mod groups;
mod inspect;
mod intake;
mod markup;
mod outlet;
mod polling;
mod update;
mod webhook;

use anyhow::{Result, anyhow};
use teloxide::prelude::*;
use teloxide::types::{AllowedUpdate, BotCommand};
use teloxide::{ApiError, RequestError};
use turnstone_render::Lang;

pub use self::inspect::inspect;
pub use self::webhook::Webhook;
use crate::commands::{Does, commands};
use crate::config::Endpoint;

const WANTED: [AllowedUpdate; 3] =
    [AllowedUpdate::Message, AllowedUpdate::CallbackQuery, AllowedUpdate::MyChatMember];

/// No `Debug`: that of [`Bot`] prints the token.
pub struct Telegram {
    bot: Bot,
    id: UserId,
    username: String,
}

impl Telegram {
    /// Checks the token, says how updates are to come, and sets the command menu.
    pub async fn connect(endpoint: &Endpoint, webhook: Option<&Webhook>) -> Result<Self> {
        let bot = client(endpoint);
        let me = bot.get_me().await.map_err(explain)?;
        match webhook {
            Some(webhook) => webhook.register(&bot).await?,
            // A webhook excludes polling. The updates that wait for it are kept.
            None => _ = bot.delete_webhook().await.map_err(explain)?,
        }
        for &lang in Lang::ALL {
            let mut call = bot.set_my_commands(menu(lang));
            call.language_code = (lang != Lang::default()).then(|| lang.code().to_owned());
            if let Err(error) = call.await {
                tracing::warn!("cannot set Telegram's command menu: {}", outlet::describe(&error));
            }
        }
        Ok(Self { bot, id: me.id, username: me.user.username.unwrap_or_default() })
    }

    pub fn invite_link(&self) -> String {
        invite_link(&self.username)
    }
}

fn client(endpoint: &Endpoint) -> Bot {
    let bot = Bot::new(&endpoint.token);
    match &endpoint.api {
        Some(api) => bot.set_api_url(without_empty_segment(api.clone())),
        None => bot,
    }
}

fn explain(error: RequestError) -> anyhow::Error {
    match error {
        RequestError::Api(ApiError::InvalidToken) => {
            anyhow!("Telegram refused TELEGRAM_TOKEN; ask @BotFather for it again")
        }
        other => anyhow!(
            "cannot reach Telegram: {}; look at the network and at TELEGRAM_API_URL",
            outlet::describe(&other)
        ),
    }
}

fn invite_link(username: &str) -> String {
    format!("https://t.me/{username}?startgroup")
}

/// teloxide adds its path after a trailing slash, which would double it.
fn without_empty_segment(mut api: url::Url) -> url::Url {
    if let Ok(mut segments) = api.path_segments_mut() {
        segments.pop_if_empty();
    }
    api
}

/// Telegram has no subcommands, and sends `/start` by itself.
fn menu(lang: Lang) -> Vec<BotCommand> {
    let bare = commands().into_iter().map(|forms| forms[0]).filter(|form| form.does != Does::Start);
    bare.map(|form| BotCommand::new(form.command, form.description(lang))).collect()
}

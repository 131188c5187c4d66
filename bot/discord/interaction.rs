//! An interaction as a request, and its one response.

use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use serenity::all::{
    ChannelId, ChannelType, GuildId, Interaction, InteractionId, LightMethod, Permissions, Route,
};
use turnstone_render::Lang;

use super::rest::{self, Body};
use super::{Discord, commands, payload};
use crate::app::App;
use crate::chat::{
    Answer, Chat, Input, Permission, Place, Platform, Request, Rights, Screen, User,
};

pub const INVITE_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// Discord allows 3 s, and some of that is spent on the way.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const EPHEMERAL: u64 = 64;

#[derive(Clone, Copy)]
enum Response {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
}

/// Commands and components have the same fields, and no trait for them.
macro_rules! request {
    ($it:expr, $input:expr) => {{
        let in_thread = $it.channel.as_ref().is_some_and(|channel| is_thread(channel.kind));
        let manages = |it: Permissions| it.manage_guild() || it.administrator();
        let granted = $it.app_permissions.filter(|_| $it.guild_id.is_some());
        let request = Request {
            event: $it.id.to_string(),
            chat: chat($it.guild_id, $it.channel_id),
            chat_lang: $it.guild_locale.as_deref().map(lang),
            user: User { lang: Some(lang(&$it.locale)), ..user(&$it.user) },
            anonymous: false,
            rights: Rights {
                admin: Some($it.member.as_ref().and_then(|it| it.permissions).is_some_and(manages)),
                lacking: Some(granted.map(|it| lacking(it, in_thread)).unwrap_or_default()),
            },
            input: $input,
        };
        (request, $it.id, $it.token.clone())
    }};
}

pub async fn answer(app: Arc<App>, discord: Arc<Discord>, interaction: Interaction) {
    let (request, id, token) = match &interaction {
        Interaction::Command(it) => {
            let (line, named) = commands::typed(&it.data);
            request!(it, Input::Command { line, named: named.map(user) })
        }
        Interaction::Component(it) => request!(it, Input::Tap { data: it.data.custom_id.clone() }),
        _ => return,
    };
    let tapped = matches!(request.input, Input::Tap { .. });
    let responder = Responder { discord: &discord, id, token: &token, tapped };

    let mut work = std::pin::pin!(crate::commands::handle(&app, &request));
    let sent = match tokio::time::timeout(DEFER_AFTER, &mut work).await {
        Ok(handled) => responder.at_once(handled.answer).await,
        Err(_) => match tokio::join!(responder.defer(), work) {
            (Ok(()), handled) => responder.late(handled.answer).await,
            (failed, _) => failed,
        },
    };
    if let Err(error) = sent {
        tracing::warn!("cannot answer a Discord interaction: {error}");
    }
}

struct Responder<'a> {
    discord: &'a Discord,
    id: InteractionId,
    token: &'a str,
    tapped: bool,
}

impl Responder<'_> {
    async fn at_once(&self, answer: Option<Answer>) -> Result<(), rest::Error> {
        match answer {
            None => Ok(()),
            Some(Answer::Done(_)) if self.tapped => self.defer().await,
            Some(Answer::Replace(screen)) if self.tapped => {
                self.respond(Response::Update, Some(payload::message(&screen))).await
            }
            Some(answer) => self.respond(Response::Message, Some(private(answer))).await,
        }
    }

    async fn defer(&self) -> Result<(), rest::Error> {
        if self.tapped {
            return self.respond(Response::DeferredUpdate, None).await;
        }
        let flags = Body { json: json!({ "flags": EPHEMERAL }), png: None };
        self.respond(Response::DeferredMessage, Some(flags)).await
    }

    async fn late(&self, answer: Option<Answer>) -> Result<(), rest::Error> {
        let (application_id, token) = (self.discord.application, self.token);
        let original = Route::WebhookOriginalInteractionResponse { application_id, token };
        let follow_up = Route::WebhookFollowupMessages { application_id, token };
        let (method, route, body) = match answer {
            None => return Ok(()),
            Some(Answer::Done(_)) if self.tapped => return Ok(()),
            Some(answer @ (Answer::Say(_) | Answer::Card(_))) if self.tapped => {
                (LightMethod::Post, follow_up, private(answer))
            }
            Some(answer) => (LightMethod::Patch, original, payload::message(&screen(answer))),
        };
        self.discord.rest.call(method, route, Some(body)).await.map(drop)
    }

    async fn respond(&self, kind: Response, data: Option<Body>) -> Result<(), rest::Error> {
        let body = match data {
            Some(Body { json, png }) => {
                Body { json: json!({ "type": kind as u8, "data": json }), png }
            }
            None => Body { json: json!({ "type": kind as u8 }), png: None },
        };
        let route = Route::InteractionResponse { interaction_id: self.id, token: self.token };
        self.discord.rest.call(LightMethod::Post, route, Some(body)).await.map(drop)
    }
}

fn screen(answer: Answer) -> Screen {
    match answer {
        Answer::Done(text) | Answer::Say(text) => Screen::new(text),
        Answer::Card(screen) | Answer::Replace(screen) => screen,
    }
}

fn private(answer: Answer) -> Body {
    let mut body = payload::message(&screen(answer));
    body.json["flags"] = EPHEMERAL.into();
    body
}

pub fn chat(guild: Option<GuildId>, channel: ChannelId) -> Chat {
    Chat {
        place: Place::new(Platform::Discord, channel, guild.is_none()),
        community: guild.map(|guild| format!("discord:{guild}")),
    }
}

fn user(user: &serenity::all::User) -> User {
    let (name, handle) = (user.display_name().to_owned(), Some(user.name.clone()));
    User { id: user.id.to_string(), name, handle, lang: None, is_bot: user.bot }
}

pub fn lang(locale: &str) -> Lang {
    Lang::from_tag(locale).unwrap_or_default()
}

fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

pub fn lacking(granted: Permissions, in_thread: bool) -> Vec<Permission> {
    let send = match in_thread {
        true => (Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendInThreads),
        false => (Permissions::SEND_MESSAGES, Permission::SendMessages),
    };
    let view = (Permissions::VIEW_CHANNEL, Permission::ViewChannel);
    [view, send, (Permissions::ATTACH_FILES, Permission::AttachFiles)]
        .into_iter()
        .filter(|(needed, _)| !granted.contains(*needed) && !granted.administrator())
        .map(|(_, name)| name)
        .collect()
}

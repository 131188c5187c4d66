//! Converts a Discord interaction to a `Request`, and answers it.

use futures::future::OptionFuture;
use serde::de::Error as _;
use serde_json::Value;
use serenity::all::{ChannelId, ChannelType, GuildId, InteractionType, Permissions};
use turnstone_render::Lang;

use super::payload::EPHEMERAL;
use super::responder::{Origin, Responder};
use super::types::{Interaction, InteractionHeader};
use super::{Discord, commands, events, payload, types};
use crate::chat::{Answer, Chat, Input, Permission, Place, Platform, Request, Rights, User};
use crate::commands::suggestions;
use crate::i18n::t;
use crate::runtime::App;

pub const INVITE_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

pub async fn answer(app: &App, discord: &Discord, data: &Value) {
    const WHAT: &str = "an interaction";
    let Some(envelope) = events::read::<InteractionHeader>(app, WHAT, data) else { return };
    let origin = match envelope.kind {
        InteractionType::Command | InteractionType::Autocomplete => Origin::Command,
        InteractionType::Component => Origin::SharedButton,
        _ => return,
    };
    let mut responder = Responder::new(discord, envelope.id, &envelope.token, origin);
    let read = events::read::<Interaction>(app, WHAT, data).and_then(|interaction| {
        let flags = interaction.message.as_ref().and_then(|message| message.flags);
        if origin == Origin::SharedButton && flags.is_some_and(|flags| flags & EPHEMERAL != 0) {
            responder.origin = Origin::PrivateButton;
        }
        let request = request(&envelope, &interaction);
        if request.is_none() {
            let error = serde_json::Error::custom("it has no user, channel or name");
            app.metrics.unreadable(Platform::Discord, WHAT, &error);
        }
        request.zip(Some(interaction))
    });
    let answered = match read {
        _ if envelope.kind == InteractionType::Autocomplete => {
            let typing = read
                .as_ref()
                .and_then(|(request, it)| Some((request, commands::focused(&it.data)?)));
            let found =
                typing.map(|(request, (param, typed))| suggestions(app, request, param, typed));
            responder.suggest(&OptionFuture::from(found).await.unwrap_or_default()).await
        }
        Some((request, interaction)) => {
            let tapped = interaction.message.and_then(|message| message.id);
            responder.handle(app, &request, tapped.as_deref()).await
        }
        None => {
            let lang = envelope.locale.as_deref().map(lang).unwrap_or_default();
            responder.answer_now(Answer::Say(t!(lang, "went-wrong"))).await
        }
    };
    if let Err(error) = answered {
        tracing::warn!("cannot answer a Discord interaction: {error}");
    }
}

fn request(envelope: &InteractionHeader, it: &Interaction) -> Option<Request> {
    let input = match &it.data.custom_id {
        Some(id) => {
            Input::Tap { data: it.data.values.as_deref().map_or(id.clone(), payload::picked) }
        }
        None => {
            let (line, named) = commands::typed(it.data.name.as_ref()?, &it.data);
            Input::Command { line, named: named.map(user) }
        }
    };
    let member = it.member.as_ref();
    let sender = member.and_then(|member| member.user.as_ref()).or(it.user.as_ref())?;
    let nickname = member.and_then(|member| member.nick.clone());
    let thread = it.channel.as_ref().filter(|channel| channel.kind.is_some_and(is_thread));
    let manages = |it: Permissions| it.manage_guild() || it.administrator();
    let granted = it.app_permissions.filter(|_| it.guild_id.is_some());
    Some(Request {
        event: envelope.id.to_string(),
        chat: chat(it.guild_id, it.channel.as_ref().map(|channel| channel.id).or(it.channel_id)?),
        thread_of: thread.and_then(|thread| thread.parent_id).map(|id| id.to_string()),
        chat_lang: it.guild_locale.as_deref().map(lang),
        user: User { lang: envelope.locale.as_deref().map(lang), nickname, ..user(sender) },
        anonymous: false,
        rights: Rights {
            admin: Some(member.and_then(|member| member.permissions).is_some_and(manages)),
            missing_permissions: Some(
                granted.map(|it| all_lacking(it, thread.is_some())).unwrap_or_default(),
            ),
        },
        input,
    })
}

pub fn chat(guild: Option<GuildId>, channel: ChannelId) -> Chat {
    Chat {
        place: Place::new(Platform::Discord, channel, guild.is_none()),
        community: guild.map(community),
    }
}

pub fn community(guild: GuildId) -> String {
    format!("discord:{guild}")
}

fn user(user: &types::User) -> User {
    let (id, handle) = (user.id.to_string(), user.username.clone());
    let name = user.global_name.clone().or(handle.clone()).unwrap_or_default();
    User { id, name, nickname: None, handle, lang: None, is_bot: user.bot == Some(true) }
}

pub fn lang(locale: &str) -> Lang {
    Lang::from_tag(locale).unwrap_or_default()
}

fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

/// The permissions that the bot lacks here, including those for giving a match its own thread.
fn all_lacking(granted: Permissions, in_thread: bool) -> Vec<Permission> {
    let for_threads = [
        (Permissions::CREATE_PUBLIC_THREADS, Permission::OpenThreads),
        (Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendInNewThreads),
    ];
    let lacks = |needed| !in_thread && !granted.contains(needed) && !granted.administrator();
    let more = for_threads.into_iter().filter(|(needed, _)| lacks(*needed)).map(|(_, name)| name);
    missing_permissions(granted, in_thread).into_iter().chain(more).collect()
}

pub fn missing_permissions(granted: Permissions, in_thread: bool) -> Vec<Permission> {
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

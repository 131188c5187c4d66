//! An interaction as a request.

use std::sync::Arc;

use serenity::all::{ChannelId, ChannelType, GuildId, Interaction, MessageFlags, Permissions};
use turnstone_render::Lang;

use super::responder::{Origin, Responder};
use super::{Discord, commands};
use crate::app::App;
use crate::chat::{Chat, Input, Permission, Place, Platform, Request, Rights, User};

pub const INVITE_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// Commands and components have the same fields, and no trait for them.
macro_rules! request {
    ($it:expr, $input:expr) => {{
        let thread = $it.channel.as_ref().filter(|channel| is_thread(channel.kind));
        let in_thread = thread.is_some();
        let manages = |it: Permissions| it.manage_guild() || it.administrator();
        let granted = $it.app_permissions.filter(|_| $it.guild_id.is_some());
        let request = Request {
            event: $it.id.to_string(),
            chat: chat($it.guild_id, $it.channel_id),
            thread_of: thread.and_then(|it| it.parent_id).map(|id| id.to_string()),
            chat_lang: $it.guild_locale.as_deref().map(lang),
            user: User { lang: Some(lang(&$it.locale)), ..user(&$it.user) },
            anonymous: false,
            rights: Rights {
                admin: Some($it.member.as_ref().and_then(|it| it.permissions).is_some_and(manages)),
                lacking: Some(granted.map(|it| all_lacking(it, in_thread)).unwrap_or_default()),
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
    let origin = match &interaction {
        Interaction::Component(it)
            if it.message.flags.is_some_and(|it| it.contains(MessageFlags::EPHEMERAL)) =>
        {
            Origin::PrivateButton
        }
        Interaction::Component(_) => Origin::SharedButton,
        _ => Origin::Command,
    };
    let responder = Responder { discord: &discord, id, token: &token, origin };
    if let Err(error) = responder.handle(&app, &request).await {
        tracing::warn!("cannot answer a Discord interaction: {error}");
    }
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

/// With what it takes to give a match a thread here.
fn all_lacking(granted: Permissions, in_thread: bool) -> Vec<Permission> {
    let for_threads = [
        (Permissions::CREATE_PUBLIC_THREADS, Permission::OpenThreads),
        (Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendInNewThreads),
    ];
    let lacks = |needed| !in_thread && !granted.contains(needed) && !granted.administrator();
    let more = for_threads.into_iter().filter(|(needed, _)| lacks(*needed)).map(|(_, name)| name);
    lacking(granted, in_thread).into_iter().chain(more).collect()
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

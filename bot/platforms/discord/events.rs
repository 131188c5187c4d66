//! Handles Discord's gateway events.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::ChannelType;

use super::types::{Channel, Guild};
use super::{Discord, interaction};
use crate::chat::{Permission, Platform, PlatformClient};
use crate::commands::welcome;
use crate::host::{AccessScope, check_boards};
use crate::runtime::{App, paced};
use crate::time::{DAY, SECOND, unix_now};

pub async fn handle(app: Arc<App>, discord: Arc<Discord>, event: String, data: Value) {
    let app = &*app;
    let handled = async {
        match event.as_str() {
            "INTERACTION_CREATE" => interaction::answer(app, &discord, &data).await,
            "GUILD_CREATE" => {
                let guild: Guild = read(app, &event, &data)?;
                if let Err(error) = greet(app, &discord, &guild).await {
                    tracing::warn!("cannot greet Discord server {}: {error}", guild.id);
                }
            }
            "GUILD_DELETE" => {
                let guild: Guild = read(app, &event, &data)?;
                if guild.unavailable != Some(true) {
                    recheck_boards(app, AccessScope::Community(&interaction::community(guild.id)))
                        .await;
                }
            }
            "CHANNEL_UPDATE" | "CHANNEL_DELETE" | "THREAD_DELETE" => {
                let channel: Channel = read(app, &event, &data)?;
                recheck_boards(app, AccessScope::Chat(&interaction::chat(None, channel.id).place))
                    .await;
            }
            _ => {}
        }
        Some(())
    };
    handled.await;
}

/// Deserializes an event. An unreadable event is logged and counted in the metrics.
pub fn read<T: DeserializeOwned>(app: &App, event: &str, data: &Value) -> Option<T> {
    T::deserialize(data).inspect_err(|it| app.metrics.unreadable(Platform::Discord, event, it)).ok()
}

async fn recheck_boards(app: &App, at: AccessScope<'_>) {
    if let Err(error) = check_boards(app, at).await {
        tracing::warn!("cannot follow a change on a Discord server: {error}");
    }
}

/// Posts the welcome card if the bot joined within the last day. The age matters because Discord
/// sends `GUILD_CREATE` for every server at each login.
async fn greet(app: &App, discord: &Discord, guild: &Guild) -> anyhow::Result<()> {
    let joined = guild.joined_at.map_or(0, |at| at.unix_timestamp());
    if unix_now() - joined * SECOND > DAY {
        return Ok(());
    }
    let Some((channel, missing_permissions)) = welcome_channel(discord, guild) else {
        return Ok(());
    };
    let chat = interaction::chat(Some(guild.id), channel.id);
    let event = format!("joined:{}:{joined}", guild.id);
    let lang = guild.preferred_locale.as_deref().map(interaction::lang);
    if let Some(card) = welcome(app, &event, &chat, lang, &missing_permissions).await? {
        let nonce = format!("w{}{}", guild.id.get() % 10u64.pow(12), joined);
        paced(app, discord, &chat.place, || discord.send(&chat.place, &card, &nonce)).await?;
    }
    Ok(())
}

/// Picks the system channel, or else the first channel where the bot may post. Also returns the
/// permissions that the bot lacks there.
fn welcome_channel<'a>(
    discord: &Discord,
    guild: &'a Guild,
) -> Option<(&'a Channel, Vec<Permission>)> {
    (guild.channels.iter())
        .filter(|channel| channel.kind == Some(ChannelType::Text))
        .filter_map(|it| {
            Some((
                it,
                interaction::missing_permissions(guild.permissions_in(it, discord.user)?, false),
            ))
        })
        .filter(|(_, missing_permissions)| {
            missing_permissions.iter().all(|it| *it == Permission::AttachFiles)
        })
        .min_by_key(|(it, _)| (Some(it.id) != guild.system_channel_id, it.position, it.id))
}

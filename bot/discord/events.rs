//! What comes over the gateway.

use std::sync::{Arc, OnceLock};

use async_trait::async_trait;
use serenity::all::{
    ChannelId, ChannelType, Context, EventHandler, Guild, GuildChannel, Interaction, Message,
    PartialGuildChannel, Ready, UnavailableGuild, UserId,
};

use super::{Discord, interaction};
use crate::app::App;
use crate::chat::{Outlet, Permission};
use crate::clock::{DAY, SECOND, unix_now};
use crate::commands::welcome;
use crate::delivery::paced;
use crate::host::{Whereabouts, try_boards};

pub struct Handler {
    app: Arc<App>,
    discord: Arc<Discord>,
    me: OnceLock<UserId>,
}

impl Handler {
    pub fn new(app: Arc<App>, discord: Arc<Discord>) -> Self {
        Self { app, discord, me: OnceLock::new() }
    }

    /// Every server is announced at each login; only a recent joining is news.
    async fn greet(&self, guild: &Guild) -> anyhow::Result<()> {
        let joined = guild.joined_at.unix_timestamp();
        if unix_now() - joined * SECOND > DAY {
            return Ok(());
        }
        let Some((channel, lacking)) = self.doorstep(guild) else { return Ok(()) };
        let chat = interaction::chat(Some(guild.id), channel.id);
        let event = format!("joined:{}:{joined}", guild.id);
        let lang = Some(interaction::lang(&guild.preferred_locale));
        if let Some(card) = welcome(&self.app, &event, &chat, lang, &lacking).await? {
            let nonce = format!("w{}{}", guild.id.get() % 10u64.pow(12), joined);
            let send = || self.discord.send(&chat.place, &card, &nonce);
            paced(&self.app, &*self.discord, &chat.place, send).await?;
        }
        Ok(())
    }

    async fn try_boards(&self, at: Whereabouts<'_>) {
        if let Err(fault) = try_boards(&self.app, at).await {
            tracing::warn!("cannot follow a change on a Discord server: {fault}");
        }
    }

    async fn try_channel(&self, channel: ChannelId) {
        self.try_boards(Whereabouts::Chat(&interaction::chat(None, channel).place)).await;
    }

    /// The system channel, or else the first in which the bot may speak.
    fn doorstep<'a>(&self, guild: &'a Guild) -> Option<(&'a GuildChannel, Vec<Permission>)> {
        // Events are handled concurrently, so the one that names the bot may not be in yet. For
        // all but old applications its id is the application's.
        let me = self.me.get().copied().unwrap_or(self.discord.application.get().into());
        let me = guild.members.get(&me)?;
        (guild.channels.values())
            .filter(|channel| channel.kind == ChannelType::Text)
            .map(|it| (it, interaction::lacking(guild.user_permissions_in(it, me), false)))
            .filter(|(_, lacking)| lacking.iter().all(|it| *it == Permission::AttachFiles))
            .min_by_key(|(it, _)| (Some(it.id) != guild.system_channel_id, it.position, it.id))
    }
}

#[async_trait]
impl EventHandler for Handler {
    async fn ready(&self, _: Context, ready: Ready) {
        self.me.get_or_init(|| ready.user.id);
        let (shard, of) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
        tracing::info!("connected to Discord as {}, shard {shard}/{of}", ready.user.name);
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        if let Err(error) = self.greet(&guild).await {
            tracing::warn!("cannot greet Discord server {}: {error}", guild.id);
        }
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        // Otherwise it is an outage, and the bot is still a member.
        if !guild.unavailable {
            self.try_boards(Whereabouts::Community(&interaction::community(guild.id))).await;
        }
    }

    async fn channel_update(&self, _: Context, _: Option<GuildChannel>, channel: GuildChannel) {
        self.try_channel(channel.id).await;
    }

    async fn channel_delete(&self, _: Context, channel: GuildChannel, _: Option<Vec<Message>>) {
        self.try_channel(channel.id).await;
    }

    async fn thread_delete(&self, _: Context, it: PartialGuildChannel, _: Option<GuildChannel>) {
        self.try_channel(it.id).await;
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        let (app, discord) = (Arc::clone(&self.app), Arc::clone(&self.discord));
        self.app.tasks.spawn(interaction::answer(app, discord, interaction));
    }
}

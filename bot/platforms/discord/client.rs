//! Sends Discord messages: channel messages, and ephemeral ones, which need an interaction token.

use std::num::NonZeroU64;
use std::time::Duration;

use async_trait::async_trait;
use serde_json::{Value, json};
use serenity::all::{ChannelId, GuildId, LightMethod, Permissions, Route};
use tokio::time::timeout;

use super::interaction::INVITE_PERMISSIONS;
use super::rest::Body;
use super::{Discord, commands, payload};
use crate::chat::{
    Budget, Chat, ConnectError, Features, KeyboardLimits, Place, Platform, PlatformClient,
    RoleProblem, Screen, SendError, Sent,
};

/// Discord's placeholder id for the message that an interaction's response created or updated.
pub const ORIGINAL: &str = "@original";
/// The timeout of a lookup, short because a player is waiting for the result.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(4);
const EPHEMERAL_PREFIX: &str = "ephemeral:";
/// Marks a direct chat that is known only by its user, and whose channel must be asked for.
const USER_PREFIX: &str = "user:";

/// The place for a user's ephemeral messages, usable for the 15 minutes that the token lasts.
pub fn ephemeral_place(user: &str, token: &str) -> Place {
    let place = Place::new(Platform::Discord, format!("{EPHEMERAL_PREFIX}{user}"), true);
    Place { topic: token.to_owned(), ..place }
}

fn token_of(place: &Place) -> Option<&str> {
    place.chat.starts_with(EPHEMERAL_PREFIX).then_some(&place.topic)
}

#[async_trait]
impl PlatformClient for Discord {
    fn features(&self) -> Features {
        let keyboard = KeyboardLimits::SMALL;
        Features {
            keyboard,
            private_cards: true,
            threads: true,
            honours_nonces: true,
            ignores_double_taps: false,
            boards_per_chat: None,
        }
    }

    /// Keeps under Discord's global limit of 50 calls a second, from which interaction routes are
    /// exempt. `Rest` enforces each channel's limit from the response headers.
    fn shared_budget(&self, place: &Place) -> Option<Budget> {
        let all = Budget { key: "discord".into(), burst: 8, every: Duration::from_millis(25) };
        token_of(place).is_none().then_some(all)
    }

    async fn send(&self, place: &Place, screen: &Screen, nonce: &str) -> Result<String, SendError> {
        if let Some(token) = token_of(place) {
            let route = Route::WebhookFollowupMessages { application_id: self.application, token };
            return id_of(&self.put(LightMethod::Post, route, payload::private(screen)).await?);
        }
        let mut body = payload::message(screen);
        body.json["nonce"] = nonce.into();
        body.json["enforce_nonce"] = true.into();
        let route = Route::ChannelMessages { channel_id: self.channel(place).await? };
        let wanted = body.json["content"].as_str().map(|content| content.trim().to_owned());
        let posted = self.put(LightMethod::Post, route, body).await?;
        let sent = Sent { id: id_of(&posted)?, has_picture: screen.picture.is_some() };
        // A repeated nonce returns the earlier message, whose content may be out of date.
        if posted["content"].as_str().map(str::trim) != wanted.as_deref() {
            self.edit(place, &sent, screen).await?;
        }
        Ok(sent.id)
    }

    async fn edit(&self, place: &Place, sent: &Sent, screen: &Screen) -> Result<(), SendError> {
        self.put(LightMethod::Patch, self.message(place, &sent.id).await?, payload::message(screen))
            .await
            .map(drop)
    }

    async fn delete(&self, place: &Place, id: &str) -> Result<(), SendError> {
        self.rest.call(LightMethod::Delete, self.message(place, id).await?, None).await?;
        Ok(())
    }

    async fn register_commands(&self) -> Result<(), ConnectError> {
        let route = Route::Commands { application_id: self.application };
        let table = Body { json: commands::registration(), file: None };
        match self.rest.call(LightMethod::Put, route, Some(table)).await {
            Err(error) if error.status == 400 => Err(ConnectError::Refused(format!(
                "Discord did not take the bot's commands: {error}"
            ))),
            other => Ok(other.map(drop)?),
        }
    }

    async fn probe(&self) -> Result<(), SendError> {
        Ok(self.rest.call(LightMethod::Get, Route::UserMe, None).await.map(drop)?)
    }

    /// Discord reveals bans only to a bot with the ban permission. Without it this returns false.
    async fn is_banned(&self, chat: &Chat, user: &str) -> bool {
        let guild = chat.community.as_deref().and_then(|id| guild_of(id).ok());
        let (Some(guild_id), Ok(user_id)) = (guild, snowflake(user)) else { return false };
        let ban = self.rest.call(LightMethod::Get, Route::GuildBan { guild_id, user_id }, None);
        matches!(timeout(LOOKUP_TIMEOUT, ban).await, Ok(Ok(_)))
    }

    fn invite_link(&self) -> Option<String> {
        Some(self.link_with(INVITE_PERMISSIONS))
    }

    fn direct_place(&self, user: &str) -> Place {
        Place::new(Platform::Discord, format!("{USER_PREFIX}{user}"), true)
    }

    async fn role_problem(
        &self,
        community: &str,
        role: &str,
    ) -> Result<Option<RoleProblem>, SendError> {
        let guild_id = guild_of(community)?;
        let roles = self.rest.call(LightMethod::Get, Route::GuildRoles { guild_id }, None).await?;
        let Some(found) = list(&roles).find(|it| it["id"] == role) else {
            return Ok(Some(RoleProblem::Unknown));
        };
        let channels =
            self.rest.call(LightMethod::Get, Route::GuildChannels { guild_id }, None).await?;
        let mut overwrites =
            list(&channels).flat_map(|channel| list(&channel["permission_overwrites"]));
        // The role that everyone has shares its id with the server.
        let is_powerful = found["permissions"] != "0"
            || found["managed"] == true
            || role == guild_id.to_string()
            || overwrites.any(|it| it["id"] == role && it["allow"] != "0");
        Ok(is_powerful.then_some(RoleProblem::Powerful))
    }

    async fn set_role(
        &self,
        community: &str,
        role: &str,
        user: &str,
        has_it: bool,
    ) -> Result<(), SendError> {
        let (guild_id, user_id, role_id) =
            (guild_of(community)?, snowflake(user)?, snowflake(role)?);
        let method = if has_it { LightMethod::Put } else { LightMethod::Delete };
        match self
            .rest
            .call(method, Route::GuildMemberRole { guild_id, user_id, role_id }, None)
            .await
        {
            // The member has left, or the role has been deleted.
            Err(error) if error.status == 404 => Err(SendError::Gone(error.message)),
            done => Ok(done.map(drop)?),
        }
    }

    fn roles_link(&self) -> Option<String> {
        Some(self.link_with(INVITE_PERMISSIONS | Permissions::MANAGE_ROLES))
    }

    async fn open_thread(
        &self,
        place: &Place,
        from: &str,
        title: &str,
    ) -> Result<Place, SendError> {
        const ALREADY_OPEN: u64 = 160004;
        let (channel_id, message_id) = (snowflake(&place.chat)?, snowflake(from)?);
        let route = Route::ChannelMessageThreads { channel_id, message_id };
        let body =
            Body { json: json!({ "name": title, "auto_archive_duration": 4320 }), file: None };
        let thread = match self.rest.call(LightMethod::Post, route, Some(body)).await {
            // A thread shares the id of the message that it was started from.
            Err(error) if error.code == ALREADY_OPEN => from.to_owned(),
            opened => id_of(&opened?)?,
        };
        Ok(Place::new(Platform::Discord, thread, false))
    }
}

impl Discord {
    async fn put(
        &self,
        how: LightMethod,
        route: Route<'_>,
        body: Body,
    ) -> Result<Value, SendError> {
        const NO_PERMISSION: u64 = 50013;
        let has_picture = body.file.is_some();
        self.rest.call(how, route, Some(body)).await.map_err(|error| match error.code {
            NO_PERMISSION if has_picture => SendError::NoPictures(error.message),
            _ => error.into(),
        })
    }

    async fn channel(&self, place: &Place) -> Result<ChannelId, SendError> {
        let Some(user) = place.chat.strip_prefix(USER_PREFIX) else {
            return snowflake(&place.chat);
        };
        let body = Body { json: json!({ "recipient_id": user }), file: None };
        snowflake(&id_of(&self.put(LightMethod::Post, Route::UserMeDmChannels, body).await?)?)
    }

    fn link_with(&self, permissions: Permissions) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}\
             &scope=bot+applications.commands&permissions={}",
            self.application,
            permissions.bits()
        )
    }

    async fn message<'a>(&self, place: &'a Place, id: &str) -> Result<Route<'a>, SendError> {
        let application_id = self.application;
        Ok(match token_of(place) {
            None => Route::ChannelMessage {
                channel_id: self.channel(place).await?,
                message_id: snowflake(id)?,
            },
            Some(token) if id == ORIGINAL => {
                Route::WebhookOriginalInteractionResponse { application_id, token }
            }
            Some(token) => {
                Route::WebhookFollowupMessage { application_id, token, message_id: snowflake(id)? }
            }
        })
    }
}

fn snowflake<T: From<NonZeroU64>>(id: &str) -> Result<T, SendError> {
    id.parse::<NonZeroU64>().map(T::from).map_err(|_| SendError::Rejected(format!("bad id `{id}`")))
}

fn guild_of(community: &str) -> Result<GuildId, SendError> {
    snowflake(community.rsplit(':').next().unwrap_or_default())
}

fn list(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

fn id_of(created: &Value) -> Result<String, SendError> {
    let id = created["id"].as_str().map(str::to_owned);
    id.ok_or_else(|| SendError::Rejected("Discord's answer has no id".into()))
}

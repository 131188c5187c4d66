//! Discord's objects, with only the fields that the bot needs, so that changes to other fields
//! cannot break parsing.

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, GuildId, InteractionId, InteractionType, Permissions,
    Timestamp, UserId,
};

use crate::chat::ConnectError;

/// Daily logins kept in reserve. Discord resets the token of a bot that uses them all up, as a
/// crash loop would.
const SPARE_LOGINS: u32 = 10;

#[derive(Deserialize)]
pub struct Gateway {
    pub url: String,
    /// The number of shards that Discord recommends.
    pub shards: u32,
    session_start_limit: Logins,
}

#[derive(Deserialize)]
struct Logins {
    remaining: u32,
    reset_after: u64,
    max_concurrency: Option<u32>,
}

impl Gateway {
    /// Returns how many logins are left today. Fails if only the reserve is left.
    pub fn require_logins(&self) -> Result<u32, ConnectError> {
        let (left, minutes) =
            (self.session_start_limit.remaining, self.logins_reset_in().as_secs() / 60 + 1);
        if left > SPARE_LOGINS {
            return Ok(left);
        }
        Err(ConnectError::Unavailable(format!(
            "only {left} daily logins are left, and the bot waits {minutes} min for more; find \
             what keeps restarting it"
        )))
    }

    pub fn logins_reset_in(&self) -> Duration {
        Duration::from_millis(self.session_start_limit.reset_after)
    }

    pub fn logins_at_once(&self) -> u32 {
        self.session_start_limit.max_concurrency.unwrap_or(1).max(1)
    }
}

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    #[serde(default)]
    pub name: String,
    /// The bot's user. Its id equals the application's id, except in old applications.
    pub bot: Option<User>,
    pub interactions_endpoint_url: Option<String>,
}

/// The fields needed to answer an interaction, even if the rest of it cannot be parsed.
#[derive(Deserialize)]
pub struct InteractionHeader {
    pub id: InteractionId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub locale: Option<String>,
}

#[derive(Deserialize)]
pub struct Interaction {
    pub data: InteractionData,
    pub guild_id: Option<GuildId>,
    pub guild_locale: Option<String>,
    pub channel: Option<Channel>,
    pub channel_id: Option<ChannelId>,
    /// Set in a server, where `user` is absent.
    pub member: Option<Member>,
    pub user: Option<User>,
    pub app_permissions: Option<Permissions>,
    pub message: Option<Message>,
}

#[derive(Deserialize)]
pub struct InteractionData {
    /// The slash command's name, if this is a command.
    pub name: Option<String>,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Resolved>,
    /// The button's data, if this is a tap.
    pub custom_id: Option<String>,
    /// The options picked in a select menu.
    pub values: Option<Vec<String>>,
    /// The user whose context menu a command was picked from.
    pub target_id: Option<String>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    /// The option's value, or `None` for a subcommand.
    pub value: Option<Value>,
    /// The user is typing this option, and wants suggestions for it.
    pub focused: Option<bool>,
    pub options: Option<Vec<CommandOption>>,
}

#[derive(Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<String, User>>,
}

#[derive(Deserialize)]
pub struct Message {
    pub id: Option<String>,
    pub flags: Option<u64>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: Option<String>,
    pub global_name: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    pub permissions: Option<Permissions>,
    pub roles: Option<Vec<String>>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    pub parent_id: Option<ChannelId>,
    pub position: Option<i64>,
    pub permission_overwrites: Option<Vec<Overwrite>>,
}

#[derive(Deserialize)]
pub struct Overwrite {
    /// The id of a role or a member.
    pub id: String,
    pub allow: Permissions,
    pub deny: Permissions,
}

#[derive(Deserialize)]
pub struct Guild {
    pub id: GuildId,
    /// True if the server is in an outage, in which case the bot is still a member.
    pub unavailable: Option<bool>,
    pub joined_at: Option<Timestamp>,
    pub preferred_locale: Option<String>,
    pub system_channel_id: Option<ChannelId>,
    #[serde(default)]
    pub roles: Vec<Role>,
    #[serde(default)]
    pub members: Vec<Member>,
    #[serde(default)]
    pub channels: Vec<Channel>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: String,
    pub permissions: Permissions,
}

impl Guild {
    /// A user's permissions in a channel: those of their roles, then the channel's overwrites for
    /// everyone, for their roles and for the user, in that order.
    pub fn permissions_in(&self, channel: &Channel, user: UserId) -> Option<Permissions> {
        let is_user = |it: &&Member| it.user.as_ref().is_some_and(|it| it.id == user);
        let roles = self.members.iter().find(is_user)?.roles.as_deref().unwrap_or_default();
        let (everyone, own) = ([self.id.to_string()], [user.to_string()]);
        let held =
            self.roles.iter().filter(|it| everyone.contains(&it.id) || roles.contains(&it.id));
        let granted = held.map(|role| role.permissions).collect();
        Some([&everyone, roles, &own].into_iter().fold(granted, |granted: Permissions, ids| {
            let overwrites = channel.permission_overwrites.iter().flatten();
            let overwrites = overwrites.filter(|it| ids.contains(&it.id));
            let denied = overwrites.clone().map(|it| it.deny).collect();
            granted.difference(denied).union(overwrites.map(|it| it.allow).collect())
        }))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_role_s_overwrite_beats_everyone_s_and_a_member_s_beats_both() {
        let overwrite = |id, allow, deny| json!({ "id": id, "allow": allow, "deny": deny });
        let overwrites = [
            overwrite("9", "0", "2"),
            overwrite("2", "3", "0"),
            overwrite("1", "0", "5"),
            overwrite("3", "8", "0"),
        ];
        let guild: Guild = serde_json::from_value(json!({
            "id": "1",
            "roles": [{ "id": "1", "permissions": "7" }, { "id": "2", "permissions": "16" }],
            "members": [{ "user": { "id": "9" }, "roles": ["2"] }],
            "channels": [{ "id": "5", "permission_overwrites": overwrites }],
        }))
        .unwrap();
        assert_eq!(guild.permissions_in(&guild.channels[0], UserId::new(9)).unwrap().bits(), 17);
    }
}

//! A user's command or tap, and the bot's immediate answer.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};
use turnstone_render::Lang;

use super::Screen;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Platform {
    Discord,
    Telegram,
    Playground,
}

impl Platform {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Where a message can be posted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub platform: Platform,
    pub chat: String,
    /// A part of the chat that shares its rate budget, such as a forum topic. Often empty.
    pub topic: String,
    /// The place is private: only one user sees it.
    pub direct: bool,
}

impl Place {
    pub fn new(platform: Platform, chat: impl ToString, direct: bool) -> Self {
        Self { platform, chat: chat.to_string(), topic: String::new(), direct }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chat {
    pub place: Place,
    /// The server or group whose settings apply, unique across platforms. `None` in direct chats.
    pub community: Option<String>,
}

#[derive(Clone, Debug)]
pub struct User {
    pub id: String,
    pub name: String,
    /// The user's nickname on the chat's server.
    pub nickname: Option<String>,
    /// The unique @name, without the `@`.
    pub handle: Option<String>,
    /// The client's language, where the platform tells it.
    pub lang: Option<Lang>,
    pub is_bot: bool,
}

#[derive(Clone, Debug)]
pub struct Request {
    /// The event's id, which stays the same if the platform redelivers the event.
    pub event: String,
    pub chat: Chat,
    /// The parent channel, if the chat is a thread that the platform treats as a separate chat.
    pub thread_of: Option<String>,
    /// The platform's guess at the community's language.
    pub chat_lang: Option<Lang>,
    pub user: User,
    /// The message was sent in a group's or channel's name, so the real sender is unknown.
    pub anonymous: bool,
    pub rights: Rights,
    pub input: Input,
}

/// The permissions that came with the event. A `None` field has to be fetched from the platform.
#[derive(Clone, Debug, Default)]
pub struct Rights {
    pub admin: Option<bool>,
    /// The permissions that the bot needs in this chat and lacks.
    pub missing_permissions: Option<Vec<Permission>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "permission-")]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendInThreads,
    AttachFiles,
    SendPhotos,
    OpenThreads,
    /// `SendInThreads`, when it is checked from the parent channel.
    SendInNewThreads,
}

impl Permission {
    /// Whether only match threads need this permission. Without it, a match is played in the
    /// channel.
    pub fn is_for_threads(&self) -> bool {
        matches!(self, Self::OpenThreads | Self::SendInNewThreads)
    }
}

#[derive(Clone, Debug)]
pub enum Input {
    /// The words of a command without its slash, and the user that it names, if any.
    Command {
        line: String,
        named: Option<User>,
    },
    Tap {
        data: String,
    },
}

#[derive(Clone, Debug)]
pub enum Answer {
    /// The result shows in the match's message. The text is for platforms on which a command must
    /// have a reply.
    Done(String),
    /// A short reply, shown only to the user if the platform allows.
    Say(String),
    /// A new message, shown only to the user if the platform allows.
    Card(Screen),
    /// A new message for everyone in the chat.
    Announce(Screen),
    /// Replaces the card whose button was tapped.
    Replace(Screen),
    /// Asks the adapter to show the user their private view of a match. `key` identifies the match
    /// in a link to the direct chat, or in a call to `commands::view_opened`.
    View { key: String, note: Option<String> },
}

impl Answer {
    /// Whether the result shows in a match's message, and not in a reply.
    pub fn is_done(&self) -> bool {
        matches!(self, Self::Done(_) | Self::View { .. })
    }
}

//! What a user did, and the answer that they get at once.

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
    /// Only one user sees it.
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
    /// What the chat's server calls them instead.
    pub nickname: Option<String>,
    /// The unique @name, without the sign.
    pub handle: Option<String>,
    /// The client's language, where the platform tells it.
    pub lang: Option<Lang>,
    pub is_bot: bool,
}

#[derive(Clone, Debug)]
pub struct Request {
    /// The same if the platform delivers the event again.
    pub event: String,
    pub chat: Chat,
    /// The channel that the chat is a thread of, where a thread is a chat of its own.
    pub thread_of: Option<String>,
    /// The platform's guess at the community's language.
    pub chat_lang: Option<Lang>,
    pub user: User,
    /// Sent in a group's or channel's name, so there is no telling who it was.
    pub anonymous: bool,
    pub rights: Rights,
    pub input: Input,
}

/// What came with the event. Where it is `None`, the outlet has to ask the platform.
#[derive(Clone, Debug, Default)]
pub struct Rights {
    pub admin: Option<bool>,
    /// What the bot needs in this chat and does not have.
    pub lacking: Option<Vec<Permission>>,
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
    /// The same as `SendInThreads`, as seen from the channel.
    SendInNewThreads,
}

impl Permission {
    /// Without it a match is played in the channel, even where the server asks for threads.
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
    /// The result shows in the match's message. The text is for platforms where a command must
    /// have a reply.
    Done(String),
    /// A sentence for the user alone where that can be done.
    Say(String),
    /// A new message, for the user alone where that can be done.
    Card(Screen),
    /// A new message for everyone in the chat.
    Announce(Screen),
    /// Takes the place of the card whose button was tapped.
    Replace(Screen),
    /// The user's secret view of a match is to be shown to them. `key` names the match in a link
    /// to the direct chat, or to `commands::view_opened`.
    View { key: String, note: Option<String> },
}

impl Answer {
    /// Whether the result is to show in a match's own message.
    pub fn is_done(&self) -> bool {
        matches!(self, Self::Done(_) | Self::View { .. })
    }
}

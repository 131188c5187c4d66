//! Telegram's objects, with only the fields that the bot needs, so that changes to other fields
//! cannot break parsing. The inbox stores updates in this form.

use serde::{Deserialize, Serialize};
use teloxide::types::{CallbackQueryId, ChatId, FileId, UserId};

#[derive(Serialize, Deserialize)]
pub struct Update {
    pub update_id: i64,
    pub message: Option<Message>,
    pub callback_query: Option<CallbackQuery>,
    pub my_chat_member: Option<MemberChange>,
}

#[derive(Serialize, Deserialize)]
pub struct Message {
    pub message_id: i32,
    pub chat: Chat,
    /// The send time, or 0 for an inaccessible message, of which Telegram gives only the chat and
    /// id.
    #[serde(default)]
    pub date: i64,
    pub from: Option<User>,
    pub sender_chat: Option<Chat>,
    pub message_thread_id: Option<i32>,
    #[serde(default)]
    pub is_topic_message: bool,
    pub forward_origin: Option<Present>,
    pub via_bot: Option<Present>,
    pub reply_to_message: Option<Box<RepliedTo>>,
    pub text: Option<String>,
    pub caption: Option<String>,
    #[serde(default)]
    pub entities: Vec<Entity>,
    #[serde(default)]
    pub caption_entities: Vec<Entity>,
    pub reply_markup: Option<Keyboard>,
    pub migrate_to_chat_id: Option<ChatId>,
    pub migrate_from_chat_id: Option<ChatId>,
}

#[derive(Serialize, Deserialize)]
pub struct RepliedTo {
    pub message_id: Option<i32>,
    pub from: Option<User>,
    pub sender_chat: Option<Present>,
    /// Whether the message is a channel's post, forwarded to the channel's discussion group.
    #[serde(default)]
    pub is_automatic_forward: bool,
    pub forum_topic_created: Option<Present>,
}

/// An object whose fields are ignored, because only its presence matters.
#[derive(Serialize, Deserialize)]
pub struct Present {}

#[derive(Serialize, Deserialize)]
pub struct Chat {
    pub id: ChatId,
    #[serde(rename = "type")]
    pub kind: String,
}

impl Chat {
    pub fn is_private(&self) -> bool {
        self.kind == "private"
    }

    pub fn is_group(&self) -> bool {
        self.kind.ends_with("group")
    }
}

#[derive(Serialize, Deserialize)]
pub struct User {
    pub id: UserId,
    #[serde(default)]
    pub is_bot: bool,
    #[serde(default)]
    pub first_name: String,
    pub last_name: Option<String>,
    pub username: Option<String>,
    pub language_code: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Entity {
    /// The mentioned user, given only if they have no username.
    pub user: Option<User>,
}

#[derive(Serialize, Deserialize)]
pub struct Keyboard {
    #[serde(default)]
    pub inline_keyboard: Vec<Vec<Button>>,
}

#[derive(Serialize, Deserialize)]
pub struct Button {
    pub callback_data: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct CallbackQuery {
    pub id: CallbackQueryId,
    pub from: User,
    pub message: Option<Message>,
    pub data: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct MemberChange {
    pub chat: Chat,
    pub from: User,
    pub old_chat_member: Member,
    pub new_chat_member: Member,
}

#[derive(Serialize, Deserialize)]
pub struct Member {
    pub status: String,
    pub user: Option<User>,
    /// Whether a restricted user is in the chat. Like `rights`, it is given only for that status.
    pub is_member: Option<bool>,
    #[serde(flatten)]
    pub rights: Rights,
}

impl Member {
    pub fn is_banned(&self) -> bool {
        self.status == "kicked"
    }

    pub fn is_present(&self) -> bool {
        !self.is_banned() && self.status != "left" && self.is_member != Some(false)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Rights {
    pub can_send_messages: Option<bool>,
    pub can_send_photos: Option<bool>,
}

#[derive(Deserialize)]
pub struct ChatInfo {
    #[serde(default)]
    pub permissions: Rights,
    /// The channel whose comments this group holds.
    pub linked_chat_id: Option<ChatId>,
}

#[derive(Deserialize)]
pub struct Me {
    pub id: UserId,
    pub username: String,
    pub can_join_groups: Option<bool>,
}

#[derive(Deserialize)]
pub struct Posted {
    pub message_id: i32,
    /// The sizes in which Telegram keeps the photo, the largest last.
    #[serde(default)]
    pub photo: Vec<PhotoSize>,
}

#[derive(Deserialize)]
pub struct PhotoSize {
    pub file_id: FileId,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct WebhookInfo {
    pub url: String,
    pub pending_update_count: u64,
    pub last_error_date: Option<i64>,
    pub last_error_message: String,
}

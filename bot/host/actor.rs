//! The player for whom the host makes a change, and where they are.

use turnstone_render::Lang;

use super::Refusal;
use crate::chat::{Chat, Permission};
use crate::model::Match;
use crate::store::Player;

#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub player: &'a Player,
    /// The player's id on the chat's platform.
    pub user: &'a str,
    pub chat: &'a Chat,
    /// The parent channel, if the chat is a thread.
    pub thread_of: Option<&'a str>,
    /// The request came from a button, not from a typed command.
    pub tapped: bool,
    /// The permissions that the bot is known to lack in the chat.
    pub missing_permissions: &'a [Permission],
    /// The chat allows few edits, and the bot is known to be able to write to the player directly.
    pub prefers_direct_chat: bool,
    /// The language of messages for this player alone.
    pub lang: Lang,
    /// The language of messages for everyone in the chat.
    pub shared_lang: Lang,
}

impl<'a> Actor<'a> {
    pub fn community_id(&self) -> Option<&'a str> {
        self.chat.community.as_deref()
    }

    /// Refuses if the bot is known to be unable to post a board in the chat.
    pub fn require_permissions(&self) -> Result<(), Refusal> {
        match self.missing_permissions.iter().all(Permission::is_for_threads) {
            true => Ok(()),
            false => Err(Refusal::MissingPermissions(self.missing_permissions.to_vec())),
        }
    }

    /// A copy of the actor, placed in `chat`, which is one of the match's chats.
    pub(super) fn at(self, record: &'a Match, chat: &'a Chat) -> Self {
        if chat == self.chat {
            return self;
        }
        let thread_of = record.thread_of.as_deref().filter(|_| *chat == record.home);
        Self {
            chat,
            thread_of,
            missing_permissions: &[],
            shared_lang: record.lang_in(&chat.place),
            ..self
        }
    }
}

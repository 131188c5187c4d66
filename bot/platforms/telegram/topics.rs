//! Works out a message's topic: a forum topic, or the comment thread under a channel's post.

use teloxide::payloads::GetChat;
use teloxide::types::{MessageId, ThreadId};

use super::Telegram;
use super::client::LOOKUP_TIMEOUT;
use super::types::{ChatInfo, Message, Update};
use crate::chat::Place;
use crate::runtime::App;

/// The prefix of a `Place::topic` that is a comment thread, followed by the post's id. A forum
/// topic is a bare id.
const COMMENTS: char = 'c';

pub fn forum_topic(place: &Place) -> Option<ThreadId> {
    place.topic.parse().ok().map(|topic| ThreadId(MessageId(topic)))
}

/// The post whose comment thread `place` is. A message must reply to it to appear as a comment.
pub fn commented_post(place: &Place) -> Option<MessageId> {
    place.topic.strip_prefix(COMMENTS)?.parse().ok().map(MessageId)
}

/// The message's topic, or `None` if the message alone does not show it. A thread id is not enough,
/// because every reply chain has one.
pub fn topic_of(message: &Message) -> Option<String> {
    let Some(thread) = message.message_thread_id else {
        return (message.date != 0).then(String::new);
    };
    if message.is_topic_message {
        return Some(thread.to_string());
    }
    let root = message.reply_to_message.as_ref().filter(|it| it.message_id == Some(thread))?;
    Some(if root.is_automatic_forward { format!("{COMMENTS}{thread}") } else { String::new() })
}

impl Telegram {
    /// Fills in `place.topic` when the update's message does not show it.
    pub(super) async fn find_topic(&self, app: &App, update: &Update, place: &mut Place) {
        let Some(message) = update.message().filter(|it| topic_of(it).is_none()) else { return };
        let is_tap = update.callback_query.is_some();
        // The topics of the bot's own messages are stored.
        let replied_to = message.reply_to_message.as_ref();
        let own = replied_to.filter(|it| it.from.as_ref().is_some_and(|from| from.id == self.id));
        let own = if is_tap { Some(message.message_id) } else { own.and_then(|it| it.message_id) };
        if let Some(own) = own {
            let stored =
                async { app.store.autocommit().await?.topic_of(place, &own.to_string()).await };
            let stored = stored.await.ok().flatten();
            place.topic = stored.unwrap_or_default();
            return;
        }
        // This is a reply to a reply. In a channel's discussion group it is most likely a comment.
        let info = self.api.call::<ChatInfo, _>(GetChat::new(message.chat.id), LOOKUP_TIMEOUT);
        if let Some(thread) = message.message_thread_id
            && info.await.is_ok_and(|info| info.linked_chat_id.is_some())
        {
            place.topic = format!("{COMMENTS}{thread}");
        }
    }
}

//! The playground's channel and direct chats. They live in memory; the matches do not.

use std::collections::VecDeque;

use async_trait::async_trait;
use bytes::Bytes;
use serde::Serialize;
use tokio::sync::watch;

use crate::chat::{
    Attachment, Button, Features, KeyboardLimits, Place, Platform, PlatformClient, Screen,
    SendError, Sent, Text,
};
use crate::time::unix_now;

pub const CHANNEL: &str = "channel";
const MESSAGES_KEPT: usize = 400;

pub struct Chats(watch::Sender<Log>);

pub struct Log {
    /// A counter that grows with each change, even across restarts. It also supplies message ids.
    pub revision: i64,
    messages: VecDeque<Message>,
}

#[derive(Clone, Serialize)]
pub struct Message {
    id: String,
    revision: i64,
    /// The message's chat: [`CHANNEL`], or a user's id for their direct chat.
    chat: String,
    /// The author's user id, or `None` for the bot.
    author: Option<String>,
    /// The only user who sees the message, or `None` if everyone in the chat does.
    only_for: Option<String>,
    text: Text,
    /// The picture's alt text. The page takes its presence to mean that there is a picture.
    alt: Option<String>,
    #[serde(skip)]
    png: Option<Bytes>,
    file: Option<Attachment>,
    buttons: Vec<Vec<Button>>,
}

impl Message {
    fn show(&mut self, screen: &Screen, revision: i64) {
        (self.text, self.buttons) = (screen.text.clone(), screen.buttons.clone());
        (self.alt, self.png) = screen.picture.clone().map(|it| (it.alt, it.png)).unzip();
        self.file = screen.file.clone();
        self.revision = revision;
    }
}

impl Log {
    pub fn seen_by(&self, user: &str) -> Vec<Message> {
        let sees = |message: &&Message| {
            (message.chat == CHANNEL || message.chat == user)
                && message.only_for.as_ref().is_none_or(|only| only == user)
        };
        self.messages.iter().filter(sees).cloned().collect()
    }

    pub fn picture(&self, id: &str) -> Option<Bytes> {
        self.messages.iter().find(|message| message.id == id)?.png.clone()
    }

    pub fn file(&self, id: &str) -> Option<Attachment> {
        self.messages.iter().find(|message| message.id == id)?.file.clone()
    }
}

impl Chats {
    pub fn new() -> Self {
        Self(watch::Sender::new(Log { revision: unix_now() * 1000, messages: VecDeque::new() }))
    }

    pub fn watch(&self) -> watch::Receiver<Log> {
        self.0.subscribe()
    }

    pub fn add(
        &self,
        chat: &str,
        author: Option<&str>,
        only_for: Option<&str>,
        screen: &Screen,
    ) -> String {
        self.change(|log| {
            let mut message = Message {
                id: log.revision.to_string(),
                revision: log.revision,
                chat: chat.to_owned(),
                author: author.map(str::to_owned),
                only_for: only_for.map(str::to_owned),
                text: Text::default(),
                alt: None,
                png: None,
                file: None,
                buttons: Vec::new(),
            };
            message.show(screen, log.revision);
            if log.messages.len() == MESSAGES_KEPT {
                log.messages.pop_front();
            }
            log.messages.push_back(message);
            log.revision.to_string()
        })
    }

    /// Replaces a message's content. Returns false if no message has this `id` and `only_for`.
    pub fn replace(&self, id: &str, only_for: Option<&str>, screen: &Screen) -> bool {
        self.change(|log| {
            let mut messages = log.messages.iter_mut();
            let found = messages.find(|it| it.id == id && it.only_for.as_deref() == only_for);
            found.map(|message| message.show(screen, log.revision)).is_some()
        })
    }

    fn change<T: Default>(&self, change: impl FnOnce(&mut Log) -> T) -> T {
        let mut result = T::default();
        self.0.send_modify(|log| {
            log.revision += 1;
            result = change(log);
        });
        result
    }
}

#[async_trait]
impl PlatformClient for Chats {
    fn features(&self) -> Features {
        let keyboard = KeyboardLimits::LARGE;
        Features {
            keyboard,
            private_cards: true,
            threads: false,
            honours_nonces: false,
            ignores_double_taps: true,
            boards_per_chat: None,
        }
    }

    async fn send(&self, place: &Place, screen: &Screen, _: &str) -> Result<String, SendError> {
        Ok(self.add(&place.chat, None, only_for(place), screen))
    }

    async fn edit(&self, place: &Place, sent: &Sent, screen: &Screen) -> Result<(), SendError> {
        if self.replace(&sent.id, only_for(place), screen) {
            Ok(())
        } else {
            Err(SendError::Gone("the message is gone".into()))
        }
    }

    async fn delete(&self, _: &Place, id: &str) -> Result<(), SendError> {
        self.change(|log| log.messages.retain(|message| message.id != id));
        Ok(())
    }

    fn direct_place(&self, user: &str) -> Place {
        Place::new(Platform::Playground, user, true)
    }

    /// Private messages appear in the channel itself, so that nobody has to switch chats.
    fn private_place(&self, shared: &Place, user: &str) -> Option<Place> {
        Some(Place { topic: user.to_owned(), direct: true, ..shared.clone() })
    }
}

fn only_for(place: &Place) -> Option<&str> {
    Some(place.topic.as_str()).filter(|user| !user.is_empty())
}

//! Sending to Telegram, and asking it about a chat.

use std::str::FromStr;
use std::time::Duration;

use async_trait::async_trait;
use teloxide::RequestError;
use teloxide::prelude::*;
use teloxide::types::{
    ChatMemberKind, InputFile, InputMedia, InputMediaPhoto, MessageId, ParseMode, ReplyParameters,
    ThreadId,
};

use super::{Telegram, markup};
use crate::chat::{
    Attachment, Budget, Features, Outlet, Permission, Place, Platform, Room, Screen, SendError,
    Sent,
};

/// A question holds up the updates behind it.
const QUESTION_TIMEOUT: Duration = Duration::from_secs(4);

#[async_trait]
impl Outlet for Telegram {
    fn features(&self) -> Features {
        let room = Room { rows: 12, columns: 8 };
        // A brisk duel makes about 8 edits a minute, and a group allows 20.
        Features { room, private_cards: false, threads: false, boards_per_chat: Some(2) }
    }

    /// At most 20 in any minute in a group, 1 a second in a chat, and 30 a second in all.
    fn budgets(&self, place: &Place) -> Vec<Budget> {
        let budget =
            |key, burst, millis| Budget { key, burst, every: Duration::from_millis(millis) };
        let group =
            (!place.direct).then(|| budget(format!("telegram:group:{}", place.chat), 5, 4100));
        let chat = budget(format!("telegram:chat:{}", place.chat), 1, 1050);
        group.into_iter().chain([chat, budget("telegram".into(), 4, 40)]).collect()
    }

    async fn send(&self, place: &Place, screen: &Screen, _: &str) -> Result<String, SendError> {
        self.post(place, screen, None).await
    }

    async fn edit(&self, place: &Place, sent: &Sent, screen: &Screen) -> Result<(), SendError> {
        if screen.file.is_some() {
            return self.post(place, screen, None).await.map(drop);
        }
        let (chat, id) = (chat_id(place)?, MessageId(number(&sent.id)?));
        let (html, keyboard) = (self.html(place, screen), markup::keyboard(screen));
        let edited = match &screen.picture {
            Some(picture) => {
                let photo = InputMediaPhoto::new(upload(picture.into()));
                let photo = InputMedia::Photo(photo.caption(html).parse_mode(ParseMode::Html));
                self.bot.edit_message_media(chat, id, photo).reply_markup(keyboard).await
            }
            // A photo cannot become text.
            None if sent.has_picture => return Err(SendError::Gone),
            None => {
                let call = self.bot.edit_message_text(chat, id, html).parse_mode(ParseMode::Html);
                call.reply_markup(keyboard).await
            }
        };
        match edited {
            Err(error) if !error.to_string().contains("message is not modified") => {
                Err(classify(error))
            }
            _ => Ok(()),
        }
    }

    async fn delete(&self, place: &Place, message: &str) -> Result<(), SendError> {
        let call = self.bot.delete_message(chat_id(place)?, MessageId(number(message)?));
        call.await.map(drop).map_err(classify)
    }

    fn direct_link(&self, payload: &str) -> Option<String> {
        Some(format!("https://t.me/{}?start={payload}", self.username))
    }

    fn private_place(&self, _: &Place, user: &str) -> Option<Place> {
        Some(Place::new(Platform::Telegram, user, true))
    }

    /// The list of admins, because `getChatMember` is assured only for a bot that is one.
    async fn is_admin(&self, place: &Place, user: &str) -> Result<bool, SendError> {
        let admins = ask(self.bot.get_chat_administrators(chat_id(place)?)).await?;
        Ok(admins.iter().any(|admin| admin.user.id.to_string() == user))
    }

    async fn lacking(&self, place: &Place) -> Result<Vec<Permission>, SendError> {
        let chat = chat_id(place)?;
        let (messages, photos) = match ask(self.bot.get_chat_member(chat, self.id)).await?.kind {
            ChatMemberKind::Restricted(me) => (me.can_send_messages, me.can_send_photos),
            ChatMemberKind::Member(_) => (ask(self.bot.get_chat(chat)).await?.permissions())
                .map_or((true, true), |all| (all.can_send_messages(), all.can_send_photos())),
            _ => (true, true),
        };
        let needed = [(messages, Permission::SendMessages), (photos, Permission::SendPhotos)];
        Ok(needed.into_iter().filter(|(granted, _)| !granted).map(|(_, name)| name).collect())
    }
}

impl Telegram {
    pub(super) async fn post(
        &self,
        place: &Place,
        screen: &Screen,
        reply_to: Option<MessageId>,
    ) -> Result<String, SendError> {
        let (chat, html) = (chat_id(place)?, self.html(place, screen));
        let thread = place.topic.parse().ok().map(|topic| ThreadId(MessageId(topic)));
        let reply = reply_to.map(|id| ReplyParameters::new(id).allow_sending_without_reply());
        let keyboard = (!screen.buttons.is_empty()).then(|| markup::keyboard(screen).into());
        // teloxide's calls share these fields but no trait.
        macro_rules! send {
            ($call:expr) => {{
                let mut call = $call;
                (call.message_thread_id, call.reply_parameters) = (thread, reply);
                call.reply_markup = keyboard;
                call.parse_mode(ParseMode::Html).await
            }};
        }
        let bot = &self.bot;
        let sent = match (screen.file.clone(), &screen.picture) {
            (Some(file), _) if file.is_animation() => {
                send!(bot.send_animation(chat, upload(file)).caption(html))
            }
            (Some(file), _) => send!(bot.send_document(chat, upload(file)).caption(html)),
            (None, Some(picture)) => {
                send!(bot.send_photo(chat, upload(picture.into())).caption(html))
            }
            (None, None) => send!(bot.send_message(chat, html)),
        };
        sent.map(|message| message.id.to_string()).map_err(classify)
    }

    fn html(&self, place: &Place, screen: &Screen) -> String {
        markup::html(screen, (!place.direct).then_some(&self.username))
    }
}

async fn ask<T>(call: impl IntoFuture<Output = Result<T, RequestError>>) -> Result<T, SendError> {
    let answer = tokio::time::timeout(QUESTION_TIMEOUT, call).await;
    answer.map_err(|_| SendError::Failed("no answer in time".into()))?.map_err(classify)
}

fn upload(file: Attachment) -> InputFile {
    InputFile::memory(file.bytes).file_name(file.name)
}

fn chat_id(place: &Place) -> Result<ChatId, SendError> {
    number(&place.chat).map(ChatId)
}

fn number<T: FromStr>(id: &str) -> Result<T, SendError> {
    id.parse().map_err(|_| SendError::Rejected(format!("bad id `{id}`")))
}

/// One line, with no URL and no body in it.
pub fn describe(error: &RequestError) -> String {
    match error {
        RequestError::Network(_) => {
            let causes = anyhow::Chain::new(error);
            causes.last().map(ToString::to_string).unwrap_or_default()
        }
        RequestError::InvalidJson { source, .. } => format!("an unreadable answer: {source}"),
        other => other.to_string(),
    }
}

/// By text, since several of teloxide's variants have other wording than the server's.
fn classify(error: RequestError) -> SendError {
    let text = describe(&error);
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    match error {
        RequestError::RetryAfter(wait) => SendError::Wait(wait.duration()),
        RequestError::MigrateToChatId(new) => SendError::Moved(super::groups::group(new)),
        RequestError::Api(_)
            if says(&["to edit not found", "can't be edited", "MESSAGE_ID_INVALID"]) =>
        {
            SendError::Gone
        }
        RequestError::Api(_) if says(&["rights to send photos"]) => SendError::NoPictures,
        RequestError::Api(_)
            if says(&["Forbidden", "not found", "rights", "TOPIC_", "CHAT_WRITE_FORBIDDEN"]) =>
        {
            SendError::Unreachable(text)
        }
        RequestError::Api(_) if says(&["Bad Request"]) => SendError::Rejected(text),
        _ => SendError::Failed(text),
    }
}

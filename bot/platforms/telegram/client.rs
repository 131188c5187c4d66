//! Sending to Telegram, and asking it about a chat.

use std::str::FromStr;
use std::time::Duration;

use async_trait::async_trait;
use serde::de::IgnoredAny;
use teloxide::payloads::{
    DeleteMessage, EditMessageMedia, EditMessageText, GetChat, GetChatAdministrators,
    GetChatMember, GetMe, SendAnimation, SendDocument, SendMessage, SendPhoto,
};
use teloxide::types::{
    ChatId, InputMedia, InputMediaPhoto, MessageId, ParseMode, ReplyParameters, UserId,
};

use super::api::{CALL_TIMEOUT, uploaded_file};
use super::types::{ChatInfo, Member, Posted, Rights};
use super::{Telegram, markup, topics};
use crate::chat::{
    Attachment, Budget, Chat, Features, KeyboardLimits, Permission, Place, Platform,
    PlatformClient, Screen, SendError, Sent,
};

/// The timeout of a lookup, short because later updates in its chat wait for it.
pub const LOOKUP_TIMEOUT: Duration = Duration::from_secs(4);

#[async_trait]
impl PlatformClient for Telegram {
    fn features(&self) -> Features {
        let keyboard = KeyboardLimits { rows: 12, columns: 8 };
        // Two boards per chat: a fast match makes about 8 edits a minute, and a group allows 20.
        Features {
            keyboard,
            private_cards: false,
            threads: false,
            honours_nonces: false,
            boards_per_chat: Some(2),
        }
    }

    /// Telegram's send limits: 20 a minute in a group, 1 a second in a chat, and 30 a second
    /// overall.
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
                let photo = InputMediaPhoto::new(uploaded_file()).caption(html);
                let photo = InputMedia::Photo(photo.parse_mode(ParseMode::Html));
                let mut call = EditMessageMedia::new(chat, id, photo);
                call.reply_markup = Some(keyboard);
                self.api.send::<IgnoredAny, _>(call, Some(picture.into())).await
            }
            // A photo cannot become text.
            None if sent.has_picture => return Err(SendError::Gone),
            None => {
                let mut call = EditMessageText::new(chat, id, html);
                (call.parse_mode, call.reply_markup) = (Some(ParseMode::Html), Some(keyboard));
                self.api.send(call, None).await
            }
        };
        match edited {
            Err(error) if !error.description_contains("message is not modified") => {
                Err(error.into())
            }
            _ => Ok(()),
        }
    }

    async fn delete(&self, place: &Place, message: &str) -> Result<(), SendError> {
        let call = DeleteMessage::new(chat_id(place)?, MessageId(number(message)?));
        Ok(self.api.call::<IgnoredAny, _>(call, CALL_TIMEOUT).await.map(drop)?)
    }

    async fn probe(&self) -> Result<(), SendError> {
        Ok(self.api.call::<IgnoredAny, _>(GetMe::new(), CALL_TIMEOUT).await.map(drop)?)
    }

    async fn is_banned(&self, chat: &Chat, user: &str) -> bool {
        let member = async { self.member(chat_id(&chat.place)?, UserId(number(user)?)).await };
        member.await.is_ok_and(|member| member.is_banned())
    }

    fn invite_link(&self) -> Option<String> {
        Some(format!("https://t.me/{}?startgroup", self.username))
    }

    fn direct_link(&self, payload: &str) -> Option<String> {
        Some(format!("https://t.me/{}?start={payload}", self.username))
    }

    fn private_place(&self, _: &Place, user: &str) -> Option<Place> {
        Some(self.direct_place(user))
    }

    fn direct_place(&self, user: &str) -> Place {
        Place::new(Platform::Telegram, user, true)
    }

    /// Searches the list of admins, because `getChatMember` is reliable only if the bot is an
    /// admin.
    async fn is_admin(&self, place: &Place, user: &str) -> Result<bool, SendError> {
        let call = GetChatAdministrators::new(chat_id(place)?);
        let admins: Vec<Member> = self.api.call(call, LOOKUP_TIMEOUT).await?;
        Ok(admins.iter().flat_map(|admin| &admin.user).any(|admin| admin.id.to_string() == user))
    }

    async fn missing_permissions(&self, place: &Place) -> Result<Vec<Permission>, SendError> {
        let chat = chat_id(place)?;
        let me = self.member(chat, self.id).await?;
        let Rights { can_send_messages: messages, can_send_photos: photos } = match &*me.status {
            "restricted" => me.rights,
            "member" => {
                let info: ChatInfo = self.api.call(GetChat::new(chat), LOOKUP_TIMEOUT).await?;
                info.permissions
            }
            _ => Rights::default(),
        };
        let needed = [(messages, Permission::SendMessages), (photos, Permission::SendPhotos)];
        Ok(needed
            .into_iter()
            .filter(|(granted, _)| *granted == Some(false))
            .map(|(_, name)| name)
            .collect())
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
        let reply_to = reply_to.or(topics::commented_post(place));
        let reply = reply_to.map(|id| ReplyParameters::new(id).allow_sending_without_reply());
        let keyboard = (!screen.buttons.is_empty()).then(|| markup::keyboard(screen).into());
        let file = screen.file.clone().or_else(|| screen.picture.as_ref().map(Attachment::from));
        // teloxide's payloads share these fields but no trait.
        macro_rules! send {
            ($call:expr) => {{
                let mut call = $call;
                (call.message_thread_id, call.reply_parameters) =
                    (topics::forum_topic(place), reply);
                (call.parse_mode, call.reply_markup) = (Some(ParseMode::Html), keyboard);
                self.api.send::<Posted, _>(call, file).await
            }};
            ($payload:ident, $caption:expr) => {
                send!($payload { caption: Some($caption), ..$payload::new(chat, uploaded_file()) })
            };
        }
        let sent = match (&screen.file, &screen.picture) {
            (Some(file), _) if file.is_animation() => send!(SendAnimation, html),
            (Some(_), _) => send!(SendDocument, html),
            (None, Some(_)) => send!(SendPhoto, html),
            (None, None) => send!(SendMessage::new(chat, html)),
        };
        Ok(sent?.message_id.to_string())
    }

    async fn member(&self, chat: ChatId, user: UserId) -> Result<Member, SendError> {
        Ok(self.api.call(GetChatMember::new(chat, user), LOOKUP_TIMEOUT).await?)
    }

    fn html(&self, place: &Place, screen: &Screen) -> String {
        markup::html(screen, (!place.direct).then_some(&self.username))
    }
}

fn chat_id(place: &Place) -> Result<ChatId, SendError> {
    number(&place.chat).map(ChatId)
}

fn number<T: FromStr>(id: &str) -> Result<T, SendError> {
    id.parse().map_err(|_| SendError::Rejected(format!("bad id `{id}`")))
}

//! Sending to Telegram, and asking it about a chat.

use std::str::FromStr;
use std::time::Duration;

use async_trait::async_trait;
use serde::de::IgnoredAny;
use teloxide::payloads::{
    DeleteMessage, EditMessageMedia, EditMessageText, GetChat, GetChatAdministrators,
    GetChatMember, GetMe, SendAnimation, SendChatAction, SendDocument, SendMessage, SendPhoto,
};
use teloxide::types::{
    ChatAction, ChatId, InputMedia, InputMediaPhoto, MessageId, ParseMode, ReplyParameters, UserId,
};

use super::api::{CALL_TIMEOUT, uploaded_file};
use super::types::{ChatInfo, Member, Rights};
use super::{Telegram, markup, topics};
use crate::chat::{
    Budget, Chat, CommandsDigest, ConnectError, Features, KeyboardLimits, Permission, Place,
    Platform, PlatformClient, Screen, SendError, Sent,
};

/// The timeout of a lookup, short because later updates in its chat wait for it.
pub const LOOKUP_TIMEOUT: Duration = Duration::from_secs(4);

#[async_trait]
impl PlatformClient for Telegram {
    fn features(&self) -> Features {
        let keyboard = KeyboardLimits::LARGE;
        // Two boards per chat: a fast match makes about 8 edits a minute, and a group allows 20.
        Features {
            keyboard,
            private_cards: false,
            threads: false,
            honours_nonces: false,
            ignores_double_taps: false,
            boards_per_chat: Some(2),
        }
    }

    /// Keeps under Telegram's limits of 20 sends a minute in a group, and 1 a second in any chat.
    fn chat_budgets(&self, place: &Place) -> Vec<Budget> {
        let budget = |kind, burst, millis| Budget {
            key: format!("telegram:{kind}:{}", place.chat),
            burst,
            every: Duration::from_millis(millis),
        };
        let group = (!place.direct).then(|| budget("group", 5, 4100));
        group.into_iter().chain([budget("chat", 1, 1050)]).collect()
    }

    /// Keeps under Telegram's limit of 30 sends a second.
    fn shared_budget(&self, _: &Place) -> Option<Budget> {
        Some(Budget { key: "telegram".into(), burst: 4, every: Duration::from_millis(40) })
    }

    async fn send(&self, place: &Place, screen: &Screen, _: &str) -> Result<String, SendError> {
        self.post(place, screen, None).await
    }

    async fn edit(&self, place: &Place, sent: &Sent, screen: &Screen) -> Result<(), SendError> {
        if screen.file.is_some() {
            return self.post(place, screen, None).await.map(drop);
        }
        let (chat, id) = (chat_id(place)?, MessageId(number(&sent.id)?));
        let (html, keyboard) = (self.html(place, screen), Some(markup::keyboard(screen)));
        let edited = match &screen.picture {
            Some(picture) => {
                let call = |photo, upload| {
                    let photo =
                        InputMediaPhoto::new(photo).caption(&html).parse_mode(ParseMode::Html);
                    let call = EditMessageMedia::new(chat, id, InputMedia::Photo(photo));
                    self.api.send(call, keyboard.clone(), upload)
                };
                self.photo_ids.send(picture, call).await
            }
            None if sent.has_picture => {
                return Err(SendError::Gone("a photo cannot become text".into()));
            }
            None => {
                let mut call = EditMessageText::new(chat, id, html);
                call.parse_mode = Some(ParseMode::Html);
                self.api.send(call, keyboard, None).await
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

    async fn register_commands(&self) -> Result<(), ConnectError> {
        Ok(self.set_profiles().await?)
    }

    /// Registering takes five calls for each language, which Telegram would not allow at every
    /// start.
    fn commands_digest(&self) -> Option<CommandsDigest> {
        Some(self.profile_digest())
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

    /// Shows "sending a photo" for a moment, which is refused wherever a message would be.
    async fn may_write_to(&self, user: &str) -> bool {
        let Ok(chat) = number(user).map(ChatId) else { return false };
        let call = SendChatAction::new(chat, ChatAction::UploadPhoto);
        self.api.call::<IgnoredAny, _>(call, LOOKUP_TIMEOUT).await.is_ok()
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
        let keyboard = (!screen.buttons.is_empty()).then(|| markup::keyboard(screen));
        // teloxide's payloads share these fields but no trait.
        macro_rules! send {
            ($call:expr, $upload:expr) => {{
                let mut call = $call;
                call.message_thread_id = topics::forum_topic(place);
                (call.parse_mode, call.reply_parameters) = (Some(ParseMode::Html), reply.clone());
                self.api.send(call, keyboard.clone(), $upload)
            }};
            ($payload:ident, $file:expr, $upload:expr) => {
                send!(
                    $payload { caption: Some(html.clone()), ..$payload::new(chat, $file) },
                    $upload
                )
            };
        }
        let sent = match (screen.file.clone(), &screen.picture) {
            (Some(file), _) if file.is_animation() => {
                send!(SendAnimation, uploaded_file(), Some(file)).await
            }
            (Some(file), _) => send!(SendDocument, uploaded_file(), Some(file)).await,
            (None, Some(picture)) => {
                self.photo_ids.send(picture, |photo, upload| send!(SendPhoto, photo, upload)).await
            }
            (None, None) => send!(SendMessage::new(chat, html), None).await,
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

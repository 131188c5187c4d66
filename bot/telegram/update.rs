//! What an update means to the core.

use teloxide::types::{
    self, CallbackQuery, CallbackQueryId, InlineKeyboardButtonKind, MaybeInaccessibleMessage,
    Message, MessageEntityKind, MessageId, Update, UpdateKind,
};
use turnstone_render::Lang;

use super::Telegram;
use super::groups::{self, Change};
use crate::chat::{Chat, Input, Place, Platform, Request, Rights, Sent, User};
use crate::commands;

pub enum Event {
    Request(Box<Request>, Origin),
    Added {
        event: String,
        chat: Chat,
        lang: Option<Lang>,
    },
    Group(Change),
    /// A tap on a message that is not in a chat, which the bot never sends.
    StrayTap(CallbackQueryId),
}

/// What an answer goes back to.
#[derive(Clone)]
pub enum Origin {
    Command(MessageId),
    /// `card` is the tapped message, if it really has that button and so may be replaced.
    Tap {
        query: CallbackQueryId,
        card: Option<Sent>,
    },
}

impl Telegram {
    pub(super) fn read(&self, update: &Update) -> Option<Event> {
        let event = format!("{}:{}", self.id, update.id.0);
        match &update.kind {
            UpdateKind::Message(message) => {
                groups::upgrade(message).map(Event::Group).or_else(|| self.command(event, message))
            }
            UpdateKind::CallbackQuery(query) => {
                Some(tap(event, query).unwrap_or_else(|| Event::StrayTap(query.id.clone())))
            }
            UpdateKind::MyChatMember(change) => {
                let added =
                    !change.old_chat_member.is_present() && change.new_chat_member.is_present();
                let group = change.chat.is_group() || change.chat.is_supergroup();
                let (chat, lang) = (chat(&change.chat, None), user(&change.from).lang);
                group.then_some(match added {
                    true => Event::Added { event, chat, lang },
                    false => Event::Group(Change::Rights(change.chat.id)),
                })
            }
            _ => None,
        }
    }

    fn command(&self, event: String, message: &Message) -> Option<Event> {
        let line = command_line(message.text()?, &self.username, message.chat.is_private())?;
        let named = named_user(message).filter(|named| named.id != self.id).map(user);
        // An anonymous admin writes in the group's own name.
        let admin = message.sender_chat.as_ref().map(|sender| sender.id == message.chat.id);
        let request = Request {
            event,
            chat: chat(&message.chat, Some(message)),
            thread_of: None,
            chat_lang: None,
            user: user(message.from.as_ref()?),
            anonymous: message.sender_chat.is_some(),
            rights: Rights { admin, lacking: None },
            input: Input::Command { line, named },
        };
        Some(Event::Request(request.into(), Origin::Command(message.id)))
    }
}

/// `None` for what is not meant for this bot. In the direct chat everything is.
fn command_line(text: &str, bot: &str, direct: bool) -> Option<String> {
    let Some(text) = text.strip_prefix('/') else { return direct.then(|| "play".to_owned()) };
    let (head, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let (name, ours) = match head.split_once('@') {
        Some((name, addressee)) => (name, addressee.eq_ignore_ascii_case(bot)),
        None => (head, direct || commands::find(head).is_some()),
    };
    ours.then(|| format!("{name} {rest}"))
}

/// By a mention of someone with no username, or by replying to them.
fn named_user(message: &Message) -> Option<&types::User> {
    let mut entities = message.entities().into_iter().flatten();
    let mentioned = entities.find_map(|entity| match &entity.kind {
        MessageEntityKind::TextMention { user } => Some(user),
        _ => None,
    });
    // Every message in a forum topic replies to the one that made the topic.
    let replied = message.reply_to_message().filter(|to| to.forum_topic_created().is_none());
    let names_nobody = message.text().is_some_and(|text| !text.contains(" @"));
    mentioned
        .or_else(|| replied.filter(|to| names_nobody && to.sender_chat.is_none())?.from.as_ref())
}

fn tap(event: String, query: &CallbackQuery) -> Option<Event> {
    let (message, data) = (query.message.as_ref()?, query.data.clone()?);
    let regular = MaybeInaccessibleMessage::regular_message(message);
    let has_button = |message: &&Message| {
        let rows = message.reply_markup().into_iter().flat_map(|markup| &markup.inline_keyboard);
        rows.flatten().any(
            |it| matches!(&it.kind, InlineKeyboardButtonKind::CallbackData(own) if *own == data),
        )
    };
    let card = regular.filter(has_button);
    let card = card.map(|it| Sent { id: it.id.to_string(), has_picture: it.text().is_none() });
    let request = Request {
        event,
        chat: chat(message.chat(), regular),
        thread_of: None,
        chat_lang: None,
        user: user(&query.from),
        anonymous: false,
        rights: Rights::default(),
        input: Input::Tap { data },
    };
    Some(Event::Request(request.into(), Origin::Tap { query: query.id.clone(), card }))
}

fn chat(chat: &types::Chat, message: Option<&Message>) -> Chat {
    let mut place = Place::new(Platform::Telegram, chat.id, chat.is_private());
    // Outside forums a thread id only marks a chain of replies.
    if let Some(topic) = message.filter(|it| it.is_topic_message).and_then(|it| it.thread_id) {
        place.topic = topic.0.to_string();
    }
    Chat { community: (!place.direct).then(|| format!("telegram:{}", chat.id)), place }
}

fn user(user: &types::User) -> User {
    User {
        id: user.id.to_string(),
        name: user.full_name(),
        handle: user.username.clone(),
        lang: user.language_code.as_deref().map(|tag| Lang::from_tag(tag).unwrap_or_default()),
        is_bot: user.is_bot,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_s_other_commands_and_chatter_are_ignored() {
        let in_group = |text| command_line(text, "TurnBot", false);
        assert_eq!(in_group("/duel@turnbot ai\nhard").as_deref(), Some("duel ai\nhard"));
        assert_eq!(in_group("/duel").as_deref(), Some("duel "));
        assert_eq!(in_group("/dance@TurnBot").as_deref(), Some("dance "));
        for text in ["/duel@other_bot", "/dance", "duel", "/"] {
            assert_eq!(in_group(text), None, "{text}");
        }
        assert_eq!(command_line("hello", "TurnBot", true).as_deref(), Some("play"));
    }

    #[test]
    fn only_what_starts_with_a_slash_and_names_no_other_bot_is_a_command_in_a_group() {
        for line in commands::junk::lines() {
            let text = line.replacen(' ', ["", " ", "@TurnBot ", "@", "\n"][line.len() % 5], 1);
            assert_eq!(command_line(&format!(" {text}"), "TurnBot", false), None);
            let head = text.split(char::is_whitespace).next().unwrap();
            let addressee = head.split_once('@').map_or("turnbot", |(_, bot)| bot);
            let is_ours = addressee.eq_ignore_ascii_case("turnbot");
            let read = |direct| command_line(&format!("/{text}"), "TurnBot", direct);
            assert_eq!(read(true).is_some(), is_ours, "{text:?}");
            assert!(read(false).is_none() || read(false) == read(true), "{text:?}");
        }
    }
}

//! Converts a Telegram update to an `Event`.

use teloxide::types::{CallbackQueryId, ChatId, MessageId};
use turnstone_render::Lang;

use super::groups::Change;
use super::types::{CallbackQuery, Message, Update};
use super::{Telegram, groups, topics, types};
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

/// The command message or tap that an answer responds to.
#[derive(Clone)]
pub enum Origin {
    Command(MessageId),
    /// `card` is the tapped message, if it really has that button and so may be replaced.
    Tap {
        query: CallbackQueryId,
        card: Option<Sent>,
    },
}

impl Update {
    /// The message that was sent, or whose button was tapped.
    pub fn message(&self) -> Option<&Message> {
        self.message.as_ref().or_else(|| self.callback_query.as_ref()?.message.as_ref())
    }

    pub fn chat(&self) -> Option<ChatId> {
        let changed = self.my_chat_member.as_ref().map(|change| change.chat.id);
        self.message().map(|message| message.chat.id).or(changed)
    }
}

impl Telegram {
    pub(super) fn event_id(&self, update: &Update) -> String {
        format!("{}:{}", self.id, update.update_id)
    }

    /// Converts an update to an event, or `None` if it is not meant for this bot.
    pub(super) fn read(&self, update: &Update) -> Option<Event> {
        let event = self.event_id(update);
        if let Some(query) = &update.callback_query {
            return Some(tap(event, query).unwrap_or_else(|| Event::StrayTap(query.id.clone())));
        }
        if let Some(message) = &update.message {
            let upgrade = groups::upgrade(message).map(Event::Group);
            return upgrade.or_else(|| self.command(event, message));
        }
        let change = update.my_chat_member.as_ref().filter(|change| change.chat.is_group())?;
        Some(if !change.old_chat_member.is_present() && change.new_chat_member.is_present() {
            Event::Added {
                event,
                chat: groups::group(change.chat.id),
                lang: user(&change.from).lang,
            }
        } else {
            Event::Group(Change::Rights(change.chat.id))
        })
    }

    fn command(&self, event: String, message: &Message) -> Option<Event> {
        let text = message.text.as_ref().or(message.caption.as_ref())?;
        // A forwarded or inline-bot message was not written by its sender, so it is not their
        // command.
        let is_quoted = message.forward_origin.is_some() || message.via_bot.is_some();
        let text = if is_quoted { "" } else { text };
        let line = command_line(text, &self.username, message.chat.is_private())?;
        let named = named_user(message, &line).filter(|named| named.id != self.id).map(user);
        // An anonymous admin writes in the group's own name.
        let admin = message.sender_chat.as_ref().map(|sender| sender.id == message.chat.id);
        let request = Request {
            event,
            chat: chat(message),
            thread_of: None,
            chat_lang: None,
            user: user(message.from.as_ref()?),
            anonymous: message.sender_chat.is_some(),
            rights: Rights { admin, missing_permissions: None },
            input: Input::Command { line, named },
        };
        Some(Event::Request(request.into(), Origin::Command(MessageId(message.message_id))))
    }
}

/// Extracts a message's command line, or `None` if it is not meant for this bot. In a direct chat,
/// plain text means `/play`.
fn command_line(text: &str, bot: &str, direct: bool) -> Option<String> {
    // The bot's own @name, anywhere in the text, addresses the command and is not an argument.
    let is_ours = |name: &str| name.eq_ignore_ascii_case(bot);
    let words = text.split_inclusive(char::is_whitespace);
    let (mentions, rest): (Vec<_>, Vec<_>) =
        words.partition(|word| word.trim().strip_prefix('@').is_some_and(is_ours));
    let text = rest.concat();
    let Some(text) = text.strip_prefix('/') else { return direct.then(|| "play".to_owned()) };
    let (head, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let (name, ours) = match head.split_once('@') {
        Some((name, addressee)) => (name, is_ours(addressee)),
        None => (head, direct || !mentions.is_empty() || commands::find(head).is_some()),
    };
    ours.then(|| format!("{name} {rest}"))
}

/// The user that a command names by a mention without a username, or by replying to them.
fn named_user<'a>(message: &'a Message, line: &str) -> Option<&'a types::User> {
    let mut entities = message.entities.iter().chain(&message.caption_entities);
    let mentioned = entities.find_map(|entity| entity.user.as_ref());
    // Ignore replies to a forum topic's first message: every message in the topic is such a reply.
    let replied = (message.reply_to_message.as_ref())
        .filter(|to| to.forum_topic_created.is_none() && to.sender_chat.is_none());
    mentioned.or_else(|| replied.filter(|_| !line.contains(" @"))?.from.as_ref())
}

fn tap(event: String, query: &CallbackQuery) -> Option<Event> {
    let (message, data) = (query.message.as_ref()?, query.data.clone()?);
    let rows = message.reply_markup.iter().flat_map(|markup| &markup.inline_keyboard);
    let has_button = rows.flatten().any(|button| button.callback_data.as_ref() == Some(&data));
    let sent = || Sent { id: message.message_id.to_string(), has_picture: message.text.is_none() };
    let card = has_button.then(sent);
    let request = Request {
        event,
        chat: chat(message),
        thread_of: None,
        chat_lang: None,
        user: user(&query.from),
        anonymous: false,
        rights: Rights::default(),
        input: Input::Tap { data },
    };
    Some(Event::Request(request.into(), Origin::Tap { query: query.id.clone(), card }))
}

fn chat(message: &Message) -> Chat {
    let (id, topic) = (message.chat.id, topics::topic_of(message).unwrap_or_default());
    let place = Place { topic, ..Place::new(Platform::Telegram, id, message.chat.is_private()) };
    Chat { community: groups::group(id).community.filter(|_| !place.direct), place }
}

fn user(user: &types::User) -> User {
    User {
        id: user.id.to_string(),
        name: format!("{} {}", user.first_name, user.last_name.as_deref().unwrap_or_default()),
        nickname: None,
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
        assert_eq!(in_group("/duel @turnbot").as_deref(), Some("duel "));
        assert_eq!(in_group("@TurnBot /duel @ann").as_deref(), Some("duel @ann"));
        for text in ["/duel@other_bot", "/dance", "duel", "/"] {
            assert_eq!(in_group(text), None, "{text}");
        }
        assert_eq!(command_line("hello", "TurnBot", true).as_deref(), Some("play"));
    }

    #[test]
    fn only_what_starts_with_a_slash_and_names_no_other_bot_is_a_command_in_a_group() {
        for line in commands::fuzz_input::lines() {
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

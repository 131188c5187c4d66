//! A person at a client: what they type, tap and see.

use std::fmt;

use super::hub::Hub;
use super::message::Message;
use super::world::{Chat, Id, Person, Platform, World};
use super::{discord, telegram};

#[derive(Clone)]
pub struct User {
    pub id: Id,
    hub: Hub,
}

/// A command or tap that is on its way to the bot.
#[derive(Clone)]
pub struct Sent {
    hub: Hub,
    input: usize,
    description: String,
}

/// What a user got back for a command or tap.
#[derive(Debug)]
pub struct Answer {
    /// The toast, or else the reply's text. Empty for a silent acknowledgement.
    pub text: String,
    /// The reply, whether public, ephemeral or in the direct chat.
    pub reply: Option<Message>,
    /// The deep link that Telegram was told to open.
    pub link: Option<String>,
    pub sent: Sent,
}

impl User {
    pub(super) fn new(hub: Hub, id: Id) -> Self {
        Self { id, hub }
    }

    /// Sets the client's language, such as `ru`.
    pub fn speaking(self, language: &str) -> Self {
        self.with(|person| person.language = language.to_owned())
    }

    /// Makes them an admin of every group.
    pub fn admin(self) -> Self {
        self.with(|person| person.admin = true)
    }

    /// Makes them an admin who, on Telegram, writes in the group's name.
    pub fn anonymous_admin(self) -> Self {
        self.admin().with(|person| person.anonymous = true)
    }

    /// Telegram users need not have a username.
    pub fn without_username(self) -> Self {
        self.with(|person| person.hides_username = true)
    }

    fn with(self, change: impl FnOnce(&mut Person)) -> Self {
        self.hub.write(|world| world.people.iter_mut().find(|p| p.id == self.id).map(change));
        self
    }

    /// What to type to name them. A plain `@Name` does too, if the name is one word.
    pub fn mention(&self) -> String {
        self.hub.read(|world| format!("@{}", world.person(self.id).username))
    }

    pub fn direct(&self) -> Chat {
        self.hub.read(|world| Chat { id: world.person(self.id).direct, topic: None })
    }

    pub fn block_bot(&self) {
        self.set_blocked(true);
    }

    pub fn unblock_bot(&self) {
        self.set_blocked(false);
    }

    fn set_blocked(&self, blocked: bool) {
        let direct = self.direct().id;
        self.hub.write(|world| {
            world.room_mut(direct).shut_out = blocked;
            if world.platform == Platform::Telegram {
                telegram::announce_membership(world, direct, self.id);
            }
        });
    }

    /// Types a command and waits for the answer.
    pub async fn send(&self, chat: Chat, text: &str) -> Answer {
        self.begin_send(chat, text).answer().await
    }

    /// The same for a command that is answered in words, which an edit is not mistaken for.
    pub async fn ask(&self, chat: Chat, text: &str) -> Answer {
        self.begin_send(chat, text).words().await
    }

    /// Taps the button with this label and waits for the answer. Follows a link button.
    pub async fn tap(&self, message: &Message, label: &str) -> Answer {
        self.begin_tap(message, label).answer().await
    }

    /// Taps as a modified client would, with data of its own.
    pub async fn tap_data(&self, message: &Message, data: &str) -> Answer {
        self.begin_tap_data(message, data).answer().await
    }

    /// Opens a `t.me/BOT?start=` link and presses Start.
    pub async fn follow(&self, link: &str) -> Answer {
        self.begin_follow(link).answer().await
    }

    pub fn begin_send(&self, chat: Chat, text: &str) -> Sent {
        self.begin(format!("{text:?}"), |world| match world.platform {
            Platform::Discord => discord::send(world, self.id, chat, text),
            Platform::Telegram => telegram::send(world, self.id, chat, text),
        })
    }

    #[track_caller]
    pub fn begin_tap(&self, message: &Message, label: &str) -> Sent {
        let Some(button) = message.button(label).filter(|button| !button.disabled) else {
            panic!("no button {label:?} can be tapped on {message:?}");
        };
        match &button.url {
            Some(link) => self.begin_follow(link),
            None => self.begin_tap_data(message, &button.data),
        }
    }

    pub fn begin_tap_data(&self, message: &Message, data: &str) -> Sent {
        self.begin(format!("a tap on {data:?}"), |world| {
            assert!(self.can_see(world, message), "user {} cannot see {message:?}", self.id);
            let index = world.locate(message.chat.id, message.id).expect("a known message");
            match world.platform {
                Platform::Discord => discord::tap(world, self.id, message, &[data]),
                Platform::Telegram => telegram::tap(world, self.id, index, data),
            }
        })
    }

    /// Picks several options of a Discord select menu at once.
    pub async fn pick(&self, message: &Message, labels: &[&str]) -> Answer {
        let data =
            labels.iter().map(|label| message.button(label).expect("an option").data.as_str());
        let picks = Vec::from_iter(data);
        self.begin(format!("{picks:?}"), |world| discord::tap(world, self.id, message, &picks))
            .answer()
            .await
    }

    /// What Discord suggests for the last word of a command, as lines of `value: name`.
    pub async fn suggestions(&self, chat: Chat, text: &str) -> String {
        let typing =
            self.begin(format!("{text:?}"), |it| discord::autocomplete(it, self.id, chat, text));
        typing.answer().await.text
    }

    /// Picks a command from another user's context menu on Discord.
    pub async fn use_on(&self, chat: Chat, command: &str, target: &Self) -> Answer {
        let deliver = |world: &mut World| discord::use_on(world, self.id, chat, command, target.id);
        self.begin(command.to_owned(), deliver).answer().await
    }

    fn begin_follow(&self, link: &str) -> Sent {
        let payload = telegram::start_payload(link);
        let payload = payload.unwrap_or_else(|| panic!("{link} does not start this bot"));
        self.begin_send(self.direct(), &format!("/start {payload}"))
    }

    fn begin(&self, description: String, deliver: impl FnOnce(&mut World) -> usize) -> Sent {
        Sent { hub: self.hub.clone(), input: self.hub.write(deliver), description }
    }

    /// The bot's messages that they see in a chat now, oldest first.
    pub fn messages(&self, chat: Chat) -> Vec<Message> {
        self.hub.read(|world| {
            let shown = |m: &&Message| m.chat == chat && !m.deleted && self.can_see(world, m);
            world.messages.iter().filter(shown).cloned().collect()
        })
    }

    /// Waits until they see a message that fits, and returns the newest such.
    pub async fn sees(&self, chat: Chat, what: &str, fits: impl Fn(&Message) -> bool) -> Message {
        self.hub.expect(what, || self.messages(chat).into_iter().rfind(&fits)).await
    }

    pub async fn sees_text(&self, chat: Chat, text: &str) -> Message {
        self.sees(chat, &format!("the text {text:?}"), |m| m.text.contains(text)).await
    }

    pub async fn sees_button(&self, chat: Chat, label: &str) -> Message {
        self.sees(chat, &format!("a button {label:?}"), |m| m.has_button(label)).await
    }

    fn can_see(&self, world: &World, message: &Message) -> bool {
        let audience = message.only_for.or(world.rooms[&message.chat.id].person);
        audience.is_none_or(|user| user == self.id)
    }
}

impl Sent {
    /// Waits until the user's client stops spinning.
    pub async fn answer(&self) -> Answer {
        self.wait("an answer", |_| true).await
    }

    /// Waits for a toast or a reply, which may come after a silent acknowledgement. A board that
    /// happens to reach the user's direct chat is no reply to what they typed in a group.
    pub async fn words(&self) -> Answer {
        let chat = self.hub.read(|world| world.inputs[self.input].chat.id);
        let has_words = |answer: &Answer| match &answer.reply {
            Some(reply) => reply.chat.id == chat,
            None => !answer.text.is_empty(),
        };
        self.wait("a toast or reply", has_words).await
    }

    /// The answer, if it has come.
    pub fn peek(&self) -> Option<Answer> {
        self.hub.read(|world| self.so_far(world))
    }

    pub fn deliveries(&self) -> u32 {
        self.hub.read(|world| world.inputs[self.input].deliveries)
    }

    /// Delivers the very same update once more, as both platforms sometimes do.
    pub fn deliver_again(&self) {
        self.hub.write(|world| match world.platform {
            Platform::Discord => discord::deliver(world, self.input),
            Platform::Telegram => telegram::deliver_again(world, self.input),
        });
    }

    async fn wait(&self, what: &str, is_enough: impl Fn(&Answer) -> bool) -> Answer {
        let what = format!("{what} to {}", self.description);
        self.hub
            .expect(&what, || self.hub.read(|world| self.so_far(world)).filter(&is_enough))
            .await
    }

    fn so_far(&self, world: &World) -> Option<Answer> {
        let input = Some(&world.inputs[self.input]).filter(|input| input.answered)?;
        let reply = input.reply.map(|index| world.messages[index].clone());
        let text = input.toast.as_ref().or(reply.as_ref().map(|reply| &reply.text));
        let text = text.cloned().unwrap_or_default();
        Some(Answer { text, reply, link: input.link.clone(), sent: self.clone() })
    }
}

impl Answer {
    /// The reply. Panics if there was none.
    #[track_caller]
    pub fn message(&self) -> Message {
        let Some(reply) = &self.reply else { panic!("expected a message, but got {self:?}") };
        reply.clone()
    }
}

impl fmt::Debug for Sent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.description)
    }
}

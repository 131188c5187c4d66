//! Everything that a stand-in knows: people, chats, messages, and what the bot has done.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::time::{Duration, Instant, SystemTime};

use serde_json::Value;

use super::flood::{Flood, Pacing};
use super::http::Reply;
use super::message::Message;
use super::mishaps::Mishaps;
use super::{discord, telegram};

/// The platform's own id for a user, chat or message.
pub type Id = i64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Discord,
    Telegram,
}

/// A place to write in: a channel, thread, group, forum topic or direct chat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chat {
    pub id: Id,
    pub topic: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Permission {
    View,
    Send,
    Pictures,
    /// Discord only: making threads and writing in them.
    Threads,
}

/// One request from the bot.
#[derive(Clone)]
pub struct Call {
    /// Such as `sendPhoto` or `PATCH /channels/{id}/messages/{id}`.
    pub name: String,
    pub status: u16,
    /// Since the stand-in started.
    pub at: Duration,
    pub body: Value,
}

pub(super) struct Person {
    pub id: Id,
    pub name: String,
    pub username: String,
    pub hides_username: bool,
    pub language: String,
    pub admin: bool,
    pub anonymous: bool,
    /// By the channel of each Discord server that has one.
    pub nicknames: BTreeMap<Id, String>,
    pub direct: Id,
}

#[derive(Default)]
pub(super) struct Room {
    pub name: String,
    pub language: String,
    /// The other party, if this is a direct chat.
    pub person: Option<Id>,
    /// The channel that this Discord thread is in.
    pub parent: Option<Id>,
    pub topics: Vec<Id>,
    /// The posts of the Telegram channel whose comments this group holds.
    pub posts: Vec<Id>,
    pub banned: Vec<Id>,
    /// The Discord server has the application's commands and not its bot user.
    pub commands_only: bool,
    /// When the bot was added to the group, or first written to in the direct chat.
    pub joined: Option<i64>,
    /// The bot was removed from the group, or blocked in the direct chat.
    pub shut_out: bool,
    pub denied: BTreeSet<Permission>,
    /// Beside those who are admins everywhere.
    pub admins: Vec<Id>,
    /// The supergroup that this Telegram group has become.
    pub moved_to: Option<Id>,
    /// This Discord thread itself, or topics of this Telegram group.
    pub deleted: Vec<Chat>,
    /// Telegram counts messages in each chat.
    pub last_message: Id,
}

/// A command or tap, and what came of it.
pub(super) struct Input {
    pub id: Id,
    pub user: Id,
    pub chat: Chat,
    pub tapped: Option<Id>,
    pub payload: Value,
    pub at: Duration,
    pub deliveries: u32,
    /// The platform's one-time callback has been used.
    pub acknowledged: bool,
    /// The user has stopped waiting.
    pub answered: bool,
    pub toast: Option<String>,
    pub link: Option<String>,
    /// An index into [`World::messages`].
    pub reply: Option<usize>,
}

pub(super) struct World {
    pub platform: Platform,
    pub people: Vec<Person>,
    pub rooms: BTreeMap<Id, Room>,
    pub messages: Vec<Message>,
    pub inputs: Vec<Input>,
    pub calls: Vec<Call>,
    pub violations: Vec<String>,
    pub flood: Flood,
    pub mishaps: Mishaps,
    pub discord: discord::State,
    pub telegram: telegram::State,
    /// The running bot has identified or polled.
    pub connected: bool,
    /// The bot has exited though nobody stopped it, so waiting is pointless.
    pub crashed: bool,
    pub skipped: Duration,
    started: Instant,
    ids: Id,
}

impl World {
    pub fn new(platform: Platform, pacing: Pacing, address: std::net::SocketAddr) -> Self {
        Self {
            platform,
            people: Vec::new(),
            rooms: BTreeMap::new(),
            messages: Vec::new(),
            inputs: Vec::new(),
            calls: Vec::new(),
            violations: Vec::new(),
            flood: Flood::new(pacing),
            mishaps: Mishaps::default(),
            discord: discord::State::new(address),
            telegram: telegram::State::default(),
            connected: false,
            crashed: false,
            skipped: Duration::ZERO,
            started: Instant::now(),
            ids: 0,
        }
    }

    /// A new process cannot know what the last one did or was told.
    pub fn forgive(&mut self) {
        self.flood.forgive();
        self.discord.last_logins.clear();
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed() + self.skipped
    }

    /// Ids are as large as the real ones, so that a too narrow integer in the bot shows.
    pub fn new_id(&mut self) -> Id {
        self.ids += 1;
        match self.platform {
            Platform::Discord => discord::snowflake(self.ids),
            Platform::Telegram => 7_000_000_000 + self.ids,
        }
    }

    pub fn person(&self, id: Id) -> &Person {
        self.find_person(id).expect("a user of this stand-in")
    }

    pub fn find_person(&self, id: Id) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    /// Whom a scenario means by typing `@name` or `@username`.
    pub fn person_typed(&self, word: &str) -> Option<&Person> {
        let name = word.strip_prefix('@')?;
        self.people.iter().find(|person| person.name == name || person.username == name)
    }

    pub fn room_mut(&mut self, id: Id) -> &mut Room {
        self.rooms.get_mut(&id).expect("a chat of this stand-in")
    }

    /// The index of a message, deleted or not.
    pub fn locate(&self, chat: Id, id: Id) -> Option<usize> {
        self.messages.iter().position(|message| message.chat.id == chat && message.id == id)
    }

    pub fn new_input(&mut self, user: Id, chat: Chat, tapped: Option<Id>) -> usize {
        let input = Input {
            id: self.new_id(),
            user,
            chat,
            tapped,
            payload: Value::Null,
            at: self.now(),
            deliveries: 0,
            acknowledged: false,
            answered: false,
            toast: None,
            link: None,
            reply: None,
        };
        self.inputs.push(input);
        self.inputs.len() - 1
    }

    pub fn record(&mut self, name: String, body: Value, reply: &Reply) {
        let call = Call { name, status: reply.status, at: self.now(), body };
        if let Some(breach) = &reply.breach {
            self.violations.push(format!("{breach}, in {call:?}"));
        }
        self.calls.push(call);
    }

    /// The chats and the latest calls, for a failure message.
    pub fn transcript(&self) -> String {
        let mut lines = Vec::new();
        for (id, room) in &self.rooms {
            lines.push(format!("--- chat {:?} ({id})", room.name));
            let messages = self.messages.iter().filter(|message| message.chat.id == *id);
            lines.extend(messages.map(|message| format!("{message:?}")));
        }
        let latest = &self.calls[self.calls.len().saturating_sub(40)..];
        lines.push(format!("--- the last {} of {} calls", latest.len(), self.calls.len()));
        lines.extend(latest.iter().map(|call| format!("{call:?}")));
        lines.extend(self.violations.iter().map(|breach| format!("--- violation: {breach}")));
        lines.join("\n")
    }
}

impl fmt::Debug for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, status, at, body } = self;
        write!(f, "{:.3} s {name} -> {status} {:.300}", at.as_secs_f64(), body.to_string())
    }
}

pub(super) fn since_epoch() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().expect("the clock is past 1970")
}

pub(super) fn unix_time() -> i64 {
    since_epoch().as_secs().cast_signed()
}

//! Players who tap whatever they are offered, match after match, and never wait for each other.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use turnstone_games::Rng;

use super::user::Sent;
use super::{Chat, Message, StandIn, User};

/// A player who gets no answer tries again after this long.
const PATIENCE: Duration = Duration::from_secs(3);

pub struct Tapper {
    pub user: User,
    chats: Vec<Chat>,
    /// What they type when they have no match. `None` for a guest, who joins their host's.
    command: Option<&'static str>,
    /// Whom a host waits for.
    guest: Option<String>,
    /// Between an answer and their next tap.
    pub pause: Duration,
    pub finished: BTreeSet<i64>,
    pub last: Option<Tap>,
    free_at: Instant,
    /// While they wait for the match that they asked for.
    typed_at: Option<Instant>,
}

#[derive(Clone)]
pub struct Tap {
    pub sent: Sent,
    /// Empty for a command.
    pub data: String,
    /// Discord acknowledges a tap on an ephemeral message whatever comes of it.
    pub on_ephemeral: bool,
    pub at: Instant,
}

/// The match, the prompt and the action of a button that makes a move.
pub fn move_of(data: &str) -> Option<(i64, u32, &str)> {
    let [of, prompt, code] = *data.strip_prefix("p:")?.splitn(3, ':').collect::<Vec<_>>() else {
        return None;
    };
    code.starts_with(char::is_alphanumeric).then_some((
        of.parse().ok()?,
        prompt.parse().ok()?,
        code,
    ))
}

pub fn match_of(message: &Message) -> Option<i64> {
    message.buttons().find_map(|it| it.data.strip_prefix("m:")?.split(':').next()?.parse().ok())
}

fn verb<'a>(message: &'a Message, verb: &str) -> Option<&'a str> {
    let mut data = message.buttons().map(|button| button.data.as_str());
    data.find(|data| data.starts_with("m:") && data.rsplit(':').next() == Some(verb))
}

impl Tapper {
    /// Plays in the direct chat.
    pub fn alone(stand_in: &StandIn, name: &str, command: &'static str) -> Self {
        let user = stand_in.user(name);
        Self::new(vec![user.direct()], user, Some(command), None)
    }

    /// A host and a guest, with a group to themselves. The bot must be connected.
    pub async fn pair(stand_in: &StandIn, name: &str, command: &'static str) -> [Self; 2] {
        let guests_name = format!("{name}Guest");
        let (host, guest) = (stand_in.user(name), stand_in.user(&guests_name));
        let group = stand_in.group(name);
        stand_in.add_bot(group, &host);
        for user in [&host, &guest] {
            user.send(user.direct(), "/help").await;
        }
        [
            Self::new(vec![group, host.direct()], host, Some(command), Some(guests_name)),
            Self::new(vec![group, guest.direct()], guest, None, None),
        ]
    }

    /// Plays in a group that is there already, and in whatever private views come of that.
    pub fn member(user: User, group: Chat, command: Option<&'static str>) -> Self {
        Self::new(vec![group, user.direct()], user, command, None)
    }

    fn new(
        chats: Vec<Chat>,
        user: User,
        command: Option<&'static str>,
        guest: Option<String>,
    ) -> Self {
        let (pause, finished, free_at) = (Duration::ZERO, BTreeSet::new(), Instant::now());
        Self { user, chats, command, guest, pause, finished, last: None, free_at, typed_at: None }
    }

    pub fn messages(&self) -> Vec<Message> {
        self.chats.iter().flat_map(|&chat| self.user.messages(chat)).collect()
    }

    /// Takes the last tap out of their hands, once it is answered or they have given up on it.
    pub fn settle(&mut self) -> Option<Tap> {
        let tap =
            self.last.take_if(|tap| tap.sent.peek().is_some() || tap.at.elapsed() > PATIENCE)?;
        self.free_at = self.free_at.max(Instant::now() + self.pause);
        Some(tap)
    }

    /// Taps or types one thing, if they are free to and see anything to do.
    pub fn act(&mut self, rng: &mut Rng) {
        if self.last.is_some() || Instant::now() < self.free_at {
            return;
        }
        let mut open = BTreeMap::<_, Vec<_>>::new();
        for message in self.messages() {
            let Some(id) = match_of(&message) else { continue };
            self.finished.extend(verb(&message, "rematch").map(|_| id));
            open.entry(id).or_default().push(message);
        }
        open.retain(|id, _| !self.finished.contains(id));

        let (open, at) = (Vec::from_iter(open.into_values()), Instant::now());
        let Some(messages) = open.choose(rng) else {
            let may_type = self.typed_at.is_none_or(|typed| typed.elapsed() > 5 * PATIENCE);
            let Some(command) = self.command.filter(|_| may_type) else { return };
            let sent = self.user.begin_send(self.chats[0], command);
            self.last = Some(Tap { sent, data: String::new(), on_ephemeral: false, at });
            self.typed_at = Some(at);
            return;
        };
        self.typed_at = None;
        if let Some((message, data)) = self.choose(messages, rng) {
            let (sent, on_ephemeral) =
                (self.user.begin_tap_data(message, data), message.only_for.is_some());
            if move_of(data).is_none() {
                self.free_at = at + PATIENCE / 3;
            }
            self.last = Some(Tap { sent, data: data.to_owned(), on_ephemeral, at });
        }
    }

    /// Of one match's messages, some can be copies that a fault left behind.
    fn choose<'a>(&self, messages: &'a [Message], rng: &mut Rng) -> Option<(&'a Message, &'a str)> {
        let moves = |message: &'a Message| {
            message.buttons().map(|it| it.data.as_str()).filter(|it| move_of(it).is_some())
        };
        let newest_with = |name| messages.iter().rev().find_map(|it| Some((it, verb(it, name)?)));
        let prompt = |message: &'a Message| Some(move_of(moves(message).next()?)?.1);
        let board = messages.iter().max_by_key(|message| prompt(message));
        let board = board.filter(|message| prompt(message).is_some());
        let a_move = board.and_then(|it| Some((it, *Vec::from_iter(moves(it)).choose(rng)?)));
        if newest_with("rules").is_some() {
            let ways: Vec<_> = [newest_with("back"), a_move].into_iter().flatten().collect();
            return ways.choose(rng).copied().or_else(|| newest_with("view"));
        }
        let has_joined = |name: &String| messages.iter().any(|it| it.text.contains(name));
        match &self.guest {
            Some(guest) => newest_with("start").filter(|_| has_joined(guest)),
            None => newest_with("join"),
        }
    }
}

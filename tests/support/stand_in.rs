//! A running stand-in, and all that a scenario can do to the platform.

use std::net::SocketAddr;
use std::time::Duration;

use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;

use super::flood::{Fault, Pacing};
use super::hub::Hub;
use super::message::Message;
use super::user::User;
use super::world::{Call, Chat, Permission, Person, Platform, Room, World, unix_time};
use super::{discord, mishaps, telegram};

pub struct StandIn {
    pub(super) hub: Hub,
    address: SocketAddr,
    server: JoinHandle<()>,
}

impl StandIn {
    pub async fn start(platform: Platform, pacing: Pacing) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
        let address = listener.local_addr().expect("a bound address");
        let hub = Hub::new(World::new(platform, pacing, address));
        let routes = match platform {
            Platform::Discord => discord::routes(),
            Platform::Telegram => telegram::routes(),
        };
        let routes = routes.layer(from_fn_with_state(hub.clone(), mishaps::interfere));
        let app = routes.layer(DefaultBodyLimit::disable()).with_state(hub.clone());
        let webhook = telegram::post_updates(hub.clone());
        let server = tokio::spawn(async {
            tokio::select! {
                served = axum::serve(listener, app) => served.expect("it serves"),
                () = webhook => {}
            }
        });
        Self { hub, address, server }
    }

    pub fn platform(&self) -> Platform {
        self.hub.read(|world| world.platform)
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// A member of every group, with an English client.
    pub fn user(&self, name: &str) -> User {
        let id = self.hub.write(|world| {
            let id = world.new_id();
            let direct = match world.platform {
                Platform::Discord => world.new_id(),
                Platform::Telegram => id,
            };
            let letters: String = name.chars().filter(char::is_ascii_alphabetic).take(20).collect();
            world.people.push(Person {
                id,
                name: name.to_owned(),
                username: format!("user{}_{}", world.people.len(), letters.to_lowercase()),
                hides_username: false,
                language: "en".to_owned(),
                admin: false,
                anonymous: false,
                nicknames: Default::default(),
                direct,
            });
            let room = Room { name: name.to_owned(), person: Some(id), ..Room::default() };
            world.rooms.insert(direct, room);
            id
        });
        User::new(self.hub.clone(), id)
    }

    /// A server with one channel, or a supergroup, that the bot is not in yet.
    pub fn group(&self, name: &str) -> Chat {
        self.hub.write(|world| {
            let id = match world.platform {
                Platform::Discord => world.new_id(),
                Platform::Telegram => -1_000_000_000_000 - world.new_id(),
            };
            let room = Room { name: name.into(), language: "en".into(), ..Room::default() };
            world.rooms.insert(id, room);
            Chat { id, topic: None }
        })
    }

    /// Sets a Discord server's locale. A Telegram group has none.
    pub fn set_locale(&self, group: Chat, language: &str) {
        self.hub.write(|world| world.room_mut(group.id).language = language.to_owned());
    }

    /// A new Discord thread or Telegram forum topic.
    pub fn topic(&self, group: Chat, name: &str) -> Chat {
        self.hub.write(|world| match world.platform {
            Platform::Discord => {
                let id = world.new_id();
                let room = Room { name: name.into(), parent: Some(group.id), ..Room::default() };
                world.rooms.insert(id, room);
                Chat { id, topic: None }
            }
            Platform::Telegram => {
                let room = world.room_mut(group.id);
                room.last_message += 1;
                room.topics.push(room.last_message);
                Chat { id: group.id, topic: Some(room.last_message) }
            }
        })
    }

    /// The Discord thread that the bot has started from a message.
    pub fn thread_of(&self, message: &Message) -> Option<Chat> {
        let started = self.hub.read(|world| world.rooms.contains_key(&message.id));
        started.then_some(Chat { id: message.id, topic: None })
    }

    pub fn add_bot(&self, group: Chat, by: &User) {
        self.set_membership(group, by, true);
    }

    pub fn remove_bot(&self, group: Chat, by: &User) {
        self.set_membership(group, by, false);
    }

    fn set_membership(&self, group: Chat, by: &User, member: bool) {
        self.hub.write(|world| {
            let room = world.room_mut(group.id);
            (room.joined, room.shut_out) = (member.then(unix_time), !member);
            match world.platform {
                Platform::Discord => discord::announce_membership(world, group.id),
                Platform::Telegram => telegram::announce_membership(world, group.id, by.id),
            }
        });
    }

    /// Takes a permission from the bot without telling it.
    pub fn revoke(&self, group: Chat, permission: Permission) {
        self.hub.write(|world| world.room_mut(group.id).denied.insert(permission));
    }

    pub fn grant(&self, group: Chat, permission: Permission) {
        self.hub.write(|world| world.room_mut(group.id).denied.remove(&permission));
    }

    /// Deletes a message as a moderator would, without telling the bot.
    pub fn delete(&self, message: &Message) {
        self.hub.write(|world| {
            let index = world.locate(message.chat.id, message.id).expect("a known message");
            world.messages[index].deleted = true;
        });
    }

    /// Fails the next `count` sends and edits. Answers to interactions and callbacks are spared.
    pub fn fail_next(&self, count: usize, fault: Fault) {
        self.hub.write(|world| world.flood.faults.extend(std::iter::repeat_n(fault, count)));
    }

    /// Ends the life of every Discord interaction token given out so far.
    pub fn expire_tokens(&self) {
        self.hub.write(|world| world.discord.expired_inputs = world.inputs.len());
    }

    /// Closes the Discord gateway's sockets in a way that allows resuming.
    pub fn drop_gateway(&self) {
        self.end_sockets(discord::Ending::Close(4000));
    }

    pub fn end_sockets(&self, ending: discord::Ending) {
        self.hub.write(|world| discord::close_sockets(world, ending));
    }

    /// Acts as the proxy behind Telegram's webhook address, which takes these in turn. The address
    /// that the bot registers is never called.
    pub fn forward_webhook(&self, to: Vec<String>) {
        assert!(to.iter().all(|url| url.starts_with("http://127.0.0.1:")));
        if self.hub.read(|world| world.telegram.forward_to != to) {
            self.hub.write(|world| world.telegram.forward_to = to);
        }
    }

    /// Moves the platform's clock, but not the bot's.
    pub fn skip_ahead(&self, time: Duration) {
        self.hub.write(|world| world.skipped += time);
    }

    /// Every API call so far, but for Telegram's successful polls.
    pub fn calls(&self) -> Vec<Call> {
        let is_poll = |call: &Call| call.name == "getUpdates" && call.status == 200;
        self.hub.read(|world| world.calls.iter().filter(|call| !is_poll(call)).cloned().collect())
    }

    /// The breaches of the platform's rules so far. Taking them keeps them from failing the test.
    pub fn take_violations(&self) -> Vec<String> {
        self.hub.write(|world| std::mem::take(&mut world.violations))
    }

    /// All that the bot has posted for everyone in a chat, deleted or not.
    pub fn public_messages(&self, chat: Chat) -> Vec<Message> {
        let is_public = |it: &&Message| it.chat == chat && it.only_for.is_none();
        self.hub.read(|world| world.messages.iter().filter(is_public).cloned().collect())
    }

    /// The newest state of a message, even of a deleted one.
    pub fn current(&self, message: &Message) -> Message {
        self.hub.read(|world| {
            let index = world.locate(message.chat.id, message.id).expect("a known message");
            world.messages[index].clone()
        })
    }

    /// Waits until a message has been edited or deleted since this snapshot of it.
    pub async fn changed(&self, message: &Message) -> Message {
        let differs = |now: &Message| now.edits > message.edits || now.deleted != message.deleted;
        let what = format!("a change to {message:?}");
        self.wait_for(&what, || Some(self.current(message)).filter(differs)).await
    }

    /// Waits until `probe` finds something, trying it whenever anything happens on the platform.
    pub async fn wait_for<T>(&self, what: &str, probe: impl FnMut() -> Option<T>) -> T {
        self.hub.expect(what, probe).await
    }

    /// Waits until the bot would get a command typed now.
    pub async fn connected(&self) {
        let is_ready = |world: &World| match world.platform {
            Platform::Discord => world.connected && !world.discord.commands.is_empty(),
            Platform::Telegram => world.connected,
        };
        self.wait_for("the bot to connect", || self.hub.read(is_ready).then_some(())).await;
    }
}

impl Drop for StandIn {
    fn drop(&mut self) {
        self.server.abort();
        if std::thread::panicking() {
            eprintln!("{}", self.hub.read(World::transcript));
        }
    }
}

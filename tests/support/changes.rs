//! What a chat's owners can do to it, and what the bot has registered.

use serde_json::Value;

use super::message::Message;
use super::stand_in::StandIn;
use super::user::User;
use super::world::{Chat, Platform, Room, unix_time};
use super::{discord, telegram};

impl StandIn {
    /// Makes them an admin of this group alone.
    pub fn promote(&self, user: &User, group: Chat) {
        self.hub.write(|world| world.room_mut(group.id).admins.push(user.id));
    }

    /// The id under which the bot stores what is the group's.
    pub fn community(&self, group: Chat) -> String {
        match self.platform() {
            Platform::Discord => format!("discord:{}", discord::guild_id(group.id)),
            Platform::Telegram => format!("telegram:{}", group.id),
        }
    }

    /// Makes a Telegram group a supergroup, without telling the bot. Returns the new chat.
    pub fn upgrade(&self, group: Chat) -> Chat {
        let new = self.group("Supergroup");
        self.hub.write(|world| {
            world.room_mut(group.id).moved_to = Some(new.id);
            world.room_mut(new.id).joined = Some(unix_time());
        });
        new
    }

    /// Sends the service message that the old or the new chat gets on an upgrade.
    pub fn announce_upgrade(&self, chat: Chat, by: &User) {
        self.hub.write(|world| telegram::announce_upgrade(world, chat, by.id));
    }

    /// Deletes a thread or a forum topic with its messages. Only Discord tells the bot.
    pub fn delete_topic(&self, topic: Chat) {
        self.hub.write(|world| {
            let Room { deleted, .. } = world.room_mut(topic.id);
            deleted.push(topic);
            world.messages.iter_mut().for_each(|it| it.deleted |= it.chat == topic);
            if world.platform == Platform::Discord {
                discord::announce_deletion(world, topic.id);
            }
        });
    }

    /// The comments under a new post of the Telegram channel that the group is linked to.
    pub fn comments(&self, group: Chat) -> Chat {
        self.hub.write(|world| {
            let room = world.room_mut(group.id);
            room.last_message += 1;
            room.posts.push(room.last_message);
            Chat { id: group.id, topic: Some(room.last_message) }
        })
    }

    /// Makes a Telegram message so old that a tap on it comes without the message.
    pub fn age(&self, message: &Message) {
        self.hub.write(|world| {
            let index = world.locate(message.chat.id, message.id).expect("a known message");
            world.messages[index].source["date"] = 0.into();
        });
    }

    /// Bans them from the server or group itself.
    pub fn ban(&self, user: &User, group: Chat) {
        self.hub.write(|world| world.room_mut(group.id).banned.push(user.id));
    }

    pub fn set_nickname(&self, user: &User, server: Chat, name: &str) {
        self.hub.write(|world| {
            let person = world.people.iter_mut().find(|person| person.id == user.id);
            person.expect("a known user").nicknames.insert(server.id, name.to_owned());
        });
    }

    /// Gives a Discord server the commands, as an invitation without the `bot` scope does.
    pub fn add_commands_only(&self, server: Chat) {
        self.hub.write(|world| world.room_mut(server.id).commands_only = true);
    }

    /// How many Discord logins are left today.
    pub fn logins_left(&self) -> u32 {
        self.hub.read(|world| world.discord.logins_left)
    }

    pub fn set_logins_left(&self, count: u32) {
        self.hub.write(|world| world.discord.logins_left = count);
    }

    /// Has Discord name another address for its gateway, such as a test's own proxy for TLS.
    pub fn advertise_gateway(&self, url: String) {
        self.hub.write(|world| world.discord.gateway_url = url);
    }

    /// Telegram's webhook address.
    pub fn webhook(&self) -> Option<String> {
        self.hub.read(|world| world.telegram.webhook.as_ref().map(|it| it.url.clone()))
    }

    pub fn remove_webhook(&self) {
        self.hub.write(|world| world.telegram.webhook = None);
    }

    /// One of Telegram's menus or descriptions, such as `default`, `default ru` or `description`.
    pub fn profile(&self, name: &str) -> Value {
        self.hub.read(|world| world.telegram.profile.get(name).cloned().unwrap_or_default())
    }

    /// Describes the bot as its operator would, through @BotFather.
    pub fn set_description(&self, text: &str) {
        self.hub.write(|world| world.telegram.profile.insert("description".into(), text.into()));
    }

    /// Makes Telegram refuse every `file_id` that it has given out.
    pub fn forget_files(&self) {
        self.hub.write(|world| world.telegram.files.clear());
    }

    /// The commands that the bot has registered with Discord.
    pub fn registered(&self) -> Vec<Value> {
        self.hub.read(|world| world.discord.commands.clone())
    }
}

//! What a chat's owners can do to it, and what the bot has registered.

use serde_json::Value;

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

    /// The commands that the bot has registered with Discord.
    pub fn registered(&self) -> Vec<Value> {
        self.hub.read(|world| world.discord.commands.clone())
    }
}

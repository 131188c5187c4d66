//! What the bot and the members may do in a channel.

use serenity::model::Permissions;

use super::errors::error;
use crate::support::http::Reply;
use crate::support::world::{Id, Permission, Person, Room, World};

const ALL: [Permission; 4] =
    [Permission::View, Permission::Send, Permission::Pictures, Permission::Threads];

pub const EVERYONE: Permissions = Permissions::READ_MESSAGE_HISTORY
    .union(Permissions::USE_APPLICATION_COMMANDS)
    .union(Permissions::EMBED_LINKS);

fn bits(permission: Permission) -> Permissions {
    match permission {
        Permission::View => Permissions::VIEW_CHANNEL,
        Permission::Send => Permissions::SEND_MESSAGES,
        Permission::Pictures => Permissions::ATTACH_FILES,
        Permission::Threads => {
            Permissions::CREATE_PUBLIC_THREADS | Permissions::SEND_MESSAGES_IN_THREADS
        }
    }
}

/// The channel whose permissions apply: a thread has none of its own.
pub fn governing(world: &World, channel: Id) -> (Id, &Room) {
    let id = world.rooms[&channel].parent.unwrap_or(channel);
    (id, &world.rooms[&id])
}

pub fn of_bot(world: &World, channel: Id) -> Permissions {
    let (_, room) = governing(world, channel);
    let granted = ALL.into_iter().filter(|permission| !room.denied.contains(permission));
    EVERYONE | granted.map(bits).collect()
}

pub fn of_member(person: &Person) -> Permissions {
    if person.admin { Permissions::all() } else { EVERYONE | ALL.into_iter().map(bits).collect() }
}

/// Checks that the channel exists, and that the bot sees it and has the `needed` permissions.
pub fn require(world: &World, channel: Id, needed: &[Permission]) -> Result<(), Reply> {
    if world.rooms.get(&channel).is_none_or(|room| !room.deleted.is_empty()) {
        return Err(error(404, 10003, "Unknown Channel"));
    }
    let (_, room) = governing(world, channel);
    if room.person.is_none() && (room.joined.is_none() || room.denied.contains(&Permission::View)) {
        return Err(error(403, 50001, "Missing Access"));
    }
    if needed.iter().any(|permission| room.denied.contains(permission)) {
        return Err(error(403, 50013, "Missing Permissions"));
    }
    Ok(())
}

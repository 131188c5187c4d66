//! A server's roles, and who has them.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use serenity::model::Permissions;

use super::errors::error;
use super::guild_id;
use crate::support::http::Reply;
use crate::support::world::{Chat, Id, World};
use crate::support::{StandIn, User};

pub struct Role {
    id: Id,
    channel: Id,
    /// What it allows on the whole server.
    permissions: Permissions,
    /// What the server's channel allows it on top of that.
    overwrite: Permissions,
    members: BTreeSet<Id>,
}

impl StandIn {
    pub fn add_role(&self, server: Chat, permissions: Permissions, overwrite: Permissions) -> Id {
        self.hub.write(|world| {
            let (id, channel, members) = (world.new_id(), server.id, BTreeSet::new());
            world.discord.roles.push(Role { id, channel, permissions, overwrite, members });
            id
        })
    }

    pub fn has_role(&self, user: &User, role: Id) -> bool {
        let has_it = |it: &Role| it.id == role && it.members.contains(&user.id);
        self.hub.read(|world| world.discord.roles.iter().any(has_it))
    }
}

fn roles_of(world: &World, guild: Id) -> impl Iterator<Item = &Role> {
    world.discord.roles.iter().filter(move |role| guild_id(role.channel) == guild)
}

pub fn list(world: &World, guild: Id) -> Value {
    let payload = |role: &Role| {
        let permissions = role.permissions.bits().to_string();
        json!({"id": role.id.to_string(), "permissions": permissions, "managed": false})
    };
    roles_of(world, guild).map(payload).collect()
}

pub fn channels(world: &World, guild: Id) -> Value {
    let overwrite = |role: &Role| {
        let allow = role.overwrite.bits().to_string();
        json!({"id": role.id.to_string(), "type": 0, "allow": allow, "deny": "0"})
    };
    json!([{"permission_overwrites": Value::from_iter(roles_of(world, guild).map(overwrite))}])
}

pub fn set(world: &mut World, guild: Id, role: Id, user: Id, has_it: bool) -> Result<Reply, Reply> {
    let mut roles = world.discord.roles.iter_mut();
    let role = roles.find(|it| it.id == role && guild_id(it.channel) == guild);
    let members = &mut role.ok_or_else(|| error(404, 10011, "Unknown Role"))?.members;
    if has_it {
        members.insert(user);
    } else {
        members.remove(&user);
    }
    Ok(Reply::new(204, Value::Null))
}

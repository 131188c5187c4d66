//! Routing, authorising and logging REST calls.

use std::time::Duration;

use axum::extract::{Request, State};
use serde_json::{Value, json};

use super::compose::Draft;
use super::errors::{error, invalid};
use super::{
    BOT, INTERACTION_TOKEN_PREFIX, TOKEN, channels, commands, guild_id, interactions, payloads,
    roles,
};
use crate::support::flood::Fault;
use crate::support::http::{Incoming, Reply};
use crate::support::hub::Hub;
use crate::support::world::{Id, World};

pub async fn handle(State(hub): State<Hub>, request: Request) -> Reply {
    let mut request = Incoming::read(request).await;
    if let Some(payload) = request.body["payload_json"].as_str() {
        request.body = serde_json::from_str(payload).unwrap_or_default();
    }
    let path: Vec<&str> = match request.path.strip_prefix("/api/v10/") {
        Some(path) => path.split('/').collect(),
        None => vec![&request.path],
    };
    let name = format!("{} /{}", request.method, template(&path));
    hub.write(|world| {
        let (Ok(reply) | Err(reply)) = route(world, &request, &path);
        world.record(name, request.body.clone(), &reply);
        reply
    })
}

fn route(world: &mut World, request: &Incoming, path: &[&str]) -> Result<Reply, Reply> {
    let is_open = matches!(path, ["gateway"] | ["interactions" | "webhooks", ..]);
    if !is_open && request.authorization != Some(format!("Bot {TOKEN}")) {
        return Err(error(401, 0, "401: Unauthorized"));
    }
    if request.body.is_null() {
        // No blame: a bot that is killed in mid-upload leaves such a body.
        return Err(error(400, 50109, "The request body contains invalid JSON."));
    }
    if let ["applications" | "webhooks", application, _, ..] = path
        && id(application)? != BOT
    {
        return Err(error(404, 10002, "Unknown Application").blaming("a wrong application id"));
    }
    if !is_open {
        require_global_limit(world, request)?;
    }
    let body = &request.body;
    let draft = Draft { body, uploads: &request.uploads };
    let found = |body: Value| Ok(Reply::new(200, body));
    match (request.method.as_str(), path) {
        ("GET", ["gateway"]) => found(json!({"url": world.discord.gateway_url})),
        ("GET", ["gateway", "bot"]) => found(json!({
            "url": world.discord.gateway_url, "shards": 1,
            "session_start_limit":
                {"total": 1000, "remaining": world.discord.logins_left, "reset_after": 86_400_000, "max_concurrency": 1},
        })),
        ("GET", ["users", "@me"]) => found(payloads::bot()),
        ("GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]) => {
            found(payloads::application())
        }
        ("GET", ["applications", _, "commands"]) => found(world.discord.commands.clone().into()),
        ("PUT", ["applications", _, "commands"]) => commands::replace_all(world, body),
        ("POST", ["interactions", interaction, token, "callback"]) => {
            interactions::callback(world, id(interaction)?, token, draft)
        }
        ("POST", ["webhooks", _, token]) => interactions::follow_up(world, token, draft),
        ("GET", ["webhooks", _, token, "messages", message]) => {
            interactions::get(world, token, message)
        }
        ("PATCH", ["webhooks", _, token, "messages", message]) => {
            interactions::edit(world, token, message, draft)
        }
        ("DELETE", ["webhooks", _, token, "messages", message]) => {
            interactions::delete(world, token, message)
        }
        ("POST", ["channels", channel, "messages"]) => channels::send(world, id(channel)?, draft),
        ("PATCH", ["channels", channel, "messages", message]) => {
            channels::edit(world, id(channel)?, id(message)?, draft)
        }
        ("DELETE", ["channels", channel, "messages", message]) => {
            channels::delete(world, id(channel)?, id(message)?)
        }
        ("POST", ["channels", channel, "messages", message, "threads"]) => {
            channels::start_thread(world, id(channel)?, id(message)?, body)
        }
        ("GET", ["guilds", guild, "bans", user]) => {
            let (guild, user) = (id(guild)?, id(user)?);
            let mut rooms = world.rooms.iter().filter(|(id, _)| guild_id(**id) == guild);
            match rooms.any(|(_, room)| room.banned.contains(&user)) {
                true => found(json!({"reason": null, "user": payloads::user(world.person(user))})),
                false => Err(error(404, 10026, "Unknown Ban")),
            }
        }
        ("GET", ["guilds", guild, "roles"]) => found(roles::list(world, id(guild)?)),
        ("GET", ["guilds", guild, "channels"]) => found(roles::channels(world, id(guild)?)),
        (method @ ("PUT" | "DELETE"), ["guilds", guild, "members", user, "roles", role]) => {
            roles::set(world, id(guild)?, id(role)?, id(user)?, method == "PUT")
        }
        ("POST", ["users", "@me", "channels"]) => channels::open_direct(world, body),
        _ => Err(error(404, 0, "404: Not Found").blaming("a route that the stand-in lacks")),
    }
}

/// Interactions' routes are outside it.
fn require_global_limit(world: &mut World, request: &Incoming) -> Result<(), Reply> {
    let (now, was_closed) = (world.now(), world.now() < world.discord.closed_until);
    if request.method != "GET"
        && let Some(&Fault::GlobalLimit(seconds)) = world.flood.faults.front()
    {
        world.flood.faults.pop_front();
        world.discord.closed_until = now + Duration::from_secs(seconds);
    }
    let Some(left) = world.discord.closed_until.checked_sub(now) else { return Ok(()) };
    let body =
        json!({"message": "Rate limited.", "retry_after": left.as_secs_f64(), "global": true});
    let reply = Reply::new(429, body).header("x-ratelimit-scope", "global");
    Err(reply.blaming_if(was_closed, "a call during a global rate limit"))
}

fn id(segment: &str) -> Result<Id, Reply> {
    let message = || format!("Value \"{segment}\" is not snowflake.");
    segment.parse().map_err(|_| invalid("id", "NUMBER_TYPE_COERCE", &message()))
}

/// The path without its ids and tokens, so that scenarios can compare calls by name.
fn template(path: &[&str]) -> String {
    let segments = path.iter().map(|&segment| match segment {
        _ if segment.parse::<Id>().is_ok() => "{id}",
        _ if segment.starts_with(INTERACTION_TOKEN_PREFIX) => "{token}",
        _ => segment,
    });
    segments.collect::<Vec<_>>().join("/")
}

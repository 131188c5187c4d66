//! A stand-in for Discord's REST API and gateway.

mod channels;
mod commands;
mod compose;
mod errors;
mod events;
mod gateway;
mod interactions;
mod markdown;
mod payloads;
mod permissions;
mod rest;
mod roles;
mod typed;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::routing::get;
pub(super) use events::{
    announce_deletion, announce_membership, autocomplete, deliver, send, tap, use_on,
};
pub use gateway::Ending;
pub(super) use gateway::close_sockets;
use serde_json::Value;

use super::hub::Hub;
use super::world::{Id, Platform, since_epoch};

pub const PLATFORM: Platform = Platform::Discord;
/// Shaped like a real one, whose first part is the bot's id in Base64.
pub const TOKEN: &str = "MTAwMDAwMDAwMDAwMDAwMDAwMQ.standin.not-a-real-token";
/// The id of both the bot's user and its application.
pub const BOT: Id = 1_000_000_000_000_000_001;
pub const INTERACTION_TOKEN_PREFIX: &str = "aW50ZXJhY3Rpb246";

const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;

pub(super) struct State {
    pub commands: Vec<Value>,
    /// The tokens of this many inputs have been expired early.
    pub expired_inputs: usize,
    pub gateway_url: String,
    pub logins_left: u32,
    pub roles: Vec<roles::Role>,
    /// By shard.
    pub last_logins: HashMap<Id, Duration>,
    /// While the global rate limit holds.
    closed_until: Duration,
    /// By shard.
    sessions: HashMap<Id, gateway::Session>,
    /// As the last login gave it.
    shards: Id,
    /// For each input, the index of the message that its token calls `@original`.
    originals: HashMap<usize, usize>,
    /// For each message made by a follow-up, the input whose token made it.
    follow_ups: HashMap<usize, usize>,
}

impl State {
    pub fn new(address: SocketAddr) -> Self {
        Self {
            commands: Vec::new(),
            expired_inputs: 0,
            gateway_url: format!("ws://{address}/gateway"),
            logins_left: 999,
            roles: Vec::new(),
            last_logins: HashMap::new(),
            closed_until: Duration::ZERO,
            sessions: HashMap::new(),
            shards: 1,
            originals: HashMap::new(),
            follow_ups: HashMap::new(),
        }
    }
}

pub(super) fn routes() -> Router<Hub> {
    let socket = get(gateway::upgrade);
    Router::new()
        .route("/gateway", socket.clone())
        .route("/gateway/resume", socket.clone())
        .route("/gateway/", socket)
        .fallback(rest::handle)
}

const EPOCH_MILLIS: Id = 1_420_070_400_000;

/// An id that tells its time of birth, as real ones do. They are even; see [`guild_id`].
pub(super) fn snowflake(serial: Id) -> Id {
    let now = Id::try_from(since_epoch().as_millis()).expect("a sane clock");
    (now - EPOCH_MILLIS) << 22 | serial << 1
}

fn birth_time(snowflake: Id) -> i64 {
    ((snowflake >> 22) + EPOCH_MILLIS) / 1000
}

pub fn shard_of(guild: Id, shards: Id) -> Id {
    (guild >> 22) % shards
}

/// Each server has one channel. Their ids differ, so that a bot that mixes them up fails.
pub fn guild_id(channel: Id) -> Id {
    channel + 1
}

//! The gateway's sockets: a session for each shard, which can be resumed.

use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::Uri;
use axum::response::Response;
use serde_json::{Value, json};
use serenity::model::gateway::GatewayIntents;

use super::{BOT, TOKEN, announce_membership, guild_id, payloads, shard_of};
use crate::support::http::Fields;
use crate::support::hub::Hub;
use crate::support::mishaps::Outage;
use crate::support::world::{Id, World};

const DISPATCH: u64 = 0;
const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const PRESENCE: u64 = 3;
const RESUME: u64 = 6;
const RECONNECT: u64 = 7;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

const LOGIN_EVERY: Duration = Duration::from_secs(5);
/// After these codes a session cannot be resumed.
const FINAL_CODES: [u16; 9] = [4003, 4004, 4007, 4009, 4010, 4011, 4012, 4013, 4014];

type Close = (u16, &'static str);

/// How Discord ends a connection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Close(u16),
    /// Opcode 7, which asks for a resume.
    Reconnect,
    /// Opcode 9.
    InvalidSession {
        resumable: bool,
    },
}

pub struct Session {
    id: String,
    intents: GatewayIntents,
    /// All that was ever dispatched, so that a resume can replay it.
    events: Vec<Value>,
    socket: Option<Id>,
    /// What became of its last socket.
    ending: Ending,
}

impl Session {
    fn push(&mut self, name: &str, data: Value) {
        self.events.push(json!({"op": DISPATCH, "s": self.events.len() + 1, "t": name, "d": data}));
    }
}

/// With no session the event is lost, as it would be on Discord. Direct chats are on shard 0.
pub fn dispatch(world: &mut World, name: &str, data: Value) {
    let is_of_guild = name.starts_with("GUILD_");
    let guild = data[if is_of_guild { "id" } else { "guild_id" }].number().unwrap_or(0);
    let session = world.discord.sessions.get_mut(&shard_of(guild, world.discord.shards));
    if let Some(session) = session.filter(|it| !is_of_guild || it.intents.guilds()) {
        session.push(name, data);
    }
}

pub fn close_sockets(world: &mut World, ending: Ending) {
    world.connected = false;
    for session in world.discord.sessions.values_mut() {
        (session.socket, session.ending) = (None, ending);
    }
}

pub async fn upgrade(State(hub): State<Hub>, uri: Uri, request: WebSocketUpgrade) -> Response {
    let may_resume = uri.path().ends_with("/resume");
    request.on_upgrade(async move |mut socket| {
        // A socket that fails belongs to a bot that is gone, which the stage notices by itself.
        let _ = serve(&hub, &mut socket, may_resume).await;
    })
}

async fn serve(hub: &Hub, socket: &mut WebSocket, may_resume: bool) -> Result<(), axum::Error> {
    let mut connection = Connection {
        id: hub.write(World::new_id),
        shard: 0,
        sent: None,
        may_resume,
        is_over: false,
    };
    let mut frames: Result<_, Close> =
        Ok(vec![json!({"op": HELLO, "d": {"heartbeat_interval": 41250}})]);
    loop {
        match frames {
            Ok(frames) => {
                let latency = hub.read(|world| world.mishaps.latency);
                if !frames.is_empty() && !latency.is_zero() {
                    tokio::time::sleep(latency / 2).await;
                }
                for frame in frames {
                    socket.send(Message::text(frame.to_string())).await?;
                }
            }
            Err((code, reason)) => {
                socket
                    .send(Message::Close(Some(CloseFrame { code, reason: reason.into() })))
                    .await?;
                // Hanging up first could reset the connection before the code has been read.
                while socket.recv().await.transpose()?.is_some() {}
                return Ok(());
            }
        }
        frames = tokio::select! {
            due = hub.until(|| hub.read(|world| connection.due(world))) => due,
            frame = socket.recv() => match frame.transpose()? {
                Some(Message::Text(text)) => hub.write(|world| connection.receive(world, &text)),
                Some(Message::Close(_)) | None => return Ok(()),
                Some(_) => Ok(Vec::new()),
            },
        };
    }
}

struct Connection {
    id: Id,
    shard: Id,
    /// How many of the session's events the bot has, once it has identified or resumed.
    sent: Option<usize>,
    /// It was opened at `resume_gateway_url`.
    may_resume: bool,
    /// The bot has been told to leave it, or it has died in silence.
    is_over: bool,
}

impl Connection {
    fn due(&mut self, world: &World) -> Option<Result<Vec<Value>, Close>> {
        let (sent, session) = (self.sent?, world.discord.sessions.get(&self.shard)?);
        self.is_over |= world.mishaps.outage == Some(Outage::Silent);
        if self.is_over {
            return None;
        }
        if session.socket != Some(self.id) {
            self.is_over = true;
            return Some(match session.ending {
                Ending::Close(code) => Err((code, "Closed.")),
                Ending::Reconnect => Ok(vec![json!({"op": RECONNECT, "d": null})]),
                Ending::InvalidSession { resumable } => Ok(vec![invalid_session(resumable)]),
            });
        }
        self.sent = Some(session.events.len());
        (sent < session.events.len()).then(|| Ok(session.events[sent..].to_vec()))
    }

    fn receive(&mut self, world: &mut World, text: &str) -> Result<Vec<Value>, Close> {
        let frame: Value = serde_json::from_str(text).map_err(|_| (4002, "Decode error."))?;
        let data = &frame["d"];
        match frame["op"].as_u64() {
            _ if self.is_over => Ok(Vec::new()),
            Some(HEARTBEAT) => Ok(vec![json!({"op": HEARTBEAT_ACK})]),
            Some(IDENTIFY | RESUME) if data["token"].text().trim_start_matches("Bot ") != TOKEN => {
                Err((4004, "Authentication failed."))
            }
            Some(IDENTIFY | RESUME) if self.sent.is_some() => Err((4005, "Already authenticated.")),
            Some(IDENTIFY) => self.identify(world, data),
            Some(RESUME) => Ok(self.resume(world, data)),
            Some(PRESENCE) => Ok(Vec::new()),
            _ => Err((4001, "Unknown opcode.")),
        }
    }

    fn identify(&mut self, world: &mut World, data: &Value) -> Result<Vec<Value>, Close> {
        let intents = data["intents"].as_u64().ok_or((4013, "Invalid intent(s)."))?;
        let intents = GatewayIntents::from_bits_truncate(intents);
        if intents.is_privileged() {
            world.violations.push(format!("privileged intents in {intents:?}"));
            return Err((4014, "Disallowed intent(s)."));
        }
        let id = format!("session-{}", world.new_id());
        let [shard, shards] =
            [(0, 0), (1, 1)].map(|(at, or)| data["shard"][at].number().unwrap_or(or));
        if !(0..shards).contains(&shard) {
            return Err((4010, "Invalid shard."));
        }
        let Some(left) = world.discord.logins_left.checked_sub(1) else {
            world.violations.push("the day's logins are spent, which resets the token".into());
            return Err((4004, "Authentication failed."));
        };
        world.discord.logins_left = left;
        let now = world.now();
        if world.discord.last_logins.insert(shard, now).is_some_and(|at| now < at + LOGIN_EVERY) {
            return Ok(vec![invalid_session(false)]);
        }
        (self.shard, world.discord.shards) = (shard, shards);
        let is_here = |channel: Id| shard_of(guild_id(channel), shards) == shard;
        let joined = world.rooms.iter().filter(|(id, room)| room.joined.is_some() && is_here(**id));
        let channels: Vec<Id> = joined.map(|(channel, _)| *channel).collect();
        let guild =
            |channel: &Id| json!({"id": guild_id(*channel).to_string(), "unavailable": true});
        let ready = json!({
            "v": 10, "user": payloads::bot(), "session_id": id, "shard": data["shard"],
            "guilds": channels.iter().map(guild).collect::<Value>(),
            "resume_gateway_url": format!("{}/resume", world.discord.gateway_url),
            "application": {"id": BOT.to_string(), "flags": 0},
        });
        let mut session = Session {
            id,
            intents,
            events: Vec::new(),
            socket: Some(self.id),
            ending: Ending::Close(4000),
        };
        session.push("READY", ready);
        world.discord.sessions.insert(shard, session);
        for channel in channels {
            announce_membership(world, channel);
        }
        self.sent = Some(0);
        world.connected = true;
        Ok(Vec::new())
    }

    fn resume(&mut self, world: &mut World, data: &Value) -> Vec<Value> {
        let seen = data["seq"].as_u64().and_then(|seen| usize::try_from(seen).ok());
        let session = world.discord.sessions.iter_mut().find(|(_, session)| {
            data["session_id"] == session.id && seen.is_some_and(|n| n <= session.events.len())
        });
        let Some((&shard, session)) = session else { return vec![invalid_session(false)] };
        let is_final = match session.ending {
            Ending::Close(code) => FINAL_CODES.contains(&code),
            ending => ending == Ending::InvalidSession { resumable: false },
        };
        if is_final || !self.may_resume {
            let breach = if is_final { "of a session that had ended" } else { "at the wrong URL" };
            world.violations.push(format!("a resume {breach}"));
            return vec![invalid_session(false)];
        }
        session.socket = Some(self.id);
        session.push("RESUMED", json!({}));
        (self.shard, self.sent) = (shard, seen);
        world.connected = true;
        Vec::new()
    }
}

fn invalid_session(resumable: bool) -> Value {
    json!({"op": INVALID_SESSION, "d": resumable})
}

//! The gateway's sockets: a session for each shard, which can be resumed.

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use serenity::model::gateway::GatewayIntents;

use super::{BOT, TOKEN, announce_membership, guild_id, payloads, shard_of};
use crate::support::http::Fields;
use crate::support::hub::Hub;
use crate::support::world::{Id, World};

const DISPATCH: u64 = 0;
const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const PRESENCE: u64 = 3;
const RESUME: u64 = 6;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

type Close = (u16, &'static str);

pub struct Session {
    id: String,
    intents: GatewayIntents,
    /// All that was ever dispatched, so that a resume can replay it.
    events: Vec<Value>,
    socket: Option<Id>,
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

pub fn drop_connection(world: &mut World) {
    world.connected = false;
    world.discord.sessions.values_mut().for_each(|session| session.socket = None);
}

pub async fn upgrade(State(hub): State<Hub>, request: WebSocketUpgrade) -> Response {
    request.on_upgrade(async move |mut socket| {
        // A socket that fails belongs to a bot that is gone, which the stage notices by itself.
        let _ = serve(&hub, &mut socket).await;
    })
}

async fn serve(hub: &Hub, socket: &mut WebSocket) -> Result<(), axum::Error> {
    let mut connection = Connection { id: hub.write(World::new_id), shard: 0, sent: None };
    let mut frames: Result<_, Close> =
        Ok(vec![json!({"op": HELLO, "d": {"heartbeat_interval": 41250}})]);
    loop {
        match frames {
            Ok(frames) => {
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
}

impl Connection {
    fn due(&mut self, world: &World) -> Option<Result<Vec<Value>, Close>> {
        let (sent, session) = (self.sent?, world.discord.sessions.get(&self.shard)?);
        if session.socket != Some(self.id) {
            return Some(Err((4000, "Unknown error.")));
        }
        self.sent = Some(session.events.len());
        (sent < session.events.len()).then(|| Ok(session.events[sent..].to_vec()))
    }

    fn receive(&mut self, world: &mut World, text: &str) -> Result<Vec<Value>, Close> {
        let frame: Value = serde_json::from_str(text).map_err(|_| (4002, "Decode error."))?;
        let data = &frame["d"];
        match frame["op"].as_u64() {
            Some(HEARTBEAT) => Ok(vec![json!({"op": HEARTBEAT_ACK})]),
            Some(IDENTIFY | RESUME) if data["token"].text().trim_start_matches("Bot ") != TOKEN => {
                Err((4004, "Authentication failed."))
            }
            Some(IDENTIFY | RESUME) if self.sent.is_some() => Err((4005, "Already authenticated.")),
            Some(IDENTIFY) => self.identify(world, data).map(|()| Vec::new()),
            Some(RESUME) => Ok(self.resume(world, data)),
            Some(PRESENCE) => Ok(Vec::new()),
            _ => Err((4001, "Unknown opcode.")),
        }
    }

    fn identify(&mut self, world: &mut World, data: &Value) -> Result<(), Close> {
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
        (self.shard, world.discord.shards) = (shard, shards);
        let is_here = |channel: Id| shard_of(guild_id(channel), shards) == shard;
        let joined = world.rooms.iter().filter(|(id, room)| room.joined.is_some() && is_here(**id));
        let channels: Vec<Id> = joined.map(|(channel, _)| *channel).collect();
        let guild =
            |channel: &Id| json!({"id": guild_id(*channel).to_string(), "unavailable": true});
        let ready = json!({
            "v": 10, "user": payloads::bot(), "session_id": id, "shard": data["shard"],
            "guilds": channels.iter().map(guild).collect::<Value>(),
            "resume_gateway_url": world.discord.gateway_url,
            "application": {"id": BOT.to_string(), "flags": 0},
        });
        let mut session = Session { id, intents, events: Vec::new(), socket: Some(self.id) };
        session.push("READY", ready);
        world.discord.sessions.insert(shard, session);
        for channel in channels {
            announce_membership(world, channel);
        }
        self.sent = Some(0);
        world.connected = true;
        Ok(())
    }

    fn resume(&mut self, world: &mut World, data: &Value) -> Vec<Value> {
        let seen = data["seq"].as_u64().and_then(|seen| usize::try_from(seen).ok());
        let session = world.discord.sessions.iter_mut().find(|(_, session)| {
            data["session_id"] == session.id && seen.is_some_and(|n| n <= session.events.len())
        });
        let Some((&shard, session)) = session else {
            return vec![json!({"op": INVALID_SESSION, "d": false})];
        };
        session.socket = Some(self.id);
        session.push("RESUMED", json!({}));
        (self.shard, self.sent) = (shard, seen);
        world.connected = true;
        Vec::new()
    }
}

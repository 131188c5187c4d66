//! Runs one gateway connection: login or resume, heartbeats, events and closing.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use serenity::constants::{Opcode, close_codes as code};
use serenity::model::gateway::GatewayIntents;
use tokio::time::{Instant, sleep_until};

use super::shard::{Session, Shard};
use super::socket::{Frame, Received, Socket};
use crate::chat::Platform;
use crate::platforms::discord::events;

/// A connection that is silent for this long after a heartbeat or a login is dead.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(5);
/// Discord closes a connection that sends 120 frames in a minute.
const HEARTBEAT_AT_MOST_EVERY: Duration = Duration::from_secs(1);
const INVALID_API_VERSION: u16 = 4012;

pub enum End {
    /// This process's lease on the shard has ended.
    Stopped,
    /// The connection was lost, for this reason. The shard reconnects, and resumes if it can.
    Lost(String),
    Fatal(String),
}

impl Shard {
    pub(super) async fn run_connection(&mut self, mut socket: Socket) -> End {
        self.log_in(&mut socket).await;
        let (app, lease) = (Arc::clone(&self.app), self.lease.clone());
        let health = app.health.of(Platform::Discord);
        let mut requests = health.probe_requests();
        let mut last_beat = Instant::now() - HEARTBEAT_AT_MOST_EVERY;
        let mut next_beat = Instant::now() + socket.heartbeat_every.mul_f64(rand::random());
        let mut answer_by = Some(Instant::now() + 2 * ANSWER_TIMEOUT);
        loop {
            let frame = tokio::select! {
                biased;
                () = lease.cancellation().cancelled() => {
                    socket.close().await;
                    return End::Stopped;
                }
                () = sleep_until(next_beat) => {
                    socket.send(Opcode::Heartbeat, self.sequence()).await;
                    last_beat = Instant::now();
                    next_beat = last_beat + socket.heartbeat_every;
                    answer_by.get_or_insert(last_beat + ANSWER_TIMEOUT);
                    continue;
                }
                _ = requests.changed() => {
                    next_beat = next_beat.min(last_beat + HEARTBEAT_AT_MOST_EVERY);
                    continue;
                }
                received = socket.receive() => match received {
                    Received::Frame(Ok(frame)) => frame,
                    Received::Frame(Err(error)) => {
                        app.metrics.unreadable(Platform::Discord, "a gateway frame", &error);
                        continue;
                    }
                    Received::Closed(code) => return self.closed(code),
                },
                () = sleep_until(answer_by.unwrap_or(next_beat)), if answer_by.is_some() => {
                    let cause = "its gateway has gone silent";
                    health.down(self.link(), cause);
                    return End::Lost(cause.into());
                }
            };
            health.renew(self.link());
            match frame.op {
                Opcode::Dispatch => self.dispatch(frame),
                Opcode::Heartbeat => next_beat = Instant::now(),
                Opcode::Reconnect => return End::Lost("it asked for a new connection".into()),
                Opcode::InvalidSession => {
                    self.session.take_if(|_| frame.data != true);
                    return End::Lost("it ended the session".into());
                }
                _ => {}
            }
            // Until the login is answered, a heartbeat's acknowledgement does not clear the
            // timeout.
            answer_by.take_if(|_| self.ready_at.is_some());
        }
    }

    async fn log_in(&mut self, socket: &mut Socket) {
        let token = self.discord.rest.token();
        let Some(Session { id, sequence, .. }) = &self.session else {
            let login = json!({
                "token": token,
                "intents": GatewayIntents::GUILDS.bits(),
                "shard": self.number,
                "properties": { "os": std::env::consts::OS, "browser": "turnstone", "device": "turnstone" },
            });
            return socket.send(Opcode::Identify, login).await;
        };
        let resume = json!({ "token": token, "session_id": id, "seq": sequence });
        socket.send(Opcode::Resume, resume).await;
    }

    fn sequence(&self) -> Value {
        self.session.as_ref().map(|session| session.sequence).into()
    }

    fn dispatch(&mut self, Frame { sequence, event, data, .. }: Frame) {
        let (event, text) =
            (event.unwrap_or_default(), |it: &Value| it.as_str().map(str::to_owned));
        if event == "READY" {
            let session = text(&data["session_id"]).zip(text(&data["resume_gateway_url"]));
            self.session = session.map(|(id, resume_url)| Session { id, resume_url, sequence: 0 });
            let (name, [number, total]) = (text(&data["user"]["username"]), self.number);
            tracing::info!(
                "connected to Discord as {}, shard {number}/{total}",
                name.unwrap_or_default()
            );
        }
        if let Some((session, sequence)) = self.session.as_mut().zip(sequence) {
            session.sequence = sequence;
        }
        if event == "READY" || event == "RESUMED" {
            self.ready_at = Some(Instant::now());
            self.app.health.of(Platform::Discord).up(self.link());
        } else {
            let (app, discord) = (Arc::clone(&self.app), Arc::clone(&self.discord));
            self.app.tasks.spawn(events::handle(app, discord, event, data));
        }
    }

    fn closed(&mut self, code: Option<u16>) -> End {
        let Some(code) = code else { return End::Lost("its gateway's connection broke".into()) };
        self.app.health.of(Platform::Discord).renew(self.link());
        let cause = match code {
            code::AUTHENTICATION_FAILED => "it no longer accepts DISCORD_TOKEN",
            code::INVALID_SHARD => "the shard is not valid; look at DISCORD_SHARDS",
            code::SHARDING_REQUIRED => {
                "the bot needs more shards; raise or unset DISCORD_SHARDS, and start again"
            }
            INVALID_API_VERSION => "it no longer has this version of its API; upgrade Turnstone",
            code::INVALID_GATEWAY_INTENTS | code::DISALLOWED_GATEWAY_INTENTS => {
                "it refuses the bot's intents; upgrade Turnstone"
            }
            _ => {
                let ends_session =
                    [code::NOT_AUTHENTICATED, code::INVALID_SEQUENCE, code::SESSION_TIMEOUT];
                self.session.take_if(|_| ends_session.contains(&code));
                return End::Lost(format!("its gateway closed with code {code}"));
            }
        };
        End::Fatal(format!("Discord closed its gateway with code {code}: {cause}"))
    }
}

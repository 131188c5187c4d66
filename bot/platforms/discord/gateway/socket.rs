//! The gateway's websocket, opened through the HTTP client to share its proxy and certificates.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use futures::{SinkExt, StreamExt};
use reqwest::header::{CONNECTION, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE};
use reqwest::{Client, StatusCode, Upgraded};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role};

use crate::chat::SendError;

const OPEN_TIMEOUT: Duration = Duration::from_secs(6);
const WRITE_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Socket {
    stream: WebSocketStream<Upgraded>,
    pub heartbeat_every: Duration,
}

#[derive(Deserialize)]
pub struct Frame {
    pub op: Opcode,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub event: Option<String>,
    #[serde(rename = "d", default)]
    pub data: Value,
}

pub enum Received {
    Frame(serde_json::Result<Frame>),
    /// The connection closed, with Discord's close code if it gave one.
    Closed(Option<u16>),
}

impl Socket {
    /// Connects and waits for Discord's Hello frame. This does not count as a login.
    pub async fn open(client: &Client, url: &str) -> Result<Self> {
        let opened = timeout(OPEN_TIMEOUT, Self::connect(client, url)).await;
        opened.context("it does not answer").flatten().context("cannot open Discord's gateway")
    }

    async fn connect(client: &Client, url: &str) -> Result<Self> {
        let request = (client.get(url.replacen("ws", "http", 1)))
            .query(&[("v", &*GATEWAY_VERSION.to_string()), ("encoding", "json")])
            .header(CONNECTION, "upgrade")
            .header(UPGRADE, "websocket")
            .header(SEC_WEBSOCKET_VERSION, "13")
            .header(SEC_WEBSOCKET_KEY, generate_key());
        let response = request.send().await.map_err(SendError::from)?;
        let status = response.status();
        ensure!(status == StatusCode::SWITCHING_PROTOCOLS, "{status}");
        let upgraded = response.upgrade().await.map_err(SendError::from)?;
        let stream = WebSocketStream::from_raw_socket(upgraded, Role::Client, None).await;

        let mut socket = Self { stream, heartbeat_every: Duration::ZERO };
        let Received::Frame(Ok(Frame { op: Opcode::Hello, data, .. })) = socket.receive().await
        else {
            bail!("it did not say hello");
        };
        let every = data["heartbeat_interval"].as_u64().filter(|every| *every > 0);
        socket.heartbeat_every = Duration::from_millis(every.context("its hello is unreadable")?);
        Ok(socket)
    }

    /// Sends a frame. Errors are ignored: they surface as a closed connection or an unanswered
    /// heartbeat.
    pub async fn send(&mut self, op: Opcode, data: Value) {
        let frame = Message::text(json!({ "op": op, "d": data }).to_string());
        timeout(WRITE_TIMEOUT, self.stream.send(frame)).await.ok();
    }

    pub async fn receive(&mut self) -> Received {
        loop {
            return match self.stream.next().await {
                Some(Ok(Message::Text(text))) => Received::Frame(serde_json::from_str(&text)),
                Some(Ok(Message::Close(frame))) => Received::Closed(frame.map(|it| it.code.into())),
                Some(Ok(_)) => continue,
                Some(Err(_)) | None => Received::Closed(None),
            };
        }
    }

    /// Closes the socket and ends the session. Dropping the socket instead keeps the session
    /// resumable.
    pub async fn close(mut self) {
        let frame = CloseFrame { code: CloseCode::Normal, reason: "".into() };
        timeout(WRITE_TIMEOUT, self.stream.close(Some(frame))).await.ok();
    }
}

//! A bare Discord client that reads everything with serenity's types.

use futures::{SinkExt, StreamExt};
use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{Event, GatewayEvent, Http, HttpBuilder, Interaction};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::http_client;
use crate::support::StandIn;
use crate::support::discord::{BOT, TOKEN};

pub fn serenity(discord: &StandIn) -> Http {
    let builder = HttpBuilder::new(TOKEN).client(http_client()).proxy(discord.url());
    // With its limiter on, serenity would ignore the proxy.
    builder.ratelimiter_disabled(true).application_id(BOT.cast_unsigned().into()).build()
}

pub async fn request(discord: &StandIn, route: &str, body: Value) -> reqwest::Response {
    let (method, path) = route.split_once(' ').unwrap();
    let url = format!("{}/api/v10{path}", discord.url());
    let request = http_client().request(method.parse::<Method>().unwrap(), url);
    request.header("authorization", format!("Bot {TOKEN}")).json(&body).send().await.unwrap()
}

/// Discord's error code for a call, or its status if it has none.
pub async fn outcome(discord: &StandIn, route: &str, body: Value) -> u64 {
    let response = request(discord, route, body).await;
    let status = response.status().as_u16().into();
    let body: Value = response.json().await.unwrap_or_default();
    body["code"].as_u64().filter(|&code| code != 0).unwrap_or(status)
}

pub fn saying(content: &str) -> Value {
    json!({"content": content, "allowed_mentions": {"parse": []}})
}

pub fn row(ids: &[&str]) -> Value {
    let button = |id| json!({"type": 2, "style": 1, "label": "Join", "custom_id": id});
    json!({"type": 1, "components": ids.iter().map(button).collect::<Value>()})
}

pub async fn register_commands(discord: &StandIn) {
    let node = |kind: u8, name: &str, options: &[Value]| json!({"type": kind, "name": name, "description": "Does it", "options": options});
    let play = node(1, "play", &[node(6, "rival", &[])]);
    let ai = node(1, "ai", &[node(3, "level", &[])]);
    let swap = node(1, "swap", &[node(3, "from", &[]), node(3, "to", &[])]);
    let commands = json!([node(1, "duel", &[play, ai]), swap]);
    let registered = serenity(discord).create_global_commands(&commands).await.unwrap();
    assert_eq!(registered.len(), 2);
}

pub struct Gateway(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Gateway {
    /// Connects, and answers the hello with `frame`.
    pub async fn open(discord: &StandIn, frame: Value) -> Self {
        let url = serenity(discord).get_gateway().await.unwrap().url;
        let url = if frame["op"] == 6 { format!("{url}/resume") } else { url };
        let mut gateway = Self(tokio_tungstenite::connect_async(url).await.unwrap().0);
        assert!(matches!(gateway.next().await, Ok(GatewayEvent::Hello(_))));
        gateway.send(frame).await;
        gateway
    }

    /// A session that hears nothing but interactions.
    pub async fn identified(discord: &StandIn) -> Self {
        register_commands(discord).await;
        let identify = json!({"op": 2, "d": {"token": TOKEN, "intents": 0}});
        let mut gateway = Self::open(discord, identify).await;
        assert!(matches!(gateway.event().await, Event::Ready(_)));
        gateway
    }

    pub async fn send(&mut self, frame: Value) {
        self.0.send(Frame::text(frame.to_string())).await.unwrap();
    }

    /// The next frame, or the code that the socket was closed with.
    pub async fn next(&mut self) -> Result<GatewayEvent, u16> {
        match self.0.next().await.unwrap().unwrap() {
            Frame::Close(close) => Err(close.unwrap().code.into()),
            frame => Ok(serde_json::from_str(frame.to_text().unwrap()).unwrap()),
        }
    }

    pub async fn event(&mut self) -> Event {
        match self.next().await {
            Ok(GatewayEvent::Dispatch(_, event)) => event,
            other => panic!("expected an event, got {other:?}"),
        }
    }

    pub async fn interaction(&mut self) -> Interaction {
        match self.event().await {
            Event::InteractionCreate(event) => event.interaction,
            other => panic!("expected an interaction, got {other:?}"),
        }
    }
}

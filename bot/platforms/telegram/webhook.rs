//! The webhook, which answers 200 once an update is stored. Telegram posts anything else again.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::routing::post;
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio::net::TcpListener;
use tokio::time::timeout;

use super::inbox::Inbox;

const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
/// An update is a message of 4,096 characters and the one that it answers, at most.
const LARGEST_BODY: usize = 1 << 20;
const PATIENCE: Duration = Duration::from_secs(20);

type Shared = State<(Arc<str>, Arc<Inbox>)>;

pub async fn serve(socket: TcpListener, secret: &str, inbox: Arc<Inbox>) -> Result<()> {
    let stopped = inbox.app.stopping.clone().cancelled_owned();
    // Any path, since a proxy may keep or strip the public one.
    let receive = post(receive).with_state((secret.into(), inbox));
    let routes = axum::Router::new().fallback_service(receive);
    Ok(axum::serve(socket, routes).with_graceful_shutdown(stopped).await?)
}

async fn receive(State((secret, inbox)): Shared, request: Request) -> (StatusCode, &'static str) {
    // By their digests, so that the time taken tells nothing of the secret.
    let given = request.headers().get(SECRET_HEADER).map(Sha256::digest);
    if given != Some(Sha256::digest(&*secret)) {
        return (StatusCode::UNAUTHORIZED, "the secret token is wrong\n");
    }
    let body = match timeout(PATIENCE, to_bytes(request.into_body(), LARGEST_BODY)).await {
        Ok(Ok(body)) => body,
        Ok(Err(_)) => return (StatusCode::PAYLOAD_TOO_LARGE, "the body is over 1 MiB\n"),
        Err(_) => return (StatusCode::REQUEST_TIMEOUT, "the body is too slow\n"),
    };
    let update = serde_json::from_slice::<Value>(&body).ok();
    let Some(update) = update.filter(|update| update["update_id"].is_i64()) else {
        return (StatusCode::BAD_REQUEST, "the body is not an update\n");
    };
    match inbox.accept(vec![update]).await {
        true => (StatusCode::OK, ""),
        false => (StatusCode::SERVICE_UNAVAILABLE, "it is not stored yet\n"),
    }
}

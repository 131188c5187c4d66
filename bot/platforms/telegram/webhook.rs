//! The webhook server. It answers 200 once an update is stored; Telegram retries on any error.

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
/// Ample for the largest update: a 4,096-character message and the message that it replies to.
const LARGEST_BODY: usize = 1 << 20;
const BODY_TIMEOUT: Duration = Duration::from_secs(20);

type Shared = State<(Arc<str>, Arc<Inbox>)>;

pub async fn serve(socket: TcpListener, secret: &str, inbox: Arc<Inbox>) -> Result<()> {
    let stopped = inbox.app.stopping.clone().cancelled_owned();
    // Accept any path, because a proxy may keep or strip the public URL's path.
    let receive = post(receive).with_state((secret.into(), inbox));
    let routes = axum::Router::new().fallback_service(receive);
    Ok(axum::serve(socket, routes).with_graceful_shutdown(stopped).await?)
}

async fn receive(State((secret, inbox)): Shared, request: Request) -> (StatusCode, &'static str) {
    // Compare digests, so that the comparison's timing reveals nothing about the secret.
    let given = request.headers().get(SECRET_HEADER).map(Sha256::digest);
    if given != Some(Sha256::digest(&*secret)) {
        return (StatusCode::UNAUTHORIZED, "the secret token is wrong\n");
    }
    let body = match timeout(BODY_TIMEOUT, to_bytes(request.into_body(), LARGEST_BODY)).await {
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

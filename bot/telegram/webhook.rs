//! The webhook, which answers 200 only after an update's effect is committed. Telegram posts
//! anything else again.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::routing::post;
use sha2::{Digest, Sha256};
use teloxide::prelude::*;
use teloxide::types::Update;
use tokio::net::TcpListener;
use tokio::time::timeout;
use url::Url;

use super::intake::{Done, Intake};
use super::outlet::describe;
use super::{Telegram, WANTED};
use crate::app::App;
use crate::config::Endpoint;

const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
/// An update is a message of 4,096 characters and the one that it answers, at most.
const LARGEST_BODY: usize = 1 << 20;
const PATIENCE: Duration = Duration::from_secs(20);

/// No `Debug`, since it holds a secret.
#[derive(Clone)]
pub struct Webhook {
    url: Url,
    pub listen: SocketAddr,
    pub secret: String,
}

impl Webhook {
    /// With no secret it makes one from the token, so that every process has the same.
    pub fn new(
        bot: &Endpoint,
        url: Url,
        listen: SocketAddr,
        secret: Option<String>,
    ) -> Result<Self> {
        let made = || format!("{:x}", Sha256::digest(format!("webhook {}", bot.token)));
        let secret = secret.unwrap_or_else(made);
        let allowed = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
        ensure!(
            (16..=256).contains(&secret.len()) && secret.chars().all(allowed),
            "TELEGRAM_WEBHOOK_SECRET must be 16 to 256 of A-Z, a-z, 0-9, _ and -"
        );
        Ok(Self { url, listen, secret })
    }

    pub(super) async fn register(&self, bot: &Bot) -> Result<()> {
        let call = bot.set_webhook(self.url.clone()).secret_token(&self.secret);
        match call.allowed_updates(WANTED).max_connections(100).await {
            Ok(_) => Ok(()),
            Err(error) => Err(anyhow!("cannot set TELEGRAM_WEBHOOK_URL: {}", describe(&error))),
        }
    }

    pub async fn serve(self, socket: TcpListener, bot: Arc<Telegram>, app: Arc<App>) -> Result<()> {
        let stopped = app.stopping.clone().cancelled_owned();
        let door = Arc::new(Door { secret: self.secret, bot, app, intake: Mutex::default() });
        // Any path, since a proxy may keep or strip the public one.
        let routes = axum::Router::new().fallback_service(post(receive).with_state(door));
        Ok(axum::serve(socket, routes).with_graceful_shutdown(stopped).await?)
    }
}

struct Door {
    secret: String,
    bot: Arc<Telegram>,
    app: Arc<App>,
    intake: Mutex<Intake>,
}

async fn receive(State(door): State<Arc<Door>>, request: Request) -> (StatusCode, &'static str) {
    // By their digests, so that the time taken tells nothing of the secret.
    let given = request.headers().get(SECRET_HEADER).map(Sha256::digest);
    if given != Some(Sha256::digest(&door.secret)) {
        return (StatusCode::UNAUTHORIZED, "the secret token is wrong\n");
    }
    let body = match timeout(PATIENCE, to_bytes(request.into_body(), LARGEST_BODY)).await {
        Ok(Ok(body)) => body,
        Ok(Err(_)) => return (StatusCode::PAYLOAD_TOO_LARGE, "the body is over 1 MiB\n"),
        Err(_) => return (StatusCode::REQUEST_TIMEOUT, "the body is too slow\n"),
    };
    let Ok(update) = serde_json::from_slice(&body) else {
        return (StatusCode::BAD_REQUEST, "the body is not an update\n");
    };
    let done = timeout(PATIENCE, door.take(&update).cancelled_owned()).await;
    if done.is_ok() && !door.app.stopping.is_cancelled() {
        (StatusCode::OK, "")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "it is not stored yet\n")
    }
}

impl Door {
    /// A repeat of an update that is in hand waits for the first.
    fn take(&self, update: &Update) -> Done {
        let mut intake = self.intake.lock().unwrap_or_else(PoisonError::into_inner);
        intake.keep_only(|_| false);
        if let Some(ticket) = intake.take(update.id, update.chat().map(|chat| chat.id)) {
            let (bot, app) = (Arc::clone(&self.bot), Arc::clone(&self.app));
            self.app.tasks.spawn(bot.see_to(app, self.bot.read(update), ticket));
        }
        intake.done(update.id).unwrap_or_default()
    }
}

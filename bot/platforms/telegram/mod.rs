//! The Telegram adapter.

mod answer;
mod api;
mod client;
mod groups;
mod inbox;
mod inspect;
mod markup;
mod photos;
mod polling;
mod profile;
mod registration;
mod topics;
mod types;
mod update;
mod webhook;

use std::sync::Arc;

use anyhow::Result;
use teloxide::payloads::GetMe;
use teloxide::types::{AllowedUpdate, UserId};
use tokio::net::TcpListener;

use self::api::{Api, CALL_TIMEOUT};
use self::inbox::Inbox;
pub use self::inspect::inspect;
use self::photos::PhotoIds;
pub use self::registration::{Updates, Webhook};
use self::types::Me;
use super::Endpoint;
use crate::chat::{ConnectError, Platform};
use crate::runtime::{App, LeaseKey, Link};
use crate::store::Store;

const ALLOWED_UPDATES: [AllowedUpdate; 3] =
    [AllowedUpdate::Message, AllowedUpdate::CallbackQuery, AllowedUpdate::MyChatMember];
const UPDATES: Link = Link::Updates(0);

pub struct Telegram {
    api: Api,
    id: UserId,
    username: String,
    can_join_groups: bool,
    photo_ids: PhotoIds,
}

impl Telegram {
    /// Checks the token, and changes nothing.
    async fn identify(endpoint: &Endpoint) -> Result<Self, ConnectError> {
        let api = Api::new(endpoint);
        let Me { id, username, can_join_groups } = api.call(GetMe::new(), CALL_TIMEOUT).await?;
        Ok(Self {
            api,
            id,
            username,
            can_join_groups: can_join_groups != Some(false),
            photo_ids: PhotoIds::default(),
        })
    }

    /// Checks the token, sets up the webhook or polling, and sets the command menu.
    pub async fn connect(
        endpoint: &Endpoint,
        updates: &Updates,
        store: &Store,
    ) -> Result<Self, ConnectError> {
        let telegram = Self::identify(endpoint).await?;
        telegram.register(updates, store).await?;
        if let Err(error) = super::register_commands(&telegram, store).await {
            tracing::warn!("cannot set Telegram's command menu and description: {error}");
        }
        Ok(telegram)
    }

    /// Receives updates until the bot stops or its token is revoked.
    pub async fn run(
        self: Arc<Self>,
        app: Arc<App>,
        webhook: Option<(Webhook, TcpListener)>,
    ) -> Result<()> {
        let inbox = Arc::new(Inbox::new(Arc::clone(&app), Arc::clone(&self)));
        let listen = async {
            let Some((webhook, socket)) = webhook else {
                return self.run_as_poller(&app, &inbox, None).await;
            };
            let served = webhook::serve(socket, &webhook.secret, Arc::clone(&inbox));
            tokio::try_join!(served, self.run_as_poller(&app, &inbox, Some(&webhook))).map(drop)
        };
        tokio::select! {
            ended = listen => ended,
            () = inbox.keep_adopting() => Ok(()),
        }
    }

    /// Polls for updates, or watches the webhook, whenever this process holds the poller's lease.
    async fn run_as_poller(
        &self,
        app: &App,
        inbox: &Arc<Inbox>,
        webhook: Option<&Webhook>,
    ) -> Result<()> {
        let health = app.health.of(Platform::Telegram);
        while let Some(lease) =
            app.stopping.run_until_cancelled(app.cluster.granted(LeaseKey::Poller)).await
        {
            tracing::info!("connected to Telegram as @{}", self.username);
            health.connecting(UPDATES);
            let work = async {
                // Start abandoned updates first, so that each chat's updates stay in order.
                inbox.adopt_abandoned().await;
                match webhook {
                    Some(webhook) => self.watch_webhook(app, webhook).await,
                    None => self.poll(app, inbox).await,
                }
            };
            if let Some(refusal) = lease.cancellation().run_until_cancelled(work).await {
                return Err(refusal);
            }
            if !app.stopping.is_cancelled() {
                health.release(UPDATES);
            }
        }
        Ok(())
    }
}

fn token_revoked() -> anyhow::Error {
    anyhow::anyhow!("Telegram no longer accepts TELEGRAM_TOKEN")
}

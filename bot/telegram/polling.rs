//! Long polling that confirms an update only after its effect is committed.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use teloxide::prelude::*;
use teloxide::types::AllowedUpdate;
use teloxide::{ApiError, RequestError};
use turnstone_render::Lang;

use super::Telegram;
use super::outlet::describe;
use super::update::{Event, Origin};
use crate::app::App;
use crate::chat::{Chat, Outlet, Request};
use crate::commands::{self, Handled};

/// Under the client's timeout of 17 s.
const POLL_SECONDS: u32 = 12;
const RETRY: Duration = Duration::from_secs(2);
const WANTED: [AllowedUpdate; 3] =
    [AllowedUpdate::Message, AllowedUpdate::CallbackQuery, AllowedUpdate::MyChatMember];

impl Telegram {
    /// Polls until the bot stops, or its token is revoked.
    pub async fn run(self: Arc<Self>, app: Arc<App>) -> Result<()> {
        tracing::info!("connected to Telegram as @{}", self.username);
        let (mut offset, mut failing) = (None, false);
        loop {
            let mut poll = self.bot.get_updates().timeout(POLL_SECONDS).allowed_updates(WANTED);
            poll.offset = offset;
            let Some(polled) = app.stopping.run_until_cancelled(poll.into_future()).await else {
                return Ok(());
            };
            let updates = match polled {
                Ok(updates) => updates,
                Err(RequestError::Api(ApiError::InvalidToken)) => {
                    bail!("Telegram no longer accepts TELEGRAM_TOKEN")
                }
                Err(error) => {
                    if !std::mem::replace(&mut failing, true) {
                        tracing::warn!("cannot poll Telegram, still trying: {}", describe(&error));
                    }
                    let wait = match error {
                        RequestError::RetryAfter(wait) => wait.duration(),
                        _ => RETRY,
                    };
                    app.stopping.run_until_cancelled(tokio::time::sleep(wait)).await;
                    continue;
                }
            };
            if std::mem::take(&mut failing) {
                tracing::info!("Telegram answers again");
            }
            self.handle_all(&app, &updates).await;
            // Ids can start again lower after an idle week, so an old offset is not kept.
            offset = updates.last().map(|update| update.id.as_offset());
        }
    }

    /// In order within a chat, and the chats side by side.
    async fn handle_all(self: &Arc<Self>, app: &Arc<App>, updates: &[Update]) {
        let mut by_chat = BTreeMap::<_, Vec<_>>::new();
        for update in updates {
            by_chat.entry(update.chat().map(|chat| chat.id)).or_default().extend(self.read(update));
        }
        let in_order = async |events: Vec<Event>| {
            for event in events {
                match event {
                    Event::Request(request, origin) => self.handle(app, &request, origin).await,
                    Event::Added { event, chat, lang } => self.greet(app, &event, chat, lang).await,
                    Event::StrayTap(query) => self.toast(query, None).await,
                }
            }
        };
        futures::future::join_all(by_chat.into_values().map(in_order)).await;
    }

    /// While the database is out the user is told once, and the update is tried again. If the
    /// bot stops first, the update is never confirmed.
    async fn handle(self: &Arc<Self>, app: &Arc<App>, request: &Request, origin: Origin) {
        let mut origin = Some(origin);
        loop {
            let Handled { answer, retry } = commands::handle(app, request).await;
            if let Some(origin) = origin.take() {
                let (this, shared, place) = (self.clone(), app.clone(), request.chat.place.clone());
                app.tasks.spawn(async move { this.answer(&shared, &place, origin, answer).await });
            }
            if !retry || app.stopping.run_until_cancelled(tokio::time::sleep(RETRY)).await.is_none()
            {
                return;
            }
        }
    }

    async fn greet(self: &Arc<Self>, app: &Arc<App>, event: &str, chat: Chat, lang: Option<Lang>) {
        let lacking = self.lacking(&chat.place).await.unwrap_or_default();
        let card = commands::welcome(app, event, &chat, lang, &lacking).await;
        let (this, shared) = (self.clone(), app.clone());
        app.tasks.spawn(async move {
            let greeted = async {
                let Some(card) = card? else { return anyhow::Ok(()) };
                Ok(this.reply(&shared, &chat.place, card, None).await?)
            };
            if let Err(error) = greeted.await {
                tracing::warn!("cannot greet a Telegram group: {error}");
            }
        });
    }
}

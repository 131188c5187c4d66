//! Long polling that confirms an update only after its effect is committed.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Result, bail};
use teloxide::prelude::*;
use teloxide::{ApiError, RequestError};
use turnstone_render::Lang;

use super::intake::{Done, Intake, Ticket};
use super::outlet::describe;
use super::update::{Event, Origin};
use super::{Telegram, WANTED};
use crate::app::App;
use crate::chat::{Answer, Chat, Outlet, Request};
use crate::commands::{self, Handled};
use crate::fleet::{Duty, Lease};
use crate::words::t;

/// Under the client's timeout of 17 s.
const POLL_SECONDS: u32 = 12;
const RETRY: Duration = Duration::from_secs(2);
/// While an update is unfinished every poll returns at once, so polls are spaced by this.
const SLOW_UPDATE: Duration = Duration::from_millis(250);

impl Telegram {
    /// Polls whenever this process is the one to, until the bot stops or its token is revoked.
    pub async fn run(self: Arc<Self>, app: Arc<App>) -> Result<()> {
        while let Some(lease) =
            app.stopping.run_until_cancelled(app.fleet.granted(Duty::Poller)).await
        {
            self.poll(&app, &lease).await?;
        }
        Ok(())
    }

    async fn poll(self: &Arc<Self>, app: &Arc<App>, lease: &Lease) -> Result<()> {
        tracing::info!("connected to Telegram as @{}", self.username);
        let (mut intake, mut failing) = (Intake::default(), false);
        while !lease.ending().is_cancelled() {
            let mut poll = self.bot.get_updates().timeout(POLL_SECONDS).allowed_updates(WANTED);
            poll.offset = intake.offset();
            let Some(polled) = lease.ending().run_until_cancelled(poll.into_future()).await else {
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
                    lease.ending().run_until_cancelled(tokio::time::sleep(wait)).await;
                    continue;
                }
            };
            if std::mem::take(&mut failing) {
                tracing::info!("Telegram answers again");
            }
            intake.keep_only(|id| updates.iter().any(|update| update.id == id));
            for update in &updates {
                if let Some(ticket) = intake.take(update.id, update.chat().map(|chat| chat.id)) {
                    app.tasks.spawn(self.clone().see_to(app.clone(), self.read(update), ticket));
                }
            }
            tokio::time::timeout(SLOW_UPDATE, intake.all_done()).await.ok();
        }
        Ok(())
    }

    /// In order within a chat, and the chats side by side.
    pub(super) async fn see_to(
        self: Arc<Self>,
        app: Arc<App>,
        event: Option<Event>,
        ticket: Ticket,
    ) {
        // However this ends, the updates behind it go on. After a stop nothing is confirmed.
        let done = ticket.done.drop_guard();
        // Or the chat's next update could overtake the one before this.
        if let Some(after) =
            ticket.after.as_ref().filter(|_| !matches!(event, Some(Event::Request(..))))
        {
            after.cancelled().await;
        }
        match event {
            Some(Event::Request(request, origin)) => {
                let (answer, told) = self.commit(&app, &request, &origin, ticket.after).await;
                drop(done);
                // A tap can be answered only once.
                if !told || matches!(origin, Origin::Command(_)) {
                    self.answer(&app, &request.chat.place, origin, answer).await;
                }
            }
            Some(Event::Added { event, chat, lang }) => {
                if let Err(error) = self.greet(&app, &event, &chat, lang).await {
                    tracing::warn!("cannot greet a Telegram group: {error}");
                }
            }
            Some(Event::Group(change)) => super::groups::follow(&app, &change).await,
            Some(Event::StrayTap(query)) => self.toast(query, None).await,
            None => {}
        }
    }

    /// Keeps trying while the database is out, and tells the user so once. Returns the answer,
    /// and whether they were told.
    async fn commit(
        &self,
        app: &App,
        request: &Request,
        origin: &Origin,
        after: Option<Done>,
    ) -> (Option<Answer>, bool) {
        let mut told = false;
        while !app.stopping.is_cancelled() {
            let in_turn = match &after {
                Some(done) => tokio::time::timeout(RETRY, done.cancelled()).await.is_ok(),
                None => true,
            };
            if in_turn {
                let Handled { answer, retry } = commands::handle(app, request).await;
                if !retry {
                    return (answer, told);
                }
            } else if !app.database_out.load(Ordering::Relaxed) {
                continue;
            }
            if !std::mem::replace(&mut told, true) {
                let queued =
                    Answer::Say(t!(request.user.lang.unwrap_or_default(), "database-queued"));
                self.answer(app, &request.chat.place, origin.clone(), Some(queued)).await;
            }
            app.stopping.run_until_cancelled(tokio::time::sleep(RETRY)).await;
        }
        (None, true)
    }

    async fn greet(&self, app: &App, event: &str, chat: &Chat, lang: Option<Lang>) -> Result<()> {
        let lacking = self.lacking(&chat.place).await.unwrap_or_default();
        if let Some(card) = commands::welcome(app, event, chat, lang, &lacking).await? {
            self.reply(app, &chat.place, card, None).await?;
        }
        Ok(())
    }
}

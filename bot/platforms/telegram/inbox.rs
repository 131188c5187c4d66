//! Stores each update once, then handles it: in order within a chat, concurrently across chats.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::Value;
use teloxide::types::ChatId;
use tokio::sync::RwLock;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::Telegram;
use super::types::Update;
use super::update::{Event, Origin};
use crate::chat::{Answer, Platform, Request};
use crate::commands::{self, Handled};
use crate::host::retry_through_outage;
use crate::i18n::t;
use crate::runtime::App;
use crate::store;

const RETRY: Duration = Duration::from_secs(2);
const ADOPT_EVERY: Duration = Duration::from_secs(1);

pub struct Inbox {
    pub app: Arc<App>,
    telegram: Arc<Telegram>,
    state: Mutex<State>,
    /// Read-locked while new updates are stored and started, and write-locked by `adopt_abandoned`,
    /// so that no update is started twice.
    admitting: RwLock<()>,
}

#[derive(Default)]
struct State {
    /// For each busy chat, a token that is cancelled once its latest update has taken effect.
    queues: HashMap<Option<ChatId>, CancellationToken>,
    in_progress: HashSet<String>,
    /// The ids of the updates whose users have been told that the database is down.
    told_to_wait: HashSet<i64>,
}

impl Inbox {
    pub fn new(app: Arc<App>, telegram: Arc<Telegram>) -> Self {
        Self { app, telegram, state: Mutex::default(), admitting: RwLock::default() }
    }

    /// Stores the updates and starts handling them. Returns whether they were stored, and so may be
    /// confirmed to Telegram.
    pub async fn accept(self: &Arc<Self>, updates: Vec<Value>) -> bool {
        let mut updates: Vec<_> = updates.into_iter().filter_map(|it| self.parse(it)).collect();
        updates.retain(|update| self.telegram.read(update).is_some());
        updates.sort_by_key(|update| update.update_id);
        if updates.is_empty() {
            return true;
        }
        let _admitting = self.admitting.read().await;
        match self.store(&updates).await {
            Ok(new) => {
                updates.retain(|update| new.contains(&update.update_id));
                updates.dedup_by_key(|update| update.update_id);
                updates.into_iter().for_each(|update| self.begin(update));
                true
            }
            Err(error) => {
                self.app.health.note_storage_error(&error);
                updates.iter().for_each(|update| self.tell_to_wait(update));
                false
            }
        }
    }

    fn parse(&self, update: Value) -> Option<Update> {
        let report =
            |error: &_| self.app.metrics.unreadable(Platform::Telegram, "an update", error);
        serde_json::from_value(update).inspect_err(report).ok()
    }

    /// Stores the updates, and returns the ids of the new ones.
    async fn store(&self, updates: &[Update]) -> store::Result<HashSet<i64>> {
        if self.app.health.is_database_out() {
            return Err(store::Error::PoolTimedOut);
        }
        let (mut tx, mut new) = (self.app.store.write().await?, HashSet::new());
        for update in updates {
            let id = self.telegram.event_id(update);
            if tx.claim_event(&format!("inbox:{id}"), self.app.clock.now()).await? {
                let content = serde_json::to_string(update).unwrap_or_default();
                tx.add_to_inbox(&id, update.update_id, self.app.cluster.id, &content).await?;
                new.insert(update.update_id);
            }
        }
        tx.commit().await.map(|()| new)
    }

    /// Calls `adopt_abandoned` periodically, forever.
    pub async fn keep_adopting(self: &Arc<Self>) {
        loop {
            sleep(ADOPT_EVERY).await;
            self.adopt_abandoned().await;
        }
    }

    /// Starts the stored updates that no process is handling: those of dead processes, and those
    /// whose commit succeeded but seemed to fail. Errors are ignored, because the scheduler reports
    /// database outages.
    pub async fn adopt_abandoned(self: &Arc<Self>) {
        let adopt = async {
            let (store, me) = (&self.app.store, self.app.cluster.id);
            let _exclusive = self.admitting.write().await;
            let in_progress = self.state().in_progress.clone();
            let stored = store.autocommit().await?.adoptable_updates(me).await?;
            for (id, content) in stored.into_iter().filter(|(id, _)| !in_progress.contains(id)) {
                let update = serde_json::from_str(&content).ok().and_then(|it| self.parse(it));
                let mut tx = store.write().await?;
                match update.filter(|update| self.telegram.event_id(update) == id) {
                    Some(update) => {
                        let is_taken = tx.take_over_update(&id, me).await?;
                        tx.commit().await?;
                        if is_taken {
                            self.begin(update);
                        }
                    }
                    // The update is unreadable, or was stored for another bot's token.
                    None => {
                        tx.remove_from_inbox(&id).await?;
                        tx.commit().await?;
                    }
                }
            }
            store::Result::Ok(())
        };
        adopt.await.ok();
    }

    fn begin(self: &Arc<Self>, update: Update) {
        let (inbox, done) = (Arc::clone(self), CancellationToken::new());
        let mut state = self.state();
        state.queues.retain(|_, done| !done.is_cancelled());
        let before = state.queues.insert(update.chat(), done.clone());
        let id = self.telegram.event_id(&update);
        state.in_progress.insert(id.clone());
        self.app.tasks.spawn(async move {
            // The guard releases the chat's next update however this task ends.
            let done = done.drop_guard();
            if let Some(before) = before {
                before.cancelled().await;
            }
            inbox.handle(&update, || drop(done)).await;
            inbox.state().in_progress.remove(&id);
        });
    }

    /// Handles one update. Calls `took_effect` before sending the answer, which may be slow.
    async fn handle(self: &Arc<Self>, update: &Update, took_effect: impl FnOnce()) {
        let (app, telegram) = (&*self.app, &self.telegram);
        let mut reply = None;
        match telegram.read(update) {
            _ if app.stopping.is_cancelled() => return,
            Some(Event::Request(mut request, origin)) => {
                telegram.find_topic(app, update, &mut request.chat.place).await;
                reply = Some((self.commit(update, &request).await, request, origin));
            }
            Some(Event::Added { event, chat, lang }) => {
                if let Err(error) = telegram.greet(app, &event, &chat, lang).await {
                    tracing::warn!("cannot greet a Telegram group: {error}");
                }
            }
            Some(Event::Group(change)) => super::groups::apply_change(app, &change).await,
            Some(Event::StrayTap(query)) => telegram.toast(query, None).await,
            None => {}
        }
        // During shutdown, an update that may not have taken effect stays stored for the next
        // start.
        let is_done = matches!(reply, Some((Some(_), ..))) || !app.stopping.is_cancelled();
        took_effect();
        let is_ours = is_done && self.finish(update).await;
        let was_told = self.state().told_to_wait.remove(&update.update_id);
        // A tap can be answered only once, and the outage notice counts as its answer.
        if let Some((Some(answer), request, origin)) = reply.filter(|_| is_ours)
            && (!was_told || matches!(origin, Origin::Command(_)))
        {
            telegram.answer(app, &request, origin, answer).await;
        }
    }

    /// Runs the request, retrying while the database is down. `None` if the bot stops first.
    async fn commit(self: &Arc<Self>, update: &Update, request: &Request) -> Option<Answer> {
        loop {
            let Handled { answer, retry } = commands::handle(&self.app, request).await;
            if !retry {
                // The inbox drops duplicates, so no answer means that an earlier try took effect
                // but was interrupted before answering.
                let lang = request.user.lang.unwrap_or_default();
                return Some(answer.unwrap_or_else(|| Answer::Say(t!(lang, "answer-lost"))));
            }
            self.tell_to_wait(update);
            self.app.stopping.run_until_cancelled(sleep(RETRY)).await?;
        }
    }

    /// Removes the update from the inbox. Returns whether this process removed it, and so must
    /// answer.
    async fn finish(&self, update: &Update) -> bool {
        let remove = || async {
            let mut tx = self.app.store.write().await?;
            let removed = tx.remove_from_inbox(&self.telegram.event_id(update)).await?;
            tx.commit().await?;
            Ok(removed)
        };
        retry_through_outage(&self.app, remove).await.unwrap_or(false)
    }

    /// Tells the update's user, once, that their request is queued until the database is back.
    fn tell_to_wait(self: &Arc<Self>, update: &Update) {
        if let Some(Event::Request(request, origin)) = self.telegram.read(update)
            && self.state().told_to_wait.insert(update.update_id)
        {
            let queued = Answer::Say(t!(request.user.lang.unwrap_or_default(), "database-queued"));
            let inbox = Arc::clone(self);
            self.app.tasks.spawn(async move {
                inbox.telegram.answer(&inbox.app, &request, origin, queued).await;
            });
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! Stores each update once, and then handles it: in order within a chat, and the chats side by side.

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
use crate::i18n::t;
use crate::runtime::App;
use crate::store;

const RETRY: Duration = Duration::from_secs(2);
const ADOPT_EVERY: Duration = Duration::from_secs(1);

pub struct Inbox {
    pub app: Arc<App>,
    telegram: Arc<Telegram>,
    state: Mutex<State>,
    /// Shared while updates are stored and begun, and exclusive while the stored ones are adopted.
    admitting: RwLock<()>,
}

#[derive(Default)]
struct State {
    /// For each chat with updates in hand, what is cancelled once its latest has had its effect.
    queues: HashMap<Option<ChatId>, CancellationToken>,
    in_hand: HashSet<String>,
    /// The updates whose users have been told that the database is out.
    told: HashSet<i64>,
}

impl Inbox {
    pub fn new(app: Arc<App>, telegram: Arc<Telegram>) -> Self {
        Self { app, telegram, state: Mutex::default(), admitting: RwLock::default() }
    }

    /// Returns whether the updates are stored, and so may be confirmed.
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

    /// Returns the ids of those that have not been seen before.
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

    /// Never ends.
    pub async fn keep_adopting(self: &Arc<Self>) {
        loop {
            sleep(ADOPT_EVERY).await;
            self.adopt_abandoned().await;
        }
    }

    /// Handles the stored updates that nobody has in hand: those of processes that are gone, and
    /// those whose storing was cut short after it had taken effect. The scheduler reports a
    /// database that is out.
    pub async fn adopt_abandoned(self: &Arc<Self>) {
        let adopt = async {
            let (store, me) = (&self.app.store, self.app.cluster.id);
            let _alone = self.admitting.write().await;
            let in_hand = self.state().in_hand.clone();
            let stored = store.autocommit().await?.adoptable_updates(me).await?;
            for (id, content) in stored.into_iter().filter(|(id, _)| !in_hand.contains(id)) {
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
                    // It came for another token.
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
        state.in_hand.insert(id.clone());
        self.app.tasks.spawn(async move {
            // However this ends, the updates behind it go on.
            let done = done.drop_guard();
            if let Some(before) = before {
                before.cancelled().await;
            }
            inbox.handle(&update, || drop(done)).await;
            inbox.state().in_hand.remove(&id);
        });
    }

    /// Calls `took_effect` before any slow answer.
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
            Some(Event::Group(change)) => super::groups::follow(app, &change).await,
            Some(Event::StrayTap(query)) => telegram.toast(query, None).await,
            None => {}
        }
        // After a stop, what may not have had its effect is left for the next start.
        let is_done = matches!(reply, Some((Some(_), ..))) || !app.stopping.is_cancelled();
        took_effect();
        let is_ours = is_done && self.finish(update).await;
        let was_told = self.state().told.remove(&update.update_id);
        // A tap can be answered only once.
        if let Some((Some(answer), request, origin)) = reply.filter(|_| is_ours)
            && (!was_told || matches!(origin, Origin::Command(_)))
        {
            telegram.answer(app, &request, origin, answer).await;
        }
    }

    /// Keeps trying while the database is out. `None` if the bot stops first.
    async fn commit(self: &Arc<Self>, update: &Update, request: &Request) -> Option<Answer> {
        loop {
            let Handled { answer, retry } = commands::handle(&self.app, request).await;
            if !retry {
                // The inbox lets no update in twice, so a repeat is one whose first try was cut short.
                let lang = request.user.lang.unwrap_or_default();
                return Some(answer.unwrap_or_else(|| Answer::Say(t!(lang, "answer-lost"))));
            }
            self.tell_to_wait(update);
            self.app.stopping.run_until_cancelled(sleep(RETRY)).await?;
        }
    }

    /// Returns whether the answer is this process's to give.
    async fn finish(&self, update: &Update) -> bool {
        loop {
            let remove = async {
                let mut tx = self.app.store.write().await?;
                let removed = tx.remove_from_inbox(&self.telegram.event_id(update)).await?;
                tx.commit().await.map(|()| removed)
            };
            match remove.await {
                Err(error) if self.app.may_retry(&error) => sleep(RETRY).await,
                other => return other.unwrap_or(false),
            }
        }
    }

    /// Tells the update's user, once, that it will be done when the database is back.
    fn tell_to_wait(self: &Arc<Self>, update: &Update) {
        if let Some(Event::Request(request, origin)) = self.telegram.read(update)
            && self.state().told.insert(update.update_id)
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

//! Delivers one post, and records the outcome.

use std::time::Instant;

use sha2::{Digest, Sha256};
use tokio::sync::SemaphorePermit;

use super::content::Content;
use crate::chat::{Place, PlatformClient, Screen, SendError, Sent, Span, TapReply, clip};
use crate::host::{Error, MatchTx, retry_through_outage, set_aside_on_failure};
use crate::runtime::{App, send_budget};
use crate::screens::{MessageContext, PendingScreen};
use crate::store::{self, ChatKey, Delivered, Post, Purpose, Tx};
use crate::time::{MINUTE, SECOND};

const LONGEST_BACKOFF: i64 = MINUTE;
/// The delays before resending a new message that may already have arrived. Each try can leave a
/// duplicate, so after the last one the chat counts as unreachable.
const RESEND_AFTER: [i64; 3] = [SECOND, 30 * SECOND, 5 * MINUTE];

/// The way by which a post reaches its chat.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    /// Within the chat's budgets, which allowed the send at this time.
    Chat {
        due_at: Instant,
    },
    Tap(&'a dyn TapReply),
}

/// A permit that limits concurrent drawing. It is released before any call to a platform.
type RenderPermit<'a> = Option<SemaphorePermit<'a>>;

pub struct PostSender<'a> {
    app: &'a App,
    client: &'a dyn PlatformClient,
    post: Post,
    route: Route<'a>,
    content: Content,
}

enum Outcome {
    Unchanged,
    Shown(Delivered),
    Removed,
    Refused,
    Thread(Option<Place>),
}

impl<'a> PostSender<'a> {
    /// Delivers the post, which was read in `tx`. Returns whether a send was made.
    pub async fn send(
        app: &'a App,
        tx: Tx,
        post: Post,
        route: Route<'a>,
        permit: RenderPermit<'_>,
    ) -> Result<bool, Error> {
        let match_id = post.match_id;
        let client = app.client(post.place.platform).ok_or(Error::NoMatch)?;
        let work = async {
            let content = Content::read(app, tx, &post).await?;
            Self { app, client, post, route, content }.deliver(permit).await
        };
        match match_id {
            Some(id) => set_aside_on_failure(app, id, work).await,
            None => work.await,
        }
    }

    fn context(&self) -> Option<&MessageContext> {
        if let Content::Match(context) = &self.content { Some(context) } else { None }
    }

    fn shown_stop(&self) -> Option<i64> {
        Some(self.context()?.record.turn.as_ref()?.stopped_at)
    }

    /// What the post is about, for the log.
    fn subject(&self) -> String {
        self.post
            .match_id
            .map_or_else(|| self.post.purpose.to_string(), |id| format!("match {}", id.0))
    }

    /// Whether a scheduled post must be given up, because an earlier send of it may have arrived.
    /// A nonce guards only a prompt retry, by the process that saw the first try fail.
    fn could_be_doubled(&self) -> bool {
        let Post { purpose, unanswered, failures, .. } = self.post;
        let is_guarded = self.client.features().honours_nonces && unanswered <= failures.min(2);
        matches!(purpose, Purpose::Bulletin(it) if it.is_scheduled())
            && unanswered > 0
            && !is_guarded
    }

    /// Delivers the post and records the outcome. Returns whether the chat's budget was used.
    async fn deliver(&self, permit: RenderPermit<'_>) -> Result<bool, Error> {
        let outcome = match self.post.purpose {
            Purpose::Thread => {
                drop(permit);
                self.open_thread().await?
            }
            _ => match self.show(true, permit).await? {
                Err(SendError::NoPictures(_)) => self.show(false, None).await?,
                outcome => outcome,
            },
        };
        let spent = !matches!(outcome, Ok(Outcome::Unchanged | Outcome::Removed));
        if spent {
            self.app.note_send(self.post.place.platform, outcome.as_ref().err());
        }
        // Keep trying to record the outcome, or the message would be sent again.
        let record = || async {
            match &outcome {
                Ok(outcome) => self.record(outcome).await,
                Err(error) => self.record_failure(error).await,
            }
        };
        retry_through_outage(self.app, record).await.map(|()| spent)
    }

    async fn show(
        &self,
        pictures_allowed: bool,
        permit: RenderPermit<'_>,
    ) -> Result<Result<Outcome, SendError>, Error> {
        let pending_screen = self.content.pending_screen(pictures_allowed)?;
        let Some(pending_screen) =
            pending_screen.filter(|_| self.post.sent.is_some() || !self.could_be_doubled())
        else {
            drop(permit);
            return Ok(self.remove().await);
        };
        let digest = self.digest(&pending_screen);
        if self.post.sent.is_some() && self.post.digest.as_ref() == Some(&digest) {
            return Ok(Ok(Outcome::Unchanged));
        }
        let screen = match Some(self.content.clone()).filter(|_| pending_screen.picture.is_some()) {
            Some(content) => {
                let began = Instant::now();
                let drawn =
                    tokio::task::spawn_blocking(move || content.paint(pending_screen)).await;
                self.app.metrics.drew(began.elapsed());
                match drawn {
                    Ok(screen) => screen,
                    Err(panic) => {
                        tracing::error!("{} is shown as text: {panic}", self.subject());
                        return Ok(Err(SendError::NoPictures(panic.to_string())));
                    }
                }
            }
            None => pending_screen.screen,
        };
        drop(permit);
        if self.post.sent.is_none() {
            if self.post.unanswered > RESEND_AFTER.len() as i64 {
                return Ok(Err(SendError::Unreachable("its sends are never answered".into())));
            }
            // Count the attempt before sending, so that a crash or a full disk cannot leave it
            // uncounted.
            let mut tx = self.app.store.write().await?;
            tx.set_unanswered(&self.post, self.post.unanswered + 1).await?;
            tx.commit().await?;
        }
        if let Route::Chat { due_at } = self.route {
            self.app.pacer.postpone(&self.client.chat_budgets(&self.post.place), due_at.elapsed());
        }
        let sent = |id| Sent { id, has_picture: screen.picture.is_some() };
        Ok(self
            .send_or_edit(&screen)
            .await
            .map(|id| Outcome::Shown(Delivered { sent: sent(id), digest })))
    }

    async fn remove(&self) -> Result<Outcome, SendError> {
        let Post { sent, stale_message, .. } = &self.post;
        for message in sent.iter().map(|sent| &sent.id).chain(stale_message) {
            self.delete(message).await?;
        }
        Ok(Outcome::Removed)
    }

    /// Edits the post's message, or sends a new one. Returns the message's id.
    async fn send_or_edit(&self, screen: &Screen) -> Result<String, SendError> {
        let Post { place, sent, stale_message, .. } = &self.post;
        if let Some(sent) = sent {
            match self.route {
                Route::Chat { .. } => self.client.edit(place, sent, screen).await?,
                Route::Tap(reply) => reply.edit(screen).await?,
            }
            return Ok(sent.id.clone());
        }
        // The nonce is constant across retries, so that the platform can drop duplicates.
        let nonce =
            format!("{:.24x}", Sha256::digest(format!("{} {stale_message:?}", self.post.id)));
        let id = self.client.send(place, screen, &nonce).await?;
        if let Some(stale) = stale_message {
            // A failed delete is ignored, because the old message's buttons are harmless.
            self.delete(stale).await.ok();
        }
        Ok(id)
    }

    /// Deletes a message. Returns only the errors that a retry could fix.
    async fn delete(&self, message: &str) -> Result<(), SendError> {
        match self.client.delete(&self.post.place, message).await {
            Err(error @ (SendError::Wait(_) | SendError::Failed(_) | SendError::Unanswered(_))) => {
                Err(error)
            }
            _ => Ok(()),
        }
    }

    /// Hashes a screen, to detect whether an edit would change anything.
    fn digest(&self, PendingScreen { screen, picture }: &PendingScreen) -> String {
        let mut hash = Sha256::new();
        for span in screen.text.spans() {
            hash.update(span.text());
            // A countdown's end drifts between drawing and delivery, so hash only what really moves
            // it: downtime, outages and the lobby's start time.
            if let (Span::Countdown { .. }, Some(context)) = (span, self.context()) {
                let extensions = context.record.turn.as_ref().map(|turn| turn.extensions.into());
                hash.update(self.app.clock.downtime().to_le_bytes());
                hash.update(extensions.or(context.record.starts_at).unwrap_or(0).to_le_bytes());
            }
        }
        hash.update(serde_json::to_vec(&screen.buttons).unwrap_or_default());
        hash.update(picture.as_ref().map_or("", |picture| &picture.fingerprint));
        format!("{:.32x}", hash.finalize())
    }

    async fn open_thread(&self) -> Result<Result<Outcome, SendError>, Error> {
        let Some(context) = self.context() else { return Ok(Ok(Outcome::Thread(None))) };
        let posts = self.app.store.read().await?.posts_of(context.record.id).await?;
        let is_lobby =
            |post: &&Post| post.purpose == Purpose::Board && post.place == self.post.place;
        let lobby = posts.iter().find(is_lobby).and_then(|post| post.sent.as_ref());
        let Some(lobby) = lobby else { return Ok(Ok(Outcome::Thread(None))) };
        let title = clip(&context.thread_title(), 100);
        Ok(match self.client.open_thread(&self.post.place, &lobby.id, &title).await {
            Err(wait @ SendError::Wait(_)) => Err(wait),
            opened => Ok(Outcome::Thread(opened.ok())),
        })
    }

    async fn record(&self, outcome: &Outcome) -> Result<(), Error> {
        if let Outcome::Shown(edit) = outcome
            && self.post.sent.is_some()
            && self.context().is_some_and(|it| !it.record.awaits_delivery())
            && self
                .app
                .store
                .autocommit_write()
                .await?
                .note_edit(&self.post, edit, self.shown_stop())
                .await?
        {
            return Ok(());
        }

        let mut tx = self.app.store.write().await?;
        let Some(context) = self.context() else {
            self.settle(&mut tx, outcome).await?;
            return Ok(tx.commit().await?);
        };
        // Lock the match first, as every other writer of its posts does.
        let mut match_tx = MatchTx::lock(self.app, tx, context.record.id).await?;
        self.settle(&mut match_tx.tx, outcome).await?;
        if self.post.purpose == Purpose::Board && matches!(outcome, Outcome::Shown(_)) {
            match_tx.chat_reached(&self.post.place).await?;
        }
        match outcome {
            Outcome::Thread(thread) => match_tx.thread_opened(&self.post, thread.clone()).await?,
            Outcome::Refused => {}
            Outcome::Shown(_) | Outcome::Unchanged | Outcome::Removed => {
                match_tx.delivered().await?
            }
        }
        match_tx.commit().await
    }

    async fn settle(&self, tx: &mut Tx, outcome: &Outcome) -> store::Result<()> {
        let post = &self.post;
        if post.purpose.is_sent_once() {
            let shown = self.context().filter(|_| matches!(outcome, Outcome::Shown(_)));
            for wish in shown.map_or(&[][..], |context| &context.pinged) {
                tx.count_ping(&post.place, wish).await?;
            }
            return tx.drop_post(post).await;
        }
        // A private message that is refused has expired, or its reader has blocked the bot.
        if post.reader.is_some() && matches!(outcome, Outcome::Refused) {
            return tx.drop_post(post).await;
        }
        match outcome {
            Outcome::Shown(delivered) => tx.note_delivery(post, delivered).await?,
            Outcome::Removed => tx.forget_message(post).await?,
            Outcome::Unchanged | Outcome::Refused | Outcome::Thread(_) => {}
        }
        tx.mark_post_clean(post, self.shown_stop(), self.app.clock.now()).await?;
        if self.content.is_final() || matches!(outcome, Outcome::Removed) {
            tx.retire_post(post).await?;
        }
        Ok(())
    }

    async fn record_failure(&self, error: &SendError) -> Result<(), Error> {
        let (app, post, now) = (self.app, &self.post, self.app.clock.now());
        let may_have_arrived = matches!(error, SendError::Unanswered(_));
        if post.sent.is_none() && !may_have_arrived {
            let mut tx = app.store.write().await?;
            tx.set_unanswered(post, post.unanswered).await?;
            tx.commit().await?;
        }
        let match_id = self.context().map(|context| context.record.id);
        match (error, post.purpose, match_id) {
            // A tap's route says nothing about the chat, so the chat's own route gets a try.
            _ if matches!(self.route, Route::Tap(_)) => {
                let mut tx = app.store.write().await?;
                tx.retry_post(post, now).await?;
                Ok(tx.commit().await?)
            }
            (SendError::Wait(time), ..) => {
                send_budget::block(app, &ChatKey::from(&post.place), *time).await;
                Ok(())
            }
            (SendError::Gone(_), ..) if post.sent.is_some() => {
                let mut tx = app.store.write().await?;
                tx.repost(post, now).await?;
                Ok(tx.commit().await?)
            }
            (SendError::Failed(_) | SendError::Unanswered(_), ..) => {
                tracing::warn!("cannot update {} yet: {:?}", self.subject(), error.to_string());
                let mut tx = app.store.write().await?;
                let mut backoff = (SECOND << post.failures.min(10)).min(LONGEST_BACKOFF);
                if post.sent.is_none() && may_have_arrived {
                    backoff = RESEND_AFTER.get(post.unanswered as usize).copied().unwrap_or(0);
                }
                tx.retry_post(post, now + backoff).await?;
                Ok(tx.commit().await?)
            }
            (SendError::Unreachable(_), Purpose::Own(player), Some(id)) => {
                let mut match_tx = MatchTx::lock(app, app.store.write().await?, id).await?;
                match_tx.own_board_refused(post, player).await?;
                match_tx.commit().await
            }
            (SendError::Unreachable(_), _, Some(id)) if !post.place.direct => {
                tracing::warn!("cannot reach a chat of match {}: {:?}", id.0, error.to_string());
                let mut match_tx = MatchTx::lock(app, app.store.write().await?, id).await?;
                match_tx.chat_refused(post).await?;
                match_tx.commit().await
            }
            (SendError::Moved(new), ..) if !matches!(self.content, Content::Unreadable) => {
                crate::host::move_group(app, &post.place, new).await
            }
            _ => {
                // Give up for now. The match's next change triggers another try.
                tracing::warn!("cannot update {}: {:?}", self.subject(), error.to_string());
                self.record(&Outcome::Refused).await
            }
        }
    }
}

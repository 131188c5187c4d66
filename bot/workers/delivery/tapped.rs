//! Edits a message in answer to a tap on it, which costs nothing of the rate budgets.
//!
//! The post is found by the tapped message's id and its chat, so the answer shows just what an edit
//! through the chat would have shown there. A private view's chat is its one reader's.

use std::sync::Arc;

use async_trait::async_trait;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::timeout;

use super::post_sender::{PostSender, Route};
use crate::chat::{Place, PlatformClient, Screen, SendError, Sent, TapReply};
use crate::host::Error;
use crate::model::MatchId;
use crate::runtime::{App, Claim, ForwardedTap, Lease, LeaseKey};
use crate::store::{ChatKey, Post, Purpose};
use crate::time::duration;

/// A message that only the answer to a tap may edit, until this is dropped.
pub struct TappedMessage<'a> {
    place: Place,
    message: String,
    claim: Arc<Claim>,
    /// It is declared after the claim, so that it is dropped after it.
    wake: WakeDelivery<'a>,
}

/// Has delivery look again, since it passes over a message while that is claimed.
struct WakeDelivery<'a>(&'a App);

impl Drop for WakeDelivery<'_> {
    fn drop(&mut self) {
        self.0.posts_changed.notify_one();
    }
}

impl<'a> TappedMessage<'a> {
    /// Call this before the tap is handled, or delivery would be first to see its effect.
    pub fn claim(app: &'a App, place: &Place, message: &str) -> Self {
        let claim = app.message_claims.share((place.into(), message.to_owned()));
        Self { place: place.clone(), message: message.to_owned(), claim, wake: WakeDelivery(app) }
    }

    /// A claim on an ephemeral message covers all of its reader's views. This picks the one of this
    /// match, under whichever token that was opened.
    pub async fn narrow_to_view(mut self, id: MatchId) -> Option<Self> {
        let posts = self.wake.0.store.autocommit().await.ok()?.posts_of(id).await.ok()?;
        let is_view = |post: &Post| {
            matches!(post.purpose, Purpose::Own(_))
                && post.sent.as_ref().is_some_and(|sent| sent.id == self.message)
                && ChatKey::from(&post.place) == ChatKey::from(&self.place)
        };
        self.place = posts.into_iter().find(is_view)?.place;
        Some(self)
    }

    /// Whether this process sends to the message's chat. Other processes know nothing of its
    /// claims.
    pub fn is_ours(&self) -> bool {
        self.lease().is_some()
    }

    fn lease(&self) -> Option<Lease> {
        self.wake.0.cluster.lease(LeaseKey::sends_in(&(&self.place).into()))
    }

    /// Brings the message up to date through `reply`. Whatever fails is left to ordinary delivery.
    /// Returns false if another process sends to this chat.
    pub async fn update(self, reply: &dyn TapReply) -> bool {
        let lease = self.lease();
        if lease.is_some()
            && let Err(error) = self.deliver(reply).await
        {
            tracing::warn!("cannot answer a tap with its board: {error}");
        }
        lease.is_some()
    }

    async fn deliver(&self, reply: &dyn TapReply) -> Result<(), Error> {
        // A tap that is already waiting will show this one's effect too. Without this, a flood
        // would keep a task for every tap until its turn came.
        let Some(_turn) = self.claim.next_turn().await else { return Ok(()) };
        let app = self.wake.0;
        while !app.stopping.is_cancelled() {
            let permit = app.render_permits.acquire().await.ok();
            // The post is read before its match, so a change between the two leaves the post dirty.
            let mut tx = app.store.autocommit().await?;
            let Some(post) = tx.dirty_post(&self.place, &self.message).await? else { break };
            let held_for = post.not_before - app.clock.now();
            if held_for <= 0 {
                return PostSender::send(app, tx, post, Route::Tap(reply), permit).await.map(drop);
            }
            drop((tx, permit));
            let released = timeout(duration(held_for), self.claim.work.notified());
            app.stopping.run_until_cancelled(released).await;
        }
        Ok(())
    }
}

/// Edits the messages of this process's chats whose taps other processes have answered.
pub async fn serve_forwarded_taps(app: Arc<App>) {
    let mut taps = app.forwarded_taps.subscribe();
    while let Some(heard) = app.stopping.run_until_cancelled(taps.recv()).await {
        let ForwardedTap { place, message, alias } = match heard {
            Ok(tap) => tap,
            Err(RecvError::Lagged(_)) => continue,
            Err(RecvError::Closed) => return,
        };
        let is_ours = app.cluster.lease(LeaseKey::sends_in(&(&place).into())).is_some();
        let Some(client) = app.shared_client(place.platform).filter(|_| is_ours) else { continue };
        let (sender, reply) = (Arc::clone(&app), ByAlias { client, alias });
        app.tasks.spawn(async move {
            TappedMessage::claim(&sender, &place, &message).update(&reply).await
        });
    }
}

struct ByAlias {
    client: Arc<dyn PlatformClient>,
    alias: (Place, String),
}

#[async_trait]
impl TapReply for ByAlias {
    async fn edit(&self, screen: &Screen) -> Result<(), SendError> {
        let (place, id) = &self.alias;
        self.client.edit(place, &Sent { id: id.clone(), has_picture: true }, screen).await
    }
}

//! Holds back the start of a secret match until the bot can reach each player's private view.

use super::{Error, MatchTx};
use crate::model::{Notice, Phase, PlayerId};
use crate::store::{Post, Purpose};
use crate::time::MINUTE;

/// How long a start waits for the views.
pub const VIEWS_WAIT: i64 = MINUTE;
/// In a lobby older than this the views are tested again, because Discord's lapse in 15 minutes.
const VIEWS_LAST: i64 = 10 * MINUTE;

impl MatchTx<'_> {
    /// Asks for each view that is missing, and returns whether the start must wait. The player
    /// `answered` can get theirs in the reply to their request.
    pub(super) async fn await_views(&mut self, answered: Option<PlayerId>) -> Result<bool, Error> {
        if !self.record.is_secret() || self.record.members().count() < 2 {
            return Ok(false);
        }
        if self.now - self.record.opened_at > VIEWS_LAST && self.record.views_due_at.is_none() {
            self.tx.resend_own_posts(self.record.id, self.now).await?;
        }
        let (posts, mut must_wait) = (self.tx.posts_of(self.record.id).await?, false);
        for player in self.without_views(&posts) {
            let place = self.private_place_of(player).await?;
            if place.is_none() && answered == Some(player) {
                continue;
            }
            must_wait = true;
            self.record.views_due_at.get_or_insert(self.now + VIEWS_WAIT);
            match place {
                _ if posts.iter().any(|post| post.purpose == Purpose::Own(player)) => self.redraw(),
                Some(place) => self.show_own(player, &place).await?,
                None => self.mark_unreachable(player),
            }
        }
        if must_wait {
            self.touch();
        }
        Ok(must_wait)
    }

    /// Starts a match that waits for views if they have all come, or else if `is_due`, without the
    /// players whose views have not.
    pub(super) async fn start_if_views_came(&mut self, is_due: bool) -> Result<(), Error> {
        let posts = self.tx.posts_of(self.record.id).await?;
        let absent = self.without_views(&posts);
        if !absent.is_empty() && !is_due {
            return Ok(());
        }
        self.record.views_due_at = None;
        for player in absent {
            if let Some(seat) = self.record.seat_of(player) {
                self.leave_lobby(seat);
            }
        }
        for occupant in &mut self.record.occupants {
            occupant.notice.take_if(|notice| *notice == Notice::Unreachable);
        }
        self.redraw();
        if self.record.phase == Phase::Lobby { self.start_by_itself().await } else { Ok(()) }
    }

    /// The members who play from a shared chat, and whose private view has not been delivered.
    fn without_views(&self, posts: &[Post]) -> Vec<PlayerId> {
        let is_untested = |post: &Post| post.dirty_since.is_some() && post.digest.is_none();
        let delivered = posts.iter().filter(|post| post.sent.is_some() && !is_untested(post));
        let lacks_one = |&player: &PlayerId| {
            !self.record.chat_of(player).place.direct
                && delivered.clone().all(|post| post.purpose != Purpose::Own(player))
        };
        self.record.members().filter(lacks_one).collect()
    }
}

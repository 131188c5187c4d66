//! Which shared chats a match is shown in.

use super::{Away, Desk, Fault, Match, Pace, Phase};
use crate::caller::Caller;
use crate::chat::Place;
use crate::clock::MINUTE;
use crate::settings;
use crate::store::{Community, Post, Purpose};
use crate::words::refuse;

/// A board that nobody has tapped for this long is not using its chat's budget.
const ACTIVE_BOARD: i64 = 2 * MINUTE;

impl Desk<'_> {
    /// Decides, at the start, whether the match is played in its home chat.
    pub(super) async fn choose_venue(&mut self, community: &Community) -> Result<(), Fault> {
        let home = self.record.home.place.clone();
        let Some(outlet) = self.app.outlet(home.platform).filter(|_| !home.direct) else {
            return Ok(());
        };
        let several = self.record.members().count() > 1;
        if outlet.features().threads && several && settings::threads(community) {
            self.record.away = Some(Away::Thread);
            self.tx.post(self.record.id, Purpose::Thread, &home, self.now + 1).await?;
        } else if self.home_is_crowded().await? {
            self.record.away = Some(Away::Direct);
        }
        Ok(())
    }

    /// Whether other boards already take all the edits that the home chat allows.
    async fn home_is_crowded(&mut self) -> Result<bool, Fault> {
        let home = &self.record.home;
        let outlet = self.app.outlet(home.place.platform);
        let most = outlet.and_then(|outlet| outlet.features().boards_per_chat);
        let (Some(most), Some(community), true) = (most, &home.community, self.app.pacer.is_on())
        else {
            return Ok(false);
        };
        let busy = |other: &&Match| {
            let here = other.phase == Phase::Running && other.away.is_none();
            other.id != self.record.id && here && other.pace() != Pace::Slow
        };
        let others = self.tx.matches_in(community, self.now - ACTIVE_BOARD).await?;
        Ok(others.iter().filter(busy).count() >= most)
    }

    /// Shows the match at the bottom of the caller's chat.
    pub async fn show_here(&mut self, caller: &Caller<'_>) -> Result<(), Fault> {
        let (here, id) = (&caller.chat().place, self.record.id);
        caller.require_permissions()?;
        // Anyone may ask for a board that is already in this chat.
        let is_here = self.has_post(Purpose::Board, here).await?;
        let seat = match self.record.member_seat(caller) {
            Err(fault) if !is_here || self.record.is_over() => return Err(fault),
            seat => seat.ok(),
        };
        if let (Some(seat), Phase::Running) = (seat, &self.record.phase) {
            self.attend(caller, seat).await?;
        }

        if is_here {
            let sent_away = self.record.away == Some(Away::Direct);
            if sent_away && *here == self.record.home.place && !self.home_is_crowded().await? {
                self.record.away = None;
            }
            self.tx.post(id, Purpose::Board, here, self.now).await?;
        } else if here.direct {
            self.continue_in_direct(caller.player.id, here).await?;
        } else if self.record.members().count() == 1 {
            if let Some(community) = &caller.chat().community
                && self.tx.ban_of(community, caller.player.id).await?.is_some()
            {
                return Err(refuse!(caller.lang, "banned-here"));
            }
            self.tx.post(id, Purpose::Board, here, self.now).await?;
        } else if !self.replace_lost_board(caller).await? {
            return Err(refuse!(caller.lang, "match-elsewhere"));
        }
        self.redraw();
        Ok(())
    }

    pub(super) async fn has_post(
        &mut self,
        purpose: Purpose,
        place: &Place,
    ) -> Result<bool, Fault> {
        let posts = self.tx.posts_of(self.record.id).await?;
        Ok(posts.iter().any(|post| post.purpose == purpose && post.place == *place))
    }

    /// With no thread, the match is played in its home chat after all.
    pub async fn thread_opened(&mut self, post: &Post, thread: Option<Place>) -> Result<(), Fault> {
        self.tx.drop_post(post).await?;
        match thread {
            Some(thread) => {
                self.tx.post(self.record.id, Purpose::Board, &thread, self.now).await?;
                let before = self.record.clone();
                for sits in &mut self.record.occupants {
                    let is_local =
                        sits.player.is_some_and(|it| before.is_local(before.chat_of(it)));
                    if let Some(place) = sits.place.as_mut().filter(|it| is_local && !it.direct) {
                        place.clone_from(&thread);
                    }
                }
            }
            None => self.record.away = None,
        }
        self.redraw();
        Ok(())
    }
}

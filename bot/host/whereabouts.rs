//! Which chats a match is shown in.

use super::{Away, Desk, Fault, Match, Notice, Occupant, Pace, Phase};
use crate::caller::Caller;
use crate::chat::Place;
use crate::clock::MINUTE;
use crate::settings;
use crate::store::{Community, PlayerId, Post, Purpose};
use crate::words::refuse;

/// A board that nobody has tapped for this long is not using its chat's budget.
const ACTIVE_BOARD: i64 = 2 * MINUTE;

impl Match {
    /// Where to ping this occupant.
    pub fn notice_place<'a>(&'a self, occupant: &'a Occupant) -> &'a Place {
        let reachable = occupant.notice != Some(Notice::Unreachable);
        occupant.place.as_ref().filter(|_| reachable).unwrap_or(&self.home.place)
    }
}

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
            for (seat, occupant) in self.record.clone().seats() {
                let Some(player) = occupant.player else { continue };
                let user = self.tx.account(player, home.platform).await?;
                if let Some(place) = user.and_then(|user| outlet.direct_place(&user)) {
                    self.tx.post(self.record.id, Purpose::Own(player), &place, self.now).await?;
                    self.occupant(seat).place = Some(place);
                }
            }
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
            self.show_own(caller.player.id, here).await?;
        } else if self.record.members().count() == 1 {
            self.tx.post(id, Purpose::Board, here, self.now).await?;
        } else {
            return Err(refuse!(caller.lang, "match-elsewhere"));
        }
        self.redraw();
        Ok(())
    }

    /// Once every player has a board of their own, the home chat's budget is free for others.
    async fn show_own(&mut self, player: PlayerId, place: &Place) -> Result<(), Fault> {
        self.tx.post(self.record.id, Purpose::Own(player), place, self.now).await?;
        if let Some(seat) = self.record.seat_of(player) {
            self.occupant(seat).notice.take_if(|notice| *notice == Notice::Unreachable);
        }
        let posts = self.tx.posts_of(self.record.id).await?;
        let has_own = |player| posts.iter().any(|post| post.purpose == Purpose::Own(player));
        let tight =
            self.app.outlet(self.record.home.place.platform).map(|outlet| outlet.features());
        let tight = tight.is_some_and(|features| features.boards_per_chat.is_some());
        if tight && !self.record.home.place.direct && self.record.members().all(has_own) {
            self.record.away = Some(Away::Direct);
        }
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
                for occupant in self.record.occupants.iter_mut().filter(|o| o.player.is_some()) {
                    occupant.place = Some(thread.clone());
                }
            }
            None => self.record.away = None,
        }
        self.redraw();
        Ok(())
    }

    /// A player's direct chat is closed to the bot. If they need it, they are told how to open it.
    pub async fn own_board_refused(&mut self, post: &Post, player: PlayerId) -> Result<(), Fault> {
        self.tx.drop_post(post).await?;
        let Some(seat) = self.record.seat_of(player) else { return Ok(()) };
        let home = self.record.home.place.clone();
        let needed = self.record.away == Some(Away::Direct) && self.record.phase == Phase::Running;
        let occupant = self.occupant(seat);
        occupant.place = Some(home);
        if needed && occupant.member().is_some() {
            occupant.notice = Some(Notice::Unreachable);
        }
        Ok(())
    }
}

//! Which shared chats a match is shown in.

use super::{Actor, Error, MatchTx, Refusal};
use crate::chat::Place;
use crate::model::{Community, Match, Pace, Phase, PlayLocation};
use crate::settings;
use crate::store::{Post, Priority, Purpose};
use crate::time::MINUTE;

/// A board that is idle for this long does not count against its chat's rate budget.
const ACTIVE_BOARD: i64 = 2 * MINUTE;

impl Match {
    /// How the match's shared boards rank among their chats' other messages.
    pub fn board_priority(&self) -> Priority {
        let mut places = self.occupants.iter().filter_map(|occupant| occupant.place.as_ref());
        match self.phase {
            Phase::Running if places.any(|place| !place.direct) => Priority::High,
            Phase::Running if self.away.is_none() => Priority::Low,
            _ => Priority::Normal,
        }
    }
}

impl MatchTx<'_> {
    /// Decides, at the start, whether the match is played in its home chat.
    pub(super) async fn choose_place(&mut self, community: &Community) -> Result<(), Error> {
        let home = self.record.home.place.clone();
        let Some(client) =
            self.app.client(home.platform).filter(|_| !home.direct && !self.record.is_private())
        else {
            return Ok(());
        };
        let several = self.record.members().count() > 1;
        if client.features().threads && several && settings::threads(community) {
            self.record.away = Some(PlayLocation::Thread);
            self.tx.post(self.record.id, Purpose::Thread, &home, self.now + 1).await?;
        } else if self.home_is_crowded().await? {
            self.record.away = Some(PlayLocation::Direct);
        }
        Ok(())
    }

    /// Moves a match that the actor has started alone to their direct chat, where it is much
    /// quicker than in a chat that allows few edits.
    pub(super) async fn move_solo_to_direct(&mut self, actor: Actor<'_>) -> Result<(), Error> {
        let (record, player) = (&self.record, actor.player.id);
        let is_solo =
            record.members().eq([player]) && record.away.is_none() && !record.is_private();
        let client = self.app.client(actor.chat.place.platform);
        if let Some(client) = client.filter(|_| is_solo && actor.prefers_direct_chat) {
            self.record.away = Some(PlayLocation::Direct);
            self.show_own(player, &client.direct_place(actor.user)).await?;
        }
        Ok(())
    }

    /// Whether other boards already take all the edits that the home chat allows.
    async fn home_is_crowded(&mut self) -> Result<bool, Error> {
        let home = &self.record.home;
        let client = self.app.client(home.place.platform);
        let most = client.and_then(|client| client.features().boards_per_chat);
        let (Some(most), Some(community), true) = (most, &home.community, self.app.pacer.is_on())
        else {
            return Ok(false);
        };
        let busy = |other: &&Match| {
            let here = other.phase == Phase::Running && other.away.is_none() && !other.is_private();
            other.id != self.record.id && here && other.pace() != Pace::Slow
        };
        let others = self.tx.matches_in(community, self.now - ACTIVE_BOARD).await?;
        Ok(others.iter().filter(busy).count() >= most)
    }

    /// Posts the match's board at the bottom of the actor's chat.
    pub async fn show_here(&mut self, actor: Actor<'_>) -> Result<(), Error> {
        let (here, id) = (&actor.chat.place, self.record.id);
        actor.require_permissions()?;
        // Anyone may ask for a board that is already in this chat.
        let is_here = self.has_post(Purpose::Board, here).await?;
        let seat = match self.record.member_seat(actor) {
            Err(error) if !is_here || self.record.is_over() => return Err(error),
            seat => seat.ok(),
        };
        if let (Some(seat), Phase::Running) = (seat, &self.record.phase) {
            self.mark_present(actor, seat).await?;
        }

        if is_here {
            let sent_away = self.record.away == Some(PlayLocation::Direct);
            if sent_away && *here == self.record.home.place && !self.home_is_crowded().await? {
                self.record.away = None;
            }
            self.tx.post(id, Purpose::Board, here, self.now).await?;
        } else if here.direct {
            self.continue_in_direct(actor.player.id, here).await?;
        } else if self.record.is_private() {
            // The caller's own view is all that there is to show.
        } else if self.record.members().count() == 1 {
            if let Some(community) = &actor.chat.community
                && self.tx.ban_of(community, actor.player.id).await?.is_some()
            {
                return Err(Refusal::BannedHere.into());
            }
            self.tx.post(id, Purpose::Board, here, self.now).await?;
        } else if !self.replace_lost_board(actor).await? {
            return Err(Refusal::MatchElsewhere.into());
        }
        self.redraw();
        Ok(())
    }

    pub(super) async fn has_post(
        &mut self,
        purpose: Purpose,
        place: &Place,
    ) -> Result<bool, Error> {
        let posts = self.tx.posts_of(self.record.id).await?;
        Ok(posts.iter().any(|post| post.purpose == purpose && post.place == *place))
    }

    /// Moves the board to the new thread. If `thread` is `None`, the match stays in its home chat.
    pub async fn thread_opened(&mut self, post: &Post, thread: Option<Place>) -> Result<(), Error> {
        self.tx.drop_post(post).await?;
        match thread {
            Some(thread) => {
                self.tx.post(self.record.id, Purpose::Board, &thread, self.now).await?;
                let before = self.record.clone();
                for occupant in &mut self.record.occupants {
                    let is_local =
                        occupant.player.is_some_and(|it| before.is_local(before.chat_of(it)));
                    if let Some(place) = occupant.place.as_mut().filter(|it| is_local && !it.direct)
                    {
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

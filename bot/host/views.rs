//! Boards for one player alone: secret views, a team's panels, and matches continued in the direct chat.

use turnstone_games::Seat;

use super::{Actor, Error, MatchTx};
use crate::chat::Place;
use crate::game_api::Sides;
use crate::model::{Away, Control, Match, Notice, Occupant, Pace, Phase, PlayerId};
use crate::store::{Post, Purpose};

impl Match {
    /// Whether its players play from messages of their own, beside the shared board.
    pub fn has_views(&self) -> bool {
        self.is_secret() || (self.sides() == Sides::Team && self.human_seats().len() > 1)
    }

    /// Where this occupant's notice goes, if they have one and it can go anywhere.
    pub fn notice_place<'a>(&'a self, occupant: &'a Occupant) -> Option<&'a Place> {
        let own = occupant.place.as_ref();
        let joined_from = &self.chat_of(occupant.player?).place;
        match (occupant.notice?, self.is_secret()) {
            (Notice::Unreachable, _) | (Notice::Held | Notice::Removed | Notice::OnClock, true) => {
                Some(joined_from)
            }
            // In public these would tell who is being asked.
            (Notice::Nudge | Notice::Missed, true) => own.filter(|place| place.direct),
            (_, false) => own.or(Some(joined_from)),
        }
    }
}

impl MatchTx<'_> {
    /// Makes sure that a player who plays from a view of their own has one. `repost` sends it again
    /// where it is an ordinary message. Returns whether the answer to their request must lead to it.
    pub async fn show_view(&mut self, actor: Actor<'_>, repost: bool) -> Result<bool, Error> {
        let (player, here) = (actor.player.id, &actor.chat.place);
        if !self.record.has_views() || !self.record.members().any(|member| member == player) {
            return Ok(false);
        }
        if here.direct {
            if *here != self.record.home.place && !self.has_post(Purpose::Own(player), here).await?
            {
                self.show_own(player, here).await?;
            }
            return Ok(false);
        }
        match self.app.client(here.platform).and_then(|it| it.private_place(here, actor.user)) {
            Some(place) if repost => self.show_own(player, &place).await?,
            Some(_) => {}
            // The adapter is about to hand over a newer place, and the old one may have expired.
            None => self.drop_own(player, None).await?,
        }
        Ok(true)
    }

    /// The adapter has made a message that only this player sees.
    pub async fn view_opened(
        &mut self,
        player: PlayerId,
        place: &Place,
        message: &str,
    ) -> Result<(), Error> {
        self.show_own(player, place).await?;
        Ok(self.tx.adopt_message(self.record.id, Purpose::Own(player), message).await?)
    }

    /// At the start, for everyone who needs one. `answered` gets theirs with their answer.
    pub(super) async fn give_own_boards(
        &mut self,
        answered: Option<PlayerId>,
    ) -> Result<(), Error> {
        let posts = self.tx.posts_of(self.record.id).await?;
        for player in self.record.members().collect::<Vec<_>>() {
            let from = self.record.chat_of(player).place.clone();
            if from.direct && from != self.record.home.place {
                self.show_own(player, &from).await?;
            }
            let client = self.app.client(from.platform);
            let Some(client) = client.filter(|_| self.needs_own_board(player)) else { continue };
            let has_one = posts.iter().any(|post| post.purpose == Purpose::Own(player));
            let user = self.tx.account(player, from.platform).await?;
            match user.and_then(|user| client.private_place(&from, &user)) {
                // A new message, since an edit would not tell them that it has begun.
                Some(place) => self.show_own(player, &place).await?,
                None if has_one || answered == Some(player) => {}
                None => self.cut_off(player),
            }
        }
        Ok(())
    }

    /// Whether the chat that the player joined from is not enough to play in.
    fn needs_own_board(&self, player: PlayerId) -> bool {
        let (record, from) = (&self.record, self.record.chat_of(player));
        let sent_away = record.away == Some(Away::Direct) && record.is_local(from);
        (record.has_views() || sent_away) && record.phase == Phase::Running && !from.place.direct
    }

    /// Once all of the home chat's players have boards of their own, its budget is free for others.
    pub(super) async fn continue_in_direct(
        &mut self,
        player: PlayerId,
        place: &Place,
    ) -> Result<(), Error> {
        self.show_own(player, place).await?;
        let (record, posts) = (&self.record, self.tx.posts_of(self.record.id).await?);
        let has_own = |player| posts.iter().any(|post| post.purpose == Purpose::Own(player));
        let features = self.app.client(record.home.place.platform).map(|client| client.features());
        let tight = features.is_some_and(|features| features.boards_per_chat.is_some());
        let open = record.phase == Phase::Running && !record.has_views();
        let is_local = |player: &_| record.is_local(record.chat_of(*player));
        let all_gone = is_local(&player) && record.members().filter(is_local).all(has_own);
        if tight && open && !record.home.place.direct && all_gone {
            self.record.away = Some(Away::Direct);
        }
        Ok(())
    }

    /// A player has one board of their own, wherever they last asked for it.
    async fn show_own(&mut self, player: PlayerId, place: &Place) -> Result<(), Error> {
        self.drop_own(player, Some(place)).await?;
        self.tx.post(self.record.id, Purpose::Own(player), place, self.now).await?;
        if let Some(seat) = self.record.seat_of(player).filter(|_| !self.record.is_over()) {
            let occupant = self.occupant(seat);
            occupant.notice.take_if(|notice| *notice == Notice::Unreachable);
            occupant.place = Some(place.clone());
        }
        self.redraw();
        Ok(())
    }

    async fn drop_own(&mut self, player: PlayerId, except: Option<&Place>) -> Result<(), Error> {
        for post in self.tx.posts_of(self.record.id).await? {
            if post.purpose == Purpose::Own(player) && Some(&post.place) != except {
                self.tx.drop_post(&post).await?;
            }
        }
        Ok(())
    }

    /// The platform would not show a player their board.
    pub async fn own_board_refused(&mut self, post: &Post, player: PlayerId) -> Result<(), Error> {
        let posts = self.tx.posts_of(self.record.id).await?;
        if !posts.iter().any(|now| now.id == post.id && now.version == post.version) {
            // They have opened another in the meantime, or it is to be tried again.
            return self.delivered().await;
        }
        if self.secret_turn_began().is_some_and(|began| post.dirty_since > Some(began)) {
            // Only some views change in mid-turn, so a ping now would tell whose.
            self.tx.settle_post(post, None, self.now).await?;
        } else {
            self.tx.drop_post(post).await?;
            self.lose_touch(player).await?;
        }
        self.delivered().await
    }

    /// At half time, finds those whom a private reminder would not reach. It looks at everyone,
    /// asked or not, so that the pings tell nothing.
    pub(super) async fn check_own_boards(&mut self) -> Result<(), Error> {
        let Some(began) = self.secret_turn_began() else { return Ok(()) };
        let posts = self.tx.posts_of(self.record.id).await?;
        let has_none = |player: &_| !posts.iter().any(|post| post.purpose == Purpose::Own(*player));
        for player in self.record.members().filter(has_none).collect::<Vec<_>>() {
            if self.needs_own_board(player) {
                self.lose_touch(player).await?;
            }
        }
        // Half a day is longer than a view may last without a tap.
        if self.record.pace() == Pace::Slow {
            self.tx.resend_own_posts(self.record.id, began).await?;
        }
        Ok(())
    }

    fn secret_turn_began(&self) -> Option<i64> {
        self.record.turn.as_ref().filter(|_| self.record.is_secret()).map(|turn| turn.asked_at)
    }

    /// False for a player of a game with secrets who can now only watch.
    pub(super) async fn is_in_play(&mut self, seat: Seat) -> Result<bool, Error> {
        let can_be_out = self.record.is_secret() && self.record.phase == Phase::Running;
        Ok(!can_be_out || self.game().await?.may_act(seat))
    }

    async fn lose_touch(&mut self, player: PlayerId) -> Result<(), Error> {
        if let Some(seat) = self.record.seat_of(player)
            && self.is_in_play(seat).await?
        {
            self.cut_off(player);
        }
        Ok(())
    }

    /// If the player needs a board of their own, they are told how to get it.
    fn cut_off(&mut self, player: PlayerId) {
        let (from, needed) =
            (self.record.chat_of(player).place.clone(), self.needs_own_board(player));
        let Some(seat) = self.record.seat_of(player) else { return };
        let occupant = self.occupant(seat);
        occupant.place = Some(from);
        // Whoever has lost their seat to the AI has been told how to come back.
        if needed && occupant.control == Control::Human {
            occupant.notice = Some(Notice::Unreachable);
        }
    }
}

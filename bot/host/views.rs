//! Private boards: secret views, team members' panels, and matches continued in a direct chat.

use turnstone_games::Seat;

use super::{Actor, Error, MatchTx};
use crate::chat::Place;
use crate::game_api::Sides;
use crate::model::{Control, Match, Notice, Occupant, Pace, Phase, PlayLocation, PlayerId};
use crate::store::{Post, Purpose};

impl Match {
    /// Whether each player plays from a private board, in addition to the shared one.
    pub fn has_views(&self) -> bool {
        let is_a_team = self.sides() == Sides::Team && self.human_seats().len() > 1;
        self.is_secret() || self.is_private() || is_a_team
    }

    /// Whether the occupant's notice goes to their direct chat. A shared chat would reveal whose
    /// turn it is, and a private view may have expired by the time that a slow turn comes.
    pub fn has_secret_ping(&self, occupant: &Occupant) -> bool {
        self.is_secret() && occupant.notice == Some(Notice::YourTurn)
    }

    /// Where to post the occupant's notice. `None` if there is no notice or no safe place for it.
    pub fn notice_place<'a>(&'a self, occupant: &'a Occupant) -> Option<&'a Place> {
        let own = occupant.place.as_ref();
        let joined_from = &self.chat_of(occupant.player?).place;
        match (occupant.notice?, self.is_secret()) {
            (Notice::Unreachable, _) => Some(joined_from),
            (Notice::YourTurn, true) => None,
            _ if self.is_private() => own.filter(|place| place.direct),
            (Notice::Held | Notice::Removed | Notice::OnClock | Notice::Seated, true) => {
                Some(joined_from)
            }
            // In a shared chat, these notices would reveal whose turn it is.
            (Notice::Nudge | Notice::Missed, true) => own.filter(|place| place.direct),
            (_, false) => own.or(Some(joined_from)),
        }
    }
}

impl MatchTx<'_> {
    /// Ensures that the actor has a private board, if the match uses them. `repost` sends it again
    /// on platforms where it is an ordinary message. Returns whether the reply must lead to the
    /// board.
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
            // The adapter is about to supply a new private message, and the old one may have
            // expired. One that the adapter has claimed is safe from delivery until then.
            None => {
                let app = self.app;
                let is_claimed = |post: &Post| {
                    post.sent.as_ref().is_some_and(|sent| {
                        app.message_claims.get(&((&post.place).into(), sent.id.clone())).is_some()
                    })
                };
                self.drop_own(player, is_claimed).await?
            }
        }
        Ok(true)
    }

    /// Adopts a private message that the adapter has created as the player's board.
    pub async fn view_opened(
        &mut self,
        player: PlayerId,
        place: &Place,
        message: &str,
        is_current: bool,
    ) -> Result<(), Error> {
        let (id, purpose) = (self.record.id, Purpose::Own(player));
        let last = self.tx.posts_of(id).await?.into_iter().find(|post| post.purpose == purpose);
        // The last post of a finished match is gone once it is delivered.
        if is_current && last.is_none() && self.record.is_over() {
            return Ok(());
        }
        let digest = last.filter(|_| is_current).and_then(|post| post.digest);
        self.show_own(player, place).await?;
        Ok(self.tx.adopt_message(id, purpose, message, digest.as_deref()).await?)
    }

    /// Gives a private board to each player who needs one at the start. The player `answered` can
    /// get theirs in the reply to their request.
    pub(super) async fn give_own_boards(
        &mut self,
        answered: Option<PlayerId>,
    ) -> Result<(), Error> {
        let posts = self.tx.posts_of(self.record.id).await?;
        for player in self.record.members().collect::<Vec<_>>() {
            let from = self.record.chat_of(player).place.clone();
            let has_one = posts.iter().any(|post| post.purpose == Purpose::Own(player));
            if has_one && self.record.night().is_some() {
                continue;
            }
            if from.direct && from != self.record.home.place {
                self.show_own(player, &from).await?;
            }
            if self.app.client(from.platform).is_none() || !self.needs_own_board(player) {
                continue;
            }
            match self.private_place_of(player).await? {
                // Post a new message, since an edit would not notify the player of the start.
                Some(place) => self.show_own(player, &place).await?,
                None if has_one || answered == Some(player) => {}
                None => self.mark_unreachable(player),
            }
        }
        Ok(())
    }

    /// Where the bot can post the player's private board unasked, if anywhere.
    pub(super) async fn private_place_of(
        &mut self,
        player: PlayerId,
    ) -> Result<Option<Place>, Error> {
        let from = &self.record.chat_of(player).place;
        let user = self.tx.account(player, from.platform).await?;
        let client = self.app.client(from.platform);
        Ok(client.zip(user).and_then(|(client, user)| client.private_place(from, &user)))
    }

    /// Whether the player needs a private board, because they cannot play in the chat they joined
    /// from.
    fn needs_own_board(&self, player: PlayerId) -> bool {
        let (record, from) = (&self.record, self.record.chat_of(player));
        let sent_away = record.away == Some(PlayLocation::Direct) && record.is_local(from);
        let is_due = record.phase == Phase::Running || record.views_due_at.is_some();
        (record.has_views() || sent_away) && is_due && !from.place.direct
    }

    /// Moves the player's board to their direct chat. Once all the home chat's players have moved,
    /// the match stops counting against that chat's rate budget.
    pub(super) async fn continue_in_direct(
        &mut self,
        player: PlayerId,
        place: &Place,
    ) -> Result<(), Error> {
        self.show_own(player, place).await?;
        let (record, posts) = (&self.record, self.tx.posts_of(self.record.id).await?);
        let has_own = |player| posts.iter().any(|post| post.purpose == Purpose::Own(player));
        let features = self.app.client(record.home.place.platform).map(|client| client.features());
        let limits_boards = features.is_some_and(|features| features.boards_per_chat.is_some());
        let open = record.phase == Phase::Running && !record.has_views();
        let is_local = |player: &_| record.is_local(record.chat_of(*player));
        let all_gone = is_local(&player) && record.members().filter(is_local).all(has_own);
        if limits_boards && open && !record.home.place.direct && all_gone {
            self.record.away = Some(PlayLocation::Direct);
        }
        Ok(())
    }

    /// Posts the player's private board in `place`, and drops any that they have elsewhere.
    pub(super) async fn show_own(&mut self, player: PlayerId, place: &Place) -> Result<(), Error> {
        self.drop_own(player, |post| post.place == *place).await?;
        self.tx.post(self.record.id, Purpose::Own(player), place, self.now).await?;
        if let Some(seat) = self.record.seat_of(player).filter(|_| !self.record.is_over()) {
            let occupant = self.occupant(seat);
            occupant.notice.take_if(|notice| *notice == Notice::Unreachable);
            occupant.place = Some(place.clone());
        }
        self.redraw();
        Ok(())
    }

    async fn drop_own(
        &mut self,
        player: PlayerId,
        is_kept: impl Fn(&Post) -> bool,
    ) -> Result<(), Error> {
        for post in self.tx.posts_of(self.record.id).await? {
            if post.purpose == Purpose::Own(player) && !is_kept(&post) {
                self.tx.drop_post(&post).await?;
            }
        }
        Ok(())
    }

    /// Handles a platform's refusal to deliver a player's private board.
    pub async fn own_board_refused(&mut self, post: &Post, player: PlayerId) -> Result<(), Error> {
        let posts = self.tx.posts_of(self.record.id).await?;
        if !posts.iter().any(|now| now.id == post.id && now.version == post.version) {
            // The post has been replaced or changed since this attempt, so the refusal is out of
            // date.
            return self.delivered().await;
        }
        let changed_mid_turn = |began| post.sent.is_some() && post.dirty_since > Some(began);
        if self.secret_turn_began().is_some_and(changed_mid_turn) {
            // Only some views change in mid-turn, so a public ping would reveal whose did.
            self.tx.mark_post_clean(post, None, self.now).await?;
        } else {
            self.tx.drop_post(post).await?;
            self.mark_unreachable_if_playing(player).await?;
        }
        self.delivered().await
    }

    /// At half time in a secret game, notifies the players who have no private board. It checks
    /// every player, awaited or not, so that the pings do not reveal whose turn it is.
    pub(super) async fn check_own_boards(&mut self) -> Result<(), Error> {
        let Some(began) = self.secret_turn_began() else { return Ok(()) };
        let posts = self.tx.posts_of(self.record.id).await?;
        let has_none = |player: &_| !posts.iter().any(|post| post.purpose == Purpose::Own(*player));
        for player in self.record.members().filter(has_none).collect::<Vec<_>>() {
            if self.needs_own_board(player) {
                self.mark_unreachable_if_playing(player).await?;
            }
        }
        // A private view can expire within half a slow turn, so resend the views to test them.
        if self.record.pace() == Pace::Slow {
            self.tx.resend_own_posts(self.record.id, began).await?;
        }
        Ok(())
    }

    fn secret_turn_began(&self) -> Option<i64> {
        self.record.turn.as_ref().filter(|_| self.record.is_secret()).map(|turn| turn.asked_at)
    }

    /// False for a player who is out of a secret game and can only watch.
    pub(super) async fn is_in_play(&mut self, seat: Seat) -> Result<bool, Error> {
        let can_be_out = self.record.is_secret() && self.record.phase == Phase::Running;
        Ok(!can_be_out || self.game().await?.may_act(seat))
    }

    async fn mark_unreachable_if_playing(&mut self, player: PlayerId) -> Result<(), Error> {
        if let Some(seat) = self.record.seat_of(player)
            && self.is_in_play(seat).await?
        {
            self.mark_unreachable(player);
        }
        Ok(())
    }

    /// Records that the player has no private board, and tells them how to get one if they need it.
    pub(super) fn mark_unreachable(&mut self, player: PlayerId) {
        let (from, needed) =
            (self.record.chat_of(player).place.clone(), self.needs_own_board(player));
        let Some(seat) = self.record.seat_of(player) else { return };
        // A game night has made sure of each direct chat, so one that refuses was closed on
        // purpose.
        let has_links =
            self.app.client(from.platform).is_some_and(|it| it.direct_link("").is_some());
        let needed = needed && !(has_links && self.record.night().is_some());
        let occupant = self.occupant(seat);
        occupant.place = Some(from);
        // A player whose seat the AI holds already has a notice on how to return.
        if needed && occupant.control == Control::Human {
            occupant.notice = Some(Notice::Unreachable);
        }
    }
}

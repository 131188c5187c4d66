//! Handles chats that become unreachable, become reachable again, or change their id.

use turnstone_games::Seat;

use super::{Actor, Error, MatchTx};
use crate::chat::{Chat, Place};
use crate::model::{Control, Match, MatchId, Phase, PlayLocation};
use crate::runtime::App;
use crate::store::{self, Post, Purpose};

/// Where the bot's access may have changed.
#[derive(Clone, Copy)]
pub enum AccessScope<'a> {
    Community(&'a str),
    /// A chat, including all its topics.
    Chat(&'a Place),
}

/// Resends the boards in `at`, even if they are up to date, to test the bot's access. Each match
/// then pauses or resumes according to how the delivery went.
pub async fn check_boards(app: &App, at: AccessScope<'_>) -> Result<(), Error> {
    let mut tx = app.store.read().await?;
    let matches = match at {
        AccessScope::Community(id) => tx.open_matches_touching(id).await?,
        AccessScope::Chat(place) => tx.matches_posted_in(place.platform, &place.chat).await?,
    };
    drop(tx);
    for id in matches {
        let mut match_tx = match MatchTx::lock(app, app.store.write().await?, id).await {
            Err(Error::Broken(_) | Error::NoMatch) => continue,
            match_tx => match_tx?,
        };
        // Post a new board at the bottom of the chat, so that the players see it is back.
        for place in &match_tx.record.lost {
            match_tx.tx.post(id, Purpose::Board, place, match_tx.now).await?;
        }
        match_tx.tx.resend_boards(id, match_tx.now).await?;
        match_tx.commit().await?;
    }
    Ok(())
}

/// Moves a group's data to its new supergroup id. A repeated call moves only the data stored under
/// the old id since the last call.
pub async fn move_group(app: &App, old: &Place, new: &Chat) -> Result<(), Error> {
    let Some(to) = &new.community else { return Ok(()) };
    // A group's community id contains its chat id.
    let from = &to.replace(&new.place.chat, &old.chat);
    let mut tx = app.store.write().await?;
    let mut matches: Vec<MatchId> = tx.matches_touching(from).await?;
    matches.extend(tx.matches_posted_in(old.platform, &old.chat).await?);
    matches.sort_by_key(|id| id.0);
    matches.dedup();
    for id in matches {
        tx = match tx.lock_match(id).await {
            Ok(Some(record)) => {
                let mut match_tx = MatchTx::new(app, tx, record);
                match_tx.relocate(old, new).await?;
                match_tx.save().await?
            }
            Ok(None) | Err(store::Error::Decode(_)) => tx,
            Err(error) => return Err(error.into()),
        };
    }
    tx.move_community(from, to).await?;
    tx.move_chat(old, &new.place).await?;
    tx.commit().await?;
    app.wake();
    Ok(())
}

impl Match {
    /// Whether the turn waits for a player whose chat is unreachable. The clock is stopped
    /// meanwhile.
    pub fn is_stranded(&self) -> bool {
        self.awaited_humans().iter().any(|seat| self.occupants[seat.index()].chat_unreachable)
    }

    pub(super) fn plays_from(&self, seat: Seat, place: &Place) -> bool {
        let occupant = &self.occupants[seat.index()];
        let joined_there = |player| self.chat_of(player).place == *place;
        occupant.member().is_some_and(joined_there) || occupant.place.as_ref() == Some(place)
    }

    /// Whether `place` is the thread that was opened for the match.
    fn is_own_thread(&self, place: &Place) -> bool {
        let joined_there = self.visitors.iter().any(|visitor| visitor.chat.place == *place);
        self.away == Some(PlayLocation::Thread) && *place != self.home.place && !joined_there
    }
}

impl MatchTx<'_> {
    /// Handles a platform's refusal of a post in a shared chat.
    pub async fn chat_refused(&mut self, post: &Post) -> Result<(), Error> {
        let (id, place) = (self.record.id, &post.place);
        let posts = self.tx.posts_of(id).await?;
        let is_current = posts.iter().any(|now| (now.id, now.version) == (post.id, post.version));
        if !is_current {
            // The post has changed or moved since this attempt, so the refusal is out of date.
            return Ok(());
        }
        self.tx.mark_post_clean(post, None, self.now).await?;
        if self.record.is_over() || post.purpose.is_sent_once() {
            self.tx.drop_post(post).await?;
        } else if self.record.phase != Phase::Running || self.record.lost.contains(place) {
            // Nothing to do: an idle lobby closes by itself, and a lost chat is already handled.
        } else if post.purpose != Purpose::Board {
            self.tx.resend_boards(id, self.now).await?;
        } else if self.record.is_own_thread(place) {
            self.record.away = None;
            self.relocate(place, &self.record.home.clone()).await?;
        } else {
            self.record.lost.push(place.clone());
            self.tx.resend_boards(id, self.now).await?;
            for (seat, occupant) in self.record.clone().seats() {
                if occupant.control == Control::Human && self.record.plays_from(seat, place) {
                    let occupant = self.occupant(seat);
                    (occupant.chat_unreachable, occupant.notice) = (true, None);
                }
            }
            self.redraw();
        }
        Ok(())
    }

    /// Handles a board's delivery to `place`. If the chat was lost, its players resume.
    pub async fn chat_reached(&mut self, place: &Place) -> Result<(), Error> {
        if !self.record.lost.contains(place) {
            return Ok(());
        }
        self.record.lost.retain(|lost| lost != place);
        self.lock_members().await?;
        for (seat, occupant) in
            self.record.clone().seats().filter(|(_, occupant)| occupant.chat_unreachable)
        {
            let is_cut_off = self.record.lost.iter().any(|it| self.record.plays_from(seat, it));
            // A player who has since started another live match stays stranded until they tap.
            if let Some(player) = occupant.player.filter(|_| !is_cut_off)
                && !self.is_busy(player).await?
            {
                self.unstrand(seat);
            }
        }
        self.touch();
        Ok(())
    }

    /// Clears the seat's `chat_unreachable` flag, and restarts the turn's clock if the turn was blocked.
    pub(super) fn unstrand(&mut self, seat: Seat) {
        if self.record.is_stranded() {
            self.reset_clock();
        }
        self.occupant(seat).chat_unreachable = false;
        self.redraw();
    }

    /// Moves the actor's board to their current chat, if the board's chat is lost and on the same
    /// server. Returns whether it moved.
    pub(super) async fn replace_lost_board(&mut self, actor: Actor<'_>) -> Result<bool, Error> {
        let (from, here) = (self.record.chat_of(actor.player.id).clone(), actor.chat);
        let can_move = self.record.lost.contains(&from.place) && from.community == here.community;
        if can_move {
            self.relocate(&from.place, here).await?;
        }
        Ok(can_move)
    }

    /// Moves the match's posts, and every reference in its record, from `old` to `new`.
    async fn relocate(&mut self, old: &Place, new: &Chat) -> Result<(), Error> {
        let record = &mut self.record;
        record.thread_of.take_if(|_| record.home.place == *old);
        let visitors = record.visitors.iter_mut().map(|visitor| &mut visitor.chat);
        let partner = record.partner.iter_mut().map(|partner| &mut partner.chat);
        for chat in
            visitors.chain(partner).chain([&mut record.home]).filter(|chat| chat.place == *old)
        {
            chat.clone_from(new);
        }
        let places = record.occupants.iter_mut().filter_map(|occupant| occupant.place.as_mut());
        for place in places.chain(&mut record.lost).filter(|place| **place == *old) {
            place.clone_from(&new.place);
        }
        for post in self.tx.posts_of(record.id).await?.iter().filter(|post| post.place == *old) {
            self.tx.drop_post(post).await?;
            self.tx.post(record.id, post.purpose, &new.place, self.now).await?;
        }
        Ok(())
    }
}

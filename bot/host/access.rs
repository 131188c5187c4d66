//! Chats that the bot loses, gets back, or finds under a new id.

use turnstone_games::Seat;

use super::{Actor, Error, MatchTx};
use crate::chat::{Chat, Place};
use crate::model::{Away, Control, Match, MatchId, Phase};
use crate::runtime::App;
use crate::store::{self, Post, Purpose};

/// Where the bot's access may have changed.
#[derive(Clone, Copy)]
pub enum AccessScope<'a> {
    Community(&'a str),
    /// With all its topics.
    Chat(&'a Place),
}

/// Has the boards there sent even if they are up to date, which shows whether they can be. A match
/// then pauses or goes on as it does after any delivery.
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
        // At the bottom of the chat, where its players will see that it is back.
        for place in &match_tx.record.lost {
            match_tx.tx.post(id, Purpose::Board, place, match_tx.now).await?;
        }
        match_tx.tx.resend_boards(id, match_tx.now).await?;
        match_tx.commit().await?;
    }
    Ok(())
}

/// Gives a group's all to the supergroup that it has become. A second call moves only what has
/// come to name the old one since.
pub async fn move_group(app: &App, old: &Place, new: &Chat) -> Result<(), Error> {
    let Some(to) = &new.community else { return Ok(()) };
    // A group is a community of its own, whose id is made from the chat's.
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
    /// Whether a player is awaited who may have no board to answer on. No clock runs meanwhile.
    pub fn is_stranded(&self) -> bool {
        self.awaited_humans().iter().any(|seat| self.occupants[seat.index()].stranded)
    }

    pub(super) fn plays_from(&self, seat: Seat, place: &Place) -> bool {
        let occupant = &self.occupants[seat.index()];
        let joined_there = |player| self.chat_of(player).place == *place;
        occupant.member().is_some_and(joined_there) || occupant.place.as_ref() == Some(place)
    }

    /// Whether it is the thread that was opened for the match.
    fn is_own_thread(&self, place: &Place) -> bool {
        let joined_there = self.visitors.iter().any(|visitor| visitor.chat.place == *place);
        self.away == Some(Away::Thread) && *place != self.home.place && !joined_there
    }
}

impl MatchTx<'_> {
    /// The platform would not take a message in a shared chat.
    pub async fn chat_refused(&mut self, post: &Post) -> Result<(), Error> {
        let (id, place) = (self.record.id, &post.place);
        let posts = self.tx.posts_of(id).await?;
        let is_current = posts.iter().any(|now| (now.id, now.version) == (post.id, post.version));
        if !is_current {
            // It is to be tried again, or has moved.
            return Ok(());
        }
        self.tx.settle_post(post, None, self.now).await?;
        if self.record.is_over() || matches!(post.purpose, Purpose::Ping | Purpose::Report(_)) {
            self.tx.drop_post(post).await?;
        } else if self.record.phase != Phase::Running || self.record.lost.contains(place) {
            // A lobby closes by itself, and a lost chat has had its effect.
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
                    (occupant.stranded, occupant.notice) = (true, None);
                }
            }
            self.redraw();
        }
        Ok(())
    }

    /// A board has got through to this place.
    pub async fn chat_reached(&mut self, place: &Place) -> Result<(), Error> {
        if !self.record.lost.contains(place) {
            return Ok(());
        }
        self.record.lost.retain(|lost| lost != place);
        self.lock_members().await?;
        for (seat, occupant) in
            self.record.clone().seats().filter(|(_, occupant)| occupant.stranded)
        {
            let is_cut_off = self.record.lost.iter().any(|it| self.record.plays_from(seat, it));
            // Whoever has begun another live match since is waited for until they tap.
            if let Some(player) = occupant.player.filter(|_| !is_cut_off)
                && !self.is_busy(player).await?
            {
                self.unstrand(seat);
            }
        }
        self.touch();
        Ok(())
    }

    /// The turn that waited for them begins afresh.
    pub(super) fn unstrand(&mut self, seat: Seat) {
        if self.record.is_stranded() {
            self.reset_clock();
        }
        self.occupant(seat).stranded = false;
        self.redraw();
    }

    /// Moves the board that the actor played on to their chat, if it is lost and on this server.
    pub(super) async fn replace_lost_board(&mut self, actor: Actor<'_>) -> Result<bool, Error> {
        let (from, here) = (self.record.chat_of(actor.player.id).clone(), actor.chat);
        let may = self.record.lost.contains(&from.place) && from.community == here.community;
        if may {
            self.relocate(&from.place, here).await?;
        }
        Ok(may)
    }

    /// Whatever of the match was in one place is in the other from now on.
    async fn relocate(&mut self, old: &Place, new: &Chat) -> Result<(), Error> {
        let record = &mut self.record;
        record.thread_of.take_if(|_| record.home.place == *old);
        let visitors = record.visitors.iter_mut().map(|visitor| &mut visitor.chat);
        for chat in visitors.chain([&mut record.home]).filter(|chat| chat.place == *old) {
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

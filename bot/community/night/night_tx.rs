//! One locked night, and the single place where changes to it are stored and shown.

use strum::IntoStaticStr;

use super::schedule::MOST_REMINDERS;
use crate::chat::Chat;
use crate::host::Error;
use crate::model::night::{Attendance, Night, Stage};
use crate::model::{Bulletin, NightId, NightPost, PlayerId};
use crate::runtime::App;
use crate::settings;
use crate::store::{Attendee, Circle, Tx};
use crate::time::SECOND;

/// How long a change waits before it is shown, so that a burst of them costs one edit.
const EDIT_DELAY: i64 = 2 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "night-refused-")]
pub enum NightRefusal {
    Banned,
    Duplicate,
    Full,
    /// A knockout takes nobody once its bracket is drawn, and has no sitting out.
    Knockout,
    /// Nobody can sit out before the check-in.
    NotBegun,
    NotJoined,
    NotOpen,
    Over,
    Started,
    TooFew,
    TooMany,
}

pub struct NightTx<'a> {
    pub(super) app: &'a App,
    pub tx: Tx,
    pub(super) now: i64,
    pub night: Night,
    before: Night,
    pub(super) attendees: Vec<Attendee>,
    pub circle: Circle,
    /// The home chat, and then the partner's unless it has turned the night's game off.
    pub(super) chats: Vec<Chat>,
}

impl<'a> NightTx<'a> {
    /// Fails with `Error::NoMatch` if there is no such night.
    pub async fn lock(app: &'a App, mut tx: Tx, id: NightId) -> Result<Self, Error> {
        let night = tx.lock_night(id).await?.ok_or(Error::NoMatch)?;
        let (attendees, circle) = (tx.attendees(id).await?, tx.circle(night.community()).await?);
        let mut chats = vec![night.home.clone()];
        if let Some(partner) = &circle.partner {
            let (theirs, game) = (tx.settings_in(partner).await?, night.plan.game.as_ref());
            chats.extend(
                game.is_none_or(|game| settings::is_enabled(&theirs, game))
                    .then(|| partner.clone()),
            );
        }
        let (now, before) = (app.clock.now(), night.clone());
        let mut night_tx = Self { app, tx, now, night, before, attendees, circle, chats };
        night_tx.remove_outsiders().await?;
        Ok(night_tx)
    }

    /// Takes out the entrants who have since been banned, forgotten or unpaired.
    async fn remove_outsiders(&mut self) -> Result<(), Error> {
        let banned = self.tx.banned_attendees(self.night.id, &self.circle).await?;
        for number in 0..self.night.play.entrants.len() {
            let belongs = |it: &Attendee| {
                !banned.contains(&it.player) && self.chat_of(&it.community).is_some()
            };
            if self.night.is_open() && !self.attendee(number).is_some_and(belongs) {
                self.night.play.entrants[number].attendance = Attendance::Removed;
            }
        }
        Ok(())
    }

    pub(super) fn attendee(&self, number: usize) -> Option<&Attendee> {
        self.attendees.iter().find(|attendee| attendee.number == number)
    }

    pub fn attendee_of(&self, player: PlayerId) -> Option<&Attendee> {
        self.attendees.iter().find(|attendee| attendee.player == player)
    }

    /// The chat in which a community is shown the night. `None` if it is not.
    pub fn chat_of(&self, community: &str) -> Option<&Chat> {
        self.chats.iter().find(|chat| chat.community.as_deref() == Some(community))
    }

    /// Posts a message in each of the night's chats that lacks it.
    pub(super) async fn post(&mut self, post: NightPost) -> Result<(), Error> {
        for chat in &self.chats {
            self.tx.post_bulletin(Bulletin::Night(self.night.id, post), chat, self.now).await?;
        }
        Ok(())
    }

    /// Brings an entrant's private status up to date. `message` is an existing message to edit.
    pub(super) async fn show_seat(
        &mut self,
        number: usize,
        message: Option<&str>,
    ) -> Result<(), Error> {
        let Some(Attendee { player, community, private_chat: Some(place), .. }) =
            self.attendee(number).cloned()
        else {
            return Ok(());
        };
        let (seat, chat) = (
            Bulletin::Night(self.night.id, NightPost::Seat),
            Chat { place, community: Some(community) },
        );
        Ok(self.tx.post_bulletin_for(player, seat, &chat, message, self.now).await?)
    }

    /// Moves a message to the bottom of its chats. With a `reader`, that player's own.
    pub(super) async fn repost(
        &mut self,
        post: NightPost,
        reader: Option<PlayerId>,
    ) -> Result<(), Error> {
        Ok(self.tx.repost_bulletin(Bulletin::Night(self.night.id, post), reader, self.now).await?)
    }

    pub async fn commit(self) -> Result<(), Error> {
        let app = self.app;
        self.save().await?.commit().await?;
        app.wake();
        Ok(())
    }

    /// Stores the changes, and leaves the transaction open.
    pub(super) async fn save(mut self) -> Result<Tx, Error> {
        if self.night != self.before {
            self.tx.save_night(&self.night).await?;
        }
        if (Night { wake_at: self.before.wake_at, ..self.night.clone() }) != self.before {
            self.mark_shared_posts().await?;
            self.update_seats().await?;
        }
        Ok(self.tx)
    }

    async fn mark_shared_posts(&mut self) -> Result<(), Error> {
        let (before, now) = (self.before.play.stage, self.night.play.stage);
        let mut posts = vec![NightPost::Standings];
        posts.extend((before != Stage::Running || now != before).then_some(NightPost::Card));
        posts.extend((0..MOST_REMINDERS).filter(|_| now != before).map(NightPost::Reminder));
        for post in posts {
            let bulletin = Bulletin::Night(self.night.id, post);
            self.tx.mark_bulletin_dirty(bulletin, None, self.now, self.now + EDIT_DELAY).await?;
        }
        Ok(())
    }

    /// A new result moves an entrant's status below the table that it came from. Being seated
    /// changes nothing, so that the table's board is the only message that they wait for.
    async fn update_seats(&mut self) -> Result<(), Error> {
        let is_news_to_all = self.night.starts_at != self.before.starts_at
            && self.night.play.stage != Stage::Running
            || self.night.is_open() != self.before.is_open();
        for Attendee { number, player, .. } in self.attendees.clone() {
            let (before, now) =
                (self.before.play.entrants.get(number), &self.night.play.entrants[number]);
            let has_result =
                self.before.play.is_at_a_table(number) && !self.night.play.is_at_a_table(number);
            let has_changed = before.is_none_or(|before| before.attendance != now.attendance);
            if has_result || has_changed || (is_news_to_all && now.attendance.is_in()) {
                self.show_seat(number, None).await?;
            }
            if has_result {
                self.repost(NightPost::Seat, Some(player)).await?;
            }
        }
        Ok(())
    }
}

/// Brings the open nights of these communities up to date with a ban, or with a change of pairs.
pub async fn refresh_nights_in(app: &App, circle: &Circle) -> Result<(), Error> {
    let nights = app.store.read().await?.open_nights(circle).await?;
    refresh_nights(app, nights).await
}

/// Takes whoever no longer belongs out of these nights, and redraws their messages.
pub async fn refresh_nights(app: &App, nights: Vec<Night>) -> Result<(), Error> {
    for night in nights {
        let mut night_tx = NightTx::lock(app, app.store.write().await?, night.id).await?;
        let is_running = night_tx.night.play.stage == Stage::Running;
        if night_tx.night.is_open() {
            night_tx.post(if is_running { NightPost::Standings } else { NightPost::Card }).await?;
        }
        for post in [NightPost::Card, NightPost::Standings] {
            night_tx
                .tx
                .mark_bulletin_dirty(Bulletin::Night(night.id, post), None, night_tx.now, 0)
                .await?;
        }
        night_tx.night.wake_at = night_tx.night.wake_at.map(|_| 0);
        night_tx.commit().await?;
    }
    Ok(())
}

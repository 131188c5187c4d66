//! Joining a night, checking in, sitting out and leaving.

use super::{NightRefusal, NightTx};
use crate::chat::Place;
use crate::host::Error;
use crate::model::night::{Attendance, Entrant, Format, Stage};
use crate::model::{NightPost, PlayerId};
use crate::store::Attendee;
use crate::time::unix_now;

pub const MOST_ENTRANTS: usize = 128;
/// Those who leave keep their numbers, so a night also has a limit on all who ever joined.
const MOST_NUMBERS: usize = 4 * MOST_ENTRANTS;

impl NightTx<'_> {
    /// Enters a player from one of the night's communities. It takes [`Self::arrive`] to check in.
    pub async fn join(
        &mut self,
        player: PlayerId,
        community: &str,
    ) -> Result<Result<(), NightRefusal>, Error> {
        let known = self.attendee_of(player).cloned();
        let play = &mut self.night.play;
        let number = known.as_ref().map_or(play.entrants.len(), |attendee| attendee.number);
        let was_in = play.entrants.get(number).is_some_and(|entrant| entrant.attendance.is_in());
        let is_full =
            play.numbers(Attendance::is_in).len() >= MOST_ENTRANTS || number >= MOST_NUMBERS;
        let is_drawn_out =
            play.bracket.as_ref().is_some_and(|it| it.rounds_short(number).is_none());
        let refusal = match () {
            () if !self.night.is_open() => Some(NightRefusal::Over),
            () if self.tx.is_banned_in(&self.circle, player).await? => Some(NightRefusal::Banned),
            () if is_drawn_out => Some(NightRefusal::Knockout),
            () => (is_full && !was_in).then_some(NightRefusal::Full),
        };
        if let Some(refusal) = refusal {
            return Ok(Err(refusal));
        }
        let entrants = &mut self.night.play.entrants;
        entrants.resize(entrants.len().max(number + 1), Entrant::default());
        if entrants[number].attendance != Attendance::Present {
            entrants[number].attendance = Attendance::Coming;
        }
        // A linked player who comes back from the other platform needs a private chat there.
        let private_chat =
            known.filter(|it| it.community == community).and_then(|it| it.private_chat);
        self.save_attendee(Attendee {
            number,
            player,
            community: community.to_owned(),
            private_chat,
        })
        .await?;
        Ok(Ok(()))
    }

    /// Notes that the bot can write to an entrant in `place`, and shows their status there. Once
    /// check-in is open, that checks them in. `message` is an existing message to edit.
    pub async fn arrive(
        &mut self,
        player: PlayerId,
        place: &Place,
        message: Option<&str>,
    ) -> Result<(), Error> {
        let Some(attendee) = self.attendee_of(player).cloned() else { return Ok(()) };
        let number = attendee.number;
        self.save_attendee(Attendee { private_chat: Some(place.clone()), ..attendee }).await?;
        let (night, now) = (&mut self.night, self.now);
        let entrant = &mut night.play.entrants[number];
        let is_check_in_open = matches!(night.play.stage, Stage::CheckIn | Stage::Running);
        if entrant.attendance == Attendance::Coming && is_check_in_open {
            (entrant.attendance, entrant.free_at) = (Attendance::Present, now);
            night.wake_at = night.wake_at.map(|_| now);
            // A night that is past its time is waiting for a second player.
            if night.starts_at.is_some_and(|at| at <= unix_now()) {
                night.due_at = night.due_at.map(|due_at| due_at.min(unix_now()));
            }
        }
        self.show_seat(number, message).await
    }

    /// Moves an entrant's status to the bottom of their private chat.
    pub async fn bring_seat_down(&mut self, player: PlayerId) -> Result<(), Error> {
        self.repost(NightPost::Seat, Some(player)).await
    }

    /// Stops seating an entrant. A table that they are at plays on.
    pub fn withdraw(
        &mut self,
        player: PlayerId,
        attendance: Attendance,
    ) -> Result<(), NightRefusal> {
        let number = self.attendee_of(player).ok_or(NightRefusal::NotJoined)?.number;
        let (is_open, is_knockout) =
            (self.night.is_open(), self.night.plan.format == Format::Knockout);
        let is_planned = self.night.play.stage == Stage::Planned;
        let entrant = &mut self.night.play.entrants[number];
        match () {
            () if !is_open => return Err(NightRefusal::Over),
            () if attendance == Attendance::SittingOut && is_knockout => {
                return Err(NightRefusal::Knockout);
            }
            () if !entrant.attendance.is_in() => return Err(NightRefusal::NotJoined),
            () if attendance == Attendance::SittingOut && is_planned => {
                return Err(NightRefusal::NotBegun);
            }
            () => entrant.attendance = attendance,
        }
        self.night.wake_at = self.night.wake_at.map(|_| self.now);
        Ok(())
    }

    async fn save_attendee(&mut self, attendee: Attendee) -> Result<(), Error> {
        self.tx.save_attendee(self.night.id, &attendee).await?;
        self.attendees.retain(|it| it.number != attendee.number);
        self.attendees.push(attendee);
        Ok(())
    }
}

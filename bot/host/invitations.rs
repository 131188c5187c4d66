//! Seats that a lobby keeps for invited players.

use super::{Actor, Error, MatchTx, Refusal};
use crate::model::{Guest, Match, Phase, PlayerId};

impl Match {
    pub(super) fn is_invitation_for(&self, guest: &Guest, actor: Actor<'_>) -> bool {
        match guest {
            Guest::Player(player) => *player == actor.player.id,
            // On another platform the same @name is someone else.
            Guest::Handle(handle) => {
                actor.chat.place.platform == self.home.place.platform
                    && actor.player.handle.as_ref() == Some(handle)
            }
        }
    }

    /// The invited players who have not joined yet.
    pub fn awaited_guests(&self) -> impl Iterator<Item = &Guest> {
        let is_seated = |it: &Guest| matches!(it, Guest::Player(it) if self.seat_of(*it).is_some());
        self.guests.iter().filter(move |guest| !is_seated(guest))
    }

    /// Whether the lobby starts automatically once its guests have joined. It does not if anyone
    /// has dropped out, since the AI would take that seat without the host's consent.
    pub fn starts_when_guests_join(&self) -> bool {
        let is_whole =
            self.declined.is_empty() && self.removed.is_empty() && !self.lacks_a_player();
        !self.guests.is_empty() && is_whole
    }

    /// Whether a Start by this player would begin the match without someone who is invited.
    pub fn would_replace_guests(&self, starter: PlayerId) -> bool {
        // A rated match cannot start without its guests at all.
        let may_start = self.phase == Phase::Lobby && self.host == starter && !self.is_rated();
        may_start && self.awaited_guests().next().is_some()
    }

    /// Withdraws an invitation. If it was the last, locks the lobby so that it does not open to
    /// all.
    pub(super) fn withdraw_invitation(&mut self, guest: &Guest) {
        let had_guests = !self.guests.is_empty();
        self.guests.retain(|it| it != guest);
        self.locked |= had_guests && self.guests.is_empty();
    }
}

impl MatchTx<'_> {
    pub fn decline(&mut self, actor: Actor<'_>) -> Result<(), Error> {
        let record = &mut self.record;
        if record.phase != Phase::Lobby {
            return Err(Refusal::LobbyGone.into());
        }
        let guest = record.guests.iter().find(|it| record.is_invitation_for(it, actor)).cloned();
        record.withdraw_invitation(&guest.ok_or(Refusal::NotInvited)?);
        record.declined.push(actor.player.id);
        match record.seat_of(actor.player.id) {
            Some(seat) => self.leave_lobby(seat),
            None => self.touch(),
        }
        Ok(())
    }
}

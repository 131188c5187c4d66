//! The changes that a lobby's host can make before the match starts.

use turnstone_games::{Level, Seat};
use turnstone_render::Lang;

use super::{Actor, Error, MatchTx, Refusal};
use crate::game_api::Choices;
use crate::model::{CloseReason, Guest, Match, Occupant, Pace, Phase, PlayerId};

impl MatchTx<'_> {
    pub(super) fn leave_lobby(&mut self, seat: Seat) {
        let left = self.record.occupants.remove(seat.index()).player;
        let next_host = self.record.members().next();
        match next_host {
            None => self.end(Phase::Closed(CloseReason::EveryoneLeft)),
            Some(next_host) if left == Some(self.record.host) => {
                self.record.host = next_host;
                self.record.guests.clear();
            }
            Some(_) => {}
        }
        self.count_down(true);
        self.touch();
    }

    /// Adds an AI. `seated` is the occupant count when the button was drawn, so a double tap adds
    /// only one.
    pub fn add_ai(&mut self, actor: Actor<'_>, level: Level, seated: usize) -> Result<(), Error> {
        self.as_host(actor)?;
        if self.record.is_full() {
            return Err(Refusal::LobbyFull.into());
        }
        if self.record.is_rated() {
            return Err(Refusal::RatedNeedsPeople.into());
        }
        if self.record.occupants.len() != seated {
            return Err(Refusal::LobbyChanged.into());
        }
        self.record.occupants.push(Occupant::ai(level));
        self.record.vacated.clear();
        self.count_down(false);
        Ok(())
    }

    /// Removes an occupant. `who` is the seat's player when the button was drawn, or `None` for an
    /// AI.
    pub fn remove(
        &mut self,
        actor: Actor<'_>,
        seat: Seat,
        who: Option<PlayerId>,
    ) -> Result<(), Error> {
        self.as_host(actor)?;
        if self.record.occupants.get(seat.index()).is_none_or(|occupant| occupant.player != who) {
            return Err(Refusal::LobbyChanged.into());
        }
        if let Some(player) = who {
            self.record.removed.push(player);
            self.record.withdraw_invitation(&Guest::Player(player));
        }
        let place = self.record.removable_seats().iter().position(|it| *it == Some(seat));
        self.record.vacated.extend(place);
        self.record.vacated.sort_unstable();
        self.leave_lobby(seat);
        Ok(())
    }

    pub fn set_pace(&mut self, actor: Actor<'_>, pace: Pace) -> Result<(), Error> {
        if self.as_host(actor)?.is_rated() && pace == Pace::Free {
            return Err(Refusal::RatedNeedsClock.into());
        }
        self.record.pace = Some(pace);
        Ok(())
    }

    pub fn set_mode(&mut self, actor: Actor<'_>, number: usize) -> Result<(), Error> {
        let mode = self.dyn_game()?.info().lobby.modes.get(number);
        let mode = mode.ok_or(Refusal::UnknownButton)?;
        self.as_host(actor)?.mode = (*mode).to_owned();
        Ok(())
    }

    /// Applies the mode options in `words`, if any, and returns the updated card of options.
    pub async fn choose(
        &mut self,
        actor: Actor<'_>,
        words: &[&str],
        card_lang: Lang,
    ) -> Result<Choices, Error> {
        let game = self.as_host(actor)?.dyn_game()?;
        let host = self.tx.profile(self.record.mode_owner(), game.id()).await?;
        let mode = game.choose(&self.record.mode, words, &host, actor.lang);
        self.record.mode = mode.map_err(Error::explained)?;
        let (most, record) = (*self.record.seat_range().end(), &mut self.record);
        if record.occupants.len() > most {
            return Err(Refusal::ModeNoRoom(most).into());
        }
        if record.is_rated() {
            record.occupants.retain(|occupant| occupant.player.is_some());
            record.pace.take_if(|pace| *pace == Pace::Free);
        }
        let choices = game.choices(&self.record.mode, &host, card_lang);
        choices.ok_or(Refusal::UnknownButton.into())
    }

    /// Locks or unlocks the lobby. Invitations are dropped, so an unlocked challenge is open to
    /// all.
    pub fn set_locked(&mut self, actor: Actor<'_>, locked: bool) -> Result<(), Error> {
        let record = self.as_host(actor)?;
        record.locked = locked;
        record.guests.clear();
        Ok(())
    }

    pub async fn start(&mut self, actor: Actor<'_>) -> Result<(), Error> {
        self.as_host(actor)?;
        actor.require_permissions()?;
        self.start_for(actor).await
    }

    fn as_host(&mut self, actor: Actor<'_>) -> Result<&mut Match, Error> {
        if self.record.phase != Phase::Lobby {
            return Err(Refusal::LobbyGone.into());
        }
        if self.record.host != actor.player.id {
            return Err(Refusal::HostOnly.into());
        }
        self.touch();
        Ok(&mut self.record)
    }
}

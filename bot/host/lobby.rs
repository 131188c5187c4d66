//! What the host can do to a lobby before the start.

use turnstone_games::{Level, Seat};

use super::{Closure, Error, Guest, Match, MatchTx, Occupant, Pace, Phase};
use crate::caller::Caller;
use crate::games::Choices;
use crate::store::PlayerId;
use crate::words::refuse;

impl MatchTx<'_> {
    pub(super) fn leave_lobby(&mut self, seat: Seat) {
        let left = self.record.occupants.remove(seat.index()).player;
        let heir = self.record.members().next();
        match heir {
            None => self.end(Phase::Closed(Closure::EveryoneLeft)),
            Some(heir) if left == Some(self.record.host) => {
                self.record.host = heir;
                self.record.guests.clear();
            }
            Some(_) => {}
        }
        self.count_down(true);
        self.touch();
    }

    /// `seated` is how many the button saw, so that a double tap adds one.
    pub fn add_ai(
        &mut self,
        caller: &Caller<'_>,
        level: Level,
        seated: usize,
    ) -> Result<(), Error> {
        self.as_host(caller)?;
        if self.record.is_full() {
            return Err(refuse!(caller.lang, "lobby-full"));
        }
        if self.record.is_rated() {
            return Err(refuse!(caller.lang, "rated-needs-people"));
        }
        if self.record.occupants.len() != seated {
            return Err(refuse!(caller.lang, "lobby-changed"));
        }
        self.record.occupants.push(Occupant::ai(level));
        self.count_down(false);
        Ok(())
    }

    /// `who` is the player that the button saw in the seat, or `None` for an AI.
    pub fn remove(
        &mut self,
        caller: &Caller<'_>,
        seat: Seat,
        who: Option<PlayerId>,
    ) -> Result<(), Error> {
        self.as_host(caller)?;
        if self.record.occupants.get(seat.index()).is_none_or(|occupant| occupant.player != who) {
            return Err(refuse!(caller.lang, "lobby-changed"));
        }
        if let Some(player) = who {
            self.record.removed.push(player);
            self.record.withdraw_invitation(&Guest::Player(player));
        }
        self.leave_lobby(seat);
        Ok(())
    }

    pub fn set_pace(&mut self, caller: &Caller<'_>, pace: Pace) -> Result<(), Error> {
        if self.as_host(caller)?.is_rated() && pace == Pace::Free {
            return Err(refuse!(caller.lang, "rated-needs-clock"));
        }
        self.record.pace = Some(pace);
        Ok(())
    }

    pub fn set_mode(&mut self, caller: &Caller<'_>, number: usize) -> Result<(), Error> {
        let mode = self.dyn_game()?.lobby().modes.get(number);
        let mode = mode.ok_or_else(|| refuse!(caller.lang, "unknown-button"))?;
        self.as_host(caller)?.mode = (*mode).to_owned();
        Ok(())
    }

    /// Applies the host's words, if any, and returns what is then chosen.
    pub async fn choose(&mut self, caller: &Caller<'_>, words: &[&str]) -> Result<Choices, Error> {
        let game = self.as_host(caller)?.dyn_game()?;
        let host = self.tx.profile(self.record.mode_owner(), game.id()).await?;
        let mode = game.choose(&self.record.mode, words, &host, caller.lang);
        self.record.mode = mode.map_err(Error::Refused)?;
        let (most, record) = (*self.record.seat_range().end(), &mut self.record);
        if record.occupants.len() > most {
            return Err(refuse!(caller.lang, "mode-no-room", count = most));
        }
        if record.is_rated() {
            record.occupants.retain(|occupant| occupant.player.is_some());
            record.pace.take_if(|pace| *pace == Pace::Free);
        }
        let choices = game.choices(&self.record.mode, &host, caller.card_lang);
        choices.ok_or_else(|| refuse!(caller.lang, "unknown-button"))
    }

    /// Unlocking a challenge opens it to everyone.
    pub fn set_locked(&mut self, caller: &Caller<'_>, locked: bool) -> Result<(), Error> {
        let record = self.as_host(caller)?;
        record.locked = locked;
        record.guests.clear();
        Ok(())
    }

    pub async fn start(&mut self, caller: &Caller<'_>) -> Result<(), Error> {
        self.as_host(caller)?;
        caller.require_permissions()?;
        self.start_for(caller).await
    }

    fn as_host(&mut self, caller: &Caller<'_>) -> Result<&mut Match, Error> {
        if self.record.phase != Phase::Lobby {
            return Err(refuse!(caller.lang, "lobby-gone"));
        }
        if self.record.host != caller.player.id {
            return Err(refuse!(caller.lang, "host-only"));
        }
        self.touch();
        Ok(&mut self.record)
    }
}

//! What a seated player can do once the match runs.

use turnstone_games::Seat;

use super::timers::MISSES_TO_LOSE_SEAT;
use super::{Actor, Error, MatchTx, Refusal};
use crate::game_api::{DynMatch, Intent, Sides};
use crate::model::{CloseReason, Control, LogEntry, Match, Notice, Occupant, Pace, Phase};

/// The outcome of a tap or a typed move. The caller must commit for every variant.
#[derive(Debug, PartialEq)]
pub enum TapResult {
    Applied,
    /// The tap made no move, but took the player's seat back from the AI.
    SeatReclaimed,
    Declined(Refusal),
    /// A message from the game for the player. The board is unchanged.
    Note(String),
}

impl MatchTx<'_> {
    /// Plays a button drawn for `prompt`, or a typed move if `prompt` is `None`. Even a declined
    /// tap shows that the player is present, so the caller commits whatever the result.
    pub async fn play(
        &mut self,
        actor: Actor<'_>,
        prompt: Option<u32>,
        code: &str,
    ) -> Result<TapResult, Error> {
        let (lang, player) = (actor.lang, actor.player.id);
        if prompt.is_some() && self.record.phase == Phase::Lobby {
            self.record.member_seat(actor)?;
            return self.correct_boards().await;
        }
        let seat = self.running_seat(actor)?;
        if prompt.is_none() && self.record.is_paused() && self.record.has_views() {
            return Err(Refusal::ResumeFirst.into());
        }
        let was_away = self.mark_present(actor, seat).await?;
        let decline =
            |why| if was_away { TapResult::SeatReclaimed } else { TapResult::Declined(why) };
        let Some(turn) = self.record.turn.clone() else { return Ok(decline(Refusal::MatchOver)) };
        if prompt.is_some_and(|prompt| prompt > turn.prompt) {
            return self.correct_boards().await;
        }
        if prompt.is_some_and(|prompt| prompt != turn.prompt)
            && (was_away || !self.game().await?.outlasts_prompt(code))
        {
            return Ok(decline(Refusal::StaleButton));
        }
        // Team games have no turn order, so there the game explains its own refusals.
        if self.record.sides() != Sides::Team && !self.game().await?.may_act(seat) {
            return Ok(decline(if self.record.is_secret() {
                Refusal::YouAreOut
            } else if self.record.pace() == Pace::Free && self.record.members().count() > 1 {
                Refusal::NotYourTurnFree
            } else {
                Refusal::NotYourTurn
            }));
        }

        let hint = self.current_hint(seat).await?;
        let reckless = self.reckless_actions(seat).await?;
        let deaths = if reckless.is_empty() { 0 } else { self.game().await?.deaths(seat).count };
        let mut draft = self.occupant(seat).draft.clone();
        let stored = self.tx.profile(player, &self.record.game).await?;
        if self.record.night().is_none()
            && let Some(amount) = self.game().await?.update_funds(seat, &stored)
        {
            self.record_input(LogEntry::Funds { seat, amount });
        }
        let mut profile = stored.clone();
        let tapped = self.game().await?.tap(seat, code, &mut draft, &mut profile, lang);
        if profile != stored {
            self.lock_members().await?;
            if self.tx.profile(player, &self.record.game).await? == stored {
                self.tx.set_profile(player, &self.record.game, &profile).await?;
            }
        }
        let kept = if matches!(tapped, Intent::Act(_)) { String::new() } else { draft };

        let mut answer = TapResult::Applied;
        match tapped {
            Intent::Unknown if prompt.is_some() => return Ok(self.forged(actor)),
            Intent::Unknown => return Err(Refusal::UnknownButton.into()),
            Intent::Say(text) => answer = TapResult::Note(text),
            Intent::Redraw => self.redraw(),
            Intent::Act(action) | Intent::ActOnPage(action) => {
                let occupant = self.occupant(seat);
                occupant.awards.clear();
                occupant.notice = None;
                occupant.conduct.missed = 0;
                occupant.conduct.deaths_before_reckless_move =
                    reckless.contains(&action).then_some(deaths);
                if let (Some(given), Some(hint)) = (&mut occupant.hints, hint) {
                    given.push(hint.to_owned());
                }
                self.record_input(LogEntry::Act { seat, action, by_ai: false });
                if turn.waiting.contains(&seat) && !self.record.awaited_humans().contains(&seat) {
                    self.apply_last_call(turn.number)?;
                }
            }
        }
        self.occupant(seat).draft = kept;
        self.tapped = Some(seat);
        Ok(answer)
    }

    /// Handles a tap on a board that is ahead of the stored match, as after a backup is restored.
    /// The stored digests are then wrong too, so every board is resent.
    async fn correct_boards(&mut self) -> Result<TapResult, Error> {
        self.tx.resend_boards(self.record.id, self.now).await?;
        self.tx.resend_own_posts(self.record.id, self.now).await?;
        Ok(TapResult::Declined(Refusal::BoardAhead))
    }

    async fn current_hint(&mut self, seat: Seat) -> Result<Option<&'static str>, Error> {
        let occupant = self.occupant(seat).clone();
        Ok(occupant.hint(self.game().await?, seat))
    }

    pub async fn come_back(&mut self, actor: Actor<'_>) -> Result<(), Error> {
        let seat = self.running_seat(actor)?;
        self.mark_present(actor, seat).await.map(drop)
    }

    /// Like `come_back`, but ignores a refusal. It serves buttons that also work without a seat.
    pub async fn attend_if_free(&mut self, actor: Actor<'_>) -> Result<(), Error> {
        match self.come_back(actor).await {
            Err(Error::Refused(_)) => Ok(()),
            other => other,
        }
    }

    /// Marks the seat's player as present. Returns whether they took the seat back from the AI.
    pub(super) async fn mark_present(
        &mut self,
        actor: Actor<'_>,
        seat: Seat,
    ) -> Result<bool, Error> {
        let was_held = self.occupant(seat).control == Control::Held;
        if was_held {
            self.lock_members().await?;
            self.require_free(actor, actor.player.id).await?;
            if self.record.is_paused() {
                self.reset_clock();
                self.recall_team().await?;
            }
        }
        if self.occupant(seat).chat_unreachable {
            self.lock_members().await?;
            self.require_free(actor, actor.player.id).await?;
            self.unstrand(seat);
        }
        if was_held || self.occupant(seat).covered {
            // If only the AI was playing this turn, the returning player gets the full time.
            if self.record.awaited_humans().is_empty() {
                self.reset_clock();
            }
            self.redraw();
        }
        self.take_off_clock(seat);
        (self.record.touched_at, self.attended) = (self.now, Some(seat));
        let secret = self.record.is_secret();
        let occupant = self.occupant(seat);
        (occupant.control, occupant.covered, occupant.missed) = (Control::Human, false, 0);
        if !secret {
            occupant.place = Some(actor.chat.place.clone());
        }
        occupant
            .notice
            .take_if(|notice| matches!(notice, Notice::Missed | Notice::Held | Notice::Seated));
        Ok(was_held)
    }

    /// When a paused match resumes, gives the players who were active one turn in which to return.
    async fn recall_team(&mut self) -> Result<(), Error> {
        for (seat, occupant) in self.record.clone().seats() {
            let was_there =
                occupant.control == Control::Held && occupant.missed < MISSES_TO_LOSE_SEAT;
            let Some(player) = occupant.player.filter(|_| was_there) else { continue };
            if !self.is_busy(player).await? {
                let occupant = self.occupant(seat);
                (occupant.control, occupant.missed) = (Control::Human, MISSES_TO_LOSE_SEAT - 1);
            }
        }
        Ok(())
    }

    /// Pauses a team match until one of its players returns.
    pub fn pause(&mut self, actor: Actor<'_>) -> Result<(), Error> {
        self.running_seat(actor)?;
        let record = &mut self.record;
        let hosts = |occupant: &Occupant| {
            occupant.player == Some(record.host) && occupant.control == Control::Human
        };
        if record.sides() != Sides::Team {
            return Err(Refusal::UnknownButton.into());
        }
        if record.night().is_some() {
            return Err(Refusal::NotAtANight.into());
        }
        if actor.player.id != record.host && record.occupants.iter().any(hosts) {
            return Err(Refusal::HostOnly.into());
        }
        for occupant in record.occupants.iter_mut().filter(|occupant| occupant.member().is_some()) {
            (occupant.control, occupant.covered, occupant.notice) = (Control::Held, false, None);
        }
        self.touch();
        Ok(())
    }

    /// Applies an admin's favour, such as an extra life, which makes the match custom. The caller
    /// must check that the actor is an admin.
    pub async fn grant(&mut self, actor: Actor<'_>, favour: &str) -> Result<(), Error> {
        if self.record.phase != Phase::Running {
            return Err(Refusal::MatchOver.into());
        }
        if self.record.night().is_some() {
            return Err(Refusal::NotAtANight.into());
        }
        self.game().await?.grant(favour, actor.lang).map_err(Error::explained)?;
        self.record.custom = true;
        self.record_input(LogEntry::Grant { favour: favour.to_owned() });
        Ok(())
    }

    /// Leaves a lobby, or leaves a match permanently. The record then holds the player's result, if
    /// it is decided.
    pub async fn leave(&mut self, actor: Actor<'_>) -> Result<(), Error> {
        if self.record.phase == Phase::Lobby {
            let seat = self.record.seat_of(actor.player.id);
            self.leave_lobby(seat.ok_or(Refusal::NotJoined)?);
            return Ok(());
        }
        let seat = self.running_seat(actor)?;
        self.forfeit(seat).await?;
        Box::pin(self.settle()).await
    }

    pub(super) async fn forfeit(&mut self, seat: Seat) -> Result<(), Error> {
        self.game().await?.leave(seat);
        let occupant = self.occupant(seat);
        (occupant.control, occupant.notice) = (Control::Left, None);
        self.record_input(LogEntry::Leave { seat });
        self.touch();
        let is_wanted = |it: &Occupant| it.member().is_some() || it.awaits_result();
        if !self.record.is_over() && !self.record.occupants.iter().any(is_wanted) {
            self.end(Phase::Closed(CloseReason::EveryoneLeft));
        }
        Ok(())
    }

    pub(super) fn running_seat(&self, actor: Actor<'_>) -> Result<Seat, Error> {
        self.record.member_seat(actor).and_then(|seat| match self.record.phase {
            Phase::Running => Ok(seat),
            _ => Err(Refusal::NotStarted.into()),
        })
    }
}

impl Match {
    /// The actor's seat in a lobby or a running match.
    pub fn member_seat(&self, actor: Actor<'_>) -> Result<Seat, Error> {
        let seat = self.seat_of(actor.player.id);
        let reason = match (&self.phase, seat) {
            (Phase::SetAside, _) => Refusal::SetAside,
            _ if self.is_over() => Refusal::MatchOver,
            (_, None) => Refusal::NotYourMatch,
            (_, Some(seat)) if self.occupants[seat.index()].member().is_some() => return Ok(seat),
            (_, Some(seat)) if self.occupants[seat.index()].conduct.removed => {
                Refusal::YouWereRemoved
            }
            _ => Refusal::YouLeft,
        };
        Err(reason.into())
    }
}

impl Occupant {
    /// The first hint that applies to the seat's options and that a new player has not seen yet.
    pub fn hint(&self, game: &dyn DynMatch, seat: Seat) -> Option<&'static str> {
        let given = self.hints.as_ref()?;
        game.hints(seat).into_iter().find(|hint| !given.iter().any(|given| given == hint))
    }
}

//! Starts a match from its lobby.

use std::time::Duration;

use turnstone_games::Seat;

use super::match_settings::match_settings;
use super::{Actor, Error, MatchTx, Refusal, ensure_alias, require_enabled};
use crate::game_api::{CopyUse, DAILY, Entrant, Setup, Started};
use crate::model::{Community, Copies, Daily, Occupant, Pace, Phase, PlayerId, Turns};
use crate::settings;
use crate::time::{millis, today};

impl MatchTx<'_> {
    /// Starts or stops a lobby's countdown, as its seats are taken or given up.
    pub(super) fn count_down(&mut self, afresh: bool) {
        let rule =
            self.record.countdown().filter(|_| self.record.awaited_guests().next().is_none());
        let rule = rule.filter(|(seats, _)| self.record.occupants.len() >= *seats);
        let running = self.record.starts_at.filter(|_| !afresh);
        let after = |seconds| self.now + millis(Duration::from_secs(seconds));
        self.record.starts_at = rule.map(|(_, seconds)| running.unwrap_or(after(seconds)));
    }

    pub(super) async fn start_for(&mut self, actor: Actor<'_>) -> Result<(), Error> {
        require_enabled(&self.tx.settings_in(&self.record.home).await?, &self.record.game)?;
        let members: Vec<_> = self.record.members().collect();
        if self.record.is_rated() && members.len() < *self.record.seat_range().start() {
            return Err(Refusal::RatedNeedsPeople.into());
        }
        self.tx.lock_players(members.clone()).await?;
        for player in members {
            self.require_free(actor, player).await?;
        }
        if self.await_views(Some(actor.player.id)).await? {
            return Ok(());
        }
        self.start_game(Some(actor.player.id)).await?.map_err(Refusal::CannotStart)?;
        self.move_solo_to_direct(actor).await
    }

    /// Starts the match when the countdown ends. If any players have since started another live
    /// match, they lose their seats instead and the lobby stays open.
    pub(super) async fn start_by_itself(&mut self) -> Result<(), Error> {
        let members: Vec<_> = self.record.members().collect();
        self.tx.lock_players(members.clone()).await?;
        let mut busy = Vec::new();
        for player in members {
            busy.extend(self.is_busy(player).await?.then_some(player));
        }
        for &player in &busy {
            if let Some(seat) = self.record.seat_of(player) {
                self.leave_lobby(seat);
            }
        }
        // If the match cannot start, cancel the countdown. The host sees why on tapping Start.
        let home = self.tx.settings_in(&self.record.home).await?;
        let is_off = !settings::is_enabled(&home, &self.record.game);
        if busy.is_empty() && (is_off || self.start_game(None).await?.is_err()) {
            self.record.starts_at = None;
            self.redraw();
        }
        Ok(())
    }

    /// Starts the game. The inner error is the game's reason for refusing, and leaves the lobby
    /// unchanged. The players must be locked. `answered` is the player who made the request, if
    /// any.
    pub(super) async fn start_game(
        &mut self,
        answered: Option<PlayerId>,
    ) -> Result<Result<(), String>, Error> {
        debug_assert_eq!(self.record.phase, Phase::Lobby);
        let game = self.dyn_game()?;
        let community = match &self.record.home.community {
            Some(id) => self.tx.community(id).await?,
            None => None,
        };
        let table = self.record.seated_occupants();
        let mut entrants = Vec::new();
        for (number, occupant) in table.iter().enumerate() {
            let mut entrant =
                Entrant { picked: occupant.picked, level: occupant.level, ..Entrant::ai(number) };
            if let Some(player) = occupant.player {
                let leader = self.tx.party_of(player).await?.leader;
                entrant.party = Some(leader).filter(|_| !self.record.keeps_sides());
                entrant.profile = Some(self.tx.profile(player, game.id()).await?);
                ensure_alias(&mut self.tx, player, game).await?;
            }
            entrants.push(entrant);
        }

        let day = (self.record.mode == DAILY).then(today);
        let seed = match day {
            Some(day) => {
                self.tx.daily_seed(game.id(), day, self.record.home.place.platform).await?
            }
            None => rand::random(),
        };
        let defaults = Community::default();
        let rules = community.as_ref().unwrap_or(&defaults);
        // A server's own rules and maps apply only where its players chose them, in a lobby. The
        // daily is the same for everyone.
        let is_standard = day.is_some() || !self.record.origin.is_lobby();
        let has_copies = game.info().editor.is_some() && !is_standard;
        let copies = match self.record.home.community.as_ref().filter(|_| has_copies) {
            Some(id) => self.tx.copies(id, game.id()).await?,
            None => Copies::default(),
        };
        let settings = if is_standard { &defaults.settings } else { &rules.settings };
        let mode = &self.record.mode;
        let levelled = self.record.night().is_some();
        let setup = Setup { settings, copies: &copies, entrants, mode, seed, day, levelled };
        let Started { entrants, game: live, config, custom, copy_use } = match game.start(setup) {
            Ok(started) => started,
            Err(cause) => return Ok(Err(cause.to_string())),
        };

        let record = &mut self.record;
        (record.pace, record.custom, record.starts_at) = (Some(record.pace()), custom, None);
        record.views_due_at = None;
        record.vacated.clear();
        record.guests.clear();
        record.settings = match_settings(rules, game);
        if let CopyUse::Skipped(name) = copy_use {
            record.settings.skipped = Some(name);
        }
        if let Some(day) = day {
            let ranked = self.tx.claim_daily_try(record, day, record.host).await?;
            record.daily = Some(Daily { day, ranked });
        }
        if let Some(community) = &community {
            settings::language(community).code().clone_into(&mut record.language);
        }
        self.take_seats(&table, entrants).await?;
        let seats = u8::try_from(table.len()).unwrap_or(u8::MAX);
        self.begin(live, game.first_input(config, seats, seed));
        self.choose_place(rules).await?;
        self.give_own_boards(answered).await.map(Ok)
    }

    async fn take_seats(
        &mut self,
        table: &[Occupant],
        entrants: Vec<Entrant<String>>,
    ) -> Result<(), Error> {
        let record = &mut self.record;
        record.occupants.clear();
        for (seat, Entrant { number, profile, .. }) in (0..).map(Seat).zip(entrants) {
            let mut occupant = table[number].clone();
            if let Some((player, profile)) = occupant.player.zip(profile) {
                let so_far = self.tx.record(player, &record.game, record.home.community.as_deref());
                let is_new = so_far.await?.played == 0;
                occupant.hints =
                    (is_new || record.dyn_game()?.is_new_to(&profile, seat)).then(Vec::new);
                occupant.part.turns = Some(Turns::default());
                // A levelled profile is not the player's own, so it must not be stored.
                if record.night().is_none()
                    && record.dyn_game()?.can_read(&self.tx.profile(player, &record.game).await?)
                {
                    self.tx.set_profile(player, &record.game, &profile).await?;
                }
            }
            record.occupants.push(occupant);
        }
        Ok(())
    }

    /// Whether another live-paced match keeps the player out of this one, since nobody may play two
    /// at once. The player must be locked.
    pub(super) async fn is_busy(&mut self, player: PlayerId) -> Result<bool, Error> {
        let live = self.record.pace() == Pace::Live;
        let is_done = |it: &Occupant| it.player == Some(player) && it.part.is_over;
        let plays_here = !self.record.occupants.iter().any(is_done);
        Ok(live && plays_here && self.tx.plays_live_elsewhere(player, self.record.id).await?)
    }

    pub(super) async fn require_free(
        &mut self,
        actor: Actor<'_>,
        player: PlayerId,
    ) -> Result<(), Error> {
        if !self.is_busy(player).await? {
            return Ok(());
        }
        if player == actor.player.id {
            return Err(Refusal::YouAreBusy.into());
        }
        let busy = self.tx.player_in(player, actor.community_id()).await?;
        Err(Refusal::PlayerIsBusy(Box::new(busy)).into())
    }
}

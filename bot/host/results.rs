//! Settles each seat: its rewards, its stored result and its line on the result card.

use turnstone_games::Seat;

use super::rating::publish_rating;
use super::{Error, MatchTx};
use crate::game_api::{Progress, Rewards, SeatStatus, SettlementTerms, Sides};
use crate::model::{
    CloseReason, Control, Match, Occupant, Phase, PlayerId, Reason, Score, SeatResult, Verdict,
};
use crate::time::{DAY, MINUTE, unix_now};

/// How long after its day a try at the daily still ranks. Its solution may be shown from then on.
pub const DAILY_GRACE: i64 = 15 * MINUTE;

/// How one player is to be settled.
struct Decision {
    seat: Seat,
    player: PlayerId,
    progress: Progress,
    pays: bool,
    /// `None` until the player's result is decided.
    result: Option<SeatResult>,
}

impl Match {
    /// Whether players' earnings are paid into their profiles. Spending is always charged.
    pub fn pays(&self) -> bool {
        !self.custom
    }

    pub fn moves_ratings(&self) -> bool {
        self.is_rated() && !self.custom
    }

    /// The human players who have no final result yet.
    fn unsettled(&self) -> Vec<(Seat, PlayerId)> {
        let open = self.seats().filter(|(_, occupant)| occupant.part.result.is_none());
        let people = open.filter_map(|(seat, occupant)| Some((seat, occupant.player?)));
        people.filter(|&(_, player)| player != PlayerId::FORGOTTEN).collect()
    }

    /// The seat's verdict, and the reason if it differs from its side's. `None` while undecided.
    fn verdict_of(&self, seat: Seat) -> Option<(Option<Verdict>, Option<Reason>)> {
        let (occupant, lost) = (&self.occupants[seat.index()], Some(Verdict::Lost));
        let winners = match &self.phase {
            Phase::Closed(CloseReason::Unplayed) => return Some((None, None)),
            _ if occupant.has_forfeited() => {
                let reason = if occupant.conduct.removed { Reason::Removed } else { Reason::Left };
                return Some((lost, Some(reason)));
            }
            Phase::Finished { winners } => winners,
            Phase::Closed(_) => return Some((None, None)),
            Phase::Lobby | Phase::Running | Phase::SetAside => return None,
        };
        Some(match winners.contains(&seat) {
            _ if self.was_absent(occupant) => (lost, Some(Reason::Absent)),
            true if occupant.part.disqualified => (None, Some(Reason::Disqualified)),
            true => (Some(Verdict::Won), None),
            false if winners.is_empty() && self.sides() != Sides::Team => {
                (Some(Verdict::Drew), None)
            }
            false => (lost, None),
        })
    }
}

impl MatchTx<'_> {
    /// Brings every player's profile and results up to date with the match. It is idempotent.
    pub(super) async fn settle(&mut self) -> Result<(), Error> {
        if !self.needs_settling() {
            return Ok(());
        }
        match self.game().await.map(drop) {
            // An admin must be able to stop a match that cannot be read.
            Err(Error::Broken(_)) if self.record.is_over() => return Ok(()),
            other => other?,
        }
        let quitters = self.void_if_not_won_by_play().await?;
        if !quitters.is_empty() {
            self.lock_members().await?;
        }
        let mut decisions = Vec::new();
        for (seat, player) in self.record.unsettled() {
            let has_dodged = quitters.contains(&seat) && self.count_dodge(player).await?;
            decisions.extend(self.decide(seat, player, has_dodged).await?);
        }
        if decisions.is_empty() {
            return Ok(());
        }

        self.lock_members().await?;
        let mut profiles = Vec::new();
        for decision in &decisions {
            profiles.push(self.tx.profile(decision.player, &self.record.game).await?);
        }
        let rating_share = self.rating_share(&decisions).await?;
        for (index, decision) in decisions.iter().enumerate() {
            let mut opponents = profiles.clone();
            let profile = opponents.remove(index);
            self.occupant(decision.seat).part.rating = self.record.dyn_game()?.rating(&profile);
            self.pay(decision, profile, &opponents, rating_share).await?;
        }
        for decision in &decisions {
            self.store_result(decision).await?;
        }
        Ok(())
    }

    /// Locks all of the match's players at once, because locking them in stages could deadlock.
    /// This includes players who left, since they get a result too.
    pub(super) async fn lock_members(&mut self) -> Result<(), Error> {
        Ok(self.tx.lock_players(self.record.players().collect()).await?)
    }

    fn needs_settling(&self) -> bool {
        let (before, now) = (&self.before, &self.record);
        let left = |record: &Match| record.occupants.iter().filter(|it| it.has_forfeited()).count();
        let has_changed = self.has_played() || now.is_over() || left(before) != left(now);
        before.phase == Phase::Running && now.phase != Phase::SetAside && has_changed
    }

    /// Voids a finished match that was decided by an early resignation or by a ban. Returns the
    /// seats that resigned early.
    async fn void_if_not_won_by_play(&mut self) -> Result<Vec<Seat>, Error> {
        let Phase::Finished { winners } = self.record.phase.clone() else { return Ok(Vec::new()) };
        let mut quitters = Vec::new();
        for (seat, _) in self.record.unsettled() {
            let was_here = self.before.occupants[seat.index()].control != Control::Left;
            if was_here && self.game().await?.seat_status(seat) == SeatStatus::Resigned {
                quitters.push(seat);
            }
        }
        let record = &mut self.record;
        let winners: Vec<&Occupant> =
            winners.iter().map(|it| &record.occupants[it.index()]).collect();
        let person_wins = winners.iter().any(|it| it.player.is_some() && !it.has_forfeited());
        if !quitters.is_empty() && person_wins && record.is_unplayed() {
            record.phase = Phase::Closed(CloseReason::Unplayed);
            return Ok(quitters);
        }
        let is_won_by_ban = !winners.is_empty() && winners.iter().all(|it| it.part.disqualified);
        if record.sides() == Sides::Open && is_won_by_ban {
            record.phase = Phase::Closed(CloseReason::Banned);
        }
        Ok(Vec::new())
    }

    /// The factor for this settlement's rating changes. `None` if the match does not affect
    /// ratings.
    async fn rating_share(&mut self, decisions: &[Decision]) -> Result<Option<f64>, Error> {
        Ok(match self.record.phase {
            _ if !self.record.moves_ratings() => None,
            Phase::Finished { .. } => {
                let players = Vec::from_iter(decisions.iter().map(|decision| decision.player));
                Some(self.count_rated_meeting(&players).await?)
            }
            _ => Some(1.0),
        })
    }

    /// Decides how to settle a player. `None` if nothing changed for them. With `has_dodged`, a
    /// void match counts as their loss.
    async fn decide(
        &mut self,
        seat: Seat,
        player: PlayerId,
        has_dodged: bool,
    ) -> Result<Option<Decision>, Error> {
        let game = self.game().await?;
        let (earnings, status) = (game.earnings(seat), game.seat_status(seat));
        let (record, before) = (&self.record, &self.before.occupants[seat.index()]);
        let occupant = &record.occupants[seat.index()];
        // Earlier releases settled a leaver only at the end, so these earnings include the AI's
        // play.
        let left_earlier = before.has_forfeited();
        let is_own_play = !left_earlier && !record.was_absent(occupant);
        let pays = record.pays() && is_own_play && !has_dodged;
        let dodged = has_dodged.then_some((Some(Verdict::Lost), Some(Reason::Dodged)));

        let Some((verdict, reason)) = dodged.or(record.verdict_of(seat)) else {
            let is_out = occupant.part.is_over;
            let progress = if is_out { Progress::Out } else { Progress::Playing };
            let has_changed =
                is_out != before.part.is_over || earnings != self.earnings[seat.index()];
            let decision = Decision { seat, player, progress, pays, result: None };
            return Ok(has_changed.then_some(decision));
        };
        let plays_on = occupant.has_forfeited() && !record.is_over();
        let replaced = (plays_on || !is_own_play) && status != SeatStatus::Resigned;
        self.occupant(seat).part.replaced = replaced;
        let counts = verdict.is_some() && is_own_play;
        let score = if counts { self.game().await?.score(seat) } else { Score::default() };
        let progress = match (verdict, reason) {
            (None, None) => Progress::Cancelled,
            _ => Progress::Decided { won: verdict == Some(Verdict::Won) },
        };
        let result = Some(SeatResult { verdict, reason, score });
        Ok(Some(Decision { seat, player, progress, pays, result }))
    }

    async fn pay(
        &mut self,
        decision: &Decision,
        stored: String,
        opponents: &[String],
        rating_share: Option<f64>,
    ) -> Result<(), Error> {
        let &Decision { seat, player, progress, pays, result } = decision;
        let rating_share = rating_share.filter(|_| result.is_some_and(|it| it.verdict.is_some()));
        let opponents = if rating_share.is_some() { opponents } else { &[] };
        let terms = SettlementTerms {
            seat,
            progress,
            pays,
            rating_share,
            opponents,
            lang: self.record.lang(),
        };
        let earnings = self.game().await?.earnings(seat);
        let before = std::mem::replace(&mut self.earnings[seat.index()], earnings.clone());
        let mut settled = self.occupant(seat).part.settled.take().unwrap_or(before);
        if !self.dyn_game()?.can_read(&stored) {
            // Keep the earnings unpaid, in case the profile is repaired before the match ends.
            self.occupant(seat).part.settled = result.is_none().then_some(settled);
            return Ok(());
        }
        let mut profile = stored.clone();
        let rewards = self.game().await?.settle(&mut settled, &terms, &mut profile);
        let Rewards { gains, awards } = rewards.map_err(Error::explained)?;
        if profile != stored {
            self.tx.set_profile(player, &self.record.game, &profile).await?;
        }

        let occupant = self.occupant(seat);
        occupant.part.settled = (settled != earnings && result.is_none()).then_some(settled);
        occupant.awards.extend(awards);
        for (name, amount) in gains {
            match occupant.gains.iter_mut().find(|(known, _)| *known == name) {
                Some((_, total)) => *total += amount,
                None => occupant.gains.push((name, amount)),
            }
        }
        Ok(())
    }

    /// Whether this try at the daily is ranked. One that ends too late becomes practice.
    async fn ranks_in_time(&mut self, player: PlayerId) -> Result<bool, Error> {
        let Some(daily) = &mut self.record.daily else { return Ok(false) };
        if daily.ranked && unix_now() > (daily.day + 1) * DAY + DAILY_GRACE {
            daily.ranked = false;
            self.tx.void_daily_try(player, self.record.id).await?;
        }
        Ok(daily.ranked)
    }

    async fn store_result(&mut self, decision: &Decision) -> Result<(), Error> {
        let &Decision { seat, player, result: Some(result), .. } = decision else { return Ok(()) };
        let is_practice = self.record.is_daily_only() && !self.ranks_in_time(player).await?;
        let (record, game) = (&self.record, self.dyn_game()?);
        if let Some(verdict) = result.verdict.filter(|_| !is_practice) {
            self.tx.add_result(record, player, verdict, result.score, unix_now()).await?;
            publish_rating(&mut self.tx, player, game).await?;
        }
        let so_far = self.tx.record(player, game.id(), record.home.community.as_deref()).await?;
        let occupant = self.occupant(seat);
        (occupant.part.result, occupant.record) = (Some(result), Some(so_far));
        Ok(())
    }
}

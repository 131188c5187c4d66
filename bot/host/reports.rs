//! Players' reports. A report takes effect once it has both a majority and evidence.

use turnstone_games::Seat;

use super::timers::MISSES_TO_LOSE_SEAT;
use super::{Actor, Error, MatchTx, Refusal};
use crate::game_api::REFUND;
use crate::model::{LogEntry, Match, Occupant, Phase, PlayerId};
use crate::settings::moderators;
use crate::store::{Purpose, Report, ReportKind, new_id};
use crate::time::unix_now;

const NEEDLESS_DEATHS: u32 = 2;

/// The vote that a kind of report counts towards. `Grief` and `Afk` share one vote, and a player
/// can report someone once per vote.
fn vote_group(kind: ReportKind) -> ReportKind {
    if kind == ReportKind::Grief { ReportKind::Afk } else { kind }
}

impl Occupant {
    /// The finding and its count, if the occupant's recorded conduct supports this kind of report.
    fn finding(&self, kind: ReportKind) -> Option<(ReportKind, u32)> {
        let conduct = &self.conduct;
        // A player who has tapped since their last missed turn gets one more turn to move.
        let is_absent = conduct.missed >= MISSES_TO_LOSE_SEAT.into() && self.missed > 0;
        match kind {
            ReportKind::Afk if is_absent => Some((ReportKind::Absent, conduct.missed)),
            ReportKind::Grief if conduct.needless_deaths >= NEEDLESS_DEATHS => {
                Some((ReportKind::Wasteful, conduct.needless_deaths))
            }
            ReportKind::Cheat if conduct.forged > 0 => Some((ReportKind::Forger, conduct.forged)),
            ReportKind::Cheat if conduct.rate_limit_hits > 0 => {
                Some((ReportKind::Hasty, conduct.rate_limit_hits))
            }
            _ => None,
        }
    }

    fn is_suspect(&self) -> bool {
        self.member().is_some()
            && ReportKind::OF_PLAYERS.iter().any(|&it| self.finding(it).is_some())
    }
}

impl Match {
    /// The finding to act on against `accused`, if reports have both a majority and evidence.
    fn verdict(&self, accused: &Occupant, reports: &[Report]) -> Option<(ReportKind, u32)> {
        let player = accused.member()?;
        let others: Vec<_> = self.members().filter(|member| *member != player).collect();
        let against = || reports.iter().filter(|report| report.accused == player);
        let upheld = |kind| {
            let is_vote = |report: &&Report| {
                vote_group(report.kind) == kind
                    && report.reporter.is_some_and(|reporter| others.contains(&reporter))
            };
            let votes: Vec<_> = against().filter(is_vote).collect();
            let found = votes.iter().find_map(|vote| accused.finding(vote.kind));
            found.filter(|_| votes.len() * 2 > others.len())
        };
        let is_new = |found: &(ReportKind, u32)| against().all(|report| report.kind != found.0);
        upheld(ReportKind::Cheat).filter(is_new).or_else(|| upheld(ReportKind::Afk))
    }
}

impl MatchTx<'_> {
    pub async fn report(
        &mut self,
        actor: Actor<'_>,
        accused: PlayerId,
        kind: ReportKind,
        remark: String,
    ) -> Result<(), Error> {
        self.running_seat(actor)?;
        let reporter = Some(actor.player.id);
        if !self.record.has_member(accused) {
            return Err(Refusal::ReportStranger.into());
        }
        if kind == ReportKind::Other && self.record.home.community.is_none() {
            return Err(Refusal::ReportNoModerators.into());
        }
        let earlier = self.tx.reports_of(self.record.id).await?;
        let is_repeat = |report: &Report| {
            (report.reporter, report.accused) == (reporter, accused)
                && vote_group(report.kind) == vote_group(kind)
        };
        let seat = self.record.seat_of(accused).filter(|_| kind == ReportKind::Afk);
        // A repeated report puts a player who tapped and left again back on the clock.
        let is_timed = seat.is_some_and(|seat| self.put_on_clock(seat));
        if earlier.iter().any(is_repeat) {
            return if is_timed { Ok(()) } else { Err(Refusal::ReportAgain.into()) };
        }
        self.reported = true;
        self.file(reporter, accused, kind, remark).await
    }

    async fn file(
        &mut self,
        reporter: Option<PlayerId>,
        accused: PlayerId,
        kind: ReportKind,
        remark: String,
    ) -> Result<(), Error> {
        let (id, match_id, community) =
            (new_id(), self.record.id, self.record.home.community.as_deref());
        let report = Report { id, match_id, reporter, accused, kind, remark, filed_at: unix_now() };
        self.tx.add_report(community, &report).await?;
        if let Some(community) =
            community.filter(|_| reporter.is_none() || kind == ReportKind::Other)
            && let Some(place) = self.tx.community(community).await?.as_ref().and_then(moderators)
        {
            self.tx.post(match_id, Purpose::Report(id), &place, self.now).await?;
        }
        Ok(())
    }

    /// Acts on the reports that have both a majority and evidence. Returns the players it banned.
    pub(super) async fn apply_reports(&mut self) -> Result<Vec<PlayerId>, Error> {
        let (now, before) = (&self.record.occupants, &self.before.occupants);
        let differs =
            |(a, b): (&Occupant, &Occupant)| (a.control, a.conduct) != (b.control, b.conduct);
        let has_changed = self.reported || now.iter().zip(before).any(differs);
        let mut banned = Vec::new();
        if !has_changed || !now.iter().any(Occupant::is_suspect) {
            return Ok(banned);
        }
        // Removing one player can create a majority against another.
        while self.record.phase == Phase::Running && !self.record.is_paused() {
            let reports = self.tx.reports_of(self.record.id).await?;
            let found = self.record.seats().find_map(|(seat, occupant)| {
                Some((seat, occupant.member()?, self.record.verdict(occupant, &reports)?))
            });
            let Some((seat, player, (finding, count))) = found else { break };
            self.file(None, player, finding, count.to_string()).await?;
            if finding == ReportKind::Hasty {
                continue;
            }
            self.refund_lives(seat).await?;
            self.eject(seat).await?;
            if let (ReportKind::Forger, Some(home)) = (finding, self.record.home.community.clone())
            {
                self.lock_members().await?;
                self.tx.ban(&home, player).await?;
                banned.push(player);
            }
        }
        Ok(banned)
    }

    async fn refund_lives(&mut self, seat: Seat) -> Result<(), Error> {
        let lang = self.record.lang();
        for _ in 0..self.occupant(seat).conduct.costly_deaths {
            if self.game().await?.grant(REFUND, lang).is_ok() {
                self.record_input(LogEntry::Grant { favour: REFUND.to_owned() });
            }
        }
        Ok(())
    }
}

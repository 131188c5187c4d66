//! Reports, which take effect only with a majority and with evidence, whichever comes last.

use turnstone_games::Seat;

use super::timers::MISSES_TO_LOSE_SEAT;
use super::{Desk, Fault, Logged, Match, Occupant, Phase};
use crate::caller::Caller;
use crate::clock::unix_now;
use crate::games::REFUND;
use crate::settings::moderators;
use crate::store::{Charge, PlayerId, Purpose, Report, new_id};
use crate::words::refuse;

const NEEDLESS_DEATHS: u32 = 2;

/// The charges that count towards one majority. A player has a vote in each such group.
fn ballot(charge: Charge) -> Charge {
    if charge == Charge::Grief { Charge::Afk } else { charge }
}

impl Occupant {
    /// What the match's log says to this charge, and the count that it rests on.
    fn finding(&self, charge: Charge) -> Option<(Charge, u32)> {
        let conduct = &self.conduct;
        // Whoever has tapped since their last missed turn gets the next one in which to move.
        let is_absent = conduct.missed >= MISSES_TO_LOSE_SEAT.into() && self.missed > 0;
        match charge {
            Charge::Afk if is_absent => Some((Charge::Absent, conduct.missed)),
            Charge::Grief if conduct.needless_deaths >= NEEDLESS_DEATHS => {
                Some((Charge::Wasteful, conduct.needless_deaths))
            }
            Charge::Cheat if conduct.forged > 0 => Some((Charge::Forger, conduct.forged)),
            Charge::Cheat if conduct.hasty > 0 => Some((Charge::Hasty, conduct.hasty)),
            _ => None,
        }
    }

    fn is_suspect(&self) -> bool {
        self.member().is_some() && Charge::OF_PLAYERS.iter().any(|&it| self.finding(it).is_some())
    }
}

impl Match {
    /// What is newly found against the seat, given the match's reports.
    fn verdict(&self, accused: &Occupant, reports: &[Report]) -> Option<(Charge, u32)> {
        let player = accused.member()?;
        let others: Vec<_> = self.members().filter(|member| *member != player).collect();
        let against = || reports.iter().filter(|report| report.accused == player);
        let upheld = |charge| {
            let is_vote = |report: &&Report| {
                ballot(report.charge) == charge
                    && report.reporter.is_some_and(|reporter| others.contains(&reporter))
            };
            let votes: Vec<_> = against().filter(is_vote).collect();
            let found = votes.iter().find_map(|vote| accused.finding(vote.charge));
            found.filter(|_| votes.len() * 2 > others.len())
        };
        let is_new = |found: &(Charge, u32)| against().all(|report| report.charge != found.0);
        upheld(Charge::Cheat).filter(is_new).or_else(|| upheld(Charge::Afk))
    }
}

impl Desk<'_> {
    pub async fn report(
        &mut self,
        caller: &Caller<'_>,
        accused: PlayerId,
        charge: Charge,
        remark: String,
    ) -> Result<(), Fault> {
        self.running_seat(caller)?;
        let reporter = Some(caller.player.id);
        if !self.record.members().any(|member| member == accused) {
            return Err(refuse!(caller.lang, "report-stranger"));
        }
        if charge == Charge::Other && self.record.home.community.is_none() {
            return Err(refuse!(caller.lang, "report-no-moderators"));
        }
        let earlier = self.tx.reports_of(self.record.id).await?;
        let is_repeat = |report: &Report| {
            (report.reporter, report.accused) == (reporter, accused)
                && ballot(report.charge) == ballot(charge)
        };
        let seat = self.record.seat_of(accused).filter(|_| charge == Charge::Afk);
        // Someone who tapped and went away again can be put back on the clock.
        let is_timed = seat.is_some_and(|seat| self.put_on_clock(seat));
        if earlier.iter().any(is_repeat) {
            return if is_timed { Ok(()) } else { Err(refuse!(caller.lang, "report-again")) };
        }
        self.reported = true;
        self.file(reporter, accused, charge, remark).await
    }

    async fn file(
        &mut self,
        reporter: Option<PlayerId>,
        accused: PlayerId,
        charge: Charge,
        remark: String,
    ) -> Result<(), Fault> {
        let (id, of, community) = (new_id(), self.record.id, self.record.home.community.as_deref());
        let report = Report { id, of, reporter, accused, charge, remark, filed_at: unix_now() };
        self.tx.add_report(community, &report).await?;
        if let Some(community) = community.filter(|_| reporter.is_none() || charge == Charge::Other)
            && let Some(place) = self.tx.community(community).await?.as_ref().and_then(moderators)
        {
            self.tx.post(of, Purpose::Report(id), &place, self.now).await?;
        }
        Ok(())
    }

    /// Acts on the reports that now hold. Returns whom it banned.
    pub(super) async fn judge(&mut self) -> Result<Vec<PlayerId>, Fault> {
        let (now, before) = (&self.record.occupants, &self.before.occupants);
        let differs =
            |(a, b): (&Occupant, &Occupant)| (a.control, a.conduct) != (b.control, b.conduct);
        let is_news = self.reported || now.iter().zip(before).any(differs);
        let mut banned = Vec::new();
        if !is_news || !now.iter().any(Occupant::is_suspect) {
            return Ok(banned);
        }
        // One removal can make a majority against the next.
        while self.record.phase == Phase::Running && !self.record.is_paused() {
            let reports = self.tx.reports_of(self.record.id).await?;
            let found = self.record.seats().find_map(|(seat, sits)| {
                Some((seat, sits.member()?, self.record.verdict(sits, &reports)?))
            });
            let Some((seat, player, (finding, count))) = found else { break };
            self.file(None, player, finding, count.to_string()).await?;
            if finding == Charge::Hasty {
                continue;
            }
            self.refund_lives(seat).await?;
            self.eject(seat).await?;
            if let (Charge::Forger, Some(home)) = (finding, self.record.home.community.clone()) {
                self.lock_members().await?;
                self.tx.ban(&home, player).await?;
                banned.push(player);
            }
        }
        Ok(banned)
    }

    async fn refund_lives(&mut self, seat: Seat) -> Result<(), Fault> {
        let lang = self.record.lang();
        for _ in 0..self.occupant(seat).conduct.wasted_lives {
            if self.game().await?.grant(REFUND, lang).is_ok() {
                self.played(Logged::Grant { favour: REFUND.to_owned() });
            }
        }
        Ok(())
    }
}

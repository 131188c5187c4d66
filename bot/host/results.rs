//! Rewards and results, stored with the move that earns them.

use turnstone_games::Seat;

use super::{Closure, Control, Desk, Fault, Phase, Verdict};
use crate::clock::unix_now;
use crate::games::{Score, Sides};
use crate::store::PlayerId;

impl Desk<'_> {
    pub(super) async fn pay_earnings(&mut self) -> Result<(), Fault> {
        if self.record.custom {
            return Ok(());
        }
        let mut owed = Vec::new();
        for (seat, before) in (0..).map(Seat).zip(std::mem::take(&mut self.paid)) {
            let Some(player) = self.occupant(seat).member() else { continue };
            let after = self.game().await?.earnings(seat);
            if after != before {
                owed.push((seat, player, before, after));
            }
        }
        if !owed.is_empty() {
            self.lock_members().await?;
        }
        let game = self.kind()?;
        for (seat, player, before, after) in owed {
            let mut profile = self.tx.profile(player, game.id()).await?;
            let awards = game.pay([&before, &after], &mut profile, self.record.lang());
            self.occupant(seat).awards.extend(awards.map_err(Fault::Refused)?);
            self.tx.set_profile(player, game.id(), &profile).await?;
        }
        Ok(())
    }

    /// All of them at once, because locking one and later the rest could deadlock. Those who left
    /// are among them, since they get a result too.
    pub(super) async fn lock_members(&mut self) -> Result<(), Fault> {
        let players = self.record.occupants.iter().filter_map(|occupant| occupant.player);
        Ok(self.tx.lock_players(players.collect()).await?)
    }

    pub(super) async fn store_results(&mut self) -> Result<(), Fault> {
        let winners = match self.record.phase.clone() {
            Phase::Finished { winners } => winners,
            Phase::Closed(Closure::EveryoneLeft) => Vec::new(),
            _ => return Ok(()),
        };
        let finished = self.record.clone();
        self.lock_members().await?;
        let mut table = Vec::new();
        for occupant in &finished.occupants {
            table.push(match occupant.player {
                Some(player) => self.tx.profile(player, &finished.game).await?,
                None => "{}".to_owned(),
            });
        }
        for (seat, occupant) in finished.seats() {
            let Some(player) = occupant.player.filter(|it| *it != PlayerId::FORGOTTEN) else {
                continue;
            };
            let verdict = match occupant.control {
                Control::Left => Verdict::Lost,
                _ if winners.is_empty() && finished.sides() != Sides::Team => Verdict::Drew,
                _ if winners.contains(&seat) => Verdict::Won,
                _ => Verdict::Lost,
            };
            // Whoever left before the others has no part in what the AI went on to do.
            let stayed = occupant.member().is_some() || finished.human_seats().len() == 1;
            let score = if stayed { self.game().await?.score(seat) } else { Score::default() };
            self.tx.add_result(&finished, player, verdict, score, unix_now()).await?;
            let community = finished.home.community.as_deref();
            let record = self.tx.record(player, &finished.game, community).await?;
            self.occupant(seat).record = Some(record);

            // Walking out of a rated match does not save a rating.
            if (occupant.member().is_some() || finished.is_rated()) && !finished.custom {
                let mut profile = table[seat.index()].clone();
                self.occupant(seat).gains = self.game().await?.settle(seat, &mut profile, &table);
                self.tx.set_profile(player, &finished.game, &profile).await?;
            }
        }
        for player in finished.occupants.iter().filter_map(|occupant| occupant.player) {
            self.tx.enter_rating(player, finished.kind()?).await?;
        }
        Ok(())
    }
}

//! Results and rewards, stored with the move that ends a match.

use super::{Control, Desk, Fault, Phase, Verdict};
use crate::clock::unix_now;

impl Desk<'_> {
    pub(super) async fn store_results(&mut self) -> Result<(), Fault> {
        let Phase::Finished { winners } = self.record.phase.clone() else { return Ok(()) };
        let finished = self.record.clone();
        self.tx.lock_players(finished.members().collect()).await?;
        for (seat, occupant) in finished.seats() {
            let Some(player) = occupant.player else { continue };
            let verdict = match occupant.control {
                Control::Left => Verdict::Lost,
                _ if winners.is_empty() => Verdict::Drew,
                _ if winners.contains(&seat) => Verdict::Won,
                _ => Verdict::Lost,
            };
            self.tx.add_result(&finished, player, verdict, unix_now()).await?;
            let community = finished.home.community.as_deref();
            let record = self.tx.record(player, &finished.game, community).await?;
            self.occupant(seat).record = Some(record);

            if occupant.member().is_some() && !finished.custom {
                let mut profile = self.tx.profile(player, &finished.game).await?;
                self.game().await?.settle(seat, &mut profile);
                self.tx.set_profile(player, &finished.game, &profile).await?;
            }
        }
        Ok(())
    }
}

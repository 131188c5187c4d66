//! Limits on rating abuse: farming wins from a second account, and dodging by resigning early.

use super::{Error, MatchTx};
use crate::game_api::DynGame;
use crate::model::PlayerId;
use crate::store::{self, Limit, Tx};

/// How many matches a player may void in a day by resigning early. Each further one is a loss.
pub const FREE_DODGES: usize = 2;

/// Copies the rating in the player's profile to the leaderboards.
pub(super) async fn publish_rating(
    tx: &mut Tx,
    player: PlayerId,
    game: &dyn DynGame,
) -> store::Result<()> {
    let rating = game.rating(&tx.profile(player, game.id()).await?);
    tx.set_rating(player, game.id(), rating).await
}

impl MatchTx<'_> {
    /// Records that the player voided this match. Returns whether that exceeds [`FREE_DODGES`].
    pub(super) async fn count_dodge(&mut self, player: PlayerId) -> Result<bool, Error> {
        let earlier = self.tx.limit_uses(Limit::Dodges, player).await?.len();
        self.tx.use_limit(Limit::Dodges, player, self.record.id).await?;
        Ok(earlier >= FREE_DODGES)
    }

    /// Records a rated match between these players, and returns the factor for their rating
    /// changes. It halves for each time that they have all met in the last day.
    pub(super) async fn count_rated_meeting(&mut self, players: &[PlayerId]) -> Result<f64, Error> {
        let mut played = Vec::new();
        for &player in players {
            played.push(self.tx.limit_uses(Limit::RatedMatches, player).await?);
            self.tx.use_limit(Limit::RatedMatches, player, self.record.id).await?;
        }
        let Some((first, others)) = played.split_first() else { return Ok(1.0) };
        let meetings = first.iter().filter(|id| others.iter().all(|ids| ids.contains(id)));
        Ok(meetings.fold(1.0, |share, _| share / 2.0))
    }
}

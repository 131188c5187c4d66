//! The seed that everyone shares for a day, and each player's ranked try at it.

use super::db::args;
use super::{PlayerId, Result, Tx};
use crate::host::Match;

impl Tx {
    pub async fn daily_seed(&mut self, game: &str, day: i64) -> Result<u64> {
        let sql = "INSERT INTO daily_seeds (game, day, seed) VALUES ($1, $2, $3)
                   ON CONFLICT (game, day) DO NOTHING";
        self.run(sql, args![game, day, rand::random::<i64>()]).await?;
        let sql = "SELECT seed FROM daily_seeds WHERE game = $1 AND day = $2";
        let (seed,): (i64,) = self.one(sql, args![game, day]).await?;
        Ok(seed.cast_unsigned())
    }

    /// False if the player has had their try.
    pub async fn claim_daily_try(
        &mut self,
        of: &Match,
        day: i64,
        player: PlayerId,
    ) -> Result<bool> {
        let sql = "INSERT INTO daily_tries (game, day, player_id, match_id) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (game, day, player_id) DO NOTHING";
        Ok(self.run(sql, args![&of.game, day, player, of.id]).await? > 0)
    }
}

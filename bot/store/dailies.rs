//! Daily challenges: each day's shared seed, and each player's ranked attempt.

use super::db::args;
use super::{Limit, Result, Tx};
use crate::model::{Match, MatchId, PlayerId};

impl Tx {
    pub async fn daily_seed(&mut self, game: &str, day: i64) -> Result<u64> {
        let sql = "INSERT INTO daily_seeds (game, day, seed) VALUES ($1, $2, $3)
                   ON CONFLICT (game, day) DO NOTHING";
        self.run(sql, args![game, day, rand::random::<i64>()]).await?;
        let sql = "SELECT seed FROM daily_seeds WHERE game = $1 AND day = $2";
        let (seed,): (i64,) = self.one(sql, args![game, day]).await?;
        Ok(seed.cast_unsigned())
    }

    /// Claims the player's ranked attempt for the day. Returns false if their account has used it.
    pub async fn claim_daily_try(
        &mut self,
        record: &Match,
        day: i64,
        player: PlayerId,
    ) -> Result<bool> {
        let limit = Limit::DailyTry { game: &record.game, day };
        if !self.limit_uses(limit, player).await?.is_empty() {
            return Ok(false);
        }
        self.use_limit(limit, player, record.id).await?;
        let sql = "INSERT INTO daily_tries (game, day, player_id, match_id) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (game, day, player_id) DO NOTHING";
        Ok(self.run(sql, args![&record.game, day, player, record.id]).await? > 0)
    }

    /// The pairs of matches in which both players made a ranked attempt at the same daily
    /// challenge.
    pub async fn conflicting_daily_tries(
        &mut self,
        [a, b]: [PlayerId; 2],
    ) -> Result<Vec<[MatchId; 2]>> {
        let sql = "SELECT a.match_id, b.match_id FROM daily_tries AS a
                   JOIN daily_tries AS b ON a.game = b.game AND a.day = b.day
                   WHERE a.player_id = $1 AND b.player_id = $2";
        let rows = self.all(sql, args![a, b]).await?;
        Ok(rows.into_iter().map(|(a, b)| [MatchId(a), MatchId(b)]).collect())
    }

    pub async fn void_daily_try(&mut self, player: PlayerId, match_id: MatchId) -> Result<()> {
        let sql = "DELETE FROM daily_tries WHERE player_id = $1 AND match_id = $2";
        self.run(sql, args![player, match_id]).await.map(drop)
    }
}

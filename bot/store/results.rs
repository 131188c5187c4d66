//! How finished matches went for each player.

use super::db::args;
use super::{Result, Tx};
use crate::model::{Match, PlayerId, PlayerTotals, Score, Verdict};

impl Tx {
    pub async fn add_result(
        &mut self,
        record: &Match,
        player: PlayerId,
        verdict: Verdict,
        score: Score,
        unix_now: i64,
    ) -> Result<()> {
        let sql = "INSERT INTO results
                       (match_id, player_id, game, community, custom, outcome, finished_at,
                        best, tally)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)";
        let (community, verdict) = (record.home.community.as_deref(), <&str>::from(verdict));
        let (best, tally) = (i64::from(score.best), i64::from(score.tally));
        let row = args![
            record.id,
            player,
            &record.game,
            community,
            record.custom,
            verdict,
            unix_now,
            best,
            tally
        ];
        self.run(sql, row).await?;
        self.enter_result(record.id, player).await
    }

    /// The player's totals as seen from `community`: standard matches count from anywhere, and
    /// custom ones only where they were played.
    pub async fn record(
        &mut self,
        player: PlayerId,
        game: &str,
        community: Option<&str>,
    ) -> Result<PlayerTotals> {
        let sql = "SELECT COUNT(*), COUNT(*) FILTER (WHERE outcome = 'won'),
                          CAST(COALESCE(SUM(tally), 0) AS BIGINT)
                   FROM results
                   WHERE player_id = $1 AND game = $2 AND (NOT custom OR community = $3)";
        let (played, won, tally) = self.one(sql, args![player, game, community]).await?;
        Ok(PlayerTotals { played, won, tally })
    }
}

//! How finished matches went for each player.

use std::collections::HashMap;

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
        // Custom rules are the home server's own, so such a result counts nowhere else.
        let chat = if record.custom { &record.home } else { record.chat_of(player) };
        let (community, verdict) = (chat.community.as_deref(), <&str>::from(verdict));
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

    /// Over the matches of a game in which all these players have a result: how many there were,
    /// and how many each player won.
    pub async fn record_together(
        &mut self,
        game: &str,
        players: &[PlayerId],
    ) -> Result<(usize, Vec<usize>)> {
        let mut outcomes = Vec::new();
        for &player in players {
            let sql = "SELECT theirs.match_id, theirs.outcome FROM results AS first
                       JOIN results AS theirs ON theirs.match_id = first.match_id
                       AND theirs.player_id = $3
                       WHERE first.player_id = $1 AND first.game = $2";
            let rows: Vec<(i64, String)> = self.all(sql, args![players[0], game, player]).await?;
            outcomes.push(HashMap::<_, _>::from_iter(rows));
        }
        let ids = outcomes.first().into_iter().flat_map(HashMap::keys);
        let shared: Vec<_> =
            ids.filter(|id| outcomes.iter().all(|it| it.contains_key(id))).collect();
        let wins =
            outcomes.iter().map(|theirs| shared.iter().filter(|id| theirs[id] == "won").count());
        Ok((shared.len(), wins.collect()))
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

//! How much a community has played, as counts.

use super::db::args;
use super::{Circle, Result, Tx};
use crate::time::{DAY, monday_of};

impl Tx {
    /// For each week from `first_week` that has any: its number, its players, and how many of them
    /// had never played in the community before.
    pub async fn players_by_week(
        &mut self,
        community: &str,
        first_week: i64,
    ) -> Result<Vec<(i64, i64, i64)>> {
        let sql = "SELECT week, COUNT(*), COUNT(*) FILTER (WHERE week = first_week) FROM (
                       SELECT week, MIN(week) OVER (PARTITION BY player_id) AS first_week FROM (
                           SELECT DISTINCT player_id, (finished_at / 86400000 + 3) / 7 AS week
                           FROM results WHERE community = $1
                       ) AS weeks
                   ) AS visits WHERE week >= $2 GROUP BY week";
        self.all(sql, args![community, first_week]).await
    }

    /// For each week from `first_week` and each game: how many matches were finished.
    pub async fn matches_by_week(
        &mut self,
        community: &str,
        first_week: i64,
    ) -> Result<Vec<(i64, String, i64)>> {
        let sql = "SELECT (finished_at / 86400000 + 3) / 7, game, COUNT(DISTINCT match_id)
                   FROM results WHERE community = $1 AND finished_at >= $2 GROUP BY 1, 2";
        self.all(sql, args![community, monday_of(first_week) * DAY]).await
    }

    /// Whether anyone in the circle has had a result since this Unix time.
    pub async fn has_played_since(&mut self, circle: &Circle, since: i64) -> Result<bool> {
        let sql = "SELECT match_id FROM results WHERE community IN ($1, $2)
                   AND finished_at >= $3 LIMIT 1";
        let [own, partner] = circle.ids();
        self.exists(sql, args![own, partner, since]).await
    }
}

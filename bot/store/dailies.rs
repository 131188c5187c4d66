//! Daily challenges: each day's shared seed, and each player's ranked attempt.

use super::db::args;
use super::{Circle, Error, Limit, Result, Tx};
use crate::chat::Platform;
use crate::model::{Match, MatchId, PlayerId};

/// A finished ranked try, as the day's message shows it.
#[derive(Clone, Debug)]
pub struct DailyLine {
    pub player: PlayerId,
    pub match_id: MatchId,
    pub score: i64,
    pub strip: String,
}

fn seed_key(game: &str, platform: Platform) -> String {
    if platform == Platform::Playground { format!("playground:{game}") } else { game.to_owned() }
}

impl Tx {
    /// The day's seed, if anyone has played that day.
    pub async fn drawn_daily_seed(
        &mut self,
        game: &str,
        day: i64,
        platform: Platform,
    ) -> Result<Option<u64>> {
        let sql = "SELECT seed FROM daily_seeds WHERE game = $1 AND day = $2";
        let seed: Option<(i64,)> = self.first(sql, args![&seed_key(game, platform), day]).await?;
        Ok(seed.map(|(seed,)| seed.cast_unsigned()))
    }

    pub async fn add_daily_line(
        &mut self,
        day: i64,
        community: Option<&str>,
        line: &DailyLine,
    ) -> Result<()> {
        let sql = "INSERT INTO daily_lines (player_id, day, community, match_id, score, strip)
                   VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
        let DailyLine { player, match_id, score, strip } = line;
        self.run(sql, args![*player, day, community, *match_id, *score, strip]).await.map(drop)
    }

    /// The day's lines of the circle's players who are not banned there, the best first.
    pub async fn daily_lines(&mut self, circle: &Circle, day: i64) -> Result<Vec<DailyLine>> {
        let sql = "SELECT player_id, match_id, score, strip FROM daily_lines AS line
                   WHERE community IN ($1, $2) AND day = $3 AND NOT EXISTS (
                       SELECT 1 FROM bans WHERE bans.player_id = line.player_id
                       AND bans.community IN ($1, $2))
                   ORDER BY score DESC, player_id";
        let line = |(player, id, score, strip)| DailyLine {
            player: PlayerId(player),
            match_id: MatchId(id),
            score,
            strip,
        };
        let [own, partner] = circle.ids();
        Ok(self.all(sql, args![own, partner, day]).await?.into_iter().map(line).collect())
    }

    /// The days up to `until` on which the player finished the daily, the latest first.
    pub async fn daily_days(&mut self, player: PlayerId, until: i64) -> Result<Vec<i64>> {
        let sql =
            "SELECT day FROM daily_lines WHERE player_id = $1 AND day <= $2 ORDER BY day DESC";
        Ok(self.all(sql, args![player, until]).await?.into_iter().map(|(day,)| day).collect())
    }

    /// How many dailies the player has finished, and their best score.
    pub async fn daily_record(&mut self, player: PlayerId) -> Result<(i64, Option<i64>)> {
        self.one("SELECT COUNT(*), MAX(score) FROM daily_lines WHERE player_id = $1", args![player])
            .await
    }

    /// The day's seed. The playground has its own, since anyone could rehearse there as anyone.
    pub async fn daily_seed(&mut self, game: &str, day: i64, platform: Platform) -> Result<u64> {
        let sql = "INSERT INTO daily_seeds (game, day, seed) VALUES ($1, $2, $3)
                   ON CONFLICT (game, day) DO NOTHING";
        self.run(sql, args![&seed_key(game, platform), day, rand::random::<i64>()]).await?;
        self.drawn_daily_seed(game, day, platform).await?.ok_or(Error::RowNotFound)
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

//! Season points, the matches that are yet to be counted, and the titles and roles that follow.

use super::db::{args, undecodable};
use super::{Circle, Result, Tx};
use crate::model::{Deed, MatchId, PlayerId, Title};
use crate::time::{this_week, unix_now};

const WEEKS_KEPT: i64 = 8;

/// What a player earned from one match or quest.
#[derive(Clone, Debug)]
pub struct Earning {
    pub source: Source,
    pub points: i64,
}

#[derive(Clone, Debug)]
pub enum Source {
    Match(MatchId, Deed),
    /// The week's quest with this index.
    Quest(usize),
}

/// A change to a champion's role that the platform has yet to be told of.
pub struct RoleChange {
    pub community: String,
    pub role: String,
    pub player: PlayerId,
    pub wanted: bool,
}

impl Tx {
    pub async fn add_ended_match(&mut self, id: MatchId) -> Result<()> {
        let sql = "INSERT INTO ended_matches (match_id) VALUES ($1) ON CONFLICT DO NOTHING";
        self.run(sql, args![id]).await.map(drop)
    }

    pub async fn ended_matches(&mut self) -> Result<Vec<MatchId>> {
        let sql = "SELECT match_id FROM ended_matches JOIN matches ON id = match_id
                   ORDER BY touched_at LIMIT 500";
        self.ids(sql, args![], MatchId).await
    }

    /// Claims the counting of an ended match. Returns false if it has been counted.
    pub async fn claim_ended_match(&mut self, id: MatchId) -> Result<bool> {
        Ok(self.run("DELETE FROM ended_matches WHERE match_id = $1", args![id]).await? == 1)
    }

    pub async fn earnings(&mut self, player: PlayerId, week: i64) -> Result<Vec<Earning>> {
        let sql =
            "SELECT source, points, deed FROM season_points WHERE player_id = $1 AND week = $2";
        let earning = |(source, points, deed): (i64, i64, Option<String>)| {
            let source = match deed {
                Some(deed) => Source::Match(
                    MatchId(source),
                    serde_json::from_str(&deed).map_err(undecodable)?,
                ),
                None => Source::Quest((-source - 1).try_into().map_err(undecodable)?),
            };
            Ok(Earning { source, points })
        };
        self.all(sql, args![player, week]).await?.into_iter().map(earning).collect()
    }

    /// Adds to the player's season, and to its leaderboards. The player must be locked.
    pub async fn add_earning(
        &mut self,
        player: PlayerId,
        week: i64,
        community: Option<&str>,
        Earning { source, points }: &Earning,
    ) -> Result<()> {
        let (source, won, deed) = match source {
            Source::Match(id, deed) => {
                (id.0, deed.won, Some(serde_json::to_string(deed).map_err(undecodable)?))
            }
            Source::Quest(index) => (-1 - *index as i64, false, None),
        };
        let sql =
            "INSERT INTO season_points (player_id, week, source, community, points, won, deed)
                   VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING";
        self.run(sql, args![player, week, source, community, *points, won, deed.as_deref()])
            .await?;
        if let Some(community) = community {
            let sql =
                "INSERT INTO open_seasons (community, week) VALUES ($1, $2) ON CONFLICT DO NOTHING";
            self.run(sql, args![community, week]).await?;
        }
        self.rebuild_seasons(player, week).await
    }

    /// Recomputes the player's lines on the boards of the seasons from `first_week` on.
    pub(super) async fn rebuild_seasons(
        &mut self,
        player: PlayerId,
        first_week: i64,
    ) -> Result<()> {
        let sql = "DELETE FROM standings WHERE player_id = $1 AND period = 'season' AND nth >= $2";
        self.run(sql, args![player, first_week]).await?;
        let sql = "INSERT INTO standings (player_id, period, nth, game, community, played, wins, best, tally)
                   SELECT player_id, 'season', week, '', community, SUM(played), SUM(points), 0, SUM(wins)
                   FROM season_entries WHERE player_id = $1 AND week >= $2
                   GROUP BY player_id, week, community HAVING SUM(points) > 0";
        self.run(sql, args![player, first_week]).await.map(drop)
    }

    /// The seasons before `week` that have no champion yet, the oldest first.
    pub async fn open_seasons_before(&mut self, week: i64) -> Result<Vec<(String, i64)>> {
        let sql =
            "SELECT community, week FROM open_seasons WHERE week < $1 ORDER BY week LIMIT 200";
        self.all(sql, args![week]).await
    }

    /// Claims the closing of a circle's season. Returns false if it has been closed.
    pub async fn claim_season(&mut self, circle: &Circle, week: i64) -> Result<bool> {
        let sql = "DELETE FROM open_seasons WHERE community IN ($1, $2) AND week = $3";
        let [own, partner] = circle.ids();
        Ok(self.run(sql, args![own, partner, week]).await? > 0)
    }

    pub async fn prune_seasons(&mut self) -> Result<()> {
        let oldest = args![this_week() - WEEKS_KEPT];
        self.run("DELETE FROM season_points WHERE week < $1", oldest).await?;
        self.run("DELETE FROM standings WHERE period = 'season' AND nth < $1", oldest)
            .await
            .map(drop)
    }

    /// Gives a title, in place of any that the player has in that community from the same `source`.
    pub async fn give_title(
        &mut self,
        player: PlayerId,
        source: &str,
        community: &str,
        title: &Title,
    ) -> Result<()> {
        let sql = "INSERT INTO titles (player_id, source, community, title, given_at)
                   VALUES ($1, $2, $3, $4, $5)
                   ON CONFLICT (player_id, source, community)
                   DO UPDATE SET title = $4, given_at = $5";
        let title = serde_json::to_string(title).map_err(undecodable)?;
        self.run(sql, args![player, source, community, &title, unix_now()]).await.map(drop)
    }

    /// Takes back the titles that the community's admins awarded. Returns false if there were none.
    pub async fn remove_awards(&mut self, player: PlayerId, community: &str) -> Result<bool> {
        let sql = "DELETE FROM titles WHERE player_id = $1 AND community = $2 AND source = 'award'";
        Ok(self.run(sql, args![player, community]).await? > 0)
    }

    /// Makes `champions` the only holders of the community's role, which may be none.
    pub async fn set_role_holders(
        &mut self,
        community: &str,
        role: Option<&str>,
        champions: &[PlayerId],
        now: i64,
    ) -> Result<()> {
        let sql = "UPDATE role_holders SET wanted = FALSE, due_at = $2 WHERE community = $1";
        self.run(sql, args![community, now]).await?;
        for &player in champions.iter().filter(|_| role.is_some()) {
            let sql = "INSERT INTO role_holders (community, role, player_id, wanted, due_at)
                       VALUES ($1, $2, $3, TRUE, $4)
                       ON CONFLICT (community, role, player_id) DO UPDATE SET wanted = TRUE";
            self.run(sql, args![community, role, player, now]).await?;
        }
        Ok(())
    }

    pub async fn due_role_changes(&mut self, now: i64) -> Result<Vec<RoleChange>> {
        let sql = "SELECT community, role, player_id, wanted FROM role_holders WHERE due_at <= $1
                   ORDER BY due_at, wanted LIMIT 50";
        let change = |(community, role, id, wanted)| RoleChange {
            community,
            role,
            player: PlayerId(id),
            wanted,
        };
        Ok(self.all(sql, args![now]).await?.into_iter().map(change).collect())
    }

    /// Records that a change is made or given up, or with `retry_at`, that it is put off.
    pub async fn settle_role_change(
        &mut self,
        change: &RoleChange,
        retry_at: Option<i64>,
    ) -> Result<()> {
        let RoleChange { community, role, player, wanted } = change;
        let sql = "UPDATE role_holders SET due_at = $5
                   WHERE community = $1 AND role = $2 AND player_id = $3 AND wanted = $4";
        self.run(sql, args![community, role, *player, *wanted, retry_at]).await?;
        let sql = "DELETE FROM role_holders WHERE community = $1 AND NOT wanted AND due_at IS NULL";
        self.run(sql, args![community]).await.map(drop)
    }
}

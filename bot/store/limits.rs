//! Each account's use of its daily limits. `/forget` does not reset them.

use super::db::args;
use super::{Result, Tx};
use crate::model::{MatchId, PlayerId};
use crate::time::{DAY, unix_now};

#[derive(Clone, Copy)]
pub enum Limit<'a> {
    /// Matches that the player voided by resigning early.
    Dodges,
    /// Matches that moved the player's rating.
    RatedMatches,
    /// Matches with other people that counted for the season.
    Meetings,
    /// The ranked attempt at this game's daily challenge.
    DailyTry { game: &'a str, day: i64 },
}

impl Limit<'_> {
    fn kind(self) -> String {
        match self {
            Self::Dodges => "dodge".into(),
            Self::RatedMatches => "rated".into(),
            Self::Meetings => "meeting".into(),
            Self::DailyTry { game, day } => format!("daily:{game}:{day}"),
        }
    }
}

impl Tx {
    /// Records one use of a limit. The player must be locked.
    pub async fn use_limit(
        &mut self,
        limit: Limit<'_>,
        player: PlayerId,
        id: MatchId,
    ) -> Result<()> {
        let sql =
            "INSERT INTO limit_uses (kind, match_id, player_id, used_at) VALUES ($1, $2, $3, $4)";
        self.run(sql, args![&limit.kind(), id, player, unix_now()]).await.map(drop)
    }

    /// The matches of the last 24 hours in which the player's accounts used the limit, including
    /// those from before a `/forget`.
    pub async fn limit_uses(&mut self, limit: Limit<'_>, player: PlayerId) -> Result<Vec<MatchId>> {
        let sql = "SELECT match_id, digests FROM limit_uses
                   WHERE (player_id = $1 OR player_id IS NULL) AND kind = $2 AND used_at > $3";
        let mut uses: Vec<(i64, Option<String>)> =
            self.all(sql, args![player, &limit.kind(), unix_now() - DAY]).await?;
        if uses.iter().any(|(_, digests)| digests.is_some()) {
            let own = self.account_digests(player).await?;
            let is_own = |digest: &str| digest.parse().is_ok_and(|digest| own.contains(&digest));
            uses.retain(|(_, digests)| digests.as_ref().is_none_or(|it| it.split(' ').any(is_own)));
        }
        Ok(uses.into_iter().map(|(id, _)| MatchId(id)).collect())
    }

    /// Replaces the id of a player who is about to be forgotten with their accounts' digests.
    pub(super) async fn anonymise_limit_uses(&mut self, player: PlayerId) -> Result<()> {
        let sql = "SELECT match_id FROM limit_uses WHERE player_id = $1 LIMIT 1";
        if self.exists(sql, args![player]).await? {
            let digests = self.joined_digests(player).await?;
            let sql = "UPDATE limit_uses SET player_id = NULL, digests = $2 WHERE player_id = $1";
            self.run(sql, args![player, &digests]).await?;
        }
        Ok(())
    }

    pub async fn prune_limit_uses(&mut self) -> Result<()> {
        let sql = "DELETE FROM limit_uses WHERE used_at <= $1";
        self.run(sql, args![unix_now() - DAY]).await.map(drop)
    }
}

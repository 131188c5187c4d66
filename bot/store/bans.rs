//! Bans from a community. A ban is on accounts, so that `/forget` does not lift it.

use super::db::args;
use super::digests::short_hash;
use super::{Result, Tx, new_id};
use crate::model::PlayerId;
use crate::time::unix_now;

/// An `account` value below this is a legacy 32-bit hash, not a digest.
const SHORT_HASHES: i64 = 1 << 32;

pub struct Ban {
    pub id: i64,
    pub player: PlayerId,
    /// Unix time.
    pub since: i64,
}

impl Tx {
    /// The id of the ban on any of the player's accounts.
    pub async fn ban_of(&mut self, community: &str, player: PlayerId) -> Result<Option<i64>> {
        let sql = "SELECT id, account, player_id FROM bans
                   WHERE community = $1 AND (player_id = $2 OR player_id IS NULL)";
        let bans: Vec<(i64, i64, Option<i64>)> = self.all(sql, args![community, player]).await?;
        if let Some((id, ..)) = bans.iter().find(|(.., owner)| owner.is_some()) {
            return Ok(Some(*id));
        }
        if bans.is_empty() {
            return Ok(None);
        }
        let keys = self.ban_keys(player).await?;
        Ok(bans.iter().find(|(_, account, _)| keys.contains(account)).map(|(id, ..)| *id))
    }

    /// Every value that a ban on the player may be stored under.
    async fn ban_keys(&mut self, player: PlayerId) -> Result<Vec<i64>> {
        let mut keys = self.account_digests(player).await?;
        let accounts = self.accounts(player).await?;
        keys.extend(accounts.iter().map(|account| short_hash(account.platform, &account.user)));
        Ok(keys)
    }

    /// Bans the player's accounts. Returns false if they were already banned. The player must be
    /// locked.
    pub async fn ban(&mut self, community: &str, player: PlayerId) -> Result<bool> {
        let known = self.ban_of(community, player).await?;
        let id = known.unwrap_or_else(new_id);
        for digest in self.account_digests(player).await? {
            let sql = "INSERT INTO bans (community, account, id, player_id, banned_at)
                       VALUES ($1, $2, $3, $4, $5)
                       ON CONFLICT (community, account) DO UPDATE SET id = $3, player_id = $4";
            self.run(sql, args![community, digest, id, player, unix_now()]).await?;
        }
        Ok(known.is_none())
    }

    /// Bans the accounts of someone who has deleted their data. Returns false if already banned.
    pub async fn ban_digests(&mut self, community: &str, digests: &[i64]) -> Result<bool> {
        let (id, mut added) = (new_id(), 0);
        for &digest in digests {
            let sql = "INSERT INTO bans (community, account, id, banned_at) VALUES ($1, $2, $3, $4)
                       ON CONFLICT (community, account) DO NOTHING";
            added += self.run(sql, args![community, digest, id, unix_now()]).await?;
        }
        Ok(added > 0)
    }

    /// The seated players whom a new ban in this community could remove from a match.
    pub async fn seated_players(&mut self, community: &str) -> Result<Vec<PlayerId>> {
        let sql = "SELECT player_id FROM seats JOIN matches ON id = match_id WHERE community = $1
                   UNION SELECT player_id FROM seats JOIN regulars USING (player_id)
                         WHERE community = $1";
        self.ids(sql, args![community], PlayerId).await
    }

    /// Replaces one stored short hash with its digest. Returns whether there was one.
    pub async fn convert_short_ban(&mut self) -> Result<bool> {
        let sql = "SELECT account FROM bans WHERE account < $1 LIMIT 1";
        let Some((short,)) = self.first(sql, args![SHORT_HASHES]).await? else { return Ok(false) };
        let digest = self.digest_of(short).await?;
        for sql in [
            "DELETE FROM bans WHERE account = $1
                 AND community IN (SELECT community FROM bans WHERE account = $2)",
            "UPDATE bans SET account = $2 WHERE account = $1",
        ] {
            self.run(sql, args![short, digest]).await?;
        }
        Ok(true)
    }

    /// Lifts a ban. Returns the banned player, or `None` if there was no such ban.
    pub async fn lift_ban(&mut self, community: &str, id: i64) -> Result<Option<PlayerId>> {
        let sql = "DELETE FROM bans WHERE community = $1 AND id = $2
                   RETURNING COALESCE(player_id, 0)";
        Ok(self.first(sql, args![community, id]).await?.map(|(player,)| PlayerId(player)))
    }

    /// A page of the community's bans, latest first.
    pub async fn bans_in(&mut self, community: &str, skip: i64, most: i64) -> Result<Vec<Ban>> {
        let sql = "SELECT id, COALESCE(MAX(player_id), 0), MIN(banned_at) FROM bans
                   WHERE community = $1 GROUP BY id ORDER BY 3 DESC, id LIMIT $2 OFFSET $3";
        let rows = self.all(sql, args![community, most, skip]).await?;
        let ban = |(id, player, since)| Ban { id, player: PlayerId(player), since };
        Ok(rows.into_iter().map(ban).collect())
    }

    /// Extends a newly linked player's bans to all their accounts. Returns the communities of those
    /// bans.
    pub async fn extend_bans_to_accounts(&mut self, player: PlayerId) -> Result<Vec<String>> {
        let mut communities = Vec::new();
        for key in self.ban_keys(player).await? {
            let rows =
                self.all("SELECT community FROM bans WHERE account = $1", args![key]).await?;
            communities.extend(rows.into_iter().map(|(community,): (String,)| community));
        }
        for community in &communities {
            self.ban(community, player).await?;
        }
        Ok(communities)
    }
}

//! Who may not play in a community. A ban is on accounts, so that `/forget` does not lift it.

use sha2::{Digest, Sha256};

use super::db::args;
use super::{PlayerId, Result, Tx, new_id};
use crate::chat::Platform;
use crate::clock::unix_now;

pub struct Ban {
    pub id: i64,
    pub player: PlayerId,
    /// Unix time.
    pub since: i64,
}

/// Keeps the id itself out of the table. 32 bits make it unlikely that anyone gets another's ban.
fn digest(platform: Platform, user: &str) -> i64 {
    let hash = Sha256::digest(format!("ban:{}:{user}", platform.name()));
    hash.iter().take(4).fold(0, |bits, &byte| bits << 8 | i64::from(byte))
}

impl Tx {
    /// The id of the ban on any of the player's accounts.
    pub async fn ban_of(&mut self, community: &str, player: PlayerId) -> Result<Option<i64>> {
        for account in self.accounts(player).await? {
            let sql = "SELECT id FROM bans WHERE community = $1 AND account = $2";
            let key = digest(account.platform, &account.user);
            if let Some((id,)) = self.first(sql, args![community, key]).await? {
                return Ok(Some(id));
            }
        }
        Ok(None)
    }

    /// False if they were banned already. The player must be locked.
    pub async fn ban(&mut self, community: &str, player: PlayerId) -> Result<bool> {
        let known = self.ban_of(community, player).await?;
        let id = known.unwrap_or_else(new_id);
        for account in self.accounts(player).await? {
            let sql = "INSERT INTO bans (community, account, id, player_id, banned_at)
                       VALUES ($1, $2, $3, $4, $5)
                       ON CONFLICT (community, account) DO UPDATE SET id = $3, player_id = $4";
            let key = digest(account.platform, &account.user);
            self.run(sql, args![community, key, id, player, unix_now()]).await?;
        }
        Ok(known.is_none())
    }

    /// Returns whose it was, if there was such a ban.
    pub async fn lift_ban(&mut self, community: &str, id: i64) -> Result<Option<PlayerId>> {
        let sql = "DELETE FROM bans WHERE community = $1 AND id = $2
                   RETURNING COALESCE(player_id, 0)";
        Ok(self.first(sql, args![community, id]).await?.map(|(player,)| PlayerId(player)))
    }

    /// The latest first.
    pub async fn bans_in(&mut self, community: &str, skip: i64, most: i64) -> Result<Vec<Ban>> {
        let sql = "SELECT id, COALESCE(MAX(player_id), 0), MIN(banned_at) FROM bans
                   WHERE community = $1 GROUP BY id ORDER BY 3 DESC, id LIMIT $2 OFFSET $3";
        let rows = self.all(sql, args![community, most, skip]).await?;
        let ban = |(id, player, since)| Ban { id, player: PlayerId(player), since };
        Ok(rows.into_iter().map(ban).collect())
    }

    /// Puts each of a newly linked player's bans on both accounts. Returns where they are banned.
    pub async fn spread_bans(&mut self, player: PlayerId) -> Result<Vec<String>> {
        let mut communities = Vec::new();
        for account in self.accounts(player).await? {
            let sql = "SELECT community FROM bans WHERE account = $1";
            let rows = self.all(sql, args![digest(account.platform, &account.user)]).await?;
            communities.extend(rows.into_iter().map(|(community,): (String,)| community));
        }
        for community in &communities {
            self.ban(community, player).await?;
        }
        Ok(communities)
    }
}

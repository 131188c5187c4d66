//! The games' content, of which each version is stored once, under its digest.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use sha2::{Digest, Sha256};

use super::db::{Result, Tx, args};
use crate::model::MatchId;

const MOST_CACHED: usize = 128;

/// The versions that this process has read. A digest's data never changes, so none goes stale.
fn cache() -> MutexGuard<'static, BTreeMap<String, String>> {
    static CACHE: Mutex<BTreeMap<String, String>> = Mutex::new(BTreeMap::new());
    CACHE.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Tx {
    /// Stores content unless it is there already, and returns its digest.
    pub(super) async fn save_content(&mut self, data: &str) -> Result<String> {
        let digest = format!("{:x}", Sha256::digest(data));
        // The lock keeps the row from being pruned before this transaction refers to it.
        let sql = "SELECT digest FROM contents WHERE digest = $1 FOR SHARE";
        if self.first::<(String,)>(sql, args![&digest]).await?.is_none() {
            let sql = "INSERT INTO contents (digest, data) VALUES ($1, $2) ON CONFLICT DO NOTHING";
            self.run(sql, args![&digest, data]).await?;
        }
        Ok(digest)
    }

    pub(super) async fn content(&mut self, digest: String) -> Result<String> {
        if let Some(data) = cache().get(&digest) {
            return Ok(data.clone());
        }
        let sql = "SELECT data FROM contents WHERE digest = $1";
        let (data,): (String,) = self.one(sql, args![&digest]).await?;
        let mut cache = cache();
        if cache.len() >= MOST_CACHED {
            cache.clear();
        }
        cache.insert(digest, data.clone());
        Ok(data)
    }

    /// Deletes the versions that no match uses any more.
    pub async fn prune_contents(&mut self) -> Result<()> {
        let sql = "DELETE FROM contents
                   WHERE NOT EXISTS (SELECT 1 FROM snapshot_parts WHERE content = digest)
                     AND NOT EXISTS (SELECT 1 FROM inputs WHERE content = digest)";
        self.run(sql, args![]).await.map(drop)
    }

    /// Some of the matches that still hold their content themselves.
    pub async fn unshared_matches(&mut self) -> Result<Vec<MatchId>> {
        self.ids("SELECT match_id FROM unshared_matches LIMIT 50", args![], MatchId).await
    }

    pub async fn note_shared(&mut self, id: MatchId) -> Result<()> {
        self.run("DELETE FROM unshared_matches WHERE match_id = $1", args![id]).await.map(drop)
    }
}

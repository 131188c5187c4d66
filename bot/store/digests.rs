//! Digests of accounts, for rows that must outlast `/forget`, such as a ban.
//!
//! Account ids are few enough to brute-force against a fast hash, so a digest uses Argon2id. Its
//! input is the 32-bit "short hash" that legacy bans are stored under, so that those bans can be
//! converted without knowing their accounts.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use argon2::{Algorithm, Argon2, Params, Version};
use sha2::{Digest, Sha256};

use super::db::undecodable;
use super::{Result, Tx};
use crate::chat::Platform;
use crate::model::PlayerId;

/// Argon2's costs. Stored digests depend on both, so they must never change.
const MEMORY_KIB: u32 = 19 * 1024;
const PASSES: u32 = 2;
/// Set in every digest, so that none can be mistaken for a short hash.
const DIGEST_BIT: i64 = 1 << 62;
const MOST_CACHED: usize = 10_000;

/// Digests by salt and short hash. They are cached because each takes tens of milliseconds, and the
/// caller may hold a lock.
static CACHE: Mutex<BTreeMap<(String, i64), i64>> = Mutex::new(BTreeMap::new());

pub(super) fn short_hash(platform: Platform, user: &str) -> i64 {
    let hash = Sha256::digest(format!("ban:{}:{user}", platform.name()));
    hash.iter().take(4).fold(0, |bits, &byte| bits << 8 | i64::from(byte))
}

fn stretch(salt: &str, short_hash: i64) -> argon2::Result<i64> {
    let params = Params::new(MEMORY_KIB, PASSES, 1, None)?;
    let mut digest = [0; 8];
    Argon2::new(Algorithm::Argon2id, Version::V0x13, params).hash_password_into(
        &short_hash.to_be_bytes(),
        &Sha256::digest(salt),
        &mut digest,
    )?;
    Ok(i64::from_be_bytes(digest) & (DIGEST_BIT - 1) | DIGEST_BIT)
}

impl Tx {
    /// A digest for each of the player's accounts, which stays the same if the account returns as a
    /// new player. Digests are slow to compute, so first check that some row could match.
    pub async fn account_digests(&mut self, player: PlayerId) -> Result<Vec<i64>> {
        let mut digests = Vec::new();
        for account in self.accounts(player).await? {
            digests.push(self.digest_of(short_hash(account.platform, &account.user)).await?);
        }
        Ok(digests)
    }

    /// The player's digests joined with spaces, as they are stored in a column.
    pub(super) async fn joined_digests(&mut self, player: PlayerId) -> Result<String> {
        let digests = self.account_digests(player).await?;
        Ok(Vec::from_iter(digests.iter().map(i64::to_string)).join(" "))
    }

    pub(super) async fn digest_of(&mut self, short_hash: i64) -> Result<i64> {
        let salt = self.property("digest_salt").await?.unwrap_or_default();
        let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (salt.clone(), short_hash);
        if let Some(&digest) = cache().get(&key) {
            return Ok(digest);
        }
        let digest = tokio::task::spawn_blocking(move || stretch(&salt, short_hash)).await;
        let digest = digest.map_err(undecodable)?.map_err(|it| undecodable(it.to_string()))?;
        let mut cache = cache();
        if cache.len() >= MOST_CACHED {
            cache.clear();
        }
        cache.insert(key, digest);
        Ok(digest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digest_depends_on_the_salt_and_never_changes_between_releases() {
        let short = short_hash(Platform::Telegram, "1");
        assert_eq!(stretch("salt", short), Ok(6_874_728_530_165_314_986));
        assert_ne!(stretch("pepper", short), stretch("salt", short));
    }
}

//! Join codes and link codes, and the count of wrong guesses at them.

use super::db::args;
use super::{Result, Tx};
use crate::model::{MatchId, PlayerId};

impl Tx {
    pub async fn lobby_by_code(&mut self, code: &str) -> Result<Option<MatchId>> {
        let sql = "SELECT id FROM matches WHERE code = $1";
        Ok(self.first(sql, args![code]).await?.map(|(id,)| MatchId(id)))
    }

    /// Stores the player's link code, replacing any earlier one.
    pub async fn set_link_code(
        &mut self,
        player: PlayerId,
        code: &str,
        expires_at: i64,
    ) -> Result<()> {
        let sql = "INSERT INTO link_codes (player_id, code, expires_at) VALUES ($1, $2, $3)
                   ON CONFLICT (player_id) DO UPDATE SET code = $2, expires_at = $3";
        self.run(sql, args![player, code, expires_at]).await.map(drop)
    }

    pub async fn link_code_owner(&mut self, code: &str, now: i64) -> Result<Option<PlayerId>> {
        let sql = "SELECT player_id FROM link_codes WHERE code = $1 AND expires_at > $2";
        Ok(self.first(sql, args![code, now]).await?.map(|(id,)| PlayerId(id)))
    }

    /// Consumes a link code. Returns false if it was already used or replaced.
    pub async fn use_link_code(&mut self, player: PlayerId, code: &str) -> Result<bool> {
        let sql = "DELETE FROM link_codes WHERE player_id = $1 AND code = $2";
        Ok(self.run(sql, args![player, code]).await? == 1)
    }

    /// Counts a guess, and blocks the guesser's other guesses until the transaction ends. Returns
    /// the count and the time when it resets.
    pub async fn count_try(&mut self, guesser: i64, now: i64, window: i64) -> Result<(i64, i64)> {
        let sql = "INSERT INTO wrong_tries AS old (guesser, tries, resets_at) VALUES ($1, 1, $3)
                   ON CONFLICT (guesser) DO UPDATE
                   SET tries = CASE WHEN old.resets_at > $2 THEN old.tries + 1 ELSE 1 END,
                       resets_at = CASE WHEN old.resets_at > $2 THEN old.resets_at ELSE $3 END
                   RETURNING tries, resets_at";
        self.one(sql, args![guesser, now, now + window]).await
    }

    pub async fn prune_codes(&mut self, now: i64) -> Result<()> {
        self.run("DELETE FROM link_codes WHERE expires_at <= $1", args![now]).await?;
        self.run("DELETE FROM pair_codes WHERE expires_at <= $1", args![now]).await?;
        self.run("DELETE FROM wrong_tries WHERE resets_at <= $1", args![now]).await.map(drop)
    }
}

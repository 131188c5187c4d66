//! Players' aliases in each game. An alias is unique within its game, ignoring case.

use super::db::args;
use super::{Result, Tx};
use crate::model::PlayerId;

impl Tx {
    pub async fn alias(&mut self, player: PlayerId, game: &str) -> Result<Option<String>> {
        let sql = "SELECT name FROM aliases WHERE player_id = $1 AND game = $2";
        Ok(self.first(sql, args![player, game]).await?.map(|(name,)| name))
    }

    /// Sets the player's alias. Returns false if another player has it. The old alias is deleted
    /// even then, so the caller must set another or roll back.
    pub async fn set_alias(&mut self, player: PlayerId, game: &str, name: &str) -> Result<bool> {
        self.run("DELETE FROM aliases WHERE player_id = $1 AND game = $2", args![player, game])
            .await?;
        let sql = "INSERT INTO aliases (player_id, game, name, folded) VALUES ($1, $2, $3, $4)
                   ON CONFLICT DO NOTHING";
        Ok(self.run(sql, args![player, game, name, &name.to_lowercase()]).await? == 1)
    }
}

//! What players are called inside a game. No two of one game differ only in letter case.

use super::db::args;
use super::{Result, Tx};
use crate::model::PlayerId;

impl Tx {
    pub async fn alias(&mut self, player: PlayerId, game: &str) -> Result<Option<String>> {
        let sql = "SELECT name FROM aliases WHERE player_id = $1 AND game = $2";
        Ok(self.first(sql, args![player, game]).await?.map(|(name,)| name))
    }

    /// False if it is another's. The player's old one is then gone, so do not commit.
    pub async fn set_alias(&mut self, player: PlayerId, game: &str, name: &str) -> Result<bool> {
        self.run("DELETE FROM aliases WHERE player_id = $1 AND game = $2", args![player, game])
            .await?;
        let sql = "INSERT INTO aliases (player_id, game, name, folded) VALUES ($1, $2, $3, $4)
                   ON CONFLICT DO NOTHING";
        Ok(self.run(sql, args![player, game, name, &name.to_lowercase()]).await? == 1)
    }
}

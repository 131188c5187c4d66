//! What players are called inside a game. No two of one game differ only in letter case.

use rand::SeedableRng;
use turnstone_games::Rng;

use super::db::args;
use super::{PlayerId, Result, Tx};
use crate::games::DynGame;

/// After this many made-up names prove taken, a number is added.
const PLAIN_TRIES: u32 = 3;

impl Tx {
    async fn alias(&mut self, player: PlayerId, game: &str) -> Result<Option<String>> {
        let sql = "SELECT name FROM aliases WHERE player_id = $1 AND game = $2";
        Ok(self.first(sql, args![player, game]).await?.map(|(name,)| name))
    }

    /// Makes one up if the game has aliases and the player none. The player must be locked.
    pub async fn ensure_alias(
        &mut self,
        player: PlayerId,
        game: &dyn DynGame,
    ) -> Result<Option<String>> {
        let Some(make_up) = game.alias_maker() else { return Ok(None) };
        if let Some(alias) = self.alias(player, game.id()).await? {
            return Ok(Some(alias));
        }
        let (mut rng, mut tries) = (Rng::seed_from_u64(rand::random()), 0);
        loop {
            let mut name = make_up(&mut rng);
            if tries >= PLAIN_TRIES {
                name = format!("{name} {}", rand::random_range(2..10_000));
            }
            if self.set_alias(player, game.id(), &name).await? {
                return Ok(Some(name));
            }
            tries += 1;
        }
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

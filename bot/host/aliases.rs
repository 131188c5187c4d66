//! Gives a player an alias, in games that use aliases.

use rand::SeedableRng;
use turnstone_games::Rng;

use crate::game_api::DynGame;
use crate::model::PlayerId;
use crate::store::{self, Tx};

/// After this many generated names turn out to be taken, a number is appended.
const PLAIN_TRIES: u32 = 3;

/// Returns the player's alias, and generates one if needed. `None` if the game has no aliases. The
/// player must be locked.
pub async fn ensure_alias(
    tx: &mut Tx,
    player: PlayerId,
    game: &dyn DynGame,
) -> store::Result<Option<String>> {
    let Some(make_up) = game.info().make_alias else { return Ok(None) };
    if let Some(alias) = tx.alias(player, game.id()).await? {
        return Ok(Some(alias));
    }
    let lang = tx.player(player).await?.lang();
    let (mut rng, mut tries) = (Rng::seed_from_u64(rand::random()), 0);
    loop {
        let mut name = make_up(lang.code(), &mut rng);
        if tries >= PLAIN_TRIES {
            name = format!("{name} {}", rand::random_range(2..10_000));
        }
        if tx.set_alias(player, game.id(), &name).await? {
            return Ok(Some(name));
        }
        tries += 1;
    }
}

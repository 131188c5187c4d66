//! The players who asked to be pinged when a lobby opens in a chat: once, or as a standing wish.

use super::db::args;
use super::{Result, Tx};
use crate::chat::Place;
use crate::model::PlayerId;
use crate::time::today;

/// The most pings that a standing wish gives in a day.
pub const PINGS_A_DAY: i64 = 3;

#[derive(Clone, Debug)]
pub struct PingWish {
    pub player: PlayerId,
    /// The games of a standing wish. `None` for one ping, at a lobby of any game.
    pub games: Option<Vec<String>>,
    pings_today: i64,
}

impl Tx {
    pub async fn ping_wishes(&mut self, at: &Place) -> Result<Vec<PingWish>> {
        let sql =
            "SELECT player_id, games, CASE WHEN day = $4 THEN pings ELSE 0 END FROM lobby_pings
                   WHERE platform = $1 AND chat = $2 AND topic = $3 ORDER BY player_id";
        let wish = |(player, games, pings_today): (i64, Option<String>, i64)| {
            let games = games.map(|games| games.split(' ').map(str::to_owned).collect());
            PingWish { player: PlayerId(player), games, pings_today }
        };
        let rows = self.all(sql, args![at.platform, &at.chat, &at.topic, today()]).await?;
        Ok(rows.into_iter().map(wish).collect())
    }

    /// The wishes that a new lobby of this game fulfils.
    pub async fn awaiting_ping(&mut self, at: &Place, game: &str) -> Result<Vec<PingWish>> {
        let mut wishes = self.ping_wishes(at).await?;
        wishes.retain(|wish| match &wish.games {
            Some(games) => wish.pings_today < PINGS_A_DAY && games.iter().any(|it| it == game),
            None => true,
        });
        Ok(wishes)
    }

    pub async fn await_ping(
        &mut self,
        at: &Place,
        player: PlayerId,
        games: Option<&[String]>,
    ) -> Result<()> {
        let sql = "INSERT INTO lobby_pings (platform, chat, topic, player_id, games)
                   VALUES ($1, $2, $3, $4, $5)
                   ON CONFLICT (platform, chat, topic, player_id) DO UPDATE SET games = $5";
        let games = games.map(|games| games.join(" "));
        self.run(sql, args![at.platform, &at.chat, &at.topic, player, games.as_deref()])
            .await
            .map(drop)
    }

    /// Uses up a wish for one ping, or counts the ping against a standing wish.
    pub async fn count_ping(&mut self, at: &Place, wish: &PingWish) -> Result<()> {
        if wish.games.is_none() {
            return self.stop_awaiting_ping(at, wish.player).await.map(drop);
        }
        let sql =
            "UPDATE lobby_pings SET pings = CASE WHEN day = $5 THEN pings + 1 ELSE 1 END, day = $5
                   WHERE platform = $1 AND chat = $2 AND topic = $3 AND player_id = $4";
        self.run(sql, args![at.platform, &at.chat, &at.topic, wish.player, today()]).await.map(drop)
    }

    /// Cancels the player's wish. Returns false if they had none.
    pub async fn stop_awaiting_ping(&mut self, at: &Place, player: PlayerId) -> Result<bool> {
        let sql = "DELETE FROM lobby_pings WHERE platform = $1 AND chat = $2 AND topic = $3
                   AND player_id = $4";
        Ok(self.run(sql, args![at.platform, &at.chat, &at.topic, player]).await? == 1)
    }
}

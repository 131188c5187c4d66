//! The players who asked to be pinged when a chat's next lobby opens.

use super::db::args;
use super::{Result, Tx};
use crate::chat::Place;
use crate::model::PlayerId;

impl Tx {
    pub async fn awaiting_ping(&mut self, at: &Place) -> Result<Vec<PlayerId>> {
        let sql = "SELECT player_id FROM lobby_pings
                   WHERE platform = $1 AND chat = $2 AND topic = $3 ORDER BY player_id";
        let rows = self.all(sql, args![at.platform, &at.chat, &at.topic]).await?;
        Ok(rows.into_iter().map(|(id,)| PlayerId(id)).collect())
    }

    pub async fn await_ping(&mut self, at: &Place, player: PlayerId) -> Result<()> {
        let sql = "INSERT INTO lobby_pings (platform, chat, topic, player_id)
                   VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        self.run(sql, args![at.platform, &at.chat, &at.topic, player]).await.map(drop)
    }

    /// Cancels the player's ping request. Returns false if they had none.
    pub async fn stop_awaiting_ping(&mut self, at: &Place, player: PlayerId) -> Result<bool> {
        let sql = "DELETE FROM lobby_pings
                   WHERE platform = $1 AND chat = $2 AND topic = $3 AND player_id = $4";
        Ok(self.run(sql, args![at.platform, &at.chat, &at.topic, player]).await? == 1)
    }
}

//! The topic of each message with buttons, because Telegram omits it from a tap on an old message.

use super::db::args;
use super::{Result, Tx};
use crate::chat::{Place, Platform};

impl Tx {
    pub async fn save_topic(&mut self, place: &Place, message: &str) -> Result<()> {
        // A Discord place's topic is an interaction token, which must not outlive its post.
        if place.platform != Platform::Telegram || place.topic.is_empty() {
            return Ok(());
        }
        let sql = "INSERT INTO message_topics (platform, chat, message, topic)
                   VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        self.run(sql, args![place.platform, &place.chat, message, &place.topic]).await.map(drop)
    }

    pub async fn topic_of(&mut self, chat: &Place, message: &str) -> Result<Option<String>> {
        let sql =
            "SELECT topic FROM message_topics WHERE platform = $1 AND chat = $2 AND message = $3";
        Ok(self.first(sql, args![chat.platform, &chat.chat, message]).await?.map(|(topic,)| topic))
    }

    /// Deletes a chat's topics. A direct chat's id is its user's id, so `/forget` must delete them.
    pub async fn forget_topics(&mut self, on: Platform, chat: &str) -> Result<()> {
        let sql = "DELETE FROM message_topics WHERE platform = $1 AND chat = $2";
        self.run(sql, args![on, chat]).await.map(drop)
    }
}

//! Servers and groups, and what their admins have set.

use turnstone_render::Lang;

use super::db::args;
use super::{Player, Result, Tx};
use crate::chat::Chat;
use crate::model::{Community, PlayerId};

impl Tx {
    pub async fn community(&mut self, id: &str) -> Result<Option<Community>> {
        let sql = "SELECT first_language, key, value FROM communities
                   LEFT JOIN settings ON community = id WHERE id = $1";
        let rows: Vec<(String, Option<String>, Option<String>)> = self.all(sql, args![id]).await?;
        let Some((first_lang, ..)) = rows.first() else { return Ok(None) };
        Ok(Some(Community {
            first_lang: Lang::from_tag(first_lang).unwrap_or_default(),
            settings: rows.into_iter().filter_map(|(_, key, value)| key.zip(value)).collect(),
        }))
    }

    /// The settings that apply in a chat. A direct chat has the defaults.
    pub async fn settings_in(&mut self, chat: &Chat) -> Result<Community> {
        let Some(id) = &chat.community else { return Ok(Community::default()) };
        Ok(self.community(id).await?.unwrap_or_default())
    }

    pub async fn add_community(&mut self, id: &str, lang: Lang) -> Result<()> {
        let sql = "INSERT INTO communities (id, first_language) VALUES ($1, $2)
                   ON CONFLICT DO NOTHING";
        self.run(sql, args![id, lang.code()]).await.map(drop)
    }

    /// Whether the bot has seen the player in the community.
    pub async fn is_known_in(&mut self, id: &str, player: PlayerId) -> Result<bool> {
        let sql = "SELECT player_id FROM regulars WHERE community = $1 AND player_id = $2";
        self.exists(sql, args![id, player]).await
    }

    pub async fn save_member(&mut self, id: &str, player: &Player) -> Result<()> {
        let sql = "INSERT INTO regulars (community, player_id, nickname) VALUES ($1, $2, $3)
                   ON CONFLICT (community, player_id) DO UPDATE SET nickname = $3";
        self.run(sql, args![id, player.id, player.nickname.as_deref()]).await.map(drop)
    }

    /// Stores a setting. `None` resets it to the default.
    pub async fn set_setting(&mut self, id: &str, key: &str, value: Option<&str>) -> Result<()> {
        let Some(value) = value else {
            let sql = "DELETE FROM settings WHERE community = $1 AND key = $2";
            return self.run(sql, args![id, key]).await.map(drop);
        };
        let sql = "INSERT INTO settings (community, key, value) VALUES ($1, $2, $3)
                   ON CONFLICT (community, key) DO UPDATE SET value = $3";
        self.run(sql, args![id, key, value]).await.map(drop)
    }
}

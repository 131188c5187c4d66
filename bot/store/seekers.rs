//! The players who are waiting for a rated opponent.

use turnstone_render::Lang;

use super::db::args;
use super::pairs::chat;
use super::{Result, Tx};
use crate::chat::Chat;
use crate::model::PlayerId;

#[derive(Clone, Debug, PartialEq)]
pub struct Seeker {
    pub player: PlayerId,
    pub game: String,
    pub mode: String,
    pub rating: i64,
    pub since: i64,
    /// The chat where they asked, and the language of its shared messages.
    pub chat: Chat,
    pub lang: Lang,
}

type Row = (i64, String, String, i64, i64, String, Option<String>, String, String, String);

impl Tx {
    pub async fn has_seekers(&mut self) -> Result<bool> {
        self.exists("SELECT player_id FROM seekers LIMIT 1", args![]).await
    }

    /// Starts the player's search, or moves it to another chat without losing its age.
    pub async fn add_seeker(&mut self, seeker: &Seeker) -> Result<()> {
        let sql = "INSERT INTO seekers (player_id, game, mode, rating, since, language, community,
                                        platform, chat, topic)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
                   ON CONFLICT (player_id) DO UPDATE SET game = $2, mode = $3, rating = $4,
                       language = $6, community = $7, platform = $8, chat = $9, topic = $10";
        let Seeker { player, game, mode, rating, since, chat: Chat { place, community }, lang } =
            seeker;
        let row = args![
            *player,
            game,
            mode,
            *rating,
            *since,
            lang.code(),
            community.as_deref(),
            place.platform,
            &place.chat,
            &place.topic
        ];
        self.run(sql, row).await.map(drop)
    }

    /// Ends the player's search. Returns false if they had none.
    pub async fn remove_seeker(&mut self, player: PlayerId) -> Result<bool> {
        Ok(self.run("DELETE FROM seekers WHERE player_id = $1", args![player]).await? == 1)
    }

    /// The searches, oldest first.
    pub async fn seekers(&mut self) -> Result<Vec<Seeker>> {
        let sql = "SELECT player_id, game, mode, rating, since, language, community, platform, chat, topic
                   FROM seekers ORDER BY since LIMIT 500";
        let seeker = |(player, game, mode, rating, since, lang, a, b, c, d): Row| {
            let (chat, lang) = (chat((a, b, c, d))?, Lang::from_tag(&lang).unwrap_or_default());
            Ok(Seeker { player: PlayerId(player), game, mode, rating, since, chat, lang })
        };
        self.all(sql, args![]).await?.into_iter().map(seeker).collect()
    }
}

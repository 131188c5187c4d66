//! The player data that every tap needs, each fetched in a single query.

use turnstone_render::Lang;

use super::db::args;
use super::players::player;
use super::{Player, Result, Tx};
use crate::chat::{Chat, Platform};
use crate::model::{Community, PlayerId, Title};

/// A player's columns, their nickname, and four nullable columns that depend on the query.
type Row = (i64, String, Text, Text, String, bool, bool, Text, Text, Text, Text, Text);
type Text = Option<String>;

/// A player as a match's messages show them.
pub struct PlayerDetails {
    pub player: Player,
    /// The player's user id on the message's platform.
    pub user: Option<String>,
    pub profile: String,
    /// The player's name in the game's pictures.
    pub alias: Option<String>,
    /// Their newest title from this community or its partner, or in a direct chat from anywhere.
    pub title: Option<Title>,
}

fn split((a, b, c, d, e, f, g, nickname, w, x, y, z): Row) -> (Player, [Text; 4]) {
    let mut player = player((a, b, c, d, e, f, g));
    player.nickname = nickname;
    (player, [w, x, y, z])
}

impl Tx {
    /// The user's player, and the chat's community if the bot has seen the player there.
    pub async fn known_caller(
        &mut self,
        chat: &Chat,
        user: &str,
    ) -> Result<Option<(Player, Option<Community>)>> {
        let sql = "SELECT players.id, name, handle, language, client_language, text_mode,
                          gives_name, nickname, first_language, key, value, CAST(NULL AS TEXT)
                   FROM accounts JOIN players ON players.id = accounts.player_id
                   LEFT JOIN regulars ON regulars.community = $3 AND regulars.player_id = players.id
                   LEFT JOIN communities ON communities.id = regulars.community
                   LEFT JOIN settings ON settings.community = regulars.community
                   WHERE platform = $1 AND user_id = $2";
        let rows =
            self.all(sql, args![chat.place.platform, user, chat.community.as_deref()]).await?;
        let mut rows = rows.into_iter().map(split);
        let Some((player, [first_lang, key, value, _])) = rows.next() else { return Ok(None) };
        let others = rows.filter_map(|(_, [_, key, value, _])| key.zip(value));
        let community = first_lang.map(|lang| Community {
            first_lang: Lang::from_tag(&lang).unwrap_or_default(),
            settings: key.zip(value).into_iter().chain(others).collect(),
        });
        Ok(Some((player, community)))
    }

    pub async fn player_details(
        &mut self,
        id: PlayerId,
        on: Platform,
        community: Option<&str>,
        game: &str,
    ) -> Result<PlayerDetails> {
        let sql = "SELECT id, name, handle, language, client_language, text_mode, gives_name,
                          (SELECT nickname FROM regulars WHERE player_id = $1 AND community = $4),
                          (SELECT user_id FROM accounts WHERE player_id = $1 AND platform = $2),
                          (SELECT data FROM profiles WHERE player_id = $1 AND game = $3),
                          (SELECT name FROM aliases WHERE player_id = $1 AND game = $3),
                (SELECT title FROM titles WHERE player_id = $1 AND COALESCE($4, community) IN
                     (community, (SELECT partner FROM pairs WHERE pairs.community = titles.community))
                 ORDER BY given_at DESC LIMIT 1)
                   FROM players JOIN accounts ON player_id = id WHERE id = $1
                   ORDER BY gives_name DESC";
        let (player, [user, profile, alias, title]) = match id {
            PlayerId::FORGOTTEN => (self.player(id).await?, Default::default()),
            _ => split(self.one(sql, args![id, on, game, community]).await?),
        };
        let title = title.and_then(|title| serde_json::from_str(&title).ok());
        Ok(PlayerDetails {
            player,
            user,
            profile: profile.unwrap_or_else(|| "{}".into()),
            alias,
            title,
        })
    }
}

//! Players, their accounts on the platforms, and what each game remembers about them.

use serde::{Deserialize, Serialize};
use turnstone_render::Lang;

use super::db::args;
use super::{Result, Tx, new_id};
use crate::chat::{Platform, User, clean_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// Cleaned, and possibly empty.
    pub name: String,
    /// In lower case.
    pub handle: Option<String>,
    pub chosen_lang: Option<Lang>,
    pub client_lang: Lang,
    pub text_mode: bool,
}

impl Player {
    pub fn lang(&self) -> Lang {
        self.chosen_lang.unwrap_or(self.client_lang)
    }

    /// Whether what is stored agrees with what the platform says now.
    pub fn is_current(&self, user: &User) -> bool {
        self.name == clean_name(&user.name)
            && self.handle == handle_of(user)
            && user.lang.is_none_or(|lang| lang == self.client_lang)
    }
}

fn handle_of(user: &User) -> Option<String> {
    user.handle.as_deref().map(|handle| clean_name(handle).to_lowercase())
}

type PlayerRow = (i64, String, Option<String>, Option<String>, String, bool);

macro_rules! select_player {
    ($filter:literal) => {
        concat!(
            "SELECT id, name, handle, language, client_language, text_mode
             FROM players JOIN accounts ON player_id = id WHERE ",
            $filter
        )
    };
}

fn player((id, name, handle, chosen, client, text_mode): PlayerRow) -> Player {
    Player {
        id: PlayerId(id),
        name,
        handle,
        chosen_lang: chosen.as_deref().and_then(Lang::from_tag),
        client_lang: Lang::from_tag(&client).unwrap_or_default(),
        text_mode,
    }
}

impl Tx {
    pub async fn player(&mut self, id: PlayerId) -> Result<Player> {
        self.one(select_player!("id = $1"), args![id]).await.map(player)
    }

    pub async fn player_of(&mut self, platform: Platform, user: &str) -> Result<Option<Player>> {
        let sql = select_player!("platform = $1 AND user_id = $2");
        Ok(self.first(sql, args![platform, user]).await?.map(player))
    }

    pub async fn player_by_handle(&mut self, on: Platform, handle: &str) -> Result<Option<Player>> {
        let sql = select_player!("platform = $1 AND handle = $2");
        Ok(self.first(sql, args![on, handle]).await?.map(player))
    }

    /// The player's user id on that platform.
    pub async fn account(&mut self, id: PlayerId, on: Platform) -> Result<Option<String>> {
        let sql = "SELECT user_id FROM accounts WHERE player_id = $1 AND platform = $2";
        Ok(self.first(sql, args![id, on]).await?.map(|(user,)| user))
    }

    /// Makes the user's player, or brings it up to date.
    pub async fn meet(&mut self, platform: Platform, user: &User) -> Result<Player> {
        let (name, handle) = (clean_name(&user.name), handle_of(user));
        // A handle can pass from one user to another.
        let sql = "UPDATE accounts SET handle = NULL
                   WHERE platform = $1 AND handle = $2 AND user_id <> $3";
        self.run(sql, args![platform, handle.as_deref(), &user.id]).await?;

        // Two first taps can race. Both offer a new player, and the account keeps one.
        let offered = new_id();
        let sql = "INSERT INTO players (id, name, client_language, text_mode)
                   VALUES ($1, $2, $3, FALSE)";
        self.run(sql, args![offered, &name, Lang::default().code()]).await?;
        let sql = "INSERT INTO accounts (platform, user_id, player_id, handle)
                   VALUES ($1, $2, $3, $4)
                   ON CONFLICT (platform, user_id) DO UPDATE SET handle = $4 RETURNING player_id";
        let (id,) = self.one(sql, args![platform, &user.id, offered, handle.as_deref()]).await?;
        if id != offered {
            self.run("DELETE FROM players WHERE id = $1", args![offered]).await?;
        }

        let sql = "UPDATE players SET name = $2, client_language = COALESCE($3, client_language)
                   WHERE id = $1";
        self.run(sql, args![PlayerId(id), &name, user.lang.map(Lang::code)]).await?;
        self.player(PlayerId(id)).await
    }

    /// Always in the same order and after the match, so that no two transactions deadlock.
    pub async fn lock_players(&mut self, mut ids: Vec<PlayerId>) -> Result<()> {
        ids.sort();
        for id in ids {
            self.run("SELECT id FROM players WHERE id = $1 FOR NO KEY UPDATE", args![id]).await?;
        }
        Ok(())
    }

    pub async fn set_language(&mut self, id: PlayerId, lang: Option<Lang>) -> Result<()> {
        let sql = "UPDATE players SET language = $2 WHERE id = $1";
        self.run(sql, args![id, lang.map(Lang::code)]).await.map(drop)
    }

    pub async fn set_text_mode(&mut self, id: PlayerId, on: bool) -> Result<()> {
        self.run("UPDATE players SET text_mode = $2 WHERE id = $1", args![id, on]).await.map(drop)
    }

    /// JSON that only the game can read; an empty object for a newcomer.
    pub async fn profile(&mut self, id: PlayerId, game: &str) -> Result<String> {
        let sql = "SELECT data FROM profiles WHERE player_id = $1 AND game = $2";
        Ok(self.first(sql, args![id, game]).await?.map_or_else(|| "{}".into(), |(data,)| data))
    }

    /// The player must have been locked before the profile was read.
    pub async fn set_profile(&mut self, id: PlayerId, game: &str, data: &str) -> Result<()> {
        let sql = "INSERT INTO profiles (player_id, game, data) VALUES ($1, $2, $3)
                   ON CONFLICT (player_id, game) DO UPDATE SET data = $3";
        self.run(sql, args![id, game, data]).await.map(drop)
    }
}

//! Players, their accounts on the platforms, and what each game remembers about them.

use turnstone_render::Lang;

use super::db::{args, undecodable};
use super::{Error, Result, Tx, new_id};
use crate::chat::{Platform, User, clean_name};
use crate::model::PlayerId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub platform: Platform,
    pub user: String,
    pub player: PlayerId,
    pub handle: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// The sanitised display name, which may be empty.
    pub name: String,
    /// The sanitised nickname on the server that the player was looked up for. Never empty.
    pub nickname: Option<String>,
    /// The @name, in lower case.
    pub handle: Option<String>,
    pub chosen_lang: Option<Lang>,
    pub client_lang: Lang,
    pub text_mode: bool,
    /// False if the player was found through a linked account that does not supply `name`.
    named_here: bool,
}

impl Player {
    pub fn lang(&self) -> Lang {
        self.chosen_lang.unwrap_or(self.client_lang)
    }

    /// Whether what is stored agrees with what the platform says now.
    pub fn is_current(&self, user: &User) -> bool {
        (!self.named_here || self.name == clean_name(&user.name))
            && self.handle == handle_of(user)
            && user.lang.is_none_or(|lang| lang == self.client_lang)
    }
}

pub fn nickname_of(user: &User) -> Option<String> {
    user.nickname.as_deref().map(clean_name).filter(|name| !name.is_empty())
}

fn handle_of(user: &User) -> Option<String> {
    user.handle.as_deref().map(|handle| clean_name(handle).to_lowercase())
}

type PlayerRow = (i64, String, Option<String>, Option<String>, String, bool, bool);

macro_rules! select_player {
    ($filter:literal) => {
        concat!(
            "SELECT id, name, handle, language, client_language, text_mode, gives_name
             FROM players JOIN accounts ON player_id = id WHERE ",
            $filter
        )
    };
}

pub(super) fn player(
    (id, name, handle, chosen, client, text_mode, named_here): PlayerRow,
) -> Player {
    Player {
        id: PlayerId(id),
        name,
        nickname: None,
        handle,
        chosen_lang: chosen.as_deref().and_then(Lang::from_tag),
        client_lang: Lang::from_tag(&client).unwrap_or_default(),
        text_mode,
        named_here,
    }
}

fn account(
    (platform, user, player, handle): (String, String, i64, Option<String>),
) -> Result<Account> {
    Ok(Account {
        platform: platform.parse().map_err(undecodable)?,
        user,
        player: PlayerId(player),
        handle,
    })
}

impl Tx {
    pub async fn player(&mut self, id: PlayerId) -> Result<Player> {
        if id == PlayerId::FORGOTTEN {
            return Ok(player((id.0, String::new(), None, None, String::new(), false, true)));
        }
        self.one(select_player!("id = $1 ORDER BY gives_name DESC"), args![id]).await.map(player)
    }

    /// The player, with their nickname in this community.
    pub async fn player_in(&mut self, id: PlayerId, community: Option<&str>) -> Result<Player> {
        let sql = "SELECT nickname FROM regulars WHERE community = $1 AND player_id = $2";
        let nickname = self.first(sql, args![community, id]).await?.and_then(|(name,)| name);
        Ok(Player { nickname, ..self.player(id).await? })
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

    /// Keeps the account from being linked or deleted until the transaction ends, and fails if it
    /// does not belong to `player`. Take this lock before any other.
    pub async fn hold_account(&mut self, on: Platform, user: &str, player: PlayerId) -> Result<()> {
        let sql = "SELECT player_id FROM accounts
                   WHERE platform = $1 AND user_id = $2 AND player_id = $3 FOR SHARE";
        self.one::<(i64,)>(sql, args![on, user, player]).await.map(drop)
    }

    /// Locks these players' accounts, which waits for their running requests and blocks new ones.
    pub async fn lock_accounts(&mut self, [a, b]: [PlayerId; 2]) -> Result<Vec<Account>> {
        let sql = "SELECT platform, user_id, player_id, handle FROM accounts
                   WHERE player_id IN ($1, $2) ORDER BY platform, user_id FOR UPDATE";
        self.all(sql, args![a, b]).await?.into_iter().map(account).collect()
    }

    pub async fn accounts(&mut self, player: PlayerId) -> Result<Vec<Account>> {
        let sql = "SELECT platform, user_id, player_id, handle FROM accounts WHERE player_id = $1";
        self.all(sql, args![player]).await?.into_iter().map(account).collect()
    }

    /// Creates the user's player, or updates it.
    pub async fn upsert_player(&mut self, platform: Platform, user: &User) -> Result<Player> {
        let (name, handle) = (clean_name(&user.name), handle_of(user));
        // A handle can pass from one user to another.
        let sql = "UPDATE accounts SET handle = NULL
                   WHERE platform = $1 AND handle = $2 AND user_id <> $3";
        self.run(sql, args![platform, handle.as_deref(), &user.id]).await?;

        // Two first taps can race. Each inserts a player, and the one that the account lacks is
        // deleted.
        let offered = new_id();
        let sql = "INSERT INTO players (id, name, client_language, text_mode)
                   VALUES ($1, $2, $3, FALSE)";
        self.run(sql, args![offered, &name, Lang::default().code()]).await?;
        let sql = "INSERT INTO accounts (platform, user_id, player_id, handle)
                   VALUES ($1, $2, $3, $4)
                   ON CONFLICT (platform, user_id) DO UPDATE SET handle = $4
                   RETURNING player_id, gives_name";
        let (id, gives_name): (i64, bool) =
            self.one(sql, args![platform, &user.id, offered, handle.as_deref()]).await?;
        if id != offered {
            self.run("DELETE FROM players WHERE id = $1", args![offered]).await?;
        }

        let sql = "UPDATE players
                   SET name = COALESCE($2, name), client_language = COALESCE($3, client_language)
                   WHERE id = $1";
        let name = gives_name.then_some(name.as_str());
        self.run(sql, args![PlayerId(id), name, user.lang.map(Lang::code)]).await?;
        self.player_of(platform, &user.id).await?.ok_or(Error::RowNotFound)
    }

    /// Locks players in id order. Lock any match first, so that no two transactions deadlock.
    pub async fn lock_players(&mut self, mut ids: Vec<PlayerId>) -> Result<()> {
        ids.sort();
        for id in ids {
            self.run("SELECT id FROM players WHERE id = $1 FOR NO KEY UPDATE", args![id]).await?;
        }
        Ok(())
    }

    /// Blocks new references to a locked player who is about to be deleted.
    pub async fn lock_player_for_delete(&mut self, id: PlayerId) -> Result<()> {
        self.run("SELECT id FROM players WHERE id = $1 FOR UPDATE", args![id]).await.map(drop)
    }

    pub async fn set_language(&mut self, id: PlayerId, lang: Option<Lang>) -> Result<()> {
        let sql = "UPDATE players SET language = $2 WHERE id = $1";
        self.run(sql, args![id, lang.map(Lang::code)]).await.map(drop)
    }

    pub async fn set_text_mode(&mut self, id: PlayerId, on: bool) -> Result<()> {
        self.run("UPDATE players SET text_mode = $2 WHERE id = $1", args![id, on]).await.map(drop)
    }

    /// The player's profile in a game, as JSON that only the game can read. `{}` for a new player.
    pub async fn profile(&mut self, id: PlayerId, game: &str) -> Result<String> {
        let sql = "SELECT data FROM profiles WHERE player_id = $1 AND game = $2";
        Ok(self.first(sql, args![id, game]).await?.map_or_else(|| "{}".into(), |(data,)| data))
    }

    /// Stores a profile. The player must have been locked before the profile was read.
    pub async fn set_profile(&mut self, id: PlayerId, game: &str, data: &str) -> Result<()> {
        let sql = "INSERT INTO profiles (player_id, game, data) VALUES ($1, $2, $3)
                   ON CONFLICT (player_id, game) DO UPDATE SET data = $3";
        self.run(sql, args![id, game, data]).await.map(drop)
    }
}

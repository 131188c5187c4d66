//! Moves a community's rows when its id changes. Add any new table with a `community` column to
//! [`COMMUNITY_TABLES`].

use super::db::args;
use super::{Result, Tx};
use crate::chat::{Place, Platform};
use crate::model::{MatchId, PlayerId};

/// A table, and the SQL that moves its rows from community `$1` to `$2`.
type CommunityTable = (&'static str, &'static [&'static str]);

/// Builds a [`CommunityTable`]. `one_per` is the rest of the table's key. If both communities have
/// a row with the same key, the new community's row is kept, as it is the more recent.
macro_rules! community_table {
    ($table:literal $(, one_per = $key:literal)?) => {
        ($table, &[
            $(concat!(
                "DELETE FROM ", $table, " WHERE community = $1 AND (", $key, ") IN (SELECT ", $key,
                " FROM ", $table, " WHERE community = $2)"
            ),)?
            concat!("UPDATE ", $table, " SET community = $2 WHERE community = $1"),
        ])
    };
}

pub(super) const COMMUNITY_TABLES: &[CommunityTable] = &[
    community_table!("matches"),
    community_table!("settings", one_per = "key"),
    community_table!("regulars", one_per = "player_id"),
    community_table!("results"),
    community_table!("standings", one_per = "player_id, period, nth, game"),
    community_table!("bans", one_per = "account"),
    community_table!("reports"),
    community_table!("admin_actions"),
    community_table!("server_copies", one_per = "game, layer, name"),
    community_table!("posts"),
    community_table!("pairs", one_per = "1"),
    community_table!("pair_codes", one_per = "1"),
    community_table!("seekers"),
    community_table!("daily_lines"),
    community_table!("season_points"),
    community_table!("open_seasons", one_per = "week"),
    community_table!("titles", one_per = "player_id, source"),
    community_table!("role_holders", one_per = "role, player_id"),
    community_table!("mornings", one_per = "1"),
    community_table!("nights"),
    community_table!("night_entrants"),
];

impl Tx {
    /// Moves a community's rows to a new id. The old community stays, empty, since a late tap may
    /// still come from its chat.
    pub async fn move_community(&mut self, old: &str, new: &str) -> Result<()> {
        let sql = "INSERT INTO communities (id, first_language)
                   SELECT $2, first_language FROM communities WHERE id = $1
                   ON CONFLICT (id) DO UPDATE SET first_language = excluded.first_language";
        self.run(sql, args![old, new]).await?;

        let sql = "SELECT DISTINCT player_id FROM standings WHERE community = $2
                   AND player_id IN (SELECT player_id FROM regulars WHERE community = $1)";
        let ranked_in_both = self.ids(sql, args![old, new], PlayerId).await?;
        self.lock_players(ranked_in_both.clone()).await?;
        for sql in COMMUNITY_TABLES.iter().flat_map(|(_, statements)| *statements) {
            self.run(sql, args![old, new]).await?;
        }
        self.run("UPDATE pairs SET partner = $2 WHERE partner = $1", args![old, new]).await?;
        for player in ranked_in_both {
            self.rebuild_standings(player).await?;
        }
        Ok(())
    }

    /// Moves the rows that refer to the chat itself, and the settings that hold a place.
    pub async fn move_chat(&mut self, old: &Place, new: &Place) -> Result<()> {
        let chats = args![old.platform, &old.chat, &new.chat];
        let sql = "DELETE FROM lobby_pings WHERE platform = $1 AND chat = $2 AND (topic, player_id)
                   IN (SELECT topic, player_id FROM lobby_pings WHERE platform = $1 AND chat = $3)";
        self.run(sql, chats).await?;
        for sql in [
            "UPDATE lobby_pings SET chat = $3 WHERE platform = $1 AND chat = $2",
            "UPDATE pairs SET chat = $3 WHERE platform = $1 AND chat = $2",
            "UPDATE pair_codes SET chat = $3 WHERE platform = $1 AND chat = $2",
            "UPDATE seekers SET chat = $3 WHERE platform = $1 AND chat = $2",
            "UPDATE nights SET chat = $3 WHERE platform = $1 AND chat = $2",
            "DELETE FROM posts WHERE match_id IS NULL AND platform = $1 AND chat = $2
             AND (purpose, topic) IN
                 (SELECT purpose, topic FROM posts WHERE match_id IS NULL AND platform = $1
                 AND chat = $3)",
            // The old chat's messages cannot be edited from the new one.
            "UPDATE posts SET chat = $3, message = NULL, stale_message = NULL, version = version + 1,
                 dirty_since = CASE WHEN purpose LIKE 'night:%' THEN 0 ELSE dirty_since END
             WHERE match_id IS NULL AND platform = $1 AND chat = $2",
        ] {
            self.run(sql, chats).await?;
        }

        let [old, new] = [old, new].map(|at| format!("{}:{}:", at.platform.name(), at.chat));
        let sql = "UPDATE settings SET value = REPLACE(value, $1, $2) WHERE value LIKE $3";
        self.run(sql, args![&old, &new, &format!("%{old}%")]).await.map(drop)
    }

    /// All matches that were opened in the community or joined from it, in lock order.
    pub async fn matches_touching(&mut self, community: &str) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM matches WHERE community = $1
                   UNION SELECT id FROM matches JOIN appearances ON match_id = id
                         JOIN regulars ON regulars.player_id = appearances.player_id
                         WHERE regulars.community = $1 AND record LIKE $2
                   ORDER BY 1";
        self.ids(sql, args![community, &record_pattern(community)], MatchId).await
    }

    /// Like [`Self::matches_touching`], but only lobbies and running matches.
    pub async fn open_matches_touching(&mut self, community: &str) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM matches
                   WHERE community = $1 AND phase IN ('lobby', 'running')
                   UNION SELECT id FROM matches JOIN seats ON match_id = id
                         JOIN regulars ON regulars.player_id = seats.player_id
                         WHERE regulars.community = $1 AND record LIKE $2
                   ORDER BY 1";
        self.ids(sql, args![community, &record_pattern(community)], MatchId).await
    }

    /// The matches with a message in any topic of this chat.
    pub async fn matches_posted_in(&mut self, on: Platform, chat: &str) -> Result<Vec<MatchId>> {
        let sql = "SELECT DISTINCT match_id FROM posts
                   WHERE platform = $1 AND chat = $2 AND match_id IS NOT NULL ORDER BY 1";
        self.ids(sql, args![on, chat], MatchId).await
    }
}

/// A `LIKE` pattern for records that hold a chat of this community. Ids come from the platforms,
/// and have no wildcards.
fn record_pattern(community: &str) -> String {
    format!(r#"%"community":"{community}"%"#)
}

//! Every table that holds data about a player, and how it is exported, merged and deleted. Add any
//! new column of player ids to [`PLAYER_COLUMNS`].

use std::collections::BTreeMap;

use serde_json::Value;

use super::db::args;
use super::{Result, Tx};
use crate::model::{MatchId, PlayerId};

/// A column of player ids. In its SQL, `$1` is the player and `$2` is the player merged into them.
pub(super) struct PlayerColumn {
    pub table: &'static str,
    #[cfg(test)]
    pub column: &'static str,
    export: &'static str,
    merge: &'static [&'static str],
    forget: &'static str,
}

/// Builds a [`PlayerColumn`]. `one_per` is the rest of the table's key. If both players have a row
/// with the same key, a merge drops the row of `$2`. `first` is SQL that runs before that.
macro_rules! player_column {
    ($table:literal . $column:literal $(, one_per = $key:literal)? $(, first = $first:expr)*) => {
        player_column!($table.$column, export = "*" $(, one_per = $key)? $(, first = $first)*)
    };
    ($table:literal . $column:literal, export = $shown:literal $(, one_per = $key:literal)?
     $(, first = $first:expr)*) => {
        PlayerColumn {
            table: $table,
            #[cfg(test)]
            column: $column,
            export: concat!("SELECT ", $shown, " FROM ", $table, " WHERE ", $column, " = $1"),
            merge: &[
                $($first,)*
                $(concat!(
                    "DELETE FROM ", $table, " WHERE ", $column, " = $2 AND (", $key, ") IN (SELECT ",
                    $key, " FROM ", $table, " WHERE ", $column, " = $1)"
                ),)?
                concat!("UPDATE ", $table, " SET ", $column, " = $1 WHERE ", $column, " = $2"),
            ],
            forget: concat!("DELETE FROM ", $table, " WHERE ", $column, " = $1"),
        }
    };
}

/// Builds a [`PlayerColumn`] whose rows outlive the player: forgetting only sets the id to NULL.
macro_rules! nullable_column {
    ($table:literal . $column:literal, export = $shown:literal) => {
        PlayerColumn {
            forget: concat!(
                "UPDATE ",
                $table,
                " SET ",
                $column,
                " = NULL WHERE ",
                $column,
                " = $1"
            ),
            ..player_column!($table.$column, export = $shown)
        }
    };
}

/// Every column of player ids. `host::identity` also updates match records, posts, profiles and
/// parties.
pub(super) const PLAYER_COLUMNS: &[PlayerColumn] = &[
    player_column!("accounts"."player_id", first = "UPDATE accounts SET gives_name = FALSE WHERE player_id = $2"),
    player_column!("profiles"."player_id", one_per = "game"),
    player_column!("results"."player_id", one_per = "match_id", first = KEEP_BETTER_RESULT),
    player_column!("daily_tries"."player_id", one_per = "game, day"),
    // `merge_player_rows` rebuilds the standings afterwards.
    player_column!("standings"."player_id", first = "DELETE FROM standings WHERE player_id IN ($1, $2)"),
    player_column!("limit_uses"."player_id", export = "kind, match_id, used_at"),
    player_column!("aliases"."player_id", one_per = "game"),
    player_column!("seats"."player_id"),
    player_column!("appearances"."player_id", one_per = "match_id"),
    player_column!("regulars"."player_id", one_per = "community"),
    // These rows name a second player, whose id is not exported.
    player_column!("party_members"."player_id", export = "position"),
    player_column!("party_members"."leader_id", export = "position"),
    player_column!("party_invitations"."invitee_id", export = "'received' AS kind, expires_at", one_per = "inviter_id", first = DROP_OWN_INVITATIONS),
    player_column!("party_invitations"."inviter_id", export = "'sent' AS kind, expires_at", one_per = "invitee_id"),
    // A player's export must not show who reported them, or the reporter's remark.
    nullable_column!("reports"."accused_id", export = "kind, filed_at"),
    player_column!("reports"."reporter_id", export = "match_id, kind, remark, filed_at"),
    nullable_column!("bans"."player_id", export = "community, banned_at"),
    nullable_column!("admin_actions"."admin_id", export = "community, line, done_at"),
    nullable_column!("admin_actions"."subject_id", export = "community, line, done_at"),
    player_column!("lobby_pings"."player_id", one_per = "platform, chat, topic"),
    player_column!("seekers"."player_id", first = "DELETE FROM seekers WHERE player_id IN ($1, $2)"),
    player_column!("season_points"."player_id", one_per = "week, source", first = DROP_VOID_DAILY_POINTS),
    player_column!("daily_lines"."player_id", one_per = "day", first = DROP_VOID_DAILY_LINES),
    player_column!("titles"."player_id", one_per = "source, community"),
    player_column!("role_holders"."player_id", one_per = "community, role"),
    nullable_column!("nights"."planner_id", export = "id, community, starts_at, plan"),
    // A private chat's topic can be a Discord interaction token, so these two leave it out.
    player_column!("night_entrants"."player_id", export = "night_id, number, community", one_per = "night_id"),
    player_column!("posts"."player_id", export = "match_id, purpose, platform, chat, message"),
    player_column!("link_codes"."player_id", export = "expires_at", first = "DELETE FROM link_codes WHERE player_id IN ($1, $2)"),
];

/// If both merged players have a result in the same match, keeps only the better one.
const KEEP_BETTER_RESULT: &str = "DELETE FROM results WHERE player_id = $1 AND EXISTS (
    SELECT 1 FROM results AS other WHERE other.player_id = $2 AND other.match_id = results.match_id
        AND (other.outcome, results.outcome) IN (VALUES ('won', 'drew'), ('won', 'lost'), ('drew', 'lost')))";

/// A merge voids the later of two tries at one daily. These drop its line and its points.
const DROP_VOID_DAILY_LINES: &str = "DELETE FROM daily_lines WHERE player_id IN ($1, $2)
    AND match_id NOT IN (SELECT match_id FROM daily_tries WHERE player_id = $1)";
const DROP_VOID_DAILY_POINTS: &str = "DELETE FROM season_points WHERE player_id IN ($1, $2)
    AND source IN (SELECT match_id FROM daily_lines WHERE player_id IN ($1, $2))
    AND source NOT IN (SELECT match_id FROM daily_tries WHERE player_id = $1)";

const DROP_OWN_INVITATIONS: &str =
    "DELETE FROM party_invitations WHERE invitee_id IN ($1, $2) AND inviter_id IN ($1, $2)";

impl Tx {
    /// The player's rows, by table.
    pub async fn export_rows(
        &mut self,
        player: PlayerId,
    ) -> Result<BTreeMap<&'static str, Vec<Value>>> {
        let own_row = self.objects("SELECT * FROM players WHERE id = $1", args![player]).await?;
        let mut tables = BTreeMap::from([("players", own_row)]);
        for player_column in PLAYER_COLUMNS {
            let (table, mut rows) = (
                tables.entry(player_column.table).or_default(),
                self.objects(player_column.export, args![player]).await?,
            );
            rows.retain(|row| !table.contains(row));
            table.extend(rows);
        }
        // The topic is left out, because it can be a Discord interaction token.
        let sql = "SELECT posts.match_id, platform, chat, message FROM posts
                   JOIN seats ON seats.match_id = posts.match_id
                   WHERE seats.player_id = $1
                     AND purpose IN ('own:' || seats.player_id, 'notice:' || seats.player_id)";
        tables.entry("posts").or_default().extend(self.objects(sql, args![player]).await?);
        Ok(tables)
    }

    /// Gives all of `other`'s rows to `into`, and removes `other`.
    pub async fn merge_player_rows(&mut self, into: PlayerId, other: PlayerId) -> Result<()> {
        for sql in PLAYER_COLUMNS.iter().flat_map(|player_column| player_column.merge) {
            self.run(sql, args![into, other]).await?;
        }
        let sql = "UPDATE players
                   SET language = COALESCE(language, (SELECT language FROM players WHERE id = $2)),
                       text_mode = text_mode OR (SELECT text_mode FROM players WHERE id = $2)
                   WHERE id = $1";
        self.run(sql, args![into, other]).await?;
        self.run("DELETE FROM players WHERE id = $1", args![other]).await?;
        self.rebuild_standings(into).await
    }

    pub async fn delete_player_rows(&mut self, player: PlayerId) -> Result<()> {
        self.anonymise_reports(player).await?;
        self.anonymise_limit_uses(player).await?;
        self.schedule_erasure().await?;
        for player_column in PLAYER_COLUMNS {
            self.run(player_column.forget, args![player]).await?;
        }
        self.run("DELETE FROM players WHERE id = $1", args![player]).await.map(drop)
    }

    /// Every match whose record may contain the player's id, in lock order.
    pub async fn matches_naming(&mut self, player: PlayerId) -> Result<Vec<MatchId>> {
        let sql = "SELECT match_id FROM appearances WHERE player_id = $1
                   UNION SELECT id FROM matches WHERE NOT has_appearances AND record LIKE $2
                   ORDER BY 1";
        self.ids(sql, args![player, &format!("%:{}%", player.0)], MatchId).await
    }

    /// The lobbies that may have invited this @name.
    pub async fn lobbies_naming(&mut self, handle: &str) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM matches WHERE phase IN ('lobby', 'running') AND record LIKE $1";
        self.ids(sql, args![&format!(r#"%"handle":"{handle}"%"#)], MatchId).await
    }

    pub async fn delete_match(&mut self, id: MatchId) -> Result<()> {
        self.run("DELETE FROM matches WHERE id = $1", args![id]).await.map(drop)
    }
}

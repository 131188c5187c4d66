//! The log of what admins have done.

use super::db::args;
use super::{Result, Tx, new_id};
use crate::model::PlayerId;
use crate::time::{DAY, unix_now};

/// How long admin actions and reports are kept.
const KEPT_FOR: i64 = 90 * DAY;

/// One line of the log.
pub struct AdminAction {
    pub admin: PlayerId,
    pub line: String,
    pub subject: Option<PlayerId>,
    /// Unix time.
    pub done_at: i64,
}

impl Tx {
    pub async fn log_action(
        &mut self,
        community: &str,
        admin: PlayerId,
        line: &str,
        subject: Option<PlayerId>,
    ) -> Result<()> {
        let sql = "INSERT INTO admin_actions (id, community, admin_id, line, subject_id, done_at)
                   VALUES ($1, $2, $3, $4, $5, $6)";
        let subject = subject.map(|player| player.0);
        self.run(sql, args![new_id(), community, admin, line, subject, unix_now()]).await.map(drop)
    }

    /// A page of the community's admin actions, latest first.
    pub async fn actions_in(
        &mut self,
        community: &str,
        skip: i64,
        most: i64,
    ) -> Result<Vec<AdminAction>> {
        let sql = "SELECT admin_id, line, subject_id, done_at FROM admin_actions
                   WHERE community = $1 ORDER BY done_at DESC, id LIMIT $2 OFFSET $3";
        let rows: Vec<(Option<i64>, String, Option<i64>, i64)> =
            self.all(sql, args![community, most, skip]).await?;
        let action =
            |(admin, line, subject, done_at): (Option<i64>, _, Option<i64>, _)| AdminAction {
                admin: admin.map_or(PlayerId::FORGOTTEN, PlayerId),
                line,
                subject: subject.map(PlayerId),
                done_at,
            };
        Ok(rows.into_iter().map(action).collect())
    }

    pub async fn prune_moderation(&mut self) -> Result<()> {
        let before = unix_now() - KEPT_FOR;
        self.run("DELETE FROM admin_actions WHERE done_at < $1", args![before]).await?;
        self.run("DELETE FROM reports WHERE filed_at < $1", args![before]).await.map(drop)
    }
}

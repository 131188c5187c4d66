//! The log of what admins have done.

use super::db::args;
use super::{PlayerId, Result, Tx, new_id};
use crate::clock::unix_now;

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
}

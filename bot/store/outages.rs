//! The periods in which a platform was down.

use std::ops::Range;

use super::db::args;
use super::{Result, Tx};
use crate::chat::Platform;

impl Tx {
    pub async fn save_outage(&mut self, id: i64, on: Platform, span: Range<i64>) -> Result<()> {
        let sql = "INSERT INTO outages (id, platform, began_at, ends_at) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (id) DO UPDATE SET ends_at = $4";
        self.run(sql, args![id, on, span.start, span.end]).await.map(drop)
    }

    /// The platform's outages that ended after `since`. They may overlap, as each process stores
    /// its own.
    pub async fn outages(&mut self, on: Platform, since: i64) -> Result<Vec<Range<i64>>> {
        let sql = "SELECT began_at, ends_at FROM outages WHERE platform = $1 AND ends_at > $2";
        Ok(self.all(sql, args![on, since]).await?.into_iter().map(|(a, b)| a..b).collect())
    }

    pub async fn prune_outages(&mut self, before: i64) -> Result<()> {
        self.run("DELETE FROM outages WHERE ends_at < $1", args![before]).await.map(drop)
    }
}

//! Takes forgotten players out of the bytes of SQLite's file.
//!
//! `secure_delete` overwrites a row as it is deleted, but not the copies that splitting and merging
//! pages have left behind. Only rebuilding the file removes those. That holds up every write, so it
//! is done as the bot stops, or after a kill as it starts.

use super::{Result, Store, Tx};

const VACUUM_DUE: &str = "vacuum_due";

impl Tx {
    pub(super) async fn schedule_erasure(&mut self) -> Result<()> {
        self.set_property(VACUUM_DUE, "yes").await
    }
}

impl Store {
    /// A failure is only logged, and the next start or stop tries again.
    pub(super) async fn erase_forgotten(&self) {
        if let Err(error) = self.vacuum_if_due().await {
            tracing::warn!("cannot yet erase deleted data from the database's file: {error}");
        }
    }

    async fn vacuum_if_due(&self) -> Result<()> {
        let Self::Sqlite { writer, .. } = self else { return Ok(()) };
        if self.write().await?.property(VACUUM_DUE).await?.as_deref() != Some("yes") {
            return Ok(());
        }
        sqlx::raw_sql("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)").execute(writer).await?;
        let mut tx = self.write().await?;
        tx.set_property(VACUUM_DUE, "no").await?;
        tx.commit().await
    }
}

//! Erases deleted players' data from the bytes of the SQLite file.
//!
//! `secure_delete` overwrites a deleted row, but not the copies left by page splits and merges.
//! Only `VACUUM` removes those. It blocks every write, so it runs at shutdown, or at the next start
//! if the bot was killed.

use super::{Result, Store, Tx};

const VACUUM_DUE: &str = "vacuum_due";

impl Tx {
    pub(super) async fn schedule_erasure(&mut self) -> Result<()> {
        self.set_property(VACUUM_DUE, "yes").await
    }
}

impl Store {
    /// Vacuums the file if a player was deleted. A failure is logged, and retried at the next start
    /// or stop.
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
        let vacuum = sqlx::raw_sql("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
        vacuum.execute(&mut *writer.acquire().await?).await?;
        let mut tx = self.write().await?;
        tx.set_property(VACUUM_DUE, "no").await?;
        tx.commit().await
    }
}

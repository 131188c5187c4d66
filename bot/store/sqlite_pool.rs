//! A pool of SQLite connections.
//!
//! Each connection has a thread of its own, and a call to that thread costs more than most queries.
//! sqlx's pool makes one whenever a connection comes back, and hands out the connection that has
//! been idle longest. This one makes none, and hands out the one whose cache is warmest.

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, Error, Result, SqliteConnection};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub struct SqlitePool {
    options: SqliteConnectOptions,
    size: u32,
    permits: Arc<Semaphore>,
    idle: Mutex<Vec<SqliteConnection>>,
}

/// A connection that is in use. Dropping it rolls back its transaction, and then returns it.
pub struct PooledSqlite {
    /// `None` only while it is being dropped.
    held: Option<(SqliteConnection, OwnedSemaphorePermit)>,
    pool: Arc<SqlitePool>,
    in_transaction: bool,
}

impl SqlitePool {
    /// Makes a pool that opens its connections as they are needed.
    pub fn new(options: SqliteConnectOptions, size: u32) -> Arc<Self> {
        let permits = Arc::new(Semaphore::new(size as usize));
        Arc::new(Self { options, size, permits, idle: Mutex::default() })
    }

    pub async fn acquire(self: &Arc<Self>) -> Result<PooledSqlite> {
        let permit = tokio::time::timeout(LONGEST_WAIT, Arc::clone(&self.permits).acquire_owned());
        let permit = permit.await.or(Err(Error::PoolTimedOut))?.or(Err(Error::PoolClosed))?;
        let idle = self.idle().pop();
        let connection = match idle {
            Some(connection) => connection,
            None => Box::pin(self.options.connect()).await?,
        };
        let (held, pool) = (Some((connection, permit)), Arc::clone(self));
        Ok(PooledSqlite { held, pool, in_transaction: false })
    }

    pub async fn begin(self: &Arc<Self>, statement: &'static str) -> Result<PooledSqlite> {
        let mut connection = self.acquire().await?;
        // The flag is set first, because the statement runs even if this future is dropped.
        connection.in_transaction = true;
        sqlx::query(statement).execute(&mut *connection).await?;
        Ok(connection)
    }

    /// Waits for the connections that are in use, and closes them all.
    pub async fn close(&self) {
        let _permits = self.permits.acquire_many(self.size).await;
        self.permits.close();
        let idle = std::mem::take(&mut *self.idle());
        for connection in idle {
            connection.close().await.ok();
        }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<SqliteConnection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PooledSqlite {
    pub async fn commit(mut self) -> Result<()> {
        if self.in_transaction {
            sqlx::query("COMMIT").execute(&mut *self).await?;
            self.in_transaction = false;
        }
        Ok(())
    }
}

impl Drop for PooledSqlite {
    fn drop(&mut self) {
        let Some((mut connection, permit)) = self.held.take() else { return };
        if !self.in_transaction {
            return self.pool.idle().push(connection);
        }
        let pool = Arc::clone(&self.pool);
        tokio::spawn(async move {
            // A connection that cannot roll back is in an unknown state, so it is replaced.
            match sqlx::query("ROLLBACK").execute(&mut connection).await {
                Ok(_) => pool.idle().push(connection),
                Err(_) => drop(connection.close().await),
            }
            drop(permit);
        });
    }
}

impl Deref for PooledSqlite {
    type Target = SqliteConnection;

    fn deref(&self) -> &SqliteConnection {
        &self.held.as_ref().expect("the connection is held until the drop").0
    }
}

impl DerefMut for PooledSqlite {
    fn deref_mut(&mut self) -> &mut SqliteConnection {
        &mut self.held.as_mut().expect("the connection is held until the drop").0
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_transaction_that_is_dropped_at_any_point_leaves_nothing_open() {
        let folder = tempfile::tempdir().unwrap();
        let options = SqliteConnectOptions::new().filename(folder.path().join("test.db"));
        let pool = SqlitePool::new(options.create_if_missing(true), 1);
        let run = async |connection: &mut PooledSqlite, sql| {
            sqlx::query(sql).execute(&mut **connection).await.unwrap().rows_affected()
        };
        run(&mut pool.acquire().await.unwrap(), "CREATE TABLE marks (n)").await;

        drop(pool.begin("BEGIN IMMEDIATE").now_or_never());
        let mut tx = pool.begin("BEGIN IMMEDIATE").await.unwrap();
        run(&mut tx, "INSERT INTO marks VALUES (1)").await;
        drop(tx);
        drop(pool.begin("BEGIN IMMEDIATE").await.unwrap().commit().now_or_never());

        let mut tx = pool.begin("BEGIN IMMEDIATE").await.unwrap();
        assert_eq!(run(&mut tx, "DELETE FROM marks").await, 0);
        tx.commit().await.unwrap();
        pool.close().await;
        assert!(matches!(pool.acquire().await, Err(Error::PoolClosed)));
    }
}

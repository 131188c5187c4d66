//! The processes that share a database, their leases, and their notifications. Postgres only.

use sqlx::postgres::PgListener;

use super::db::args;
use super::{Error, Result, Store, Tx};

const CHANNEL: &str = "turnstone";

/// SQL for Unix time in milliseconds by the database's clock, which all processes share.
macro_rules! unix_time {
    ($time:literal) => {
        concat!("CAST(EXTRACT(EPOCH FROM ", $time, ") * 1000 AS BIGINT)")
    };
    () => {
        unix_time!("statement_timestamp()")
    };
}
pub(super) use unix_time;

/// A process's long-lived connection, on which it receives notifications.
pub struct Listener {
    inner: PgListener,
    pub backend: i64,
}

impl Listener {
    pub async fn connect(store: &Store) -> Result<Self> {
        let Store::Postgres(pool) = store else { return Err(Error::PoolClosed) };
        let mut inner = PgListener::connect_with(pool).await?;
        inner.eager_reconnect(false);
        inner.listen(CHANNEL).await?;
        let sql = "SELECT CAST(pg_backend_pid() AS BIGINT)";
        let (backend,) = sqlx::query_as(sql).fetch_one(&mut inner).await?;
        Ok(Self { inner, backend })
    }

    /// Waits for the next notification. `None` once the connection is lost.
    pub async fn next(&mut self) -> Option<String> {
        Some(self.inner.try_recv().await.ok()??.payload().to_owned())
    }
}

impl Tx {
    /// Sends a notification, which reaches every listener when the transaction commits.
    pub async fn announce(&mut self, news: &str) -> Result<()> {
        self.run("SELECT pg_notify($1, $2)", args![CHANNEL, news]).await.map(drop)
    }

    /// Registers the process or updates its heartbeat, which renews all of its leases.
    pub async fn register_process(
        &mut self,
        process: i64,
        backend: i64,
        offer: &str,
    ) -> Result<()> {
        let sql = concat!(
            "INSERT INTO processes (id, joined_at, seen_at, backend, offer) VALUES ($1, ",
            unix_time!(),
            ", ",
            unix_time!(),
            ", $2, $3) ON CONFLICT (id) DO UPDATE 
             SET seen_at = excluded.seen_at, backend = $2, offer = $3"
        );
        self.run(sql, args![process, backend, offer]).await.map(drop)
    }

    pub async fn unregister_process(&mut self, process: i64) -> Result<()> {
        self.run("DELETE FROM processes WHERE id = $1", args![process]).await.map(drop)
    }

    /// Removes the processes that have disconnected or been silent for `term`, which frees their
    /// leases. A database restart drops every connection, so each process then gets a full term to
    /// reconnect.
    pub async fn remove_dead_processes(&mut self, term: i64) -> Result<u64> {
        let sql = concat!(
            "DELETE FROM processes WHERE id IN (SELECT id FROM processes, (SELECT COALESCE(MAX(",
            unix_time!("started"),
            "), 0) AS up_since FROM pg_postmaster_start_time() AS started
                 WHERE started <= statement_timestamp()) AS server
             WHERE (seen_at > up_since AND backend NOT IN (SELECT pid FROM pg_stat_activity))
                OR GREATEST(seen_at, up_since) + $1 < ",
            unix_time!(),
            " FOR UPDATE OF processes SKIP LOCKED)"
        );
        self.run(sql, args![term]).await
    }

    /// Each process's id and its capabilities as JSON, oldest first.
    pub async fn processes(&mut self) -> Result<Vec<(i64, String)>> {
        self.all("SELECT id, offer FROM processes ORDER BY joined_at, id", args![]).await
    }

    /// Takes the leases in the space-separated `lease_keys`, except those that another process
    /// holds.
    pub async fn take_leases(&mut self, process: i64, lease_keys: &str) -> Result<()> {
        let sql = "INSERT INTO leases (duty, holder)
                   SELECT duty, $1 FROM unnest(string_to_array($2, ' ')) AS duty ORDER BY duty
                   ON CONFLICT DO NOTHING";
        self.run(sql, args![process, lease_keys]).await.map(drop)
    }

    /// Releases the process's leases that are not in `lease_keys`. Returns how many it released.
    pub async fn keep_leases(&mut self, process: i64, lease_keys: &str) -> Result<u64> {
        let sql = "DELETE FROM leases WHERE holder = $1 AND duty <> ALL (string_to_array($2, ' '))";
        self.run(sql, args![process, lease_keys]).await
    }

    pub async fn leases_of(&mut self, process: i64) -> Result<Vec<String>> {
        let rows = self.all("SELECT duty FROM leases WHERE holder = $1", args![process]).await?;
        Ok(rows.into_iter().map(|(lease_key,)| lease_key).collect())
    }
}

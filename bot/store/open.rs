//! Connects to a database and brings its tables up to date.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::postgres::{PgConnectOptions, PgConnection, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, PgPool, SqlSafeStr};

use super::files::{SQLITE_FILE, create_if_missing, lock_folder};
use super::sqlite_pool::SqlitePool;
use super::{Store, postgres_url};

/// The migrations, in order. Never edit one that has been released.
const MIGRATIONS: &[(&str, &str)] = &[
    ("platform", include_str!("../../migrations/0001_platform.sql")),
    ("parties", include_str!("../../migrations/0002_parties.sql")),
    ("scores and dailies", include_str!("../../migrations/0003_scores_and_dailies.sql")),
    ("community", include_str!("../../migrations/0004_community.sql")),
    ("standings", include_str!("../../migrations/0005_standings.sql")),
    ("aliases", include_str!("../../migrations/0006_aliases.sql")),
    ("server copies", include_str!("../../migrations/0007_server_copies.sql")),
    ("moderation", include_str!("../../migrations/0008_moderation.sql")),
    ("processes", include_str!("../../migrations/0009_processes.sql")),
    ("outages", include_str!("../../migrations/0010_outages.sql")),
    ("forgetting", include_str!("../../migrations/0011_forgetting.sql")),
    ("fair play", include_str!("../../migrations/0012_fair_play.sql")),
    ("nights and seasons", include_str!("../../migrations/0013_nights_and_seasons.sql")),
    ("shared content", include_str!("../../migrations/0014_shared_content.sql")),
];

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

impl Store {
    pub async fn postgres(url: &str) -> Result<Self> {
        let (options, mut first) = connect_postgres(url, "DATABASE_URL").await?;
        migrator().run(&mut first).await.map_err(explain)?;
        first.close().await?;

        Ok(Self::Postgres(postgres_pool(options, 16)))
    }

    /// A separate pool of two connections, which a busy main pool cannot delay. `None` for SQLite,
    /// which no other process shares.
    pub fn separate_pool(&self) -> Option<Self> {
        let Self::Postgres(pool) = self else { return None };
        Some(Self::Postgres(postgres_pool((*pool.connect_options()).clone(), 2)))
    }

    pub async fn sqlite(folder: &Path) -> Result<Self> {
        let lock = lock_folder(folder)?;
        let file = folder.join(SQLITE_FILE);
        create_if_missing(&file)?;
        let options = SqliteConnectOptions::new()
            .filename(&file)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("fullfsync", "ON")
            .pragma("secure_delete", "ON")
            .disable_statement_logging();
        let writer = SqlitePool::new(options.clone(), 1);
        let mut first = (writer.acquire().await)
            .map_err(|cause| anyhow!("cannot open the database {}: {cause}", file.display()))?;
        migrator().run(&mut *first).await.map_err(explain)?;
        drop(first);
        let readers = SqlitePool::new(options.pragma("query_only", "ON"), 4);
        let store = Self::Sqlite { writer, readers, _process_lock: lock };
        store.erase_forgotten().await;
        Ok(store)
    }
}

/// Builds a pool that pings only idle connections, since sqlx already tests each one on release.
pub(super) fn postgres_pool(options: PgConnectOptions, size: u32) -> PgPool {
    const SURELY_ALIVE: Duration = Duration::from_millis(200);
    let pool = PgPoolOptions::new().max_connections(size).acquire_timeout(CONNECT_TIMEOUT / 3);
    let pool = pool.test_before_acquire(false).before_acquire(|connection, age| {
        Box::pin(async move {
            if age.idle_for > SURELY_ALIVE {
                connection.ping().await?;
            }
            Ok(true)
        })
    });
    // A hung process must not keep a match locked for longer than its leases last. The timeout is
    // set by a statement because PgBouncer refuses it as a connection option.
    let limit = "SET idle_in_transaction_session_timeout = '10s'";
    let pool = pool.after_connect(move |connection, _| {
        Box::pin(async move { sqlx::query(limit).execute(connection).await.map(drop) })
    });
    pool.connect_lazy_with(options)
}

pub(super) fn migrator() -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
}

pub(super) fn explain(error: MigrateError) -> anyhow::Error {
    match error {
        MigrateError::VersionMissing(_) => {
            anyhow!("the database was written by a newer turnstone; run that version")
        }
        other => anyhow!("cannot prepare the database's tables: {other}"),
    }
}

/// Opens a single connection, because a pool would retry until its timeout and then hide the cause.
pub(super) async fn connect_postgres(
    url: &str,
    setting: &str,
) -> Result<(PgConnectOptions, PgConnection)> {
    let options = postgres_url::parse(url, setting)?;
    let cause = match tokio::time::timeout(CONNECT_TIMEOUT, options.connect()).await {
        Ok(Ok(connection)) => return Ok((options, connection)),
        Ok(Err(sqlx::Error::Database(cause))) => {
            format!("{}; mend the user, password or database, or create them", cause.message())
        }
        Ok(Err(cause)) => format!("{cause}; start Postgres, or mend the address"),
        Err(_) => "it does not answer; look at the address and the firewall".to_owned(),
    };
    let at = format!("{}:{}", options.get_host(), options.get_port());
    bail!("cannot reach the Postgres database at {at} ({setting}): {cause}")
}

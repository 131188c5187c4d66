//! Connects to a database and brings its tables up to date.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlSafeStr};

use super::Store;

/// In order. A released one is never edited.
const MIGRATIONS: &[(&str, &str)] = &[
    ("platform", include_str!("../../migrations/0001_platform.sql")),
    ("parties", include_str!("../../migrations/0002_parties.sql")),
    ("scores and dailies", include_str!("../../migrations/0003_scores_and_dailies.sql")),
    ("community", include_str!("../../migrations/0004_community.sql")),
    ("standings", include_str!("../../migrations/0005_standings.sql")),
    ("aliases", include_str!("../../migrations/0006_aliases.sql")),
    ("server copies", include_str!("../../migrations/0007_server_copies.sql")),
    ("moderation", include_str!("../../migrations/0008_moderation.sql")),
];

const PATIENCE: Duration = Duration::from_secs(10);

impl Store {
    pub async fn postgres(url: &str) -> Result<Self> {
        if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
            bail!("DATABASE_URL must start with postgres://; leave it unset to use SQLite");
        }
        let options: PgConnectOptions =
            url.parse().map_err(|cause| anyhow!("DATABASE_URL is not valid: {cause}"))?;
        let at = format!("{}:{}", options.get_host(), options.get_port());

        // A pool would retry until its time is up, and then hide the cause.
        let mut first = tokio::time::timeout(PATIENCE, options.connect())
            .await
            .map_err(|_| "it does not answer".to_owned())
            .and_then(|connected| connected.map_err(|cause| cause.to_string()))
            .map_err(|cause| {
                anyhow!("cannot reach the Postgres database at {at} (DATABASE_URL): {cause}")
            })?;
        migrator().run(&mut first).await.map_err(explain)?;
        first.close().await?;

        let pool = PgPoolOptions::new().max_connections(16).acquire_timeout(PATIENCE / 3);
        Ok(Self::Postgres(pool.connect_lazy_with(options)))
    }

    pub async fn sqlite(folder: &Path) -> Result<Self> {
        let unusable = || format!("cannot use the data folder {}", folder.display());
        fs::create_dir_all(folder).with_context(unusable)?;
        let lock = File::create(folder.join("turnstone.lock")).with_context(unusable)?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                bail!("another turnstone is using the data folder {}", folder.display())
            }
            Err(TryLockError::Error(cause)) => return Err(cause).with_context(unusable),
        }

        let file = folder.join("turnstone.db");
        let options = SqliteConnectOptions::new()
            .filename(&file)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("fullfsync", "ON");
        let pool = |size| SqlitePoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
        let writer = pool(1)
            .connect_with(options.clone())
            .await
            .map_err(|cause| anyhow!("cannot open the database {}: {cause}", file.display()))?;
        migrator().run(&writer).await.map_err(explain)?;
        let readers = pool(4).connect_lazy_with(options.pragma("query_only", "ON"));
        Ok(Self::Sqlite { writer, readers, _process_lock: lock })
    }
}

fn migrator() -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
}

fn explain(error: MigrateError) -> anyhow::Error {
    match error {
        MigrateError::VersionMissing(_) => {
            anyhow!("the database was written by a newer turnstone; run that version")
        }
        other => anyhow!("cannot prepare the database's tables: {other}"),
    }
}

//! A single connection to either database, for SQL that is built at run time.

use std::fs::{self, File};

use anyhow::{Context, Result, anyhow, bail};
use futures::stream::BoxStream;
use futures::{StreamExt, TryStreamExt};
use serde_json::Value as Json;
use sqlx::migrate::{Migrate, Migration, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection, SqliteConnection};

use super::{Address, SQLITE_FILE};
use crate::store::db::object;
use crate::store::files::{create_if_missing, lock_folder, write_ahead_log};
use crate::store::open::{connect_postgres, explain, migrator};

pub const MIGRATIONS_TABLE: &str = "_sqlx_migrations";

pub struct RawConnection {
    /// The database's name for messages, without any password.
    pub name: String,
    link: Link,
    _folder_lock: Option<File>,
}

enum Link {
    Postgres(PgConnection),
    Sqlite(SqliteConnection),
}

macro_rules! on_either {
    ($link:expr, |$connection:ident| $work:expr) => {
        match $link {
            Link::Postgres($connection) => $work,
            Link::Sqlite($connection) => $work,
        }
    };
}

impl RawConnection {
    pub async fn to_read(address: &Address) -> Result<Self> {
        match address {
            Address::Postgres { url, from } => Self::postgres(url, from).await,
            Address::Sqlite(file) => {
                // Open read-only only if a write-ahead log exists. A read-only connection leaves
                // that log alone, but could not remove a log that it created itself.
                let has_log = write_ahead_log(file).exists();
                let options = SqliteConnectOptions::new().filename(file).read_only(has_log);
                Self::sqlite(options.pragma("query_only", "ON"), None).await
            }
        }
    }

    pub async fn to_write(address: &Address) -> Result<Self> {
        match address {
            Address::Postgres { url, from } => Self::postgres(url, from).await,
            Address::Sqlite(file) => {
                if let Some(folder) = file.parent() {
                    fs::create_dir_all(folder)
                        .with_context(|| format!("cannot make the folder {}", folder.display()))?;
                }
                let folder = file.parent().filter(|_| file.ends_with(SQLITE_FILE));
                let lock = folder.map(lock_folder).transpose()?;
                create_if_missing(file)?;
                Self::sqlite(SqliteConnectOptions::new().filename(file), lock).await
            }
        }
    }

    pub async fn in_memory() -> Result<Self> {
        Self::sqlite(SqliteConnectOptions::new().in_memory(true), None).await
    }

    async fn postgres(url: &str, from: &str) -> Result<Self> {
        let (options, connection) = connect_postgres(url, from).await?;
        let (host, port) = (options.get_host(), options.get_port());
        let database = options.get_database().unwrap_or(options.get_username());
        let name = format!("Postgres at {host}:{port}/{database}");
        Ok(Self { name, link: Link::Postgres(connection), _folder_lock: None })
    }

    async fn sqlite(options: SqliteConnectOptions, lock: Option<File>) -> Result<Self> {
        let name = format!("SQLite in {}", options.get_filename().display());
        let connection =
            options.connect().await.map_err(|cause| anyhow!("cannot open {name}: {cause}"))?;
        Ok(Self { name, link: Link::Sqlite(connection), _folder_lock: lock })
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self.link, Link::Postgres(_))
    }

    /// Closes the connection, and rolls back anything uncommitted.
    pub async fn close(self) {
        on_either!(self.link, |connection| connection.close().await.ok());
    }

    /// Streams a query's rows as JSON objects.
    pub fn rows(&mut self, sql: &str) -> BoxStream<'_, sqlx::Result<Json>> {
        let sql = AssertSqlSafe(sql.to_owned());
        on_either!(&mut self.link, |connection| {
            sqlx::query(sql).fetch(connection).map(|row| object(&row?)).boxed()
        })
    }

    pub async fn all(&mut self, sql: &str) -> Result<Vec<Json>> {
        let rows = self.rows(sql).try_collect().await;
        rows.map_err(|cause| anyhow!("cannot read {}: {cause}", self.name))
    }

    /// The values of a query of one column.
    pub async fn column(&mut self, sql: &str) -> Result<Vec<Json>> {
        let only = |row: &Json| row.as_object()?.values().next().cloned();
        Ok(self.all(sql).await?.iter().filter_map(only).collect())
    }

    /// Runs a statement. Each value comes with its column's declared type, and is bound as that
    /// type.
    pub async fn run(&mut self, sql: &str, values: &[(&Json, &str)]) -> Result<()> {
        let sql = AssertSqlSafe(sql.to_owned());
        let done = on_either!(&mut self.link, |connection| {
            let query = values.iter().fold(sqlx::query(sql), |query, (value, kind)| match *kind {
                "BIGINT" => query.bind(value.as_i64()),
                "BOOLEAN" => query.bind(value.as_bool()),
                _ => query.bind(value.as_str()),
            });
            query.execute(connection).await.map(drop)
        });
        done.map_err(|cause| anyhow!("cannot write to {}: {cause}", self.name))
    }

    pub async fn tables(&mut self) -> Result<Vec<String>> {
        let sql = if self.is_postgres() {
            "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1"
        } else {
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'
             ORDER BY 1"
        };
        let names = self.column(sql).await;
        let names =
            names.map_err(|cause| anyhow!("{cause}; restore it, or give another database"))?;
        Ok(names.iter().filter_map(Json::as_str).map(str::to_owned).collect())
    }

    /// The migrations applied to this database. Fails if this release does not know one of them.
    pub async fn migrations(&mut self) -> Result<Vec<Migration>> {
        if !self.tables().await?.iter().any(|table| table == MIGRATIONS_TABLE) {
            return Ok(Vec::new());
        }
        let applied = on_either!(&mut self.link, |connection| {
            connection.list_applied_migrations(MIGRATIONS_TABLE).await
        });
        let (known, mut had) = (migrator(), Vec::new());
        for applied in applied.map_err(explain)? {
            match known.iter().find(|it| it.version == applied.version) {
                Some(it) if it.checksum == applied.checksum => had.push(it.clone()),
                Some(_) => bail!("{} is another program's; give the bot its own", self.name),
                None => bail!("{} was written by a newer turnstone; run that version", self.name),
            }
        }
        Ok(had)
    }

    pub async fn migrate(&mut self, migrations: &[Migration]) -> Result<()> {
        let migrator = Migrator::with_migrations(migrations.to_vec());
        on_either!(&mut self.link, |connection| migrator.run(connection).await).map_err(explain)
    }
}

//! One way to run a query on either database.

use std::fs::File;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use serde_json::Value as Json;
pub use sqlx::Error;
use sqlx::pool::PoolConnection;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{
    AssertSqlSafe, Column, ColumnIndex, Database, Decode, FromRow, PgConnection, PgPool, Postgres,
    Transaction, Type, TypeInfo,
};

use super::sqlite_pool::{PooledSqlite, SqlitePool};

pub type Result<T> = std::result::Result<T, Error>;

/// The suffixes of queries that lock rows. `FOR UPDATE` also blocks new foreign keys to the row, so
/// it is for rows that are about to be deleted.
const LOCKS: [&str; 3] = [" FOR NO KEY UPDATE", " FOR UPDATE", " FOR SHARE"];

/// Adapts a query to SQLite, which has one writer and no row locks. Each parameter gets a unary
/// plus, which changes no value and hides it from the planner. A plan that has looked at a value is
/// made again at every run, and that costs more than running it.
fn for_sqlite(sql: &'static str) -> AssertSqlSafe<String> {
    let sql = LOCKS.iter().find_map(|lock| sql.strip_suffix(lock)).unwrap_or(sql);
    AssertSqlSafe(sql.replace('$', "+$"))
}

pub enum Store {
    Postgres(PgPool),
    Sqlite { writer: Arc<SqlitePool>, readers: Arc<SqlitePool>, _process_lock: File },
}

impl Store {
    /// Begins a write transaction. SQLite has one writer, so never begin another while holding one.
    pub async fn write(&self) -> Result<Tx> {
        self.begin("BEGIN", "BEGIN IMMEDIATE", true).await
    }

    /// Begins a read-only transaction on a consistent snapshot. It ends when dropped.
    pub async fn read(&self) -> Result<Tx> {
        self.begin("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", "BEGIN", false).await
    }

    /// A connection with no transaction, which saves two round trips. Use it for queries that need
    /// no consistent snapshot.
    pub async fn autocommit(&self) -> Result<Tx> {
        self.connect(false).await
    }

    /// Like [`Self::autocommit`], for a change that is a single statement.
    pub async fn autocommit_write(&self) -> Result<Tx> {
        self.connect(true).await
    }

    async fn connect(&self, writes: bool) -> Result<Tx> {
        Ok(match self {
            Self::Postgres(pool) => Tx::Postgres(Link::Bare(pool.acquire().await?)),
            Self::Sqlite { writer, readers, .. } => {
                Tx::Sqlite(if writes { writer } else { readers }.acquire().await?)
            }
        })
    }

    async fn begin(
        &self,
        postgres: &'static str,
        sqlite: &'static str,
        writes: bool,
    ) -> Result<Tx> {
        Ok(match self {
            Self::Postgres(pool) => Tx::Postgres(Link::Open(pool.begin_with(postgres).await?)),
            Self::Sqlite { writer, readers, .. } => {
                Tx::Sqlite(if writes { writer } else { readers }.begin(sqlite).await?)
            }
        })
    }

    pub async fn close(&self) {
        match self {
            Self::Postgres(pool) => pool.close().await,
            Self::Sqlite { writer, readers, .. } => {
                readers.close().await;
                self.erase_forgotten().await;
                writer.close().await;
            }
        }
    }
}

/// A transaction. Dropping it rolls it back.
pub enum Tx {
    Postgres(Link),
    Sqlite(PooledSqlite),
}

pub enum Link {
    Open(Transaction<'static, Postgres>),
    /// Each statement is a transaction of its own.
    Bare(PoolConnection<Postgres>),
}

impl Deref for Link {
    type Target = PgConnection;

    fn deref(&self) -> &PgConnection {
        match self {
            Self::Open(tx) => tx,
            Self::Bare(connection) => connection,
        }
    }
}

impl DerefMut for Link {
    fn deref_mut(&mut self) -> &mut PgConnection {
        match self {
            Self::Open(tx) => tx,
            Self::Bare(connection) => connection,
        }
    }
}

/// Expands one query for both drivers.
macro_rules! on_either {
    ($tx:expr, $build:path, $sql:expr, $args:expr, $run:ident, |$out:ident| $then:expr) => {
        match $tx {
            Tx::Postgres(tx) => on_either!(@run tx, $build($sql), $args, $run, $out, $then),
            Tx::Sqlite(tx) => {
                on_either!(@run tx, $build(for_sqlite($sql)), $args, $run, $out, $then)
            }
        }
    };
    (@run $tx:ident, $query:expr, $args:expr, $run:ident, $out:ident, $then:expr) => {{
        let query = $args.iter().fold($query, |query, arg| match *arg {
            Value::Integer(value) => query.bind(value),
            Value::Text(value) => query.bind(value),
            Value::Flag(value) => query.bind(value),
        });
        let $out = query.$run(&mut **$tx).await?;
        Ok($then)
    }};
}

pub(super) trait Row:
    for<'r> FromRow<'r, PgRow> + for<'r> FromRow<'r, SqliteRow> + Send + Unpin
{
}
impl<T: for<'r> FromRow<'r, PgRow> + for<'r> FromRow<'r, SqliteRow> + Send + Unpin> Row for T {}

impl Tx {
    pub async fn commit(self) -> Result<()> {
        match self {
            Self::Postgres(Link::Open(tx)) => tx.commit().await,
            Self::Postgres(Link::Bare(_)) => Ok(()),
            Self::Sqlite(tx) => tx.commit().await,
        }
    }

    /// Runs a statement, and returns how many rows changed.
    pub(super) async fn run(&mut self, sql: &'static str, args: &[Value<'_>]) -> Result<u64> {
        on_either!(self, sqlx::query, sql, args, execute, |done| done.rows_affected())
    }

    pub(super) async fn all<T: Row>(
        &mut self,
        sql: &'static str,
        args: &[Value<'_>],
    ) -> Result<Vec<T>> {
        on_either!(self, sqlx::query_as, sql, args, fetch_all, |rows| rows)
    }

    /// Runs a query, and returns each row as a JSON object.
    pub(super) async fn objects(
        &mut self,
        sql: &'static str,
        args: &[Value<'_>],
    ) -> Result<Vec<Json>> {
        on_either!(self, sqlx::query, sql, args, fetch_all, |rows| {
            rows.iter().map(object).collect::<Result<_>>()?
        })
    }

    pub(super) async fn first<T: Row>(
        &mut self,
        sql: &'static str,
        args: &[Value<'_>],
    ) -> Result<Option<T>> {
        Ok(self.all(sql, args).await?.into_iter().next())
    }

    pub(super) async fn one<T: Row>(&mut self, sql: &'static str, args: &[Value<'_>]) -> Result<T> {
        self.first(sql, args).await?.ok_or(Error::RowNotFound)
    }
}

pub(super) fn object<R: sqlx::Row>(row: &R) -> Result<Json>
where
    usize: ColumnIndex<R>,
    for<'r> bool: Decode<'r, R::Database> + Type<R::Database>,
    for<'r> i64: Decode<'r, R::Database> + Type<R::Database>,
    for<'r> String: Decode<'r, R::Database> + Type<R::Database>,
{
    let field = |column: &<R::Database as Database>::Column| {
        let at = column.ordinal();
        let value = match column.type_info().name() {
            "BOOL" | "BOOLEAN" => row.try_get::<Option<bool>, _>(at).map(Json::from),
            _ => (row.try_get::<Option<i64>, _>(at).map(Json::from))
                .or_else(|_| row.try_get::<Option<String>, _>(at).map(Json::from)),
        };
        Ok((column.name().to_owned(), value?))
    };
    row.columns().iter().map(field).collect()
}

#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    Integer(Option<i64>),
    Text(Option<&'a str>),
    Flag(bool),
}

macro_rules! values_from {
    ($($type:ty => |$value:ident| $made:expr),* $(,)?) => {$(
        impl<'a> From<$type> for Value<'a> {
            fn from($value: $type) -> Self {
                $made
            }
        }
    )*};
}

values_from! {
    i64 => |value| Self::Integer(Some(value)),
    Option<i64> => |value| Self::Integer(value),
    &'a str => |value| Self::Text(Some(value)),
    &'a String => |value| Self::Text(Some(value)),
    Option<&'a str> => |value| Self::Text(value),
    bool => |value| Self::Flag(value),
    crate::model::PlayerId => |value| Self::Integer(Some(value.0)),
    crate::model::MatchId => |value| Self::Integer(Some(value.0)),
    crate::chat::Platform => |value| Self::Text(Some(value.name())),
}

/// Builds the arguments for a query's `$1`, `$2` and so on.
macro_rules! args {
    ($($value:expr),* $(,)?) => { &[$($crate::store::db::Value::from($value)),*] };
}
pub(super) use args;

/// The error for a stored value that cannot be decoded.
pub(super) fn undecodable(cause: impl Into<sqlx::error::BoxDynError>) -> Error {
    Error::Decode(cause.into())
}

/// Whether the error is a database outage, so that the work may succeed later.
pub fn is_outage(error: &Error) -> bool {
    match error {
        Error::Io(_) | Error::Tls(_) | Error::PoolTimedOut | Error::PoolClosed => true,
        Error::Database(error) => error.code().is_some_and(|code| {
            if code.len() == 5 {
                // Postgres: read-only, or the error classes for connections, rollbacks, resources,
                // shutdown and I/O.
                return code == "25006" || ["08", "40", "53", "57", "58"].contains(&&code[..2]);
            }
            // SQLite's primary code, in the low byte: busy, read-only, I/O, full, cannot open.
            code.parse::<u16>().is_ok_and(|code| [5, 8, 10, 13, 14].contains(&(code & 0xff)))
        }),
        _ => false,
    }
}

/// Whether the error came from a concurrent transaction, such as one that merged or deleted a
/// player, so that the work should be retried at once.
pub fn is_race(error: &Error) -> bool {
    const DEADLOCK: &str = "40P01";
    match error {
        Error::RowNotFound => true,
        Error::Database(error) => {
            let clashed = error.is_foreign_key_violation() || error.is_unique_violation();
            clashed || error.code().is_some_and(|code| code == DEADLOCK)
        }
        _ => false,
    }
}

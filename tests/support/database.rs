//! The bot's database, and looking into it.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::Value;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection, Row, SqliteConnection};

use super::hub::PATIENCE;
use super::postgres;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    Sqlite,
    Postgres,
}

pub enum Database {
    /// Wherever the bot puts it in this data folder.
    Sqlite(PathBuf),
    Postgres(String),
}

/// Runs SQL on either driver, and decodes each column as the first type that fits it.
macro_rules! fetch {
    ($connecting:expr, $sql:expr) => {{
        let mut connection = $connecting.await?;
        let rows = sqlx::raw_sql(AssertSqlSafe($sql)).fetch_all(&mut connection).await?;
        connection.close().await?;
        let decode = |row: usize, column: usize| {
            let row = &rows[row];
            (row.try_get::<Option<i64>, _>(column).map(Value::from))
                .or_else(|_| row.try_get::<i32, _>(column).map(Value::from))
                .or_else(|_| row.try_get::<bool, _>(column).map(|flag| i64::from(flag).into()))
                .or_else(|_| row.try_get::<String, _>(column).map(Value::from))
                .or_else(|_| row.try_get::<Vec<u8>, _>(column).map(Value::from))
        };
        let columns = |row: usize| (0..rows[row].len()).map(|column| decode(row, column)).collect();
        (0..rows.len()).map(columns).collect()
    }};
}

impl Database {
    /// An empty database, or `None` if the test has been skipped.
    pub fn create(engine: Engine, data: &Path) -> Option<Self> {
        match engine {
            Engine::Sqlite => Some(Self::Sqlite(data.to_owned())),
            Engine::Postgres => postgres::fresh_database().map(Self::Postgres),
        }
    }

    /// Runs SQL and returns its rows. Booleans come as 0 and 1 from both engines.
    pub async fn sql(&self, sql: &str) -> Vec<Vec<Value>> {
        self.try_sql(sql).await.unwrap_or_else(|error| panic!("{sql}: {error}"))
    }

    async fn try_sql(&self, sql: &str) -> sqlx::Result<Vec<Vec<Value>>> {
        match self {
            Self::Postgres(url) => fetch!(PgConnection::connect(url), sql),
            Self::Sqlite(folder) => {
                let file = sqlite_file(folder)?;
                let options = SqliteConnectOptions::new().filename(file).busy_timeout(PATIENCE);
                fetch!(SqliteConnection::connect_with(&options), sql)
            }
        }
    }
}

fn sqlite_file(folder: &Path) -> io::Result<PathBuf> {
    let is_sqlite = |path: &PathBuf| {
        let mut magic = [0; 15];
        fs::File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
            && &magic == b"SQLite format 3"
    };
    let mut files = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    files.find(is_sqlite).ok_or_else(|| io::Error::other("no SQLite file in the data folder"))
}

//! Database access from outside the running bot, for `turnstone check` and `turnstone copy-db`.

mod connection;
mod copy;
mod schema;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use self::connection::RawConnection;
pub use self::copy::copy;
use super::files::SQLITE_FILE;
use super::open::{migrator, postgres_pool};
use super::{Listener, Store, postgres_url};

/// A database's location. It does not derive `Debug`, since a URL may hold a password.
pub enum Address {
    Postgres {
        url: String,
        /// The name of the setting that supplied the URL, for error messages.
        from: &'static str,
    },
    Sqlite(PathBuf),
}

impl Address {
    pub fn configured(url: Option<&str>, data: &Path) -> Self {
        match url {
            Some(url) => Self::Postgres { url: url.to_owned(), from: "DATABASE_URL" },
            None => Self::Sqlite(data.join(SQLITE_FILE)),
        }
    }

    /// Parses a Postgres URL, or `sqlite:` followed by a data folder or a database file.
    pub fn target(text: &str) -> Result<Self> {
        if postgres_url::has_scheme(text) {
            return Ok(Self::Postgres { url: text.to_owned(), from: "--to" });
        }
        let path = text.strip_prefix("sqlite://").or_else(|| text.strip_prefix("sqlite:"));
        let path = path.and_then(|path| path.split('?').next()).filter(|path| !path.is_empty());
        let path = Path::new(path.context("--to must be postgres://… or sqlite:FOLDER")?);
        let is_named_as_file =
            path.extension().is_some_and(|it| it == "db" || it == "sqlite" || it == "sqlite3");
        let is_file = path.is_file() || (is_named_as_file && !path.is_dir());
        Ok(Self::Sqlite(if is_file { path.into() } else { path.join(SQLITE_FILE) }))
    }

    /// Checks that the bot could use the database, and describes its state. It changes nothing, and
    /// does not block a running bot.
    pub async fn inspect(&self) -> Result<String> {
        if let Self::Sqlite(file) = self {
            may_write(file)?;
            if !file.exists() {
                return Ok(format!("SQLite will create {} at the first start", file.display()));
            }
        }
        let mut connection = RawConnection::to_read(self).await?;
        let found = inspect(&mut connection).await;
        connection.close().await;
        if let (Ok(_), Self::Postgres { url, from }) = (&found, self) {
            // A pooler may accept a single connection, but not the pool and listener that the bot
            // uses.
            let store = Store::Postgres(postgres_pool(postgres_url::parse(url, from)?, 1));
            let listened = Listener::connect(&store).await.map(drop);
            listened
                .context("cannot listen for other processes; a pooler must be in session mode")?;
        }
        found
    }

    /// Reads a property. `None` if it is unset, or if the database is unreadable or has no such
    /// table.
    pub async fn property(&self, key: &str) -> Option<String> {
        let mut connection = RawConnection::to_read(self).await.ok()?;
        let rows = connection.all("SELECT key, value FROM properties").await;
        connection.close().await;
        Some(rows.ok()?.iter().find(|row| row["key"] == key)?["value"].as_str()?.to_owned())
    }
}

async fn inspect(connection: &mut RawConnection) -> Result<String> {
    let pending = migrator().iter().count() - connection.migrations().await?.len();
    let name = connection.name.clone();
    if connection.is_postgres() {
        let may_create = "SELECT has_schema_privilege(current_schema(), 'CREATE') AS may";
        ensure!(
            connection.column(may_create).await? == [true],
            "the user may not create tables in {name}; make it the database's owner"
        );
        let read_only = "SELECT current_setting('transaction_read_only') AS state";
        ensure!(
            connection.column(read_only).await? == ["off"],
            "{name} is read-only; use the primary"
        );
    } else if connection.column("PRAGMA quick_check(1)").await.ok().is_none_or(|it| it != ["ok"]) {
        bail!("{name} is damaged; restore it from a backup");
    }
    Ok(match pending {
        0 => format!("{name}; its tables are up to date"),
        _ => format!("{name}; the next start brings its tables up to date"),
    })
}

/// Tests write access by creating a file, since permissions do not reveal a read-only disk.
fn may_write(file: &Path) -> Result<()> {
    let whole = std::path::absolute(file)?;
    let folder = whole.ancestors().skip(1).find(|it| it.exists()).unwrap_or(&whole);
    let probe = folder.join(format!(".turnstone-check-{}", super::new_id()));
    let tried = File::create_new(&probe).map(drop).and_then(|()| fs::remove_file(&probe));
    let tried = match tried {
        Ok(()) if file.exists() => File::options().append(true).open(file).map(drop),
        other => other,
    };
    if let Err(cause) = tried {
        let file = file.display();
        bail!("cannot write {file}: {cause}; set TURNSTONE_DATA to a folder of this user's");
    }
    Ok(())
}

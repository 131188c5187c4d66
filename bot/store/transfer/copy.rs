//! `turnstone copy-db`.

use anyhow::{Context, Result, ensure};
use futures::TryStreamExt;
use serde_json::Value as Json;
use sha2::{Digest, Sha256};

use super::connection::{MIGRATIONS_TABLE, RawConnection};
use super::schema::{self, Table};
use super::{Address, SQLITE_FILE};
use crate::store::files::is_locked;

/// Rows per insert: few enough for both databases' parameter limits, and to hold snapshots in
/// memory.
const BATCH: usize = 250;

/// A table's row count and hash. The hash ignores order, as the two databases sort text
/// differently.
#[derive(Default, PartialEq)]
struct Checksum {
    rows: u64,
    digest: u128,
}

impl Checksum {
    fn add(&mut self, row: &Json) {
        let hash = Sha256::digest(row.to_string());
        let start = hash.first_chunk().expect("a hash has 32 bytes");
        self.rows += 1;
        self.digest = self.digest.wrapping_add(u128::from_be_bytes(*start));
    }
}

/// Copies a database, and prints a line for each table. The source is only read, and the target is
/// migrated to the source's schema version.
pub async fn copy(from: &Address, to: &Address) -> Result<()> {
    if let Address::Sqlite(file) = from {
        let file_name = file.display();
        ensure!(file.exists(), "there is no {file_name} to copy; set --data or DATABASE_URL");
    }
    let mut source = RawConnection::to_read(from).await?;
    let copied = async {
        let mut target = RawConnection::to_write(to).await?;
        let copied = transfer(&mut source, &mut target).await;
        target.close().await;
        copied
    };
    let copied = copied.await;
    let is_in_use = copied.is_ok() && is_in_use(from, &mut source).await;
    source.close().await;
    copied?;
    if is_in_use {
        println!("Warning: a bot is using the source, and its later moves are not in this copy.");
    }
    match to {
        Address::Postgres { .. } => println!("To use the copy, set DATABASE_URL to it."),
        Address::Sqlite(_) => println!(
            "To use the copy, unset DATABASE_URL and have it as {SQLITE_FILE} in the data folder."
        ),
    }
    Ok(())
}

async fn is_in_use(address: &Address, connection: &mut RawConnection) -> bool {
    match address {
        Address::Sqlite(file) => file.parent().is_some_and(is_locked),
        Address::Postgres { .. } => {
            let alive = "SELECT id FROM processes JOIN pg_stat_activity ON pid = backend";
            connection.all(alive).await.is_ok_and(|processes| !processes.is_empty())
        }
    }
}

async fn transfer(source: &mut RawConnection, target: &mut RawConnection) -> Result<()> {
    let begin_snapshot = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY";
    source.all(if source.is_postgres() { begin_snapshot } else { "BEGIN" }).await?;
    let migrations = source.migrations().await?;
    ensure!(
        !migrations.is_empty(),
        "the bot has never used {}, so there is nothing to copy",
        source.name
    );
    let tables = schema::tables(&migrations).await?;

    ensure!(
        target.migrations().await?.len() <= migrations.len(),
        "{} has newer tables than the source; start this version on the source once",
        target.name
    );
    require_empty(target, &tables).await?;
    target.migrate(&migrations).await?;
    if target.is_postgres() {
        let names: Vec<_> = tables.iter().map(|table| format!("\"{}\"", table.name)).collect();
        target.run("BEGIN", &[]).await?;
        target.run(&format!("LOCK TABLE {} IN EXCLUSIVE MODE", names.join(", ")), &[]).await?;
    } else {
        target.run("BEGIN IMMEDIATE", &[]).await?;
    }
    // Check again, with other writers locked out.
    require_empty(target, &tables).await?;

    let mut total = 0;
    for table in &tables {
        let failed = || format!("nothing was copied, because of the table {}", table.name);
        let Checksum { rows, digest } =
            copy_table(source, target, table).await.with_context(failed)?;
        println!("{:<20} {rows:>10} rows  {digest:032x}", table.name);
        total += rows;
    }
    target.run("COMMIT", &[]).await?;
    println!("Copied and verified {total} rows, from {} to {}.", source.name, target.name);
    Ok(())
}

/// Fails unless the target is empty. The bot's tables may exist, with only their initial rows.
async fn require_empty(target: &mut RawConnection, tables: &[Table]) -> Result<()> {
    for name in target.tables().await?.into_iter().filter(|name| name != MIGRATIONS_TABLE) {
        let is_empty = match tables.iter().find(|table| table.name == name) {
            // Every start of the bot writes properties, even if nobody plays.
            Some(_) if name == "properties" => true,
            Some(Table { first_rows, .. }) => {
                let more = format!("SELECT 'row' FROM \"{name}\" LIMIT 1 OFFSET {first_rows}");
                target.all(&more).await?.is_empty()
            }
            None => false,
        };
        ensure!(
            is_empty,
            "{} is not empty: see its table {name}. Give a new database",
            target.name
        );
    }
    Ok(())
}

async fn copy_table(
    source: &mut RawConnection,
    target: &mut RawConnection,
    table: &Table,
) -> Result<Checksum> {
    target.run(&format!("DELETE FROM \"{}\"", table.name), &[]).await?;
    let (mut read, mut written) = (Checksum::default(), Checksum::default());
    let mut batches = source.rows(&table.select()).try_chunks(BATCH);
    while let Some(batch) = batches.try_next().await.map_err(|error| error.1)? {
        let mut values = Vec::new();
        for row in &batch {
            read.add(row);
            values.extend(table.columns.iter().map(|(name, kind)| (&row[name], kind.as_str())));
        }
        target.run(&insert(table, batch.len()), &values).await?;
    }

    let mut rows = target.rows(&table.select());
    while let Some(row) = rows.try_next().await? {
        written.add(&row);
    }
    ensure!(
        written == read,
        "the {} rows written differ from the {} read",
        written.rows,
        read.rows
    );
    Ok(read)
}

fn insert(table: &Table, rows: usize) -> String {
    let width = table.columns.len();
    let row = |row| {
        let slots: Vec<_> =
            (1..=width).map(|column| format!("${}", row * width + column)).collect();
        format!("({})", slots.join(", "))
    };
    let rows: Vec<_> = (0..rows).map(row).collect();
    format!("INSERT INTO \"{}\" ({}) VALUES {}", table.name, table.column_list(), rows.join(", "))
}

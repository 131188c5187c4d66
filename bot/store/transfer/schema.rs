//! Finds the tables that migrations create, by running them on an in-memory database.

use anyhow::{Context, Result, ensure};
use serde_json::Value as Json;
use sqlx::migrate::Migration;

use super::connection::{MIGRATIONS_TABLE, RawConnection};

pub struct Table {
    pub name: String,
    /// Each column's name and declared type.
    pub columns: Vec<(String, String)>,
    /// How many rows the migrations insert into the table.
    pub first_rows: usize,
    refers_to: Vec<String>,
}

impl Table {
    pub fn column_list(&self) -> String {
        let names: Vec<_> = self.columns.iter().map(|(name, _)| format!("\"{name}\"")).collect();
        names.join(", ")
    }

    pub fn select(&self) -> String {
        format!("SELECT {} FROM \"{}\"", self.column_list(), self.name)
    }
}

/// The tables that the migrations create, each after the tables that its foreign keys refer to.
pub async fn tables(migrations: &[Migration]) -> Result<Vec<Table>> {
    let mut model = RawConnection::in_memory().await?;
    model.migrate(migrations).await?;
    let text = |value: &Json| value.as_str().unwrap_or_default().to_owned();
    let mut unsorted = Vec::new();
    for name in model.tables().await?.into_iter().filter(|name| name != MIGRATIONS_TABLE) {
        let columns =
            model.all(&format!("SELECT name, type FROM pragma_table_info('{name}')")).await?;
        let columns: Vec<_> =
            columns.iter().map(|it| (text(&it["name"]), text(&it["type"]))).collect();
        for (column, kind) in &columns {
            let is_known = ["BIGINT", "TEXT", "BOOLEAN"].contains(&kind.as_str());
            ensure!(is_known, "{name}.{column} is of type {kind}, which cannot be copied");
        }
        let keys = format!("SELECT \"table\" FROM pragma_foreign_key_list('{name}')");
        let refers_to =
            model.column(&keys).await?.iter().map(text).filter(|it| *it != name).collect();
        let first_rows = model.all(&format!("SELECT * FROM \"{name}\"")).await?.len();
        unsorted.push(Table { name, columns, first_rows, refers_to });
    }
    model.close().await;

    let mut sorted = Vec::<Table>::new();
    while !unsorted.is_empty() {
        let is_placed = |name: &String| sorted.iter().any(|table| table.name == *name);
        let next = unsorted.iter().position(|table| table.refers_to.iter().all(is_placed));
        sorted.push(unsorted.remove(next.context("the tables refer to each other in a ring")?));
    }
    Ok(sorted)
}

use serde_json::json;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};

use crate::support::Engine;
use crate::support::database::Database;

async fn assert_round_trip(database: &Database) {
    database.sql("CREATE TABLE runes (id BIGINT, name TEXT, wild BOOLEAN)").await;
    database.sql("INSERT INTO runes VALUES (1, 'moon', TRUE), (2, NULL, FALSE)").await;
    let rows = database.sql("SELECT id, name, wild, 7 FROM runes ORDER BY id").await;
    assert_eq!(json!(rows), json!([[1, "moon", 1, 7], [2, null, 0, 7]]));
}

#[tokio::test]
async fn each_postgres_database_starts_empty() {
    let folder = tempfile::tempdir().unwrap();
    for _ in 0..2 {
        let Some(database) = Database::create(Engine::Postgres, folder.path()) else { return };
        assert_round_trip(&database).await;
    }
}

#[tokio::test]
async fn the_sqlite_file_is_found_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let file = SqliteConnectOptions::new().filename(folder.path().join("any"));
    let mut connection =
        SqliteConnection::connect_with(&file.create_if_missing(true)).await.unwrap();
    sqlx::raw_sql("CREATE TABLE first (id BIGINT)").execute(&mut connection).await.unwrap();
    assert_round_trip(&Database::create(Engine::Sqlite, folder.path()).unwrap()).await;
}

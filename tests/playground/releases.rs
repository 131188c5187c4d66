//! Databases that earlier releases wrote. In each, Wren has won or lost a duel, is in the middle of
//! all four games in the direct chat, and has a lobby and a setting in the channel. From schema 9
//! on, the channel also has an edited map and an edited raid location.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::client::{Message, Playground};
use crate::chat::tavern::eventually;
use crate::support::database::Database;
use crate::support::process::Environment;

#[tokio::test]
async fn every_release_s_database_opens_and_its_matches_play_on() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let databases: Vec<_> = fs::read_dir(fixtures).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(!databases.is_empty());
    for database in databases {
        let folder = TempDir::new().unwrap();
        fs::copy(&database, folder.path().join("turnstone.db")).unwrap();
        let environment = Environment::from([("TURNSTONE_PACING", "off".to_owned())]);
        let stored = Database::Sqlite(folder.path().to_owned());
        let playground = Playground::start_in(folder, environment).await;
        let count = async |rows: &str| {
            stored.sql(&format!("SELECT COUNT(*) FROM {rows}")).await[0][0].as_i64()
        };
        eventually("the content to be shared", async || count("unshared_matches").await == Some(0))
            .await;
        assert!(count("snapshot_parts WHERE content IS NOT NULL").await >= Some(4));
        assert_eq!(count("inputs WHERE length(input) > 3000").await, Some(0));
        play_on(&playground).await;
        if !database.ends_with("schema-6.db") {
            find_the_edits(&playground).await;
        }
    }
}

async fn find_the_edits(playground: &Playground) {
    let wren = playground.player("Wren");
    let editors =
        [("/dbdadmin map farm", "editor · Farm"), ("/raidadmin edit hospital", "Hospital · Stage")];
    for (command, title) in editors {
        wren.say(command).await;
        let editor = wren.wait_for_text(title).await;
        assert!(editor.text().contains("This server's own copy"), "{editor:?}");
    }
}

async fn play_on(playground: &Playground) {
    let wren = playground.player("Wren");
    let (direct, mut played) = (wren.direct(), Vec::new());
    for _ in ["duel", "dbd", "raid", "dungeon"] {
        let is_next = |it: &Message| it.prompt().is_some() && !played.contains(&it.id);
        let board = direct.wait_for("another board", is_next).await;
        assert_eq!(direct.tap(&board, board.first_move()).await, None, "{board:?}");
        let moved = |it: &Message| it.id == board.id && it.prompt() != board.prompt();
        assert!(direct.wait_for("its next turn", moved).await.alt.is_some());
        played.push(board.id);
    }
    wren.wait_for("the lobby", |it| it.button("Start").is_some()).await;
    wren.say("/admin get duel.health").await;
    wren.wait_for_text("duel.health = 80").await;
    wren.say("/top duel everyone").await;
    wren.wait_for_text("🥇 Wren").await;
}

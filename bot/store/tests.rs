//! Tests of the store's guarantees, on both databases.

#[path = "../../tests/support/postgres.rs"]
mod postgres;
#[path = "../../tests/support/skip.rs"]
mod skip;

use futures::future::join_all;
use serde_json::json;
use turnstone_games::Snapshot;
use turnstone_render::Lang;

use super::db::args;
use super::{ChatKey, Delivered, MatchIndex, Priority, Purpose, Store, new_id};
use crate::chat::{Place, Platform, Sent, User};
use crate::model::Match;

macro_rules! on_both {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use super::*;

            #[tokio::test]
            async fn on_sqlite() {
                let folder = tempfile::tempdir().unwrap();
                super::$test(&Store::sqlite(folder.path()).await.unwrap()).await;
            }

            #[tokio::test]
            async fn on_postgres() {
                let Some(url) = postgres::fresh_database() else { return };
                super::$test(&Store::postgres(&url).await.unwrap()).await;
            }
        }
    )*};
}

mod standings;

on_both!(
    racing_first_taps_make_one_player,
    a_handle_passes_to_its_new_owner,
    racing_repeats_of_an_event_have_one_effect,
    a_locked_match_loses_no_update,
    a_change_during_a_send_is_not_lost,
    the_post_that_has_waited_longest_goes_first,
    only_changed_parts_of_a_snapshot_are_written,
    no_update_of_another_live_process_is_adopted,
);

fn user(id: &str, handle: &str) -> User {
    let (id, handle) = (id.to_owned(), Some(handle.to_owned()));
    User {
        id,
        name: "O'Hara\0".into(),
        handle,
        nickname: None,
        lang: Some(Lang::Ru),
        is_bot: false,
    }
}

fn place() -> Place {
    Place::new(Platform::Telegram, -1, false)
}

/// Stores a match in the first release's format, which also tests that old records still load.
async fn stored_match(store: &Store) -> Match {
    let record = json!({
        "id": new_id(), "game": "duel", "phase": "lobby", "language": "en", "occupants": [],
        "home": { "place": place(), "community": null }, "host": 1, "locked": false, "guests": [],
        "custom": false, "opened_at": 0, "touched_at": 0, "inputs": 0,
    });
    let record = serde_json::from_value(record).unwrap();
    let mut tx = store.write().await.unwrap();
    let host = "INSERT INTO players (id, name, client_language, text_mode)
                VALUES (1, 'Ann', 'en', FALSE) ON CONFLICT DO NOTHING";
    tx.run(host, args![]).await.unwrap();
    tx.save_match(None, &record, MatchIndex::default()).await.unwrap();
    tx.commit().await.unwrap();
    record
}

async fn racing_first_taps_make_one_player(store: &Store) {
    let meet = async |_| {
        let mut tx = store.write().await.unwrap();
        let player = tx.upsert_player(Platform::Discord, &user("1", "ann")).await.unwrap();
        tx.commit().await.unwrap();
        player
    };
    let players = join_all((0..8).map(meet)).await;
    assert!(players.iter().all(|player| *player == players[0]));
    assert_eq!((players[0].name.as_str(), players[0].lang()), ("O'Hara", Lang::Ru));
    let mut tx = store.read().await.unwrap();
    assert_eq!(tx.one::<(i64,)>("SELECT COUNT(*) FROM players", args![]).await.unwrap(), (1,));
}

async fn a_handle_passes_to_its_new_owner(store: &Store) {
    let mut tx = store.write().await.unwrap();
    tx.upsert_player(Platform::Telegram, &user("1", "Ann")).await.unwrap();
    let second = tx.upsert_player(Platform::Telegram, &user("2", "ANN")).await.unwrap();
    assert_eq!(tx.player_by_handle(Platform::Telegram, "ann").await.unwrap(), Some(second));
    assert_eq!(tx.player_by_handle(Platform::Discord, "ann").await.unwrap(), None);
}

async fn racing_repeats_of_an_event_have_one_effect(store: &Store) {
    let claim = async |now| {
        let mut tx = store.write().await.unwrap();
        let claimed = tx.claim_event("e", now).await.unwrap();
        tx.commit().await.unwrap();
        claimed
    };
    assert!(store.write().await.unwrap().claim_event("e", 0).await.unwrap(), "rolled back");
    assert_eq!(join_all([5; 8].map(claim)).await.into_iter().filter(|won| *won).count(), 1);

    let mut tx = store.write().await.unwrap();
    tx.prune_events(5).await.unwrap();
    assert!(!tx.claim_event("e", 6).await.unwrap());
    tx.prune_events(6).await.unwrap();
    assert!(tx.claim_event("e", 6).await.unwrap());
}

async fn a_locked_match_loses_no_update(store: &Store) {
    let id = stored_match(store).await.id;
    let add_one = async |_| {
        let mut tx = store.write().await.unwrap();
        let before = tx.lock_match(id).await.unwrap().unwrap();
        let after = Match { inputs: before.inputs + 1, ..before.clone() };
        tx.save_match(Some(&before), &after, MatchIndex::default()).await.unwrap();
        tx.commit().await.unwrap();
    };
    join_all((0..12).map(add_one)).await;
    assert_eq!(store.read().await.unwrap().find_match(id).await.unwrap().unwrap().inputs, 12);
}

async fn a_change_during_a_send_is_not_lost(store: &Store) {
    let (id, chat_key) = (stored_match(store).await.id, ChatKey::from(&place()));
    let mut tx = store.write().await.unwrap();
    tx.post(id, Purpose::Board, &place(), 1).await.unwrap();
    let sending = tx.next_posts(&chat_key, 1).await.unwrap().into_iter().next().unwrap();
    tx.mark_posts_dirty(id, 2, 0, Priority::Normal).await.unwrap();
    let done = Delivered { sent: Sent { id: "7".into(), has_picture: true }, digest: "d".into() };
    tx.note_delivery(&sending, &done).await.unwrap();
    tx.mark_post_clean(&sending, None, 3).await.unwrap();

    let editing =
        tx.next_posts(&chat_key, 3).await.unwrap().into_iter().next().expect("it is still marked");
    assert_eq!(editing.sent.as_ref(), Some(&done.sent));
    tx.post(id, Purpose::Board, &place(), 4).await.unwrap();
    tx.note_delivery(&editing, &done).await.unwrap();
    tx.mark_post_clean(&editing, None, 5).await.unwrap();

    let reposting = tx
        .next_posts(&chat_key, 5)
        .await
        .unwrap()
        .into_iter()
        .next()
        .expect("a new message is wanted");
    assert_eq!((&reposting.sent, reposting.stale_message.as_deref()), (&None, Some("7")));
    tx.mark_post_clean(&reposting, None, 6).await.unwrap();
    assert!(tx.waiting_posts().await.unwrap().is_empty());
}

async fn the_post_that_has_waited_longest_goes_first(store: &Store) {
    let (early, late) = (stored_match(store).await.id, stored_match(store).await.id);
    let chat_key = ChatKey::from(&place());
    let mut tx = store.write().await.unwrap();
    tx.post(early, Purpose::Board, &place(), 1).await.unwrap();
    tx.post(late, Purpose::Board, &place(), 2).await.unwrap();
    tx.mark_posts_dirty(early, 3, 10, Priority::Normal).await.unwrap();
    assert_eq!(
        tx.next_posts(&chat_key, 9).await.unwrap().into_iter().next().unwrap().match_id,
        Some(late),
        "the other is held"
    );
    assert_eq!(
        tx.next_posts(&chat_key, 10).await.unwrap().into_iter().next().unwrap().match_id,
        Some(early),
        "it kept its place"
    );
}

async fn only_changed_parts_of_a_snapshot_are_written(store: &Store) {
    let id = stored_match(store).await.id;
    let snapshot = |version, floor: &str, state: &str| Snapshot {
        version,
        parts: [("floor", floor), ("state", state)]
            .map(|(name, data)| (name.into(), data.into()))
            .into(),
    };
    let mut tx = store.write().await.unwrap();
    tx.save_snapshot(id, None, &snapshot(1, "stored", "old")).await.unwrap();
    let (before, now) = (snapshot(1, "believed", "old"), snapshot(2, "believed", "new"));
    tx.save_snapshot(id, Some(&before), &now).await.unwrap();
    assert_eq!(tx.snapshot(id).await.unwrap(), Some(snapshot(2, "stored", "new")));
}

async fn no_update_of_another_live_process_is_adopted(store: &Store) {
    let mut tx = store.write().await.unwrap();
    let alive = "INSERT INTO processes VALUES (2, 0, 0, 0, '{}')";
    tx.run(alive, args![]).await.unwrap();
    for (number, holder) in [(9, 3), (8, 2), (7, 1), (6, 3)] {
        tx.add_to_inbox(&number.to_string(), number, holder, "").await.unwrap();
    }
    assert!(tx.adoptable_updates(1).await.unwrap().iter().map(|it| &it.0).eq(["6", "7", "9"]));
    assert!(
        tx.take_over_update("6", 2).await.unwrap() && !tx.take_over_update("6", 1).await.unwrap()
    );
    assert!(tx.remove_from_inbox("9").await.unwrap() && !tx.remove_from_inbox("9").await.unwrap());
    assert!(tx.adoptable_updates(2).await.unwrap().iter().map(|it| &it.0).eq(["6", "7", "8"]));
}

#[tokio::test]
async fn a_budget_is_not_in_debt_for_the_hour_that_the_database_s_clock_was_set_back() {
    let Some(url) = postgres::fresh_database() else { return };
    let store = Store::postgres(&url).await.unwrap();
    let mut tx = store.autocommit().await.unwrap();
    tx.spend_budget("a", 1000).await.unwrap();
    tx.block_budget("b", 1000).await.unwrap();
    let set_back = "UPDATE budgets SET whole_at = whole_at + $1, changed_at = changed_at + $1";
    tx.run(set_back, args![3_600_000]).await.unwrap();
    assert!(tx.spend_budget("a", 1000).await.unwrap() <= 2000);
    assert!(tx.budget_debt("b").await.unwrap() <= 0);
}

#[tokio::test]
async fn every_column_of_players_is_exported_merged_and_forgotten() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::sqlite(folder.path()).await.unwrap();
    let sql = r#"SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
                 WHERE t.type = 'table' AND (c.name LIKE '%player%' OR c.name IN
                     (SELECT "from" FROM pragma_foreign_key_list(t.name) WHERE "table" = 'players'))
                 ORDER BY 1, 2"#;
    let stored: Vec<(String, String)> =
        store.read().await.unwrap().all(sql, args![]).await.unwrap();
    let columns = super::personal::PLAYER_COLUMNS.iter();
    let mut handled: Vec<_> =
        columns.map(|it| (it.table.to_owned(), it.column.to_owned())).collect();
    handled.sort();
    assert_eq!(stored, handled, "each needs a line in `PLAYER_COLUMNS`");
}

#[tokio::test]
async fn every_table_with_a_community_moves_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::sqlite(folder.path()).await.unwrap();
    let sql = "SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
               WHERE t.type = 'table' AND c.name LIKE '%community%' ORDER BY 1";
    let stored: Vec<(String,)> = store.read().await.unwrap().all(sql, args![]).await.unwrap();
    let mut moved: Vec<_> =
        super::moving::COMMUNITY_TABLES.iter().map(|it| (it.0.to_owned(),)).collect();
    moved.sort();
    assert_eq!(stored, moved, "each needs a line in `COMMUNITY_TABLES`");
}

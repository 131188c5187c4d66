//! A player's and a group's part in nights, seasons and the daily, as it is exported, merged,
//! deleted and moved.

use serde_json::Value;

use super::daily::{begin, solve};
use super::evening::*;
use crate::chat::bans::forget;
use crate::chat::link::link;
use crate::chat::tavern::*;
use crate::chat::two_platforms::Shores;
use crate::support::database::Database;
use crate::support::{Engine, Stage, scenario};

const TABLES: [&str; 5] = ["daily_lines", "season_points", "titles", "night_entrants", "seekers"];

/// A pair whose group has a night planned, and Uri, who has a row in each of [`TABLES`].
async fn busy_pair(stage: &Stage) -> Shores {
    let shores = paired(stage).await;
    let (Shores { tia, uri, group, .. }, telegram) = (&shores, stage.telegram());
    uri.ask(uri.direct(), "/textmode on").await;
    tia.ask(*group, "/admin set announcements here").await;
    tia.begin_send(*group, "/nightadmin plan duel in 2h");
    let card = card_in(uri, *group, 0).await;
    let guest =
        Guest { name: "Uri".into(), user: uri.clone(), group: *group, private: uri.direct() };
    guest.join(&card).await;
    solve(telegram, uri, begin(telegram, uri, *group).await, false).await;
    uri.sees_text(*group, "🥇 Uri — ").await;
    tia.ask(*group, &format!("/admin award {} Lamplighter", uri.mention())).await;
    uri.ask(*group, "/duel find").await;
    all_delivered(stage).await;
    shores
}

async fn a_players_part_is_exported_linked_and_forgotten(stage: &mut Stage) {
    let Shores { tavern: Tavern { bo, group: channel, .. }, uri, .. } = &busy_pair(stage).await;
    bo.ask(*channel, "/textmode on").await;
    link(bo, uri).await;
    let card = bo.ask(*channel, "/mydata").await.message();
    let file: Value = serde_json::from_slice(&card.file().bytes).unwrap();
    for table in &TABLES[..4] {
        assert!(file[table][0].is_object(), "{table} is not in {file}");
    }
    assert_eq!(file["night_entrants"][0]["standing"]["attendance"], "coming");
    assert!(begin(stage, bo, *channel).await.text.contains("practice"));

    forget(stage, uri).await;
    for table in TABLES {
        assert_eq!(stage.number(&format!("SELECT COUNT(*) FROM {table}")).await, 0, "{table}");
    }
    let is_his = |row: &&String| row.contains("Uri") || row.contains(&uri.id.to_string());
    assert_eq!(stage.dump().await.iter().find(is_his), None);
    assert!(bo.ask(*channel, "/night").await.text.contains("Nobody has joined"));
}
scenario!(a_players_part_is_exported_linked_and_forgotten, across);

async fn a_groups_part_follows_it_to_a_supergroup(stage: &mut Stage) {
    let Shores { tavern, group, tia, uri } = &busy_pair(stage).await;
    let new = stage.telegram().upgrade(*group);
    stage.telegram().announce_upgrade(*group, tia);
    let old = group.id.to_string();
    let is_left_behind = |row: &String| row.contains(&old) && !row.starts_with("communities");
    let moved = format!("SELECT COUNT(*) FROM nights WHERE chat = '{}'", new.id);
    stored(stage, "the move", &moved).await;
    assert_eq!(stage.dump().await.into_iter().find(is_left_behind), None);
    assert!(uri.ask(new, "/night").await.text.contains("Coming (1): Uri"));
    assert!(uri.ask(new, "/top").await.text.contains("🥇 Uri"));
    assert!(uri.ask(new, "/stats").await.text.contains("Lamplighter"));
    tavern.lobby().await;
    uri.sees(new, "the partner's lobby", |m| m.has_button("Join") && m.text.contains("Ann")).await;
}
scenario!(a_groups_part_follows_it_to_a_supergroup, across);

#[test]
fn all_of_it_is_copied_from_postgres() {
    Stage::run_across(Engine::Postgres, async |stage: &mut Stage| {
        busy_pair(stage).await;
        stage.terminate().await;
        let (mut before, to) = (stage.dump().await, format!("sqlite:{}", stage.folder().display()));
        assert!(stage.run_to_exit(&["copy-db", "--to", &to], &[]).await.status.success());
        stage.use_database(Database::Sqlite(stage.folder().to_owned()));
        let mut after = stage.dump().await;
        before.sort();
        after.sort();
        assert_eq!(after, before);
        assert!(TABLES.iter().all(|table| after.iter().any(|row| row.starts_with(table))));
    });
}

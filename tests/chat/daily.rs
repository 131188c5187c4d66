//! The daily dungeon's one ranked try.

use super::bans::forget;
use super::saves::part;
use super::table::is_asking;
use super::tavern::*;
use crate::support::{Message, Stage, User, scenario};

async fn daily(player: &User) -> Message {
    posted(player, player.direct(), "/dungeon daily", is_asking).await
}

async fn the_daily_ignores_server_rules_and_is_one_try_for_one_account(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    tavern.set("dungeon.gold 9000").await;
    let board = posted(bo, *group, "/dungeon daily", is_asking).await;
    assert!(board.text.contains("your one ranked try"), "{board:?}");
    assert_ne!(part(stage, "config").await["content"]["heroes"]["gold"], 9000);

    forget(stage, bo).await;
    assert!(daily(bo).await.text.contains("for practice"));
    assert!(daily(ann).await.text.contains("your one ranked try"));
    assert_eq!(stage.number("SELECT COUNT(*) FROM daily_tries").await, 1);
}
scenario!(the_daily_ignores_server_rules_and_is_one_try_for_one_account);

async fn the_daily_is_labelled_everywhere_and_resumed_only_when_asked_for(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let bo = &tavern.bo;
    let first = daily(bo).await;
    bo.tap(&first, "Into the caves").await;
    let board = next_prompt(stage, &first).await;
    bo.tap(&board, "More").await;
    let more = until(stage, &board, "more keys", |m| m.has_button("Hero")).await;
    bo.tap(&more, "Hero").await;
    let page = until(stage, &board, "the hero's page", |m| m.text != more.text).await;
    assert!([&board, &page].iter().all(|m| m.text.contains("📅 Daily run of 2")), "{page:?}");

    let kit = bo.ask(bo.direct(), "/dungeon kit").await.message();
    pass(stage, 3).await;
    bo.begin_tap(&kit, "Into the dungeon");
    let run = bo.sees(bo.direct(), "a new run", |m| m.id > kit.id && is_asking(m)).await;
    assert!(!run.text.contains('📅'), "{run:?}");
    let kit = bo.ask(bo.direct(), "/dungeon kit").await.message();
    assert!(kit.has_button("Back to your unfinished run"), "{kit:?}");
}
scenario!(the_daily_is_labelled_everywhere_and_resumed_only_when_asked_for, once);

async fn a_daily_that_crosses_midnight_ranks_on_its_own_day(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let bo = &tavern.bo;
    let board = daily(bo).await;
    all_delivered(stage).await;
    // The run becomes one of 4 October 2024.
    let rows = stage.sql("SELECT record FROM matches").await;
    let mut record: serde_json::Value = serde_json::from_str(rows[0][0].as_str().unwrap()).unwrap();
    record["daily"]["day"] = 20_000.into();
    stage.sql(&format!("UPDATE matches SET record = '{record}'")).await;
    stage.sql("UPDATE daily_tries SET day = 20000").await;
    bo.tap(&bo.ask(bo.direct(), "/leave").await.message(), "Leave").await;
    let card = until(stage, &board, "the result", is_result).await;
    assert!(card.text.contains("Daily run of 2024-10-04"), "{card:?}");

    bo.begin_tap(&card, "The day's scores");
    let top = bo.sees_text(bo.direct(), "🏆 Dungeon run").await;
    assert!(top.text.contains("2024-10-04\n\n🥇 Bo"), "{top:?}");
    bo.tap(&top, "2024-10-05").await;
    until(stage, &top, "the next day", |m| m.text.contains("Nobody has finished")).await;
    let ask = async |line| bo.ask(bo.direct(), line).await.text;
    assert!(ask("/top dungeon everyone daily").await.contains("Nobody is here yet"));
    assert!(ask("/top dungeon everyone daily 9999-01-01").await.contains("has not begun"));
    assert!(ask("/top dungeon everyone week 2024-10-04").await.contains("Only the daily run"));
    assert!(ask("/top dungeon everyone daily 2024-02-30").await.contains("don't understand"));
}
scenario!(a_daily_that_crosses_midnight_ranks_on_its_own_day);

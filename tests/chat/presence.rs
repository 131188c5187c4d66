//! Players who are reading, silent or gone, and what the others can do meanwhile.

use serde_json::json;

use super::clocks::{DAY, name};
use super::saves::*;
use super::table::*;
use super::tavern::*;
use crate::support::{Message, Stage, User, scenario};

async fn with_no_clock_a_report_starts_one_and_the_absent_are_voted_out(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    tavern.set("duel.health 999").await;
    let (group, lobby) = (tavern.group, tavern.lobby().await);
    tavern.bo.tap(&lobby, "Join").await;
    tavern.ann.tap(&lobby, "No clock").await;
    tavern.ann.tap(&lobby, "Start").await;
    let mut board = until(stage, &lobby, "the first turn", is_playable).await;
    let (absent, (away, present)) = (name(&board), tavern.sides(&board));
    assert!(present.tap(&board, swaps(&board)[0]).await.text.contains("/report them"));
    let report = format!("/report {} afk", away.mention());

    // A tap stops the clock again.
    assert!(present.ask(group, &report).await.text.contains("a day for each turn"));
    away.tap(&away.sees_text(group, "the others are waiting").await, "I'm back").await;
    pass(stage, 2 * DAY).await;
    assert!(present.ask(group, &report).await.text.contains("a day for each turn"));
    assert_eq!(stage.number("SELECT COUNT(*) FROM inputs").await, 1);

    // Of a turn that is two days old an hour is left, and the next has its whole day.
    for allowed in [3600, DAY] {
        while name(&board) != absent {
            board = make_move(stage, present, &board).await;
        }
        clock_started(stage).await;
        let turn = running_record(stage).await["turn"].take();
        let left = turn["limit"].as_u64().unwrap() - turn["spent"].as_u64().unwrap();
        assert_eq!(left / 1000, allowed);
        pass(stage, allowed + 10).await;
        board = next_prompt(stage, &board).await;
    }
    away.sees_text(group, "you are out of this match").await;
    board = make_move(stage, present, &stage.current(&board)).await;
    let headline = board.text.lines().next().unwrap();
    assert!(!headline.contains('⏳'), "whoever stayed has no clock: {board:?}");
}
scenario!(with_no_clock_a_report_starts_one_and_the_absent_are_voted_out, once);

async fn tap(stage: &Stage, table: &Table, player: &User, label: &str) -> String {
    all_delivered(stage).await;
    player.tap(&table.view(stage, player).unwrap(), label).await.text
}

async fn a_silent_leader_loses_the_lead_and_nothing_else(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let table = Table::team(stage, &tavern, "/dungeon party", 2, "Slow").await;
    let before = part(stage, "world").await;
    clock_started(stage).await;
    pass(stage, DAY + 10).await;
    ann.sees_text(*group, "Nothing of yours was spent").await;
    table.sees(stage, bo, "your order").await;
    let after = part(stage, "world").await;
    for key in ["gold", "ranks", "items"] {
        assert_eq!(after["players"][0][key], before["players"][0][key]);
    }
    assert_eq!(after["time"], 0);

    // Bo misses a turn too, and then Ann her second. The AI has her seat, but not the lead.
    for next in [ann, bo] {
        all_delivered(stage).await;
        clock_started(stage).await;
        pass(stage, DAY + 10).await;
        table.sees(stage, next, "your order").await;
    }
    ann.sees_text(*group, "you missed two turns").await;
    assert_eq!(part(stage, "world").await["deepest"], 0);

    ann.tap(&stage.current(&table.board), "My view").await;
    table.sees(stage, ann, "your order").await;
}
scenario!(a_silent_leader_loses_the_lead_and_nothing_else, once);

async fn a_tap_renews_a_teams_turn_for_up_to_three_minutes(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let table = Table::team(stage, &tavern, "/dungeon party", 2, "Live").await;
    let age_turn = async |seconds: i64| {
        clock_started(stage).await;
        let mut record = running_record(stage).await;
        let turn = &mut record["turn"];
        turn["asked_at"] = json!(turn["asked_at"].as_i64().unwrap() - seconds * 1000);
        // No busy test machine can run this limit down.
        (turn["spent"], turn["limit"]) = (json!(20_000), json!(3_600_000));
        stage.sql(&format!("UPDATE matches SET record = '{record}'")).await;
    };
    let spent = async || running_record(stage).await["turn"]["spent"].as_i64().unwrap();
    age_turn(20).await;
    tap(stage, &table, &tavern.bo, "Shop").await;
    assert!(spent().await >= 20_000, "a follower's tap is not the leader's");
    tap(stage, &table, &tavern.ann, "Shop").await;
    assert_eq!(spent().await, 0);
    all_delivered(stage).await;
    age_turn(160).await;
    tap(stage, &table, &tavern.ann, "›").await;
    assert!(spent().await >= 20_000);
}
scenario!(a_tap_renews_a_teams_turn_for_up_to_three_minutes, once);

async fn a_followers_shop_stays_open_while_the_leader_moves(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { ann, bo, .. } = &tavern;
    let table = Table::team(stage, &tavern, "/dungeon party", 2, "No clock").await;
    tap(stage, &table, bo, "Shop").await;
    let shop = table.sees(stage, bo, "Page 1 of").await;
    tap(stage, &table, ann, "Into the caves").await;
    let is_later = |view: &Message| prompt(view) != prompt(&shop);
    let later = stage.wait_for("Bo's view", || table.view(stage, bo).filter(is_later)).await;
    assert!(later.text.contains("Page 1 of"), "{later:?}");
    assert_eq!(bo.tap(&shop, "›").await.text, "", "a key from before the move works");
    table.sees(stage, bo, "Page 2 of").await;
}
scenario!(a_followers_shop_stays_open_while_the_leader_moves, once);

async fn a_raiders_missed_pick_is_not_made_for_them(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let table = Table::team(stage, &tavern, "/raid", 2, "Slow").await;
    order(&tavern.ann, &table.sees(stage, &tavern.ann, "your pick").await).await;
    clock_started(stage).await;
    pass(stage, DAY + 10).await;
    tavern.bo.sees_text(tavern.group, "any pick waits for you").await;
    table.open_views(stage).await;
    tavern.bo.tap(&stage.current(&table.board), "My view").await;
    let world = part(stage, "world").await;
    assert!(world["players"][1]["postponed"][0]["roles"].is_array(), "{world}");
    let is_offered = || table.view(stage, &tavern.bo).is_some_and(|it| it.has_button("Medic"));
    table.play_until(stage, &table.players, |_| is_offered()).await;
}
scenario!(a_raiders_missed_pick_is_not_made_for_them, once);

//! Kills, lost messages and damaged matches.

use super::saves::{profile, set_profile};
use super::table::{is_asking, order};
use super::tavern::*;
use crate::support::{Fault, Permission, Platform, Stage, scenario};

async fn after_a_kill_old_buttons_work_and_no_confirmed_move_is_lost(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let mut board = tavern.solo().await;
    all_delivered(stage).await;
    stage.restart().await;
    board = make_move(stage, &tavern.ann, &board).await;

    // The move is confirmed, and the bot dies before it can show it.
    stage.fail_next(1, Fault::TooManyRequests(2));
    assert_eq!(tavern.ann.tap(&board, swaps(&board)[0]).await.text, "");
    stage.restart().await;
    board = next_prompt(stage, &board).await;
    assert_eq!(human_moves(stage).await, 2);
    tavern.play_out(stage, board).await;
}
scenario!(after_a_kill_old_buttons_work_and_no_confirmed_move_is_lost, on = [discord, telegram]);

async fn time_that_the_bot_is_down_counts_against_nobody(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    tavern.set("duel.turn_seconds 600").await;
    let board = tavern.pair(stage).await;
    clock_started(stage).await;
    stage.kill().await;
    // As the database would stand had all of this happened a day ago.
    stage
        .sql("UPDATE clock SET beat_at = beat_at - 86400000, downtime = downtime - 86400000")
        .await;
    stage.start().await;

    tavern.ann.send(tavern.group, "/help").await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM inputs").await, 1, "the AI has not moved");
    let left = "SELECT wake_at - (SELECT beat_at - downtime FROM clock) FROM matches";
    assert!(stage.number(left).await > 240_000, "the nudge is still minutes away");
    make_move(stage, tavern.sides(&board).0, &board).await;
}
scenario!(time_that_the_bot_is_down_counts_against_nobody);

async fn a_tap_made_while_the_bot_is_down_is_played(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let board = tavern.solo().await;
    all_delivered(stage).await;
    stage.kill().await;
    tavern.ann.begin_tap(&board, swaps(&board)[0]);
    stage.start().await;
    next_prompt(stage, &board).await;
    assert_eq!(human_moves(stage).await, 1);
}
scenario!(a_tap_made_while_the_bot_is_down_is_played, on = [telegram]);

async fn the_gateway_can_drop(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let board = tavern.solo().await;
    stage.drop_gateway();
    stage.connected().await;
    make_move(stage, &tavern.ann, &board).await;
}
scenario!(the_gateway_can_drop, on = [discord]);

async fn a_deleted_board_is_posted_again_and_undoes_nothing(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    assert!(ann.send(*group, "/board").await.text.contains("no match here"));
    let first = tavern.solo().await;

    let second = posted(bo, *group, "/board", is_playable).await;
    assert_eq!((&second.rows, &second.picture().png), (&first.rows, &first.picture().png));
    until(stage, &first, "the old board to go", |now| now.deleted).await;

    stage.delete(&second);
    ann.send(*group, &format!("/swap {}", swaps(&second)[0])).await;
    let third = ann.sees(*group, "a new board", is_playable).await;
    assert_ne!(prompt(&third), prompt(&second));
    make_move(stage, ann, &third).await;
    assert_eq!(human_moves(stage).await, 2);
}
scenario!(a_deleted_board_is_posted_again_and_undoes_nothing);

async fn a_server_error_is_tried_again(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let board = tavern.solo().await;
    all_delivered(stage).await;
    stage.fail_next(1, Fault::ServerError);
    stage.refuse_tap_answers();
    tavern.ann.begin_tap(&board, swaps(&board)[0]);
    next_prompt(stage, &board).await;
    assert_eq!(stage.calls().iter().filter(|call| call.status == 500).count(), 1);
}
scenario!(a_server_error_is_tried_again);

async fn a_match_that_cannot_be_read_is_set_aside_and_the_rest_go_on(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let sound = posted(bo, *group, "/duel ai", is_playable).await;
    for damage in [
        "UPDATE snapshot_parts SET data = '[]' WHERE match_id",
        "UPDATE matches SET snapshot_version = 999 WHERE id",
        "UPDATE matches SET record = '{' WHERE id",
    ] {
        let board = tavern.solo().await;
        all_delivered(stage).await;
        let id = prompt(&board).unwrap().split(':').nth(1).unwrap();
        stage.sql(&format!("{damage} = {id}")).await;
        assert!(ann.tap(&board, swaps(&board)[0]).await.text.contains("set aside"), "{damage}");
        until(stage, &board, "the notice", |now| now.deleted || now.text.contains("set aside"))
            .await;
    }
    assert_eq!(stage.number("SELECT COUNT(*) FROM seats").await, 1);
    make_move(stage, bo, &sound).await;
}
scenario!(a_match_that_cannot_be_read_is_set_aside_and_the_rest_go_on);

async fn without_the_right_to_post_pictures_a_match_goes_on_in_text(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, .. } = &tavern;
    let board = tavern.solo().await;
    stage.revoke(*group, Permission::Pictures);
    ann.tap(&board, swaps(&board)[0]).await;
    let text = ann.sees(*group, "a text board", |m| is_playable(m) && m.pictures.is_empty()).await;
    make_move(stage, ann, &text).await;

    let name = if stage.platform() == Platform::Discord { "Attach Files" } else { "Send Photos" };
    assert!(check_chat(ann, *group).await.contains(name));
    if stage.platform() == Platform::Discord {
        assert!(ann.send(*group, "/duel ai").await.text.contains(name));
    }
    stage.grant(*group, Permission::Pictures);
    assert!(check_chat(ann, *group).await.contains("every permission"));
}
scenario!(without_the_right_to_post_pictures_a_match_goes_on_in_text);

async fn a_new_build_brings_back_the_set_aside_matches_that_it_can_read(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, .. } = &tavern;
    let set_aside = "SELECT COUNT(*) FROM matches WHERE phase = 'set_aside'";
    let upgrade = async |stage: &mut Stage| {
        stage.terminate().await;
        stage.sql("UPDATE properties SET value = 'old' WHERE key = 'set_aside_tried_by'").await;
        stage.start().await;
    };
    let mut board = tavern.solo().await;
    for (damage, repair) in [
        ("snapshot_version = snapshot_version + 99", "snapshot_version = snapshot_version - 99"),
        ("record = '?' || record", "record = SUBSTR(record, 2)"),
    ] {
        all_delivered(stage).await;
        stage.sql(&format!("UPDATE matches SET {damage}")).await;
        assert!(ann.tap(&board, swaps(&board)[0]).await.text.contains("set aside"));
        all_delivered(stage).await;
        upgrade(stage).await;
        stage.sql(&format!("UPDATE matches SET {repair}")).await;
        stage.restart().await;
        assert_eq!(stage.number(set_aside).await, 1, "each build tries once");

        upgrade(stage).await;
        let paused = ann.sees_button(*group, "I'm back").await;
        ann.tap(&paused, "I'm back").await;
        let resumed = until(stage, &paused, "her move", is_playable).await;
        assert_eq!(prompt(&resumed), prompt(&board));
        board = make_move(stage, ann, &resumed).await;
    }
}
scenario!(a_new_build_brings_back_the_set_aside_matches_that_it_can_read);

async fn an_unreadable_profile_stops_no_match_and_is_not_overwritten(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let board = tavern.pair(stage).await;
    let damaged = serde_json::json!("damaged");
    for game in ["duel", "dbd", "raid", "dungeon"] {
        set_profile(stage, "Bo", game, damaged.clone()).await;
    }
    let result = tavern.play_out(stage, board).await;
    assert!(result.text.contains("cannot read the saved progress of Bo"), "{result:?}");
    assert_eq!(stage.number("SELECT COUNT(*) FROM results").await, 2);
    assert!(bo.ask(bo.direct(), "/duel tree").await.text.contains("cannot read your saved"));
    assert!(!ann.ask(*group, "/duel tree").await.text.contains("cannot read"));

    for command in ["/dbd ai", "/raid ai", "/dungeon"] {
        let view = posted(bo, bo.direct(), command, is_asking).await;
        order(bo, &view).await;
    }
    for game in ["duel", "dbd", "raid", "dungeon"] {
        assert_eq!(profile(stage, "Bo", game).await, damaged);
    }
    assert_eq!(stage.number("SELECT COUNT(*) FROM seats").await, 3);
}
scenario!(an_unreadable_profile_stops_no_match_and_is_not_overwritten, once);

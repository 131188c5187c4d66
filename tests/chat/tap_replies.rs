//! On Discord a tap is answered with its picture, outside the rate limits.

use super::tavern::*;
use crate::community::daily::begin;
use crate::support::crowd::move_of;
use crate::support::{Fault, Message, Stage, scenario};

const CHANNEL_EDIT: &str = "PATCH /channels/{id}/messages/{id}";
const TOKEN_EDIT: &str = "PATCH /webhooks/{id}/{token}/messages/@original";

fn count(stage: &Stage, name: &str) -> usize {
    stage.calls().iter().filter(|call| call.name == name).count()
}

async fn a_move_costs_one_call_and_a_timeout_goes_through_the_channel(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    tavern.set("duel.health 999").await;
    let mut board = tavern.pair(stage).await;
    all_delivered(stage).await;
    let before = stage.calls().len();
    for _ in 0..12 {
        board = make_move(stage, tavern.sides(&board).0, &board).await;
        board.picture();
    }
    // On a busy machine a picture can be too late for the response, and follow it.
    let calls = stage.calls().split_off(before);
    let uploads = calls.iter().filter(|call| call.body["type"] == 7 || call.name == TOKEN_EDIT);
    assert_eq!((uploads.count(), count(stage, CHANNEL_EDIT)), (12, 0));
    assert!(calls.iter().any(|call| call.body["type"] == 7));

    clock_started(stage).await;
    pass(stage, 120).await;
    stage.changed(&board).await;
    assert!(count(stage, CHANNEL_EDIT) > 0);
}
scenario!(a_move_costs_one_call_and_a_timeout_goes_through_the_channel, on = [discord]);

async fn taps_are_shown_while_the_channel_is_closed_by_a_429(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    tavern.set("duel.health 999").await;
    let mut board = tavern.solo().await;
    all_delivered(stage).await;
    stage.fail_next(1, Fault::TooManyRequests(3600));
    tavern.bo.send(tavern.group, "/duel").await;
    stage.wait_for("the 429", || stage.calls().into_iter().find(|call| call.status == 429)).await;
    for _ in 0..3 {
        board = make_move(stage, &tavern.ann, &board).await;
    }
}
scenario!(taps_are_shown_while_the_channel_is_closed_by_a_429, on = [discord]);

async fn a_board_whose_answer_fails_goes_through_the_channel(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let board = tavern.solo().await;
    all_delivered(stage).await;
    stage.refuse_tap_answers();
    tavern.ann.begin_tap(&board, swaps(&board)[0]);
    next_prompt(stage, &board).await;
    assert_eq!((count(stage, CHANNEL_EDIT), human_moves(stage).await), (1, 1));
}
scenario!(a_board_whose_answer_fails_goes_through_the_channel, on = [discord]);

async fn no_tap_on_a_trial_s_shared_board_puts_a_view_there(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::in_text(stage).await;
    let shared = posted(ann, *group, "/dbd ai", |it| it.has_button("My view")).await;
    let has_orders = |it: &Message| it.buttons().any(|button| button.data.starts_with("p:"));
    for _ in 0..3 {
        ann.tap(&shared, "My view").await;
        all_delivered(stage).await;
        let view = ann.sees(*group, "her view", has_orders).await;
        // A modified client can send a view's button as if it were the shared board's.
        ann.tap_data(&shared, &view.rows[0][0].data).await;
        super::driver::idle(stage).await;
        assert!(!stage.public_messages(*group).iter().any(has_orders));
    }
    assert!(human_moves(stage).await > 0);
}
scenario!(no_tap_on_a_trial_s_shared_board_puts_a_view_there, on = [discord]);

fn orders(view: &Message) -> Vec<&str> {
    view.buttons().map(|it| it.data.as_str()).filter(|data| move_of(data).is_some()).collect()
}

async fn a_move_on_a_private_view_costs_one_upload_and_leaves_other_views_alone(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::in_text(stage).await;
    ann.send(*group, "/dbd ai").await;
    let trial = ann.sees(*group, "her view", |it| !orders(it).is_empty()).await;
    let mut board = begin(stage, ann, *group).await;
    all_delivered(stage).await;
    let (before, edits) = (stage.calls().len(), stage.current(&trial).edits);
    for _ in 0..10 {
        let old = view_tokens(stage).await;
        ann.tap_data(&board, orders(&board)[0]).await;
        board = next_prompt(stage, &board).await;
        // A tap that overtakes the last one's new token costs a second upload. No person is so
        // quick.
        eventually("the view's new token", async || view_tokens(stage).await != old).await;
        all_delivered(stage).await;
    }
    // On a busy machine a board can be too late for the response, and follow it.
    let calls = stage.calls().split_off(before);
    let uploads = calls.iter().filter(|call| call.body["type"] == 7 || call.name == TOKEN_EDIT);
    let boards = uploads.filter(|call| call.body.to_string().contains("\"p:"));
    assert_eq!((boards.count(), stage.current(&trial).edits), (9, edits));
    assert!(calls.iter().any(|call| call.body["type"] == 7));
}
scenario!(a_move_on_a_private_view_costs_one_upload_and_leaves_other_views_alone, on = [discord]);

async fn a_private_view_gets_its_result_though_the_last_tap_is_not_answered(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::in_text(stage).await;
    for is_view_lost in [false, true] {
        let mut board = begin(stage, ann, *group).await;
        for _ in 0..9 {
            ann.tap_data(&board, orders(&board)[0]).await;
            board = next_prompt(stage, &board).await;
        }
        stored(
            stage,
            "the ninth tap's view",
            "SELECT COUNT(*) FROM posts WHERE purpose LIKE 'own:%' AND dirty_since IS NULL",
        )
        .await;
        super::driver::idle(stage).await;
        if is_view_lost {
            stage.sql("DELETE FROM posts WHERE purpose LIKE 'own:%'").await;
        }
        stage.refuse_tap_answers();
        ann.begin_tap_data(&board, orders(&board)[0]);
        if is_view_lost {
            stored(stage, "the end", "SELECT COUNT(*) - 1 FROM matches WHERE phase = 'finished'")
                .await;
            // The refused tap is given up before it could be answered late.
            tokio::time::sleep(std::time::Duration::from_secs(3)).await;
            stage.answer_502("", 0);
            ann.tap_data(&board, orders(&board)[0]).await;
        }
        until(stage, &board, "the result", is_result).await;
        stage.answer_502("", 0);
    }
}
scenario!(a_private_view_gets_its_result_though_the_last_tap_is_not_answered, on = [discord]);

async fn a_tap_that_another_process_heard_is_shown_through_its_token(stage: &mut Stage) {
    let mut second = stage.another_bot(&[]);
    let holders = "SELECT COUNT(DISTINCT holder) - 1 FROM leases WHERE duty LIKE '%discord%'";
    stored(stage, "two senders", holders).await;
    // Each chat belongs to either process, so a dozen are all but sure to meet both.
    for _ in 0..12 {
        let tavern = Tavern::in_text(stage).await;
        let board = tavern.solo().await;
        all_delivered(stage).await;
        stage.fail_next(1, Fault::TooManyRequests(3600));
        let refused = || stage.calls().iter().filter(|call| call.status == 429).count();
        let before = refused();
        tavern.bo.send(tavern.group, "/duel").await;
        stage.wait_for("the channel to close", || (refused() > before).then_some(())).await;
        make_move(stage, &tavern.ann, &board).await;
        stage.sql("DELETE FROM posts WHERE message IS NULL").await;
    }
    assert!(count(stage, TOKEN_EDIT) > 0);
    second.terminate().await;
}
scenario!(a_tap_that_another_process_heard_is_shown_through_its_token, once);

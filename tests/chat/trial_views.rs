//! Players whom their secret view cannot reach, and players who go silent.

use super::table::*;
use super::tavern::*;
use crate::support::{Message, Stage, scenario};

const DAY: u64 = 24 * 60 * 60;

async fn a_closed_direct_chat_is_explained_and_the_trial_goes_on(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { ann, bo, group, .. } = &tavern;
    let table = Table::seat(stage, &tavern, 2).await;
    all_delivered(stage).await;
    bo.block_bot();
    table.start(stage, "Slow").await;
    let notice = bo.sees_text(*group, "can't write to you directly").await;
    assert_eq!(notice.pings, ["Bo"]);
    assert!(stage.user("Eve").tap(&notice, "My view").await.text.contains("not in this match"));

    order(ann, &table.sees(stage, ann, "your order").await).await;
    clock_started(stage).await;
    pass(stage, DAY + 60).await;
    until(stage, &table.board, "the AI to answer for him", |m| round(m) > 1).await;

    bo.unblock_bot();
    bo.tap(&notice, "My view").await;
    table.sees(stage, bo, "Round").await;
    until(stage, &notice, "the notice to go", |m| m.deleted).await;

    all_delivered(stage).await;
    ann.block_bot();
    let told = |_: &_| ann.messages(*group).iter().any(|m| m.pings == ["Ann"]);
    let taps_on = table.view(stage, ann).filter(is_asking);
    if let Some(view) = taps_on {
        order(ann, &view).await;
    }
    table.play_until(stage, &table.players[1..], told).await;
    ann.unblock_bot();
    ann.tap(&ann.sees_text(*group, "can't write to you directly").await, "My view").await;
    table.play_until(stage, &table.players, is_result).await;
}
scenario!(a_closed_direct_chat_is_explained_and_the_trial_goes_on, on = [telegram]);

async fn an_expired_token_is_explained_and_one_tap_renews_the_view(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { ann, bo, group, .. } = &tavern;
    let table = Table::seat(stage, &tavern, 2).await;
    table.start(stage, "No clock").await;
    let his = table.sees(stage, bo, "your order").await;
    let before = view_tokens(stage).await;
    order(bo, &his).await;
    let old = table.sees(stage, bo, "waiting for the others").await;
    // A view moves to a tap's token only after that tap has shown it.
    eventually("his new token", async || view_tokens(stage).await != before).await;
    let hers = table.sees(stage, ann, "your order").await;
    all_delivered(stage).await;

    stage.expire_tokens();
    order(ann, &hers).await;
    until(stage, &hers, "her view, through her newest tap", |m| round(m) > 1).await;
    let notice = bo.sees_text(*group, "can't update your view").await;
    assert_eq!(notice.pings, ["Bo"]);
    assert!(stage.user("Eve").tap(&notice, "My view").await.text.contains("not in this match"));
    bo.tap(&stage.current(&table.board), "My view").await;
    stage.wait_for("a fresh view", || table.view(stage, bo).filter(|it| it.id != old.id)).await;
    until(stage, &notice, "the notice to go", |m| m.deleted).await;
    table.play_until(stage, &table.players, is_result).await;
}
scenario!(an_expired_token_is_explained_and_one_tap_renews_the_view, on = [discord]);

async fn a_silent_player_is_replaced_and_gets_the_seat_back_with_one_tap(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { ann, bo, group, .. } = &tavern;
    let table = Table::seat(stage, &tavern, 2).await;
    ann.tap(&table.board, "Killer: one of us").await;
    table.start(stage, "Slow").await;
    let onlooker = stage.user("Eve");

    order(ann, &table.sees(stage, ann, "your order").await).await;
    clock_started(stage).await;
    pass(stage, DAY / 2 + 60).await;
    bo.sees_text(table.private_chat(stage, bo), "half of your time").await;
    assert_eq!(onlooker.messages(*group).len(), 2, "the channel is not told who is thinking");

    for _ in 0..2 {
        let only_his = |_: &_| {
            let [hers, his] = [ann, bo].map(|player| table.view(stage, player).unwrap());
            let now = round(&stage.current(&table.board));
            is_asking(&his) && !is_asking(&hers) && round(&his) == now && round(&hers) == now
        };
        let before = round(&table.play_until(stage, &table.players[..1], only_his).await);
        clock_started(stage).await;
        pass(stage, DAY + 60).await;
        // A round in which she falls asks her again before it ends.
        let has_gone_on = |m: &Message| {
            round(m) > before || table.view(stage, ann).is_some_and(|it| is_asking(&it))
        };
        until(stage, &table.board, "the AI's answer", has_gone_on).await;
    }
    let notice = bo.sees_text(*group, "you missed two turns").await;
    bo.tap(&notice, "I'm back").await;
    until(stage, &notice, "the notice to go", |m| m.deleted).await;
    assert_eq!(stage.count_matches(|it| has_seat(it, "control", "held")).await, 0);
    table.play_until(stage, &table.players, is_result).await;
}
scenario!(a_silent_player_is_replaced_and_gets_the_seat_back_with_one_tap);

async fn expired_views_are_pinged_at_half_time_and_not_by_a_signal(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { ann, bo, group, .. } = &tavern;
    let table = Table::seat(stage, &tavern, 2).await;
    ann.tap(&table.board, "Killer: one of us").await;
    table.start(stage, "Slow").await;
    let hers = table.sees(stage, ann, "your order").await;
    clock_started(stage).await;

    stage.expire_tokens();
    ann.tap(&hers, "Come").await;
    until(stage, &hers, "her signal", |m| !m.has_button("Come")).await;
    all_delivered(stage).await;
    assert!(bo.messages(*group).iter().all(|m| m.pings.is_empty()), "it would name the survivors");
    pass(stage, DAY / 2 + 60).await;
    assert_eq!(bo.sees_text(*group, "can't update your view").await.pings, ["Bo"]);
}
scenario!(expired_views_are_pinged_at_half_time_and_not_by_a_signal, on = [discord]);

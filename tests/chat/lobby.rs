//! Getting people to one table.

use super::tavern::*;
use crate::support::{Message, Platform, Stage, scenario};

async fn shows(stage: &Stage, lobby: &Message, text: &str) -> Message {
    until(stage, lobby, text, |now| now.text.contains(text)).await
}

async fn the_host_runs_the_lobby(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { ann, bo, .. } = &tavern;
    let empty = tavern.lobby().await;
    for label in ["Start", "Lock", "Slow", "+ Hard AI"] {
        assert!(bo.tap(&empty, label).await.text.contains("Only the host"), "{label}");
    }
    assert!(ann.tap(&empty, "Join").await.text.contains("already have a seat"));
    assert!(bo.tap(&empty, "Leave").await.text.contains("not in this lobby"));

    ann.tap(&empty, "Lock").await;
    assert!(bo.tap(&empty, "Join").await.text.contains("locked"));
    ann.tap(&shows(stage, &empty, "locked").await, "Open to all").await;

    ann.tap(&empty, "+ Hard AI").await;
    assert!(bo.tap(&empty, "Join").await.text.contains("Every seat is taken"));
    ann.tap(&shows(stage, &empty, "• Hard AI").await, "Remove Hard AI").await;

    let cy = stage.user("Cy");
    cy.tap(&empty, "Join").await;
    ann.tap(&shows(stage, &empty, "• Cy").await, "Remove Cy").await;
    shows(stage, &empty, "1 of 2").await;
    assert!(cy.tap(&empty, "Join").await.text.contains("has removed you"));

    bo.tap(&empty, "Join").await;
    ann.tap(&empty, "Leave").await;
    shows(stage, &empty, "Bo (host)").await;
    bo.tap(&empty, "Start").await;
    let board = until(stage, &empty, "the AI to fill the table", is_playable).await;
    assert!(board.text.starts_with("Bo to move"));
    assert!(ann.tap(&empty, "Join").await.text.contains("already started"));
}
scenario!(the_host_runs_the_lobby);

async fn a_lobby_closes_when_empty_or_idle_for_ten_minutes(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let left = tavern.lobby().await;
    tavern.ann.tap(&left, "Leave").await;
    assert!(shows(stage, &left, "Everyone has left").await.rows.is_empty());

    let idle = tavern.lobby().await;
    pass(stage, 8 * 60).await;
    tavern.bo.tap(&idle, "Join").await;
    shows(stage, &idle, "• Bo").await;
    pass(stage, 8 * 60).await;
    assert_eq!(tavern.ann.tap(&idle, "Slow").await.text, "", "a tap starts the wait again");
    pass(stage, 10 * 60 + 6).await;
    shows(stage, &idle, "closed after 10 idle minutes").await;
}
scenario!(a_lobby_closes_when_empty_or_idle_for_ten_minutes);

async fn a_challenge_keeps_the_seat_and_starts_when_taken(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::open(stage).await;
    let challenge = format!("/duel {}", bo.mention());
    assert!(bo.send(*group, &challenge).await.text.contains("challenge yourself"));
    let lobby = posted(ann, *group, &challenge, |m| m.has_button("Join")).await;
    assert!(stage.user("Cy").tap(&lobby, "Join").await.text.contains("kept for someone else"));
    bo.tap(&lobby, "Join").await;
    until(stage, &lobby, "the start", is_playable).await;
}
scenario!(a_challenge_keeps_the_seat_and_starts_when_taken);

async fn a_player_has_one_live_seat_and_any_number_of_others(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let cy = stage.user("Cy");
    let early = posted(&cy, *group, "/duel", |m| m.has_button("Start")).await;
    bo.tap(&early, "Join").await;
    let live = tavern.pair(stage).await;

    assert!(cy.tap(&early, "Start").await.text.contains("Bo is in another live match"));
    bo.tap(&early, "Leave").await;
    assert!(bo.tap(&early, "Join").await.text.contains("already in a live match"));
    tavern.solo().await;
    cy.tap(&early, "Slow").await;
    assert_eq!(bo.tap(&early, "Join").await.text, "");

    skip_first_turns(stage).await;
    ann.tap(&live, "Resign").await;
    ann.tap(&ann.sees_button(*group, "Stay").await, "Leave").await;
    until(stage, &live, "the result", is_result).await;
    cy.tap(&early, "Live").await;
    assert_eq!(cy.tap(&early, "Start").await.text, "", "the seat is free with the match's end");
}
scenario!(a_player_has_one_live_seat_and_any_number_of_others);

async fn join_lists_the_lobbies_open_to_the_caller(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let list = bo.send(*group, "/join").await.message();
    assert!(list.text.contains("No lobby") && list.has_button("Create"));

    let lobby = tavern.lobby().await;
    assert!(ann.send(*group, "/join").await.text.contains("No lobby"), "she is in it");
    bo.tap(&list, "Refresh").await;
    let list = shows(stage, &list, "1. Rune duel · Ann · lobby, 1 of 2").await;
    bo.tap(&list, "Quick start").await;
    shows(stage, &lobby, "• Bo").await;

    let cy = stage.user("Cy");
    let list = cy.send(*group, "/join").await.message();
    cy.tap(&list, "Quick start").await;
    cy.sees_text(*group, "Cy to move").await;
    let di = stage.user("Di");
    let list = di.send(*group, "/join").await.message();
    di.tap(&list, "Create").await;
    di.tap(&shows(stage, &list, "Which game").await, "Rune duel").await;
    di.sees_text(*group, "Di (host)").await;
}
scenario!(join_lists_the_lobbies_open_to_the_caller);

async fn joining_from_another_channel_puts_a_board_there_too(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (lobby, topic) = (tavern.lobby().await, stage.topic(tavern.group, "Side room"));
    let list = tavern.bo.send(topic, "/join").await.message();
    tavern.bo.tap(&list, "Join 1").await;
    tavern.ann.tap(&lobby, "Start").await;
    let mirror = tavern.bo.sees(topic, "a board", is_playable).await;
    let board = until(stage, &lobby, "the start", is_playable).await;
    make_move(stage, tavern.sides(&mirror).0, &mirror).await;
    next_prompt(stage, &board).await;
}
scenario!(joining_from_another_channel_puts_a_board_there_too);

async fn a_server_can_give_each_match_a_thread(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    tavern.set("threads on").await;
    tavern.set("duel.health 20").await;
    let lobby = tavern.lobby().await;
    tavern.bo.tap(&lobby, "Join").await;
    tavern.ann.tap(&lobby, "Start").await;
    if stage.platform() == Platform::Telegram {
        until(stage, &lobby, "a board in the group", is_playable).await;
        return;
    }
    let thread = stage.wait_for("a thread", || stage.thread_of(&lobby)).await;
    let board = tavern.bo.sees(thread, "the board", is_playable).await;
    assert!(stage.current(&lobby).text.contains("playing in the thread"));
    tavern.play_out(stage, board).await;
    until(stage, &lobby, "the result in the channel", is_result).await;

    stage.revoke(tavern.group, crate::support::Permission::Threads);
    tavern.pair(stage).await;
}
scenario!(a_server_can_give_each_match_a_thread);

//! A doubled tap does one thing, even if its message is redrawn between the two.

use super::tavern::*;
use crate::support::{Message, Stage, User, scenario};

/// Taps a button, waits for the redraw, and taps whatever is then in its place.
async fn tap_twice(stage: &Stage, user: &User, message: &Message, label: &str) -> Message {
    let message = stage.current(message);
    let pressed = message.button(label).unwrap();
    let row = message.rows.iter().position(|row| row.contains(pressed)).unwrap();
    let column = message.rows[row].iter().position(|button| button == pressed).unwrap();
    user.tap(&message, label).await;
    let redrawn = stage.changed(&message).await;
    user.tap_data(&redrawn, &redrawn.rows[row][column].data).await;
    all_delivered(stage).await;
    stage.current(&message)
}

async fn it_takes_a_lobby_s_last_seat_and_keeps_it(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let lobby = tap_twice(stage, &tavern.bo, &tavern.lobby().await, "Join").await;
    assert!(lobby.text.contains("2 of 2"), "{lobby:?}");
}
scenario!(it_takes_a_lobby_s_last_seat_and_keeps_it);

async fn it_removes_one_player(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::open(stage).await;
    let lobby = posted(ann, *group, "/raid", |it| it.has_button("Start")).await;
    for user in [bo, &stage.user("Cy"), &stage.user("Di")] {
        user.tap(&lobby, "Join").await;
    }
    until(stage, &lobby, "four players", |it| it.has_button("Di")).await;
    tap_twice(stage, ann, &lobby, "Bo").await;
    let lobby = tap_twice(stage, ann, &lobby, "Cy").await;
    assert!(lobby.text.contains("2 of 6") && lobby.has_button("Di"), "{lobby:?}");
}
scenario!(it_removes_one_player);

async fn it_changes_a_number_by_one_step(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    tavern.set("dbd.total_generators 6").await;
    let card = tavern.ann.ask(tavern.group, "/admin get dbd.total_generators").await.message();
    tap_twice(stage, &tavern.ann, &card, "Set to 7").await;
    tavern.ann.ask(tavern.group, "/party").await;
    assert_eq!(stage.sql("SELECT value FROM settings").await, [["7"]]);
}
scenario!(it_changes_a_number_by_one_step);

async fn it_plays_one_move(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    tavern.set("duel.health 999").await;
    let mut board = tavern.solo().await;
    // On a busy machine the redraw can take longer than a double tap does, so it has several tries.
    for _ in 0..20 {
        board = make_move(stage, &tavern.ann, &board).await;
        let moves = human_moves(stage).await;
        if tavern.ann.tap(&board, swaps(&board)[0]).await.text.contains("double tap") {
            return assert_eq!(human_moves(stage).await, moves);
        }
        board = next_prompt(stage, &board).await;
    }
    panic!("every second tap played a move");
}
scenario!(it_plays_one_move, on = [discord], paced);

async fn it_works_a_switch_once(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::in_text(stage).await;
    let lobby = posted(ann, *group, "/raid", |it| it.has_button("Start")).await;
    let ladder = ann.ask(*group, "/duel ladder").await.message();
    let lock = format!("m:{}:", stage.number("SELECT id FROM matches").await);
    let switches = [
        (lobby, [format!("{lock}lock:true"), format!("{lock}lock:false")]),
        (ladder, ["on", "off"].map(|state| format!("r:duel ladder 1 advice {state}"))),
    ];
    for (message, [first, second]) in switches {
        // On a busy machine the first tap can take longer than a double tap does.
        eventually("a refused second tap", async || {
            tokio::time::sleep(std::time::Duration::from_millis(600)).await;
            ann.tap_data(&message, &first).await;
            ann.tap_data(&message, &second).await.text.contains("double tap")
        })
        .await;
    }
}
scenario!(it_works_a_switch_once, on = [discord], paced);

//! Nobody waits on an absent player, and nobody pays for the bot's own delays.

use super::tavern::*;
use crate::support::{Fault, Message, Stage, User, scenario};

pub const DAY: u64 = 24 * 60 * 60;

pub fn name(board: &Message) -> String {
    board.text.split(' ').next().unwrap().to_owned()
}

fn notices(user: &User, tavern: &Tavern) -> Vec<Message> {
    user.messages(tavern.group).into_iter().filter(|message| !message.pings.is_empty()).collect()
}

/// A slow duel, whose clock no busy test machine can run down.
pub async fn slow_pair(stage: &Stage, tavern: &Tavern) -> Message {
    tavern.set("duel.health 999").await;
    let lobby = tavern.lobby().await;
    tavern.bo.tap(&lobby, "Join").await;
    tavern.ann.tap(&lobby, "Slow").await;
    tavern.ann.tap(&lobby, "Start").await;
    until(stage, &lobby, "the first turn", is_playable).await
}

pub async fn miss_turn(stage: &mut Stage, board: &Message) -> Message {
    clock_started(stage).await;
    pass(stage, DAY + 10).await;
    let moved_on = |now: &Message| {
        prompt(now) != prompt(board) && (is_playable(now) || now.has_button("I'm back"))
    };
    until(stage, board, "the AI's move", moved_on).await
}

async fn a_live_turn_nudges_at_half_time_and_then_the_ai_moves(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    tavern.set("duel.turn_seconds 600").await;
    let board = tavern.pair(stage).await;
    clock_started(stage).await;
    pass(stage, 300).await;
    let nudge = tavern.ann.sees_text(tavern.group, "half of your time").await;
    assert_eq!(nudge.pings, [name(&board)]);
    assert_eq!(ai_moves(stage).await, 0);
    pass(stage, 300).await;
    let missed = tavern.ann.sees_text(tavern.group, "the AI took that turn").await;
    assert_eq!(missed.pings, nudge.pings);
    until(stage, &nudge, "the nudge to go", |now| now.deleted).await;
    next_prompt(stage, &board).await;
}
scenario!(a_live_turn_nudges_at_half_time_and_then_the_ai_moves);

async fn a_live_duel_allows_45_seconds(stage: &mut Stage) {
    let board = Tavern::open(stage).await.pair(stage).await;
    assert!(board.text.contains("45 s a turn"), "{board:?}");
}
scenario!(a_live_duel_allows_45_seconds, on = [telegram]);

async fn a_slow_turn_has_one_reminder_which_goes_with_the_answer(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let board = slow_pair(stage, &tavern).await;
    clock_started(stage).await;
    pass(stage, DAY / 2 - 600).await;
    tavern.ann.send(tavern.group, "/help").await;
    assert!(notices(&tavern.ann, &tavern).iter().all(|it| it.text.contains("it is your turn")));

    pass(stage, 1200).await;
    let nudge = tavern.ann.sees_text(tavern.group, "half of your time").await;
    pass(stage, DAY / 4).await;
    tavern.ann.send(tavern.group, "/help").await;
    assert_eq!(notices(&tavern.ann, &tavern).len(), 1);
    make_move(stage, tavern.sides(&board).0, &board).await;
    until(stage, &nudge, "the nudge to go", |now| now.deleted).await;
}
scenario!(a_slow_turn_has_one_reminder_which_goes_with_the_answer);

async fn after_two_missed_turns_the_ai_holds_the_seat_until_any_tap(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let mut board = slow_pair(stage, &tavern).await;
    let (absent, (away, present)) = (name(&board), tavern.sides(&board));
    for _ in 0..2 {
        while name(&board) != absent {
            board = make_move(stage, present, &board).await;
        }
        assert!(!board.text.contains("The AI is playing for"));
        board = miss_turn(stage, &board).await;
    }
    let notice = away.sees_text(tavern.group, "you missed two turns").await;
    assert_eq!(notice.pings, [absent.as_str()]);
    for _ in 0..3 {
        assert_ne!(name(&board), absent, "the AI replies at once");
        board = make_move(stage, present, &board).await;
    }

    assert!(away.tap(&board, swaps(&board)[0]).await.text.contains("Welcome back"));
    until(stage, &notice, "the notice to go", |now| now.deleted).await;
    while name(&board) != absent {
        board = make_move(stage, present, &board).await;
    }
}
scenario!(after_two_missed_turns_the_ai_holds_the_seat_until_any_tap);

async fn a_match_with_nobody_present_pauses_and_closes_after_seven_days(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let solo = tavern.solo().await;
    let mut board = slow_pair(stage, &tavern).await;
    let mut days = 0;
    while !board.text.starts_with("Paused") {
        (board, days) = (miss_turn(stage, &board).await, days + 1);
    }
    assert_eq!(days, 4, "two turns each");

    assert!(tavern.bo.tap(&board, "I'm back").await.text.contains("Welcome back"));
    board = until(stage, &board, "Bo's turn", is_playable).await;
    while !board.text.starts_with("Paused") {
        board = miss_turn(stage, &board).await;
    }
    // The seven days count from Bo's tap, two days ago.
    pass(stage, 5 * DAY - 600).await;
    tavern.ann.send(tavern.group, "/help").await;
    assert!(stage.current(&board).text.starts_with("Paused"));
    pass(stage, 1200).await;
    until(stage, &board, "the end", |now| now.text.contains("closed after 7 days") || now.deleted)
        .await;
    tavern.ann.sees_text(tavern.group, "closed after 7 days").await;
    make_move(stage, &tavern.ann, &solo).await;
}
scenario!(a_match_with_nobody_present_pauses_and_closes_after_seven_days);

async fn the_clock_waits_for_the_board_however_long_that_takes(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let lobby = tavern.lobby().await;
    tavern.bo.tap(&lobby, "Join").await;
    until(stage, &lobby, "Bo", |now| now.text.contains("• Bo")).await;
    stage.fail_next(1, Fault::TooManyRequests(3600));
    stage.refuse_tap_answers();
    tavern.ann.begin_tap(&lobby, "Start");
    stage.wait_for("the 429", || stage.calls().into_iter().find(|call| call.status == 429)).await;

    let asked = turn(stage).await;
    pass(stage, 600).await;
    let later = turn_when(stage, |turn| turn["check_at"] != asked["check_at"]).await;
    assert!(later["started_at"].is_null() && later["number"] == asked["number"], "{later}");
}
scenario!(the_clock_waits_for_the_board_however_long_that_takes);

async fn the_clock_stops_while_the_redraw_after_a_cast_or_a_tap_waits(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    tavern.set("duel.turn_seconds 600").await;
    tavern.set("duel.health 999").await;
    let mut board = tavern.pair(stage).await;
    // A skill that ends the turn would start a new clock.
    let cast = |board: &Message| {
        let mut labels = board.buttons().map(|button| button.label.clone());
        labels.find(|label| label.starts_with('✨') && !label.ends_with('🔚'))
    };
    while cast(&board).is_none() {
        board = make_move(stage, tavern.sides(&board).0, &board).await;
    }
    let grid = board.button("grid").unwrap();
    for label in [&grid.label, &cast(&board).unwrap()] {
        let before = turn_when(stage, |turn| !turn["started_at"].is_null()).await;
        stage.stall(Some("message"));
        tavern.sides(&board).0.tap(&board, label).await;
        let stopped = turn(stage).await;
        assert!(stopped["started_at"].is_null(), "{stopped}");
        assert!(stopped["spent"].as_i64() > before["spent"].as_i64(), "{stopped}");

        stage.stall(None);
        let running = turn_when(stage, |turn| !turn["started_at"].is_null()).await;
        assert_eq!((&running["spent"], &running["number"]), (&stopped["spent"], &before["number"]));
    }
}
scenario!(the_clock_stops_while_the_redraw_after_a_cast_or_a_tap_waits, on = [telegram]);

async fn a_clock_that_is_set_back_freezes_no_turn(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    tavern.set("duel.turn_seconds 600").await;
    tavern.pair(stage).await;
    clock_started(stage).await;
    stage.kill().await;
    // As the database stands once the machine's time has been set back by an hour.
    stage.sql("UPDATE clock SET beat_at = beat_at + 3600000, downtime = downtime + 3600000").await;
    stage.start().await;
    pass(stage, 600).await;
    tavern.ann.sees_text(tavern.group, "the AI took that turn").await;
}
scenario!(a_clock_that_is_set_back_freezes_no_turn, once);

//! Raids from the lobby to the result card, and what they pay.

use serde_json::json;

use super::party::gather;
use super::saves::*;
use super::table::*;
use super::tavern::*;
use crate::support::{Message, Stage, User, scenario};

/// Ann's raid with two companions, on the choice of a role.
pub async fn solo(tavern: &Tavern) -> Message {
    posted(&tavern.ann, tavern.group, "/raid ai", is_asking).await
}

/// Takes the first choice, and waits to be asked again.
pub async fn hold(stage: &Stage, player: &User, board: &Message) -> Message {
    order(player, board).await;
    let is_next =
        |now: &Message| is_result(now) || (is_asking(now) && prompt(now) != prompt(board));
    until(stage, board, "the next question", is_next).await
}

/// The base of the player in this seat holds just what the raid says that the seat has earned.
async fn assert_paid(stage: &Stage, name: &str, seat: usize) {
    let earned = part(stage, "world").await["players"][seat]["earnings"].clone();
    let base = profile(stage, name, "raid").await;
    let stored = [&base["career"]["money"], &base["career"]["crystals"], &base["bestiary"]];
    assert_eq!(stored, [&earned["money"], &earned["crystals"], &earned["kills"]]);
}

async fn a_party_of_three_launches_and_plays_to_the_result(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::open(stage).await;
    let cy = stage.user("Cy");
    gather(ann, *group, &[bo, &cy]).await;
    stage.restart().await;

    let board = posted(ann, *group, "/launch", |m| m.has_button("Start")).await;
    assert!(board.text.contains("3 of 6") && board.text.contains("Hospital · Easy"), "{board:?}");
    let table = Table { group: *group, players: vec![ann.clone(), bo.clone(), cy], board };
    table.start(stage, "No clock").await;
    table.open_views(stage).await;
    let result = table.play_until(stage, &table.players, is_result).await;

    assert!(result.picture().png.len() <= 150_000);
    for (seat, name) in ["Ann", "Bo", "Cy"].into_iter().enumerate() {
        assert!(result.text.contains(&format!("{name}: ")), "{result:?}");
        assert_paid(stage, name, seat).await;
    }
    let outcome = if result.text.contains("is cleared") { "won" } else { "lost" };
    let results = format!("SELECT COUNT(*) FROM results WHERE outcome = '{outcome}' AND best > 1");
    assert_eq!(stage.number(&results).await, 3);
    assert!(ann.send(*group, "/party").await.text.contains("A party of 3"));
}
scenario!(a_party_of_three_launches_and_plays_to_the_result);

async fn a_clear_pays_its_drop_and_unlocks_what_comes_next(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let mut board = solo(&tavern).await;
    assert!(board.has_button("Medic") && board.text.contains("Hospital"), "{board:?}");
    edit_part(stage, "world", |world| {
        let ann = &mut world["players"][0];
        (ann["health"], ann["max_health"]) = (json!(50_000), json!(50_000));
        ann["boosts"] = json!({ "damage": 2000, "reach": 3, "targets": 99 });
        world["stars"] = json!(2);
    })
    .await;
    while !is_result(&board) {
        board = hold(stage, &tavern.ann, &board).await;
    }
    assert!(board.text.contains("Hospital is cleared"), "{board:?}");
    let award = board.text.lines().find(|line| line.contains("Achievement: "));
    assert!(award.is_some_and(|line| line.ends_with(')')), "it says what it took: {board:?}");
    assert_paid(stage, "Ann", 0).await;
    let base = profile(stage, "Ann", "raid").await;
    assert_eq!(
        (&base["collection"]["golden_scalpel"], &base["difficulty"]),
        (&json!(1), &json!("normal"))
    );
    let next = posted(&tavern.ann, tavern.group, "/launch", |m| m.has_button("Start")).await;
    assert!(next.text.contains("Mall · Easy"), "{next:?}");
}
scenario!(a_clear_pays_its_drop_and_unlocks_what_comes_next, once);

async fn a_kill_or_a_repeat_at_any_moment_pays_exactly_once(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let mut board = solo(&tavern).await;
    for delay in [0, 3, 6, 10, 15, 25, 40] {
        let hold_key = board.rows[0][0].data.clone();
        let taps = [(); 2].map(|()| tavern.ann.begin_tap_data(&board, &hold_key));
        taps[0].deliver_again();
        tokio::time::sleep(std::time::Duration::from_millis(delay)).await;
        stage.kill().await;
        assert_paid(stage, "Ann", 0).await;
        stage.start().await;
        // The tap may or may not have been played.
        tavern.ann.tap_data(&board, &hold_key).await;
        let is_next = |now: &Message| is_asking(now) && prompt(now) != prompt(&board);
        board = until(stage, &board, "the next question", is_next).await;
    }
    assert!(profile(stage, "Ann", "raid").await["career"]["money"].as_u64() > Some(0));
    assert_paid(stage, "Ann", 0).await;
    assert_eq!(human_moves(stage).await, 7);
    stage.take_violations();
}
scenario!(a_kill_or_a_repeat_at_any_moment_pays_exactly_once, once);

async fn two_who_fetch_one_chest_at_once_get_it_once(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let table = Table::team(stage, &tavern, "/launch", 2, "No clock").await;
    for offer in ["Pick a role", "Pick a weapon"] {
        for player in &table.players {
            order(player, &table.sees(stage, player, offer).await).await;
        }
    }
    let mut views = Vec::new();
    for player in &table.players {
        views.push((player, table.sees(stage, player, "your plan").await));
    }
    let taps: Vec<_> = views.iter().map(|(player, view)| player.begin_tap(view, "📦")).collect();
    for tap in taps {
        tap.answer().await;
    }
    let world = part(stage, "world").await;
    let seats = [0, 1].map(|seat| &world["players"][seat]);
    let offers = seats.iter().filter(|it| it["offers"][0]["upgrades"].is_array()).count();
    let time: u64 = seats.iter().map(|it| it["time"].as_u64().unwrap()).sum();
    assert_eq!((offers, time), (1, 1));
}
scenario!(two_who_fetch_one_chest_at_once_get_it_once, on = [discord]);

async fn a_stretch_is_planned_and_fought_in_text_mode(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::in_text(stage).await;
    let mut board = posted(ann, *group, "/raid ai normal", is_asking).await;
    edit_part(stage, "world", |world| {
        let wave = json!([{ "kind": "runner", "count": 60, "sector": "emergency" }]);
        world["coming"] = json!([wave, wave]);
    })
    .await;
    let steps = [
        ("Guard", "• Emergency: Runner ×120 (♥8, climbs barricades)"),
        ("Shotgun", "2 tasks left"),
        ("→ Lobby", "1 task left"),
        ("Trap: Reception", "Swarmed!"),
        ("Shield wall", "You use Shield wall."),
    ];
    for (label, news) in steps {
        assert!(!board.has_button("👉") && board.pictures.is_empty(), "{board:?}");
        ann.tap(&board, label).await;
        let is_next = |now: &Message| is_asking(now) && prompt(now) != prompt(&board);
        board = until(stage, &board, news, |now| is_next(now) && now.text.contains(news)).await;
    }
}
scenario!(a_stretch_is_planned_and_fought_in_text_mode);

async fn leaving_asks_first_keeps_the_pay_and_is_for_good(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let table = Table::team(stage, &tavern, "/launch", 2, "No clock").await;
    let in_wave_four =
        |board: &Message| (4..40).any(|wave| board.text.contains(&format!("wave {wave}\n")));
    table.play_until(stage, &table.players, in_wave_four).await;
    let question = tavern.bo.send(table.group, "/leave").await.message();
    tavern.bo.tap(&question, "Leave").await;
    let earned = profile(stage, "Bo", "raid").await;
    let money = earned["career"]["money"].as_u64().unwrap();
    tavern.bo.sees_text(table.group, &format!("💰{money}")).await;
    assert!(money > 0 && earned["career"]["clears"] == 0, "{earned}");

    let answer = tavern.bo.tap(&stage.current(&table.board), "My view").await;
    assert!(answer.text.contains("You have left"), "{answer:?}");
    table.play_until(stage, &table.players[..1], is_result).await;
    assert_eq!(profile(stage, "Bo", "raid").await, earned);
}
scenario!(leaving_asks_first_keeps_the_pay_and_is_for_good, once);

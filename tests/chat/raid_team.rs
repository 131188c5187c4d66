//! A raid's lobby, its shared board, its clock and its favours.

use serde_json::json;

use super::raid::{hold, solo};
use super::saves::*;
use super::table::*;
use super::tavern::*;
use crate::support::{Stage, scenario};

async fn the_host_alone_chooses_among_what_they_have_unlocked(stage: &mut Stage) {
    let Tavern { group, ann, bo, .. } = &Tavern::open(stage).await;
    assert!(
        ann.send(*group, "/launch mall").await.text.contains("locked until you clear Hospital")
    );
    assert!(ann.send(*group, "/gamesettings").await.text.contains("not in a lobby"));
    let cleared = json!({ "difficulty": "normal", "career": { "best_stars": { "hospital": { "easy": 2 } } } });
    set_profile(stage, "Ann", "raid", cleared).await;

    let lobby = posted(ann, *group, "/forcestart", |m| m.has_button("Start")).await;
    bo.begin_send(*group, "/forcestart");
    until(stage, &lobby, "Bo's seat", |m| m.text.contains("2 of 6")).await;
    assert!(bo.send(*group, "/gamesettings").await.text.contains("Only the host"));
    assert!(bo.tap(&lobby, "Settings").await.text.contains("Only the host"));

    let card = ann.send(*group, "/gamesettings").await.message();
    assert!(ann.tap(&card, "🔒 Hard").await.text.contains("clear a raid on Normal"));
    for choice in [":normal", ":endless", ":black_friday"] {
        let button = card.buttons().find(|button| button.data.ends_with(choice)).unwrap();
        ann.tap_data(&card, &button.data).await;
    }
    until(stage, &lobby, "the plan", |m| m.text.contains("Mall · Normal\nBlack Friday")).await;
    for _ in 0..4 {
        let seen = stage.current(&lobby);
        ann.tap(&seen, "+ Normal AI").await;
        until(stage, &lobby, "a companion", |m| m.text != seen.text).await;
    }
    ann.tap(&lobby, "Start").await;
    let config = part(stage, "config").await;
    let chosen = ["location", "difficulty", "mode", "variation"].map(|key| config[key].clone());
    assert_eq!(chosen, [json!("mall"), json!("normal"), json!("endless"), json!(1)]);
    assert_eq!(config["party"].as_array().unwrap().len(), 6);
}
scenario!(the_host_alone_chooses_among_what_they_have_unlocked);

async fn the_shared_board_is_enough_and_the_last_player_gets_ten_seconds(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (ann, bo) = (&tavern.ann, &tavern.bo);
    let table = Table::team(stage, &tavern, "/launch", 2, "Live").await;
    let board =
        until(stage, &table.board, "both awaited", |m| m.text.contains("⏳ Ann  ⏳ Bo")).await;
    assert_eq!(turn(stage).await["limit"], 30_000);
    assert!(stage.user("Cy").tap(&board, "Pick for me").await.text.contains("not in this match"));
    assert_eq!(ann.tap(&board, "Pick for me").await.text, "");
    until(stage, &board, "Ann's answer", |m| m.text.contains("✅ Ann  ⏳ Bo")).await;
    assert_eq!(turn(stage).await["limit"], 10_000);
    bo.tap(&board, "Pick for me").await;

    // A swarm in the team's own sector is a question for both.
    edit_part(stage, "world", |world| {
        world["coming"] = json!([[{ "kind": "runner", "count": 200, "sector": "reception" }]]);
    })
    .await;
    let board = table.play_until(stage, &table.players, |m| m.has_button("Hold")).await;
    assert_eq!(ann.tap(&board, "Attack").await.text, "");
    clock_started(stage).await;
    all_delivered(stage).await;
    pass(stage, 11).await;
    let held = json!({"seat": 1, "action": "hold", "by_ai": true});
    eventually("Bo holding", async || stage.count_moves(|act| *act == held).await > 0).await;
    assert_eq!(
        stage.count_moves(|act| act["action"].as_str().unwrap().contains("attack.")).await,
        1
    );
}
scenario!(the_shared_board_is_enough_and_the_last_player_gets_ten_seconds);

async fn a_paused_raid_waits_for_days(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let table = Table::team(stage, &tavern, "/launch", 2, "Live").await;
    let board = stage.current(&table.board);
    assert!(tavern.bo.tap(&board, "Pause").await.text.contains("Only the host"));
    tavern.ann.tap(&board, "Pause").await;
    let paused = until(stage, &board, "the pause", |m| m.text.contains("Paused")).await;
    all_delivered(stage).await;
    pass(stage, 3 * 24 * 3600).await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM inputs").await, 1);
    tavern.bo.tap(&paused, "I'm back").await;
    table.sees(stage, &tavern.bo, "your pick").await;
}
scenario!(a_paused_raid_waits_for_days, once);

async fn two_who_revive_one_ghost_at_once_pay_once(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let cy = stage.user("Cy");
    for (name, player) in [("Bo", &tavern.bo), ("Cy", &cy)] {
        player.send(tavern.group, "/party").await;
        set_profile(stage, name, "raid", json!({ "career": { "crystals": 30 } })).await;
    }
    let mut table = Table::open(&tavern, stage, "/launch", 2).await;
    table.players.push(cy.clone());
    table.join(stage).await;
    table.start(stage, "No clock").await;
    table.open_views(stage).await;
    assert!(tavern.ann.send(table.group, "/addlife paid").await.text.contains('8'), "she has none");
    edit_part(stage, "world", |world| {
        (world["players"][0]["health"], world["lives"]) = (json!(0), json!(0))
    })
    .await;
    let crystals =
        async |name| profile(stage, name, "raid").await["career"]["crystals"].as_u64().unwrap();

    for sent in [&tavern.bo, &cy].map(|player| player.begin_send(table.group, "/revive")) {
        sent.answer().await;
    }
    assert_eq!(crystals("Bo").await + crystals("Cy").await, 60 - 5);
    assert_eq!(part(stage, "world").await["players"][0]["health"], 100);

    all_delivered(stage).await;
    let (view, before) = (table.view(stage, &cy).unwrap(), crystals("Cy").await);
    let add_life = view.buttons().find(|button| button.data.contains("addlife")).unwrap();
    for tap in [(); 2].map(|()| cy.begin_tap_data(&view, &add_life.data)) {
        tap.answer().await;
    }
    assert_eq!(
        (crystals("Cy").await, &part(stage, "world").await["lives"]),
        (before - 8, &json!(1))
    );

    set_profile(stage, "Bo", "raid", json!({})).await;
    assert!(
        tavern
            .bo
            .send(table.group, "/addlife")
            .await
            .sent
            .words()
            .await
            .text
            .contains("8 crystals")
    );
    assert_eq!(part(stage, "world").await["lives"], 1);
}
scenario!(two_who_revive_one_ghost_at_once_pay_once, on = [discord]);

async fn an_admins_favour_is_free_and_ends_all_pay(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let mut board = solo(&tavern).await;
    assert!(tavern.bo.send(tavern.group, "/addlife free").await.text.contains("Only an admin"));
    let refusal = tavern.ann.ask(tavern.group, "/revive").await.text;
    assert!(refusal.contains("ghost"), "{refusal}");
    let question = tavern.ann.send(tavern.group, "/addlife").await.message();
    assert_eq!(part(stage, "world").await["lives"], 2, "it asks first");
    tavern.ann.tap(&question, "for free").await;
    assert_eq!(part(stage, "world").await["lives"], 3);
    for _ in 0..4 {
        board = hold(stage, &tavern.ann, &board).await;
    }
    assert_eq!(profile(stage, "Ann", "raid").await["career"]["money"], 0);
    assert_eq!(stage.count_matches(|it| it["custom"] == true).await, 1);
}
scenario!(an_admins_favour_is_free_and_ends_all_pay);

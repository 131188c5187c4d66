//! What lasts between duels, and the duel's other formats.

use serde_json::json;

use super::party::gather;
use super::saves::*;
use super::tavern::*;
use crate::support::{Message, Stage, User, scenario};

/// Ann's duel with the AI in her direct chat, on her move.
async fn solo(ann: &User, command: &str) -> Message {
    posted(ann, ann.direct(), command, is_playable).await
}

async fn a_first_win_buys_a_skill_that_is_cast_in_the_next_duel(stage: &mut Stage) {
    let ann = &stage.user("Ann");
    let mut board = solo(ann, "/duel ai easy").await;
    edit_part(stage, "state", |state| {
        let mages = &mut state["position"]["mages"];
        mages[1]["health"] = json!(1);
        (mages[0]["health"], mages[0]["max_health"]) = (json!(999), json!(999));
    })
    .await;
    edit_part(stage, "rules", |rules| rules["runes"]["heal"] = json!(0)).await;
    while !is_result(&board) {
        board = make_move(stage, ann, &stage.current(&board)).await;
    }
    assert!(board.text.contains("+100 XP") && board.text.contains("level 2"), "{board:?}");

    ann.tap(&board, "Skills").await;
    let tree = ann.sees_text(ann.direct(), "Skill tree").await;
    ann.tap(&tree, "Warden").await;
    let warden =
        until(stage, &tree, "the warden's skills", |m| m.has_button("🔓 Stone Ward")).await;
    ann.tap(&warden, "Stone Ward").await;
    let skill = until(stage, &tree, "its page", |m| m.has_button("Unlock")).await;
    for tap in [(); 2].map(|()| ann.begin_tap(&skill, "Unlock")) {
        tap.answer().await;
    }
    ann.tap(
        &until(stage, &tree, "the skill", |m| m.has_button("Equip instead")).await,
        "Equip instead",
    )
    .await;
    ann.tap(
        &until(stage, &tree, "a full loadout", |m| m.has_button("Replace Reaping")).await,
        "Replace Reaping",
    )
    .await;
    until(stage, &tree, "it equipped", |m| m.has_button("✓ Stone Ward")).await;
    assert_eq!(profile(stage, "Ann", "duel").await["career"]["ranks"], json!({ "stone_ward": 1 }));

    stage.sql("DELETE FROM snapshot_parts").await;
    let board = solo(ann, "/duel ai easy").await;
    edit_part(stage, "state", |state| {
        state["position"]["mages"][0]["energy"] = json!([15, 15, 15])
    })
    .await;
    assert_eq!(ann.tap(&stage.current(&board), "Stone Ward").await.text, "");
    assert!(next_prompt(stage, &board).await.text.contains("Stone Ward"));
}
scenario!(a_first_win_buys_a_skill_that_is_cast_in_the_next_duel);

async fn a_mage_is_named_trained_and_starts_over(stage: &mut Stage) {
    let (ann, bo) = (&stage.user("Ann"), &stage.user("Bo"));
    let say = async |who: &User, command: &str| who.send(who.direct(), command).await;
    assert!(say(ann, "/duel name Моргана Ли").await.text.contains("called Моргана Ли"));
    let made_up = say(bo, "/duel name").await.text;
    assert!(say(bo, "/duel name МОРГАНА ли").await.text.contains("is taken"));
    assert!(say(bo, "/duel name <b>").await.text.contains("2 to 20"));
    assert_eq!(say(bo, "/duel name").await.text, made_up, "a refusal loses nothing");

    assert!(!say(ann, "/duel prestige").await.message().has_button("Start over"));
    set_profile(stage, "Ann", "duel", json!({ "career": { "gold": 30, "experience": 11_020 } }))
        .await;
    let sheet = say(ann, "/duel train").await.message();
    ann.tap(&sheet, "Health").await;
    let sheet = stage.changed(&sheet).await;
    let question = say(ann, "/duel prestige").await.message();
    for (card, label) in [(&sheet, "Train "), (&question, "Start over")] {
        for tap in [(); 2].map(|()| ann.begin_tap(card, label)) {
            tap.answer().await;
        }
    }
    let career = profile(stage, "Ann", "duel").await["career"].clone();
    let kept = ["gold", "training", "prestige", "experience"].map(|key| career[key].clone());
    assert_eq!(kept, [json!(10), json!({ "health": 1 }), json!(1), json!(0)]);

    let sheet = say(ann, "/duel train").await.message();
    ann.tap(&sheet, "Health").await;
    let refusal = stage.changed(&sheet).await;
    assert!(refusal.text.contains("gold") && !refusal.has_button("Train "), "{refusal:?}");
}
scenario!(a_mage_is_named_trained_and_starts_over, on = [discord]);

async fn a_party_fights_as_a_team_and_picks_its_targets(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let (ann, group) = (&tavern.ann, tavern.group);
    tavern.set("duel.health 15").await;
    gather(ann, group, &[&tavern.bo]).await;
    let lobby = posted(ann, group, "/duel teams", |m| m.text.contains("2 of 4")).await;
    assert!(lobby.text.contains("Red team: Ann, Bo"), "{lobby:?}");
    ann.tap(&lobby, "No clock").await;
    ann.tap(&lobby, "Start").await;
    let board = until(stage, &lobby, "the first turn", |m| is_playable(m) || is_result(m)).await;
    if board.has_button("🎯") {
        assert_eq!(tavern.sides(&board).0.tap(&board, "🎯").await.text, "");
        next_prompt(stage, &board).await;
    }
    let result = tavern.play_out(stage, stage.current(&board)).await;
    assert!(
        ["Ann, Bo win", "AI 1, AI 2 win"].iter().any(|it| result.text.contains(it)),
        "{result:?}"
    );

    tavern.set("duel.health 100").await;
    let champion = solo(ann, "/duel ai easy champion").await;
    assert!(champion.has_button("🎯"), "{champion:?}");
}
scenario!(a_party_fights_as_a_team_and_picks_its_targets, once);

async fn a_rated_duel_has_no_ai_and_two_missed_turns_forfeit_it(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let lobby = posted(&tavern.ann, tavern.group, "/duel rated", |m| m.has_button("Start")).await;
    assert!(
        !lobby.has_button("AI")
            && tavern.ann.tap(&lobby, "Start").await.text.contains("people only")
    );
    assert!(tavern.ann.tap(&lobby, "No clock").await.text.contains("needs a clock"));
    tavern.bo.tap(&lobby, "Join").await;
    tavern.ann.tap(&lobby, "Start").await;
    let mut board = until(stage, &lobby, "the first turn", is_playable).await;
    skip_first_turns(stage).await;
    let first = board.text.split(' ').next().unwrap().to_owned();
    while !is_result(&board) {
        clock_started(stage).await;
        all_delivered(stage).await;
        pass(stage, 46).await;
        board = next_prompt(stage, &board).await;
    }
    let passes = stage.count_moves(|act| act["action"] == "pass").await;
    assert_eq!((passes, stage.number("SELECT COUNT(*) FROM inputs").await), (3, 4));
    let loser = profile(stage, &first, "duel").await["career"]["rating"]["value"].as_f64().unwrap();
    assert_eq!(loser.round(), 1338.0, "{board:?}");
    assert!(board.text.contains("rating 1662"), "{board:?}");
    assert_eq!(
        stage
            .number("SELECT COUNT(*) FROM standings WHERE period = 'rating' AND community = ''")
            .await,
        2
    );
}
scenario!(a_rated_duel_has_no_ai_and_two_missed_turns_forfeit_it, once);

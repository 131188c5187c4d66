//! Each killer, bought in the shop and played in a trial with no AI seat.

use serde_json::json;

use super::saves::set_profile;
use super::table::*;
use super::tavern::*;
use crate::support::{Message, Stage, User, scenario};

/// Takes the power's button whenever there is one, and else turns through the first few.
fn favour_the_power(view: &Message) -> String {
    let moves: Vec<_> =
        view.rows[0].iter().chain(&view.rows[1]).filter(|it| is_answer(&it.label)).collect();
    let is_power =
        |label: &str| ["snare", "Fade", "Throw", "restock"].iter().any(|it| label.contains(it));
    let power = view.buttons().find(|it| is_power(&it.label));
    let is_chase = view.text.contains("Chase!");
    power
        .unwrap_or(moves[if is_chase { round(view) as usize % moves.len() } else { 0 }])
        .data
        .clone()
}

fn is_answer(label: &str) -> bool {
    !["Killer here", "I will rescue", "Come", "⇄", "Give up"].iter().any(|it| label.contains(it))
}

async fn buy(stage: &Stage, user: &User, page: &str, name: &str) {
    let mut shop = user.send(user.direct(), "/dbd shop").await.message();
    if !shop.has_button(name) {
        user.tap(&shop, page).await;
        shop = until(stage, &shop, "the page", |m| m.has_button(name)).await;
    }
    assert!(shop.picture().size().is_some());
    user.tap(&shop, name).await;
    let offer = until(stage, &shop, "the offer", |m| m.has_button("Buy")).await;
    user.tap(&offer, "Buy").await;
    until(stage, &offer, "the purchase", |m| m.has_button(&format!("✓ {name}"))).await;
}

async fn hunt_as(stage: &mut Stage, killer: &str) {
    let tavern = Tavern::open(stage).await;
    let ann = &tavern.ann;
    ann.ask(ann.direct(), "/textmode off").await;
    set_profile(stage, "Ann", "dbd", json!({ "bloodpoints": 90_000 })).await;

    match killer {
        "Stalker" => buy(stage, ann, "Outfits", "Top hat").await,
        _ => buy(stage, ann, "Killers", killer).await,
    }

    let table = Table::seat(stage, &tavern, 5).await;
    ann.send(table.group, &format!("/dbdadmin setkiller {}", ann.mention())).await;
    table.start(stage, "No clock").await;
    assert!(!stage.current(&table.board).text.contains(killer), "the killer has not entered");
    table.sees(stage, ann, &format!("You are the killer: {killer}")).await;
    let is_named = |board: &Message| board.text.contains(&format!("Ann ({killer})"));
    table.play_by(stage, &table.players, favour_the_power, is_named).await;
    all_delivered(stage).await;
    let result = table.play_by(stage, &table.players, favour_the_power, is_result).await;
    assert_eq!(ai_moves(stage).await, 0);
    ann.tap(&result, "Replay").await;
    assert!(ann.sees_text(table.group, "Replay: DbD trial").await.file().animated);
}

async fn five_humans_play_with_the_stalker(stage: &mut Stage) {
    hunt_as(stage, "Stalker").await;
}
scenario!(five_humans_play_with_the_stalker);

async fn five_humans_play_with_the_poacher(stage: &mut Stage) {
    hunt_as(stage, "Poacher").await;
}
scenario!(five_humans_play_with_the_poacher);

async fn five_humans_play_with_the_phantom(stage: &mut Stage) {
    hunt_as(stage, "Phantom").await;
}
scenario!(five_humans_play_with_the_phantom);

async fn five_humans_play_with_the_hurler(stage: &mut Stage) {
    hunt_as(stage, "Hurler").await;
}
scenario!(five_humans_play_with_the_hurler);

async fn a_newcomer_gets_hints_on_each_side(stage: &mut Stage) {
    let ann = stage.user("Ann");
    for (side, has_hints) in [("survivor", true), ("killer", true), ("survivor", false)] {
        let newest = ann.messages(ann.direct()).last().map(|m| m.id);
        ann.begin_send(ann.direct(), &format!("/dbd ai {side} easy"));
        let mut view =
            ann.sees(ann.direct(), "a trial", |m| Some(m.id) > newest && is_asking(m)).await;
        assert_eq!(view.text.contains('💡'), has_hints, "{view:?}");
        if newest.is_none() {
            let parts = stage.json("SELECT data FROM snapshot_parts").await;
            assert!(parts.iter().any(|part| part["killer"] == "stalker"), "{parts:?}");
        }
        while has_hints && !is_result(&view) {
            order(&ann, &view).await;
            let is_next =
                |m: &Message| is_result(m) || (is_asking(m) && prompt(m) != prompt(&view));
            view = until(stage, &view, "the next question", is_next).await;
        }
    }
}
scenario!(a_newcomer_gets_hints_on_each_side);

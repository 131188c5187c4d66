//! What a match pays, charges and records for each player.

use serde_json::json;

use super::bans::ban;
use super::driver::*;
use super::saves::*;
use super::tavern::*;
use crate::support::{Message, Stage, User, scenario};

/// A live trial of survivors against the AI.
async fn trial(stage: &Stage, tavern: &Tavern, players: &[&User]) -> Driver {
    Driver::start(stage, tavern.group, "/dbd", players, &["Killer: one of us", "Slow"]).await
}

async fn bloodpoints(stage: &Stage, name: &str) -> i64 {
    profile(stage, name, "dbd").await["bloodpoints"].as_i64().unwrap()
}

async fn a_survivor_who_has_escaped_is_free_and_keeps_the_result(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let taps = ["Killer: one of us", "Live"];
    let driver = Driver::start(stage, *group, "/dbd", &[ann, bo], &taps).await;
    let seats = [driver.seat(stage, ann).await.unwrap(), driver.seat(stage, bo).await.unwrap()];
    let ally = (1..5).find(|seat| !seats.contains(seat)).unwrap();
    let escape = |world: &mut serde_json::Value| {
        for seat in [seats[1], ally] {
            world["survivors"][seat - 1]["health"] = json!("escaped");
            world["players"][seat]["asked"] = json!(false);
            world["players"][seat]["score"]["bloodpoints"] = json!(10_500);
        }
    };
    driver.edit(stage, "world", escape).await;
    driver.answer(ann).await;
    assert_eq!(bloodpoints(stage, "Bo").await, 10_500, "he is paid at once");
    let is_told = |m: &Message| m.text.contains("free to /play");
    let places = [*group, bo.direct()];
    let told = || places.iter().flat_map(|chat| bo.messages(*chat)).find(is_told);
    stage.wait_for("word that he is free", told).await;

    let [cy] = readers(stage, *group, ["Cy"]).await;
    Driver::start(stage, *group, "/duel", &[&cy, bo], &["Live"]).await;
    let [question, _] = driver.leave(stage, bo).await;
    assert!(question.contains("leaving costs you nothing"), "{question}");
    driver.leave(stage, ann).await;
    let card = driver.card(stage).await;
    assert!(card.contains("Bo: victory · +🩸10500 · so far 1 win out of 1"), "{card}");
    assert!(card.contains("Ann: defeat (left)"), "{card}");
    bo.sees_text(*group, "DbD trial · 🏆 Bo wins").await;
    assert!(card.contains("AI stand-in, survivor") && !card.contains("Ann, survivor"), "{card}");
    assert_eq!(results_of(stage, bo).await, [("won".into(), 10_500, 1)]);
    assert_eq!(bloodpoints(stage, "Bo").await, 10_500);
}
scenario!(a_survivor_who_has_escaped_is_free_and_keeps_the_result, once);

async fn a_fallen_teammate_shares_the_win_and_one_who_resigned_does_not(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    for (health, headline) in [(0, "🏆 Ann, Bo win\n"), (50, "🏆 Ann wins\n")] {
        let driver = Driver::start(stage, *group, "/duel teams", &[ann, bo], &["Slow"]).await;
        while driver.awaited(stage).await[0].id != ann.id {
            driver.answer(bo).await;
        }
        let set = |state: &mut serde_json::Value| {
            let mages = &mut state["position"]["mages"];
            for (seat, health) in [999, health, 1, 1].into_iter().enumerate() {
                (mages[seat]["health"], mages[seat]["max_health"]) = (json!(health), json!(999));
            }
        };
        driver.edit(stage, "state", set).await;
        driver.edit(stage, "rules", |rules| rules["runes"]["heal"] = json!(0)).await;
        driver.leave(stage, bo).await;
        driver.play(stage, usize::MAX).await;
        let card = driver.card(stage).await;
        assert!(card.starts_with(headline), "{card}");
    }
    assert_eq!(outcomes(stage, bo).await, ["won", "lost"]);
    assert_eq!(profile(stage, "Bo", "duel").await["career"]["gold"], 50);
}
scenario!(a_fallen_teammate_shares_the_win_and_one_who_resigned_does_not, once);

async fn everyone_who_leaves_a_team_gets_a_card_with_what_they_did(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let driver = Driver::start(stage, *group, "/raid", &[ann, bo], &["Slow"]).await;
    driver.play(stage, 8).await;
    for (player, name) in [(ann, "Ann"), (bo, "Bo")] {
        let [_, farewell] = driver.leave(stage, player).await;
        let (_, wave, kills) = results_of(stage, player).await.remove(0);
        let line = format!("{name}: defeat (left) · best wave: {wave} · kills: {kills}");
        assert!(kills > 0 && farewell.contains(&line), "{farewell}");
    }
    let card = driver.view(bo);
    assert!(is_result(&card) && card.text.matches("defeat (left) · best wave").count() == 2);
}
scenario!(everyone_who_leaves_a_team_gets_a_card_with_what_they_did);

async fn a_games_stats_and_its_leaderboard_count_the_same_kills(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, .. } = &tavern;
    // A bestiary also has the bosses that allies killed.
    set_profile(stage, "Ann", "raid", json!({ "bestiary": { "surgeon": 1 } })).await;
    let driver = Driver::start(stage, *group, "/raid", &[ann], &[]).await;
    driver.play(stage, 5).await;
    driver.leave(stage, ann).await;
    let (.., kills) = results_of(stage, ann).await.remove(0);
    for (command, words) in [("/raid stats", "zombies killed "), ("/top raid", "kills: ")] {
        let text = ann.ask(*group, command).await.text;
        assert!(text.contains(&format!("{words}{kills}")), "{text}");
    }
}
scenario!(a_games_stats_and_its_leaderboard_count_the_same_kills, once);

async fn a_stop_gives_back_the_price_of_an_item(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    set_profile(stage, "Bo", "dbd", json!({ "item": "key", "bloodpoints": 5000 })).await;
    let driver = trial(stage, &tavern, &[&tavern.bo]).await;
    assert_eq!(bloodpoints(stage, "Bo").await, 1000);
    driver.stop(stage, &tavern.ann).await;
    assert!(driver.card(stage).await.contains("not counted · 🩸4000 back for what you brought"));
    assert_eq!((bloodpoints(stage, "Bo").await, outcomes(stage, &tavern.bo).await), (5000, vec![]));
}
scenario!(a_stop_gives_back_the_price_of_an_item, once);

async fn a_custom_match_charges_and_rotates_the_killer_but_shows_no_pay(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, bo, .. } = &tavern;
    tavern.set("dbd.required_generators 1").await;
    set_profile(stage, "Bo", "dbd", json!({ "item": "key", "bloodpoints": 5000 })).await;
    let driver = trial(stage, &tavern, &[bo]).await;
    driver.play(stage, usize::MAX).await;
    let card = driver.card(stage).await;
    assert!(card.matches("bloodpoints 0,").count() == 5 && !card.contains("+🩸"), "{card}");
    let stored = profile(stage, "Bo", "dbd").await;
    assert_eq!([&stored["bloodpoints"], &stored["trials_since_killer"]], [1000, 1]);

    tavern.set("raid.lives 1").await;
    set_profile(stage, "Bo", "raid", json!({ "career": { "crystals": 10 } })).await;
    Driver::start(stage, *group, "/raid", &[bo], &[]).await;
    bo.send(*group, "/addlife").await;
    assert_eq!(profile(stage, "Bo", "raid").await["career"]["crystals"], 2);
}
scenario!(a_custom_match_charges_and_rotates_the_killer_but_shows_no_pay, once);

async fn a_life_can_be_bought_with_crystals_gained_since_the_raid_began(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, bo, .. } = &tavern;
    Driver::start(stage, *group, "/raid", &[bo], &[]).await;
    set_profile(stage, "Bo", "raid", json!({ "career": { "crystals": 9 } })).await;
    bo.send(*group, "/addlife").await;
    assert_eq!(part(stage, "world").await["lives"], 3);
    assert_eq!(profile(stage, "Bo", "raid").await["career"]["crystals"], 1);
}
scenario!(a_life_can_be_bought_with_crystals_gained_since_the_raid_began, once);

async fn nobody_starts_over_during_a_match_that_would_pay_the_new_career(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, bo, .. } = &tavern;
    let all = json!({ "easy": 3, "normal": 3, "hard": 3, "nightmare": 3 });
    let stars =
        json!({ "hospital": all, "mall": all, "garages": all, "factory": all, "metro": all });
    let base = json!({ "experience": 42_000, "career": { "money": 20_000, "best_stars": stars } });
    set_profile(stage, "Bo", "raid", base).await;
    set_profile(stage, "Bo", "duel", json!({ "career": { "experience": 11_020 } })).await;
    for (game, menu, rank) in
        [("raid", "/prestige", "/prestiges"), ("duel", "/duel prestige", "/career/prestige")]
    {
        let offer = bo.ask(bo.direct(), menu).await.message();
        let driver = Driver::start(stage, *group, &format!("/{game}"), &[bo], &[]).await;
        bo.tap(&offer, "Start over").await;
        until(stage, &offer, "a refusal", |m| m.text.contains("cannot start over during")).await;
        assert_eq!(profile(stage, "Bo", game).await.pointer(rank), Some(&json!(0)));
        driver.leave(stage, bo).await;
        bo.tap(&bo.ask(bo.direct(), menu).await.message(), "Start over").await;
        assert_eq!(profile(stage, "Bo", game).await.pointer(rank), Some(&json!(1)));
    }
}
scenario!(nobody_starts_over_during_a_match_that_would_pay_the_new_career, once);

async fn a_seat_that_the_ai_played_for_most_of_a_match_wins_nothing(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let driver = Driver::start(stage, *group, "/duel", &[ann, bo], &["Slow"]).await;
    let strengthen = |state: &mut serde_json::Value| {
        let bo = &mut state["position"]["mages"][1];
        (bo["health"], bo["max_health"]) = (json!(999), json!(999));
    };
    driver.edit(stage, "state", strengthen).await;
    while let Some(player) = driver.awaited(stage).await.pop() {
        if player.id == bo.id { driver.time_out(stage).await } else { driver.answer(ann).await }
    }
    let card = driver.card(stage).await;
    assert!(card.starts_with("🏆 AI stand-in wins"), "{card}");
    assert!(card.contains("Bo: defeat (the AI played most turns)"), "{card}");
    assert_eq!(profile(stage, "Bo", "duel").await["career"]["gold"], 0);
}
scenario!(a_seat_that_the_ai_played_for_most_of_a_match_wins_nothing, once);

async fn an_admin_gains_nothing_by_a_ban_or_a_stop_in_their_own_match(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let driver = Driver::start(stage, *group, "/duel", &[ann, bo], &["Slow"]).await;
    driver.play_turns(stage, 3).await;
    assert!(driver.stop(stage, ann).await.contains("for you it is a loss"));
    assert_eq!([outcomes(stage, ann).await, outcomes(stage, bo).await], [vec!["lost"], vec![]]);

    let driver = Driver::start(stage, *group, "/duel", &[ann, bo], &["Slow"]).await;
    let decide = |state: &mut serde_json::Value| {
        let mages = &mut state["position"]["mages"];
        (mages[0]["health"], mages[0]["max_health"]) = (json!(999), json!(999));
        mages[1]["health"] = json!(1);
    };
    driver.edit(stage, "state", decide).await;
    driver.edit(stage, "rules", |rules| rules["runes"]["heal"] = json!(0)).await;
    ban(ann, *group, bo).await;
    driver.play(stage, usize::MAX).await;
    assert!(driver.card(stage).await.contains("nobody wins it"));
    assert_eq!(outcomes(stage, ann).await, ["lost"]);
    assert_eq!(profile(stage, "Ann", "duel").await["career"]["gold"], 0);
}
scenario!(an_admin_gains_nothing_by_a_ban_or_a_stop_in_their_own_match, once);

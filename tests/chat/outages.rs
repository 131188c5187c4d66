//! A platform's outage costs nobody anything, and the operator hears of it.

use super::processes::METRICS;
use super::tavern::*;
use crate::support::mishaps::Outage;
use crate::support::{Engine, Platform, Stage, scenario};

async fn with_metrics(stage: &mut Stage) -> String {
    stage.environment.insert(METRICS.0, METRICS.1.into());
    stage.restart().await;
    format!("{:?}", stage.platform()).to_lowercase()
}

async fn a_turn_outlasts(stage: &mut Stage, outage: Outage) {
    let name = with_metrics(stage).await;
    let tavern = Tavern::in_text(stage).await;
    tavern.set("duel.turn_seconds 600").await;
    let board = tavern.pair(stage).await;
    let asked = turn_when(stage, |turn| !turn["started_at"].is_null()).await;
    assert_eq!(stage.process().health_with(&format!("{name}: up")).await, 200);

    stage.begin_outage(outage);
    // The bot trusts a platform that has worked in the last 2 s of real time.
    tokio::time::sleep(std::time::Duration::from_millis(2100)).await;
    pass(stage, 600).await;
    let suspended = turn_when(stage, |turn| turn["suspended"] == true).await;
    assert_eq!(stage.process().health_with(&format!("{name}: down (")).await, 503);
    let gauge = format!("turnstone_platform_up{{platform=\"{name}\"}} 0");
    assert!(stage.process().fetch("/metrics").await.1.contains(&gauge));
    // Longer than the whole turn.
    pass(stage, 900).await;
    turn_when(stage, |turn| turn["check_at"] != suspended["check_at"]).await;

    stage.end_outage().await;
    eventually("the clock running again", async || {
        pass(stage, 5).await;
        !turn(stage).await["started_at"].is_null()
    })
    .await;
    let resumed = turn_when(stage, |turn| !turn["started_at"].is_null()).await;
    assert_eq!(resumed["number"], asked["number"]);
    assert!(resumed["spent"].as_i64() <= Some(540_000), "a minute is left at least: {resumed}");
    assert_eq!(stage.number("SELECT COUNT(*) FROM inputs").await, 1, "the AI has not moved");
    assert_eq!(stage.process().health_with(&format!("{name}: up")).await, 200);
    make_move(stage, tavern.sides(&board).0, &stage.current(&board)).await;
    let lines = ["is down", "is back"].map(|text| stage.output().matches(text).count());
    assert_eq!(lines, [1, 1]);
}

async fn a_refused_connection_costs_no_turn(stage: &mut Stage) {
    let is_discord = stage.platform() == Platform::Discord;
    a_turn_outlasts(stage, if is_discord { Outage::NoSockets } else { Outage::BadGateway }).await;
}
scenario!(a_refused_connection_costs_no_turn);

async fn an_outage_that_is_not_noticed_before_the_deadline_costs_no_turn(stage: &mut Stage) {
    a_turn_outlasts(stage, Outage::Silent).await;
}
scenario!(an_outage_that_is_not_noticed_before_the_deadline_costs_no_turn);

#[test]
fn one_platform_that_is_down_at_the_start_holds_up_nothing_and_joins_later() {
    Stage::run_across(Engine::Sqlite, async |stage| {
        stage.terminate().await;
        let [discord, telegram] = [&**stage, stage.telegram()];
        for (down, up) in [(discord, telegram), (telegram, discord)] {
            down.begin_outage(Outage::BadGateway);
            up.begin_outage(Outage::BadGateway);
            let mut bot = stage.another_bot(&[METRICS]);
            up.end_outage().await;
            let tavern = Tavern::in_text(up).await;
            make_move(up, &tavern.ann, &tavern.solo().await).await;
            let name = format!("{:?}", down.platform()).to_lowercase();
            assert_eq!(bot.health_with(&format!("{name}: down (cannot reach")).await, 503);

            down.end_outage().await;
            let tavern = Tavern::in_text(down).await;
            make_move(down, &tavern.ann, &tavern.solo().await).await;
            assert_eq!(bot.health_with("ok").await, 200);
            bot.terminate().await;
        }
    });
}

async fn a_lobby_does_not_close_over_an_outage(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let lobby = tavern.lobby().await;
    stage.begin_outage(Outage::BadGateway);
    stored(stage, "the outage", "SELECT COUNT(*) FROM outages").await;
    stage.end_outage().await;
    pass(stage, 11 * 60).await;
    stored(stage, "a new wait", "SELECT COUNT(*) FROM matches WHERE wake_at > 1200000").await;
    tavern.bo.tap(&lobby, "Join").await;
    until(stage, &lobby, "Bo", |now| now.text.contains("• Bo")).await;
}
scenario!(a_lobby_does_not_close_over_an_outage, once);

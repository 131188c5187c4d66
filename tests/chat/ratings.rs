//! Rated duels, and the ways to a rating without play.

use super::bans::{ban, forget};
use super::driver::*;
use super::saves::profile;
use super::tavern::*;
use crate::support::{Stage, User, scenario};

async fn rated(stage: &Stage, tavern: &Tavern, players: [&User; 2]) -> Driver {
    Driver::start(stage, tavern.group, "/duel rated", &players, &["Slow"]).await
}

async fn rating(stage: &Stage, name: &str) -> i64 {
    let value = profile(stage, name, "duel").await["career"]["rating"]["value"].as_f64();
    value.unwrap().round() as i64
}

async fn a_duel_given_up_before_3_turns_is_void_and_a_third_dodge_is_a_loss(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let casual = Driver::start(stage, *group, "/duel", &[ann, bo], &["Slow"]).await;
    let [question, _] = casual.leave(stage, bo).await;
    assert!(question.contains("no result") && casual.card(stage).await.contains("nobody wins"));
    let driver = rated(stage, &tavern, [ann, bo]).await;
    driver.play_turns(stage, 2).await;
    driver.leave(stage, bo).await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM results").await, 0);

    let driver = rated(stage, &tavern, [ann, bo]).await;
    driver.leave(stage, bo).await;
    assert!(driver.card(stage).await.contains("defeat (quit early more than 2 times in a day)"));
    assert_eq!([rating(stage, "Ann").await, rating(stage, "Bo").await], [1500, 1338]);

    stage.sql("UPDATE limit_uses SET used_at = used_at - 86400000").await;
    rated(stage, &tavern, [ann, bo]).await.leave(stage, bo).await;
    assert_eq!(outcomes(stage, bo).await, ["lost"]);

    rated(stage, &tavern, [ann, bo]).await;
    forget(stage, bo).await;
    assert_eq!((rating(stage, "Ann").await, outcomes(stage, ann).await), (1500, vec![]));
}
scenario!(a_duel_given_up_before_3_turns_is_void_and_a_third_dodge_is_a_loss);

async fn each_duel_of_one_pair_in_a_day_moves_a_rating_half_as_much(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    // Both start each duel as newcomers, for whom a full win is worth 162.
    let gain = async || {
        stage.sql("DELETE FROM profiles").await;
        let driver = rated(stage, &tavern, [ann, bo]).await;
        driver.play_turns(stage, 3).await;
        driver.leave(stage, bo).await;
        rating(stage, "Ann").await - 1500
    };
    assert_eq!([gain().await, gain().await], [162, 81]);
    assert_eq!(rating(stage, "Bo").await, 1500 - 81);
    forget(stage, bo).await;
    bo.ask(*group, "/textmode on").await;
    assert_eq!(gain().await, 41, "the same account as a new player");
    stage.sql("UPDATE limit_uses SET used_at = used_at - 86400000").await;
    assert_eq!(gain().await, 162);
}
scenario!(each_duel_of_one_pair_in_a_day_moves_a_rating_half_as_much);

async fn a_ban_decides_no_rated_duel(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let driver = rated(stage, &tavern, [ann, bo]).await;
    ban(ann, *group, bo).await;
    ann.sees_text(*group, "must still be played out").await;
    driver.play_turns(stage, 3).await;
    driver.leave(stage, ann).await;
    assert_eq!([rating(stage, "Ann").await, rating(stage, "Bo").await], [1338, 1662]);

    let [cy, di] = &readers(stage, *group, ["Cy", "Di"]).await;
    let driver = rated(stage, &tavern, [cy, di]).await;
    driver.play_turns(stage, 3).await;
    ban(ann, *group, di).await;
    assert!(driver.card(stage).await.contains("nobody wins it"));
    assert_eq!(stage.number("SELECT COUNT(*) FROM results").await, 2);
}
scenario!(a_ban_decides_no_rated_duel, once);

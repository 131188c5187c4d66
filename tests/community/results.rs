//! When the bot speaks up: results, slow turns and standing wishes for pings.

use super::pairs::concede;
use crate::chat::tavern::*;
use crate::support::{Message, Stage, scenario};

async fn a_match_of_two_ends_in_one_new_message_with_their_score(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    tavern.solo().await;
    concede(stage, ann).await;
    for (loser, winner, score) in [(bo, "Ann", "Ann 1 · Bo 0"), (ann, "Bo", "Ann 1 · Bo 1")] {
        let board = tavern.pair(stage).await;
        concede(stage, loser).await;
        let news = bo.sees_text(*group, &format!("Wins so far: {score}")).await;
        assert!(news.id > board.id && news.announces_a_result(), "{news:?}");
        assert!(news.text.lines().next().unwrap().contains(winner), "{news:?}");
    }
    all_delivered(stage).await;
    assert_eq!(bo.messages(*group).iter().filter(|m| m.text.contains("Wins so far")).count(), 2);
}
scenario!(a_match_of_two_ends_in_one_new_message_with_their_score);

async fn a_slow_turn_pings_its_player(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let lobby = tavern.lobby().await;
    tavern.bo.tap(&lobby, "Join").await;
    tavern.ann.tap(&lobby, "Slow").await;
    tavern.ann.tap(&lobby, "Start").await;
    let mut board = until(stage, &lobby, "the first turn", is_playable).await;
    let first = tavern.sides(&board).0;
    while tavern.sides(&board).0.id == first.id {
        board = make_move(stage, first, &board).await;
    }
    pass(stage, 120).await;
    let name = board.text.split(' ').next().unwrap();
    let is_ping = |m: &Message| m.text.contains("it is your turn") && m.pings == [name];
    first.sees(tavern.group, "the ping", is_ping).await;
}
scenario!(a_slow_turn_pings_its_player);

async fn a_standing_wish_pings_3_times_a_day_for_its_game_until_one_tap(stage: &mut Stage) {
    let Tavern { group, bo, .. } = &Tavern::in_text(stage).await;
    assert!(bo.ask(*group, "/notify raid").await.text.contains("up to 3 times a day"));
    let pings_after = async |host: &str, command: &str| {
        posted(&stage.user(host), *group, command, |m| m.has_button("Start")).await;
        all_delivered(stage).await;
        Vec::from_iter(bo.messages(*group).into_iter().filter(|m| m.pings == ["Bo"]))
    };
    assert_eq!(pings_after("Cy", "/duel").await.len(), 0);
    for (host, count) in [("Di", 1), ("Ed", 2), ("Flo", 3), ("Gus", 3)] {
        assert_eq!(pings_after(host, "/raid").await.len(), count);
    }
    stage.sql("UPDATE lobby_pings SET day = day - 1").await;
    let pings = pings_after("Hal", "/raid").await;
    bo.begin_tap(&pings[3], "Stop my pings").words().await;
    assert_eq!(pings_after("Ivy", "/raid").await.len(), 4);
}
scenario!(a_standing_wish_pings_3_times_a_day_for_its_game_until_one_tap);

//! A community's settings.

use super::tavern::*;
use crate::support::{Stage, scenario};

async fn only_an_admin_can_use_admin_commands_and_buttons(stage: &mut Stage) {
    let Tavern { group, ann, bo, welcome } = &Tavern::open(stage).await;
    for command in
        ["admin", "admin get threads", "admin set threads on", "admin reset threads", "admin check"]
    {
        assert!(bo.send(*group, &format!("/{command}")).await.text.contains("Only an admin"));
        assert!(bo.tap_data(welcome, &format!("r:{command}")).await.text.contains("Only an admin"));
    }
    assert!(bo.tap(welcome, "Language").await.text.contains("Only an admin"));
    let direct = ann.send(ann.direct(), "/play").await.message();
    assert!(ann.tap_data(&direct, "c:admin").await.text.contains("server or group"));
    assert_eq!(stage.number("SELECT COUNT(*) FROM settings").await, 0);

    ann.tap(welcome, "Language").await;
    let card = ann.sees_button(*group, "Русский").await;
    ann.tap(&card, "Русский").await;
    let card =
        until(stage, &card, "the new value", |now| now.text.contains("\nlanguage = ru")).await;
    ann.tap_data(&card, &card.rows[1][0].data).await;
    until(stage, &card, "the default", |now| now.text.contains("\nlanguage = en")).await;
}
scenario!(only_an_admin_can_use_admin_commands_and_buttons);

async fn an_anonymous_admin_can_set_things_but_not_take_a_seat(stage: &mut Stage) {
    let (group, ghost) = (Tavern::open(stage).await.group, stage.user("Gil").anonymous_admin());
    assert!(ghost.send(group, "/admin set threads ON").await.text.contains("\nthreads = on"));
    assert!(ghost.send(group, "/duel").await.text.contains("anonymously"));
}
scenario!(an_anonymous_admin_can_set_things_but_not_take_a_seat, on = [telegram]);

async fn a_wrong_key_gets_the_nearest_and_a_wrong_value_its_range(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::open(stage).await;
    assert!(
        ann.send(*group, "/admin set langauge ru").await.text.contains("Did you mean language?")
    );
    assert!(ann.send(*group, "/admin set duel.health 9").await.text.contains("from 10 to 999"));
    assert!(ann.send(*group, "/admin set language fr").await.text.contains("en, ru"));
    assert!(ann.send(*group, "/admin get duel.health").await.text.contains("duel.health = 100"));
}
scenario!(a_wrong_key_gets_the_nearest_and_a_wrong_value_its_range);

async fn progress_follows_the_player_and_custom_matches_stay_on_their_server(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let ann = &tavern.ann;
    let resign = async |stage: &Stage, chat| {
        let board = posted(ann, chat, "/duel ai", is_playable).await;
        ann.tap(&ann.send(chat, "/leave").await.message(), "Leave").await;
        until(stage, &board, "the result", is_result).await.text
    };
    assert!(resign(stage, tavern.group).await.contains("out of 1"));
    tavern.set("duel.health 500").await;
    stage.restart().await;
    let custom = resign(stage, tavern.group).await;
    assert!(custom.contains("out of 2") && custom.contains("Custom rules"), "{custom}");
    let elsewhere = resign(stage, ann.direct()).await;
    assert!(elsewhere.contains("out of 2") && !elsewhere.contains("Custom rules"), "{elsewhere}");
}
scenario!(progress_follows_the_player_and_custom_matches_stay_on_their_server);

async fn a_lobby_and_its_board_say_that_the_match_is_custom(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let lobby = tavern.lobby().await;
    tavern.set("duel.health 500").await;
    until(stage, &lobby, "the warning", |m| m.text.contains("this match will pay nothing")).await;
    ann.tap(&lobby, "Start").await;
    let board = until(stage, &lobby, "the start", is_playable).await;
    assert!(board.text.contains("Custom rules: they pay nothing"), "{board:?}");

    tavern.set("timezone UTC+3").await;
    let standard = posted(bo, *group, "/dbd", |m| m.has_button("Start")).await;
    assert!(!standard.text.contains('⚠'), "{standard:?}");
    let raid = posted(bo, *group, "/raid", |m| m.has_button("Start")).await;
    ann.ask(*group, "/getchest chest hospital lobby").await;
    until(stage, &raid, "the warning", |m| m.text.contains("This server has edited maps")).await;
}
scenario!(a_lobby_and_its_board_say_that_the_match_is_custom);

async fn a_match_keeps_the_rules_that_it_began_with(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    tavern.ann.send(tavern.group, "/textmode on").await;
    let old = tavern.solo().await;
    tavern.set("duel.health 500").await;
    assert!(make_move(stage, &tavern.ann, &old).await.text.contains("/100"));
    assert!(tavern.solo().await.text.contains("/500"));
}
scenario!(a_match_keeps_the_rules_that_it_began_with, on = [discord]);

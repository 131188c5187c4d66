//! What people really send is understood, and answered where they asked.

use serde_json::{Value, json};

use super::codes::{join_line, lobby_in};
use super::processes::METRICS;
use super::tavern::*;
use crate::support::{Engine, Pacing, Platform, Stage, scenario};

fn on_telegram(scenario: impl AsyncFnOnce(&mut Stage)) {
    Stage::run(Platform::Telegram, Engine::Sqlite, Pacing::Off, scenario);
}

fn add_next(stage: &Stage, fields: Value) {
    let fields = fields.as_object().unwrap().clone();
    stage.rewrite_next(|payload| payload.as_object_mut().unwrap().extend(fields));
}

async fn a_field_that_is_new_spoils_nothing_and_an_unreadable_update_is_counted(stage: &mut Stage) {
    stage.environment.insert(METRICS.0, METRICS.1.into());
    stage.restart().await;
    let Tavern { group, bo, .. } = Tavern::open(stage).await;
    let novelties = json!({
        "entities": [{"type": "hologram", "offset": 0, "length": 5}], "external_reply": {},
        "entitlements": [{"type": 99}], "context": 9, "authorizing_integration_owners": {"7": 1},
    });
    add_next(stage, novelties);
    assert!(bo.send(group, "/help").await.text.contains("/play"));

    add_next(stage, json!({"chat": "my secret", "member": "my secret"}));
    let unreadable = bo.begin_send(group, "/help");
    stage.process().line_with("cannot read an").await;
    assert!(stage.process().fetch("/metrics").await.1.contains("unreadable_updates_total{"));
    assert!(!stage.output().contains("my secret"));
    if stage.platform() == Platform::Discord {
        assert!(unreadable.words().await.text.contains("went wrong"));
    }
    assert!(bo.send(group, "/help").await.text.contains("/play"));
}
scenario!(a_field_that_is_new_spoils_nothing_and_an_unreadable_update_is_counted);

#[test]
fn a_caption_is_a_command_a_forward_is_none_and_the_bot_s_name_is_no_opponent() {
    on_telegram(async |stage| {
        let Tavern { group, ann, .. } = Tavern::open(stage).await;
        for quoted in [json!({"forward_origin": {"type": "user"}}), json!({"via_bot": {"id": 5}})] {
            add_next(stage, quoted);
            ann.begin_send(group, "/admin set duel.health 777");
        }
        add_next(stage, json!({"text": null, "caption": "/admin get duel.health", "photo": [{}]}));
        let answer = ann.ask(group, "/x").await;
        assert!(answer.text.contains("duel.health") && !answer.text.contains("777"), "{answer:?}");

        let lobby = lobby_in(&ann, group, "/duel @turnstone_bot").await;
        assert!(lobby.text.contains("Tap Join to take a seat"), "{lobby:?}");
    });
}

#[test]
fn answers_and_boards_land_in_the_topic_or_the_comments_whatever_the_button_s_age() {
    on_telegram(async |stage| {
        let Tavern { group, ann, bo, .. } = Tavern::in_text(stage).await;
        let outside = ann.messages(group).len();
        for place in [stage.topic(group, "Games"), stage.comments(group)] {
            let board = posted(&ann, place, "/duel ai", is_playable).await;
            make_move(stage, &ann, &board).await;
            let menu = bo.ask(place, "/play").await.message();
            stored(
                stage,
                "its topic",
                &format!("SELECT COUNT(*) FROM message_topics WHERE message = '{}'", menu.id),
            )
            .await;
            bo.tap(&menu, "How to play").await;
            bo.sees_button(place, "Play").await;
            stage.age(&menu);
            bo.tap(&menu, "With friends").await;
            bo.sees_button(place, "Start").await;
        }

        // A reply to a comment does not show the post that both are under.
        let comments = stage.comments(group);
        add_next(stage, json!({"reply_to_message": {"message_id": 1}}));
        posted(&ann, comments, "/duel ai", is_playable).await;
        assert_eq!(ann.messages(group).len(), outside);
    });
}

async fn a_code_is_read_from_a_russian_keyboard(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let lobby = tavern.lobby().await;
    stage.sql("UPDATE matches SET code = 'BCKMHPTX'").await;
    tavern.bo.send(tavern.bo.direct(), "/join ВСКМнртх").await;
    until(stage, &lobby, "Bo", |now| now.text.contains("• Bo")).await;
}
scenario!(a_code_is_read_from_a_russian_keyboard, once);

async fn a_player_goes_by_their_nickname_on_its_own_server_alone(stage: &mut Stage) {
    let (home, away) = (Tavern::open(stage).await, Tavern::open(stage).await);
    stage.set_nickname(&home.ann, home.group, "Queen");
    let lobby = home.lobby().await;
    assert!(lobby.text.contains("👑 Queen"), "{lobby:?}");
    assert!(lobby_in(&away.bo, away.group, &join_line(&lobby)).await.text.contains("👑 Ann"));
    assert!(home.bo.send(home.group, "/stats @Ann").await.text.contains("Queen"));
    stage.set_nickname(&home.ann, home.group, "Duchess");
    assert!(home.ann.send(home.group, "/stats").await.text.contains("Duchess"));
}
scenario!(a_player_goes_by_their_nickname_on_its_own_server_alone, on = [discord]);

async fn whoever_the_home_group_has_banned_cannot_come_in_by_a_code(stage: &mut Stage) {
    let (home, away) = (Tavern::open(stage).await, Tavern::open(stage).await);
    let line = join_line(&lobby_in(&home.ann, home.group, "/dbd").await);
    stage.ban(&away.bo, home.group);
    assert!(away.bo.ask(away.bo.direct(), &line).await.text.contains("banned"));
    let visiting = lobby_in(&away.ann, away.group, &line).await;
    assert!(away.bo.begin_tap(&visiting, "Join").words().await.text.contains("banned"));
    assert_eq!(stage.number("SELECT COUNT(*) FROM seats").await, 2);
}
scenario!(whoever_the_home_group_has_banned_cannot_come_in_by_a_code);

async fn privacy_says_what_is_stored_and_links_to_the_operator_s_policy(stage: &mut Stage) {
    const POLICY: &str = "https://games.example/privacy";
    let ann = stage.user("Ann");
    let card = ann.send(ann.direct(), "/privacy").await.message();
    assert!(card.text.contains("/forget") && !card.has_button("operator"), "{card:?}");
    stage.environment.insert("TURNSTONE_PRIVACY_URL", POLICY.into());
    stage.restart().await;
    let card = ann.send(ann.direct(), "/privacy").await.message();
    assert_eq!(card.button("operator").unwrap().url.as_deref(), Some(POLICY));
}
scenario!(privacy_says_what_is_stored_and_links_to_the_operator_s_policy, once);

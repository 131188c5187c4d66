//! A send is not repeated without end, and a refused one is explained.

use std::time::Duration;

use super::processes::METRICS;
use super::tavern::*;
use crate::support::{Engine, Fault, Pacing, Platform, Stage, scenario};

fn on_telegram(scenario: impl AsyncFnOnce(&mut Stage)) {
    Stage::run(Platform::Telegram, Engine::Postgres, Pacing::Off, scenario);
}

fn boards(tavern: &Tavern) -> usize {
    tavern.ann.messages(tavern.group).into_iter().filter(is_playable).count()
}

#[test]
fn a_board_that_telegram_answers_after_19_seconds_is_posted_once() {
    on_telegram(async |stage| {
        let tavern = Tavern::open(stage).await;
        stage.answer_late("sendphoto", Duration::from_secs(19));
        let board = tavern.solo().await;
        all_delivered(stage).await;
        make_move(stage, &tavern.ann, &board).await;
        assert_eq!(boards(&tavern), 1);
    });
}

#[test]
fn a_board_whose_answers_are_all_lost_is_posted_four_times_at_most() {
    on_telegram(async |stage| {
        let tavern = Tavern::in_text(stage).await;
        stage.lose_answers("sendmessage", usize::MAX);
        tavern.solo().await;
        for (tries, wait) in [(2, 30), (3, 300)] {
            let failed = format!("SELECT COUNT(*) FROM posts WHERE failures >= {tries}");
            stored(stage, "another try", &failed).await;
            assert_eq!(boards(&tavern), tries);
            pass(stage, wait + 6).await;
        }
        all_delivered(stage).await;
        assert_eq!(boards(&tavern), 4);

        stage.lose_answers("sendmessage", 0);
        let board = posted(&tavern.ann, tavern.group, "/board", is_playable).await;
        make_move(stage, &tavern.ann, &board).await;
    });
}

#[test]
fn a_full_disk_is_unhealthy_and_no_board_is_posted_twice() {
    on_telegram(async |stage| {
        stage.environment.insert(METRICS.0, METRICS.1.into());
        stage.restart().await;
        let tavern = Tavern::in_text(stage).await;
        stage.stall(Some("sendmessage"));
        tavern.ann.begin_send(tavern.group, "/duel ai");
        stored(stage, "a send under way", "SELECT COUNT(*) FROM posts WHERE unanswered = 1").await;
        let fill = "CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql
                        AS 'BEGIN RAISE disk_full; END';
                    CREATE TRIGGER full_disk BEFORE UPDATE ON posts EXECUTE FUNCTION full_disk()";
        stage.sql(fill).await;
        stage.stall(None);
        assert_eq!(stage.process().health_with("database: down").await, 503);
        // Time for two repeats.
        tokio::time::sleep(Duration::from_secs(5)).await;
        stage.sql("DROP FUNCTION full_disk CASCADE").await;
        all_delivered(stage).await;
        assert_eq!(boards(&tavern), 1);
    });
}

async fn a_global_429_closes_every_channel_and_is_logged(stage: &mut Stage) {
    let (first, second) = (Tavern::in_text(stage).await, Tavern::in_text(stage).await);
    all_delivered(stage).await;
    stage.fail_next(1, Fault::GlobalLimit(4));
    first.bo.begin_send(first.group, "/duel");
    stage.process().line_with("global rate limit").await;
    second.lobby().await;
    first.bo.sees_button(first.group, "Start").await;
    assert_eq!(stage.calls().iter().filter(|call| call.status == 429).count(), 1);
}
scenario!(a_global_429_closes_every_channel_and_is_logged, once);

async fn an_interaction_s_answer_is_tried_again_after_a_502(stage: &mut Stage) {
    let ann = stage.user("Ann");
    stage.answer_502("callback", 2);
    assert!(ann.send(ann.direct(), "/help").await.text.contains("/play"));
}
scenario!(an_interaction_s_answer_is_tried_again_after_a_502, once);

async fn a_player_is_told_when_the_first_board_is_refused(stage: &mut Stage) {
    let (ann, server) = (stage.user("Ann"), stage.group("Tavern"));
    stage.add_commands_only(server);
    ann.send(server, "/duel ai").await;
    let told = ann.sees_text(server, "I could not post the board").await;
    assert!(told.button("Add the bot").unwrap().url.as_ref().unwrap().contains("scope=bot"));
    assert_eq!(ann.messages(server).len(), 1, "it takes the place of the promise");

    let menu = ann.send(ann.direct(), "/play").await.message();
    ann.tap(&menu, "Resume").await;
    make_move(stage, &ann, &ann.sees(ann.direct(), "the board", is_playable).await).await;
}
scenario!(a_player_is_told_when_the_first_board_is_refused, once);

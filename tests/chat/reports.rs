//! Reports, which take a majority and evidence.

use serde_json::json;

use super::clocks::{miss_turn, name, slow_pair};
use super::saves::*;
use super::table::*;
use super::tavern::*;
use crate::support::{Chat, Engine, Pacing, Platform, Stage, User, scenario};

/// Gives the moderators a topic of their own.
async fn moderators(stage: &Stage, group: Chat) -> Chat {
    let topic = stage.topic(group, "Moderators");
    let place = match stage.platform() {
        Platform::Discord => format!("discord:{}:", topic.id),
        Platform::Telegram => format!("telegram:{}:{}", topic.id, topic.topic.unwrap()),
    };
    let community = stage.community(group);
    stage
        .sql(&format!("INSERT INTO settings VALUES ('{community}', 'moderators', '{place}')"))
        .await;
    topic
}

async fn report(reporter: &User, chat: Chat, accused: &User, words: &str) -> String {
    reporter.ask(chat, &format!("/report {} {words}", accused.mention())).await.text
}

async fn findings(stage: &Stage) -> i64 {
    stage.number("SELECT COUNT(*) FROM reports WHERE reporter_id IS NULL").await
}

async fn reports_remove_the_absent_and_spare_one_who_is_playing(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    assert!(report(ann, *group, bo, "afk").await.contains("only while you play"));
    let topic = moderators(stage, *group).await;
    let mut board = slow_pair(stage, &tavern).await;
    let (absent, (away, present)) = (name(&board), tavern.sides(&board));

    let whom = posted(present, *group, "/report", |m| m.has_button(&absent)).await;
    present.tap(&whom, &absent).await;
    let why = present.sees_button(*group, "not playing").await;
    assert!(present.tap(&why, "not playing").await.text.contains("report is in"));
    assert!(report(present, *group, away, "grief").await.contains("already reported"));
    assert!(report(away, *group, present, "afk").await.contains("report is in"));
    assert!(report(away, *group, away, "afk").await.contains("other than yourself"));
    assert!(report(away, *group, &stage.user("Cy"), "afk").await.contains("not in your match"));
    for _ in 0..2 {
        while name(&board) != absent {
            board = make_move(stage, present, &board).await;
        }
        assert_eq!(findings(stage).await, 0, "one missed turn is no evidence");
        board = miss_turn(stage, &board).await;
    }

    let notice = away.sees_text(*group, "you are out of this match").await;
    assert_eq!(notice.pings, [absent.as_str()]);
    let note = ann.sees_text(topic, "Turns missed: 2").await;
    assert!(note.text.contains(&format!("{absent} was removed")), "{note:?}");
    assert!(away.tap(&board, swaps(&board)[0]).await.text.contains("cannot take the seat back"));
    for _ in 0..2 {
        board = make_move(stage, present, &board).await;
        assert_ne!(name(&board), absent, "the AI plays the seat");
    }
    assert_eq!(findings(stage).await, 1);
    let listed = ann.ask(*group, "/admin reports").await.text;
    assert!(listed.contains("was removed") && listed.contains("reported as absent"), "{listed}");
}
scenario!(reports_remove_the_absent_and_spare_one_who_is_playing);

async fn cheat_reports_ban_only_with_a_majority_and_forged_buttons(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let topic = moderators(stage, *group).await;
    let table = Table::seat(stage, &tavern, 3).await;
    let cy = &table.players[2];
    table.start(stage, "No clock").await;
    let mut views = Vec::new();
    for player in &table.players {
        views.push(table.sees(stage, player, "your order").await);
    }

    // Doubled, refused and stale taps are all honest.
    let refused = format!("{}:lunge", prompt(&views[2]).unwrap());
    order(cy, &views[2]).await;
    for data in [&views[2].rows[0][0].data, &refused, &refused.replace(":1:", ":0:")] {
        cy.tap_data(&views[2], data).await;
    }
    let mut answers = Vec::new();
    for reporter in [ann, bo] {
        answers.push(report(reporter, *group, cy, "cheat").await);
    }
    let forged = format!("{}:win", prompt(&views[1]).unwrap());
    assert!(bo.tap_data(&views[1], &forged).await.sent.words().await.text.contains("not one of"));
    answers.push(report(ann, *group, bo, "cheat").await);
    assert_eq!(findings(stage).await, 0, "Cy has no evidence against him, and Bo no majority");

    assert!(report(bo, *group, ann, "other").await.contains("Say what happened"));
    let remark = format!("other {}", "я".repeat(301));
    assert!(report(bo, *group, ann, &remark).await.contains("300 characters"));
    report(bo, *group, ann, "other @everyone **see** <b>https://example.com</b> /leave").await;
    let note = ann.sees_text(topic, "From: Bo").await;
    assert!(note.text.contains("**see** <b>") && note.mentions.is_empty() && note.links.is_empty());

    answers.push(report(cy, *group, bo, "cheat").await);
    assert!(answers.iter().all(|it| *it == answers[0]), "no answer may depend on a role");
    ann.sees_text(topic, "Bo was removed and banned").await;
    assert_eq!(bo.sees_text(*group, "you are out of this match").await.pings, ["Bo"]);
    assert!(bo.ask(*group, "/duel").await.text.contains("banned"));
    assert_eq!(findings(stage).await, 1, "there is still no evidence against Cy");

    bo.tap(&bo.ask(bo.direct(), "/forget").await.message(), "Delete everything").await;
    bo.sees_text(bo.direct(), "It is all deleted").await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM reports").await, 4, "all but Bo's own two");
}
scenario!(cheat_reports_ban_only_with_a_majority_and_forged_buttons, once);

async fn a_high_tap_rate_only_goes_to_the_moderators(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let topic = moderators(stage, *group).await;
    let board = slow_pair(stage, &tavern).await;
    report(ann, *group, bo, "cheat").await;
    for tap in [(); 40].map(|()| bo.begin_tap_data(&board, "x:1")) {
        tap.answer().await;
    }
    ann.sees_text(topic, "The only evidence is a high tap rate").await;
    assert_eq!(stage.number("SELECT COUNT(*) FROM seats").await, 2);
    assert_eq!(stage.number("SELECT COUNT(*) FROM bans").await, 0);
}

#[test]
fn a_high_tap_rate_is_no_hard_evidence() {
    let scenario = a_high_tap_rate_only_goes_to_the_moderators;
    Stage::run(Platform::Discord, Engine::Sqlite, Pacing::On, scenario);
}

async fn a_griefer_is_removed_and_the_wasted_lives_come_back(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let table = Table::team(stage, &tavern, "/launch", 2, "No clock").await;
    report(ann, *group, bo, "grief").await;
    let id = stage.number("SELECT id FROM matches").await;

    // Bo withers away each time. At first he has nothing to heal with, and is not warned.
    for (is_warned, lives_after) in [(false, 4), (true, 3), (true, 4)] {
        edit_part(stage, "world", |world| {
            world["phase"] = json!("orders");
            world["lives"] = json!(if is_warned { world["lives"].as_u64().unwrap() } else { 5 });
            for player in world["players"].as_array_mut().unwrap() {
                (player["offers"], player["asked"]) = (json!([]), json!(false));
            }
            let bo = &mut world["players"][1];
            (bo["asked"], bo["health"], bo["withering"]) = (json!(true), json!(1), json!(3));
            bo["items"] = if is_warned { json!({ "medkit": 1 }) } else { json!({}) };
            bo["alerts"] = json!([if is_warned { "low_health" } else { "swarmed" }]);
        })
        .await;
        assert_eq!(findings(stage).await, 0, "one needless death is no evidence");
        let prompt = &part(stage, "world").await["prompt"];
        bo.tap_data(&stage.current(&table.board), &format!("p:{id}:{prompt}:!hold")).await;
        assert_eq!(part(stage, "world").await["lives"], lives_after);
    }

    bo.sees_text(*group, "you are out of this match").await;
    let log = ann.ask(*group, &format!("/admin log m{id}")).await.text;
    assert!(log.contains("Bo: needless deaths: 2"), "{log}");
    assert_eq!(log.matches("A wasted life comes back").count(), 2, "{log}");
    assert_eq!(part(stage, "world").await["custom"], false);
    assert_eq!(stage.count_matches(|it| it["custom"] == false).await, 1);
}
scenario!(a_griefer_is_removed_and_the_wasted_lives_come_back, once);

async fn a_tap_on_a_board_newer_than_the_backup_redraws_it_and_is_no_evidence(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let old = slow_pair(stage, &tavern).await;
    all_delivered(stage).await;
    let tables = ["matches", "snapshot_parts", "inputs", "posts", "seats", "appearances"];
    for table in tables {
        stage.sql(&format!("CREATE TABLE backup_{table} AS SELECT * FROM {table}")).await;
    }
    let newer = make_move(stage, tavern.sides(&old).0, &old).await;
    all_delivered(stage).await;
    stage.terminate().await;
    stage.sql("DELETE FROM matches").await;
    for table in tables {
        stage.sql(&format!("INSERT INTO {table} SELECT * FROM backup_{table}")).await;
    }
    stage.start().await;

    let (honest, other) = tavern.sides(&newer);
    assert!(honest.tap(&newer, swaps(&newer)[0]).await.text.contains("I am redrawing it"));
    until(stage, &newer, "the stored board", |now| prompt(now) == prompt(&old)).await;
    // Another program's button, posted under the same token.
    assert!(honest.tap_data(&newer, "vote_yes").await.text.contains("not one of mine"));
    report(other, tavern.group, honest, "cheat").await;
    assert_eq!(findings(stage).await, 0);
}
scenario!(a_tap_on_a_board_newer_than_the_backup_redraws_it_and_is_no_evidence, once);

async fn a_word_to_the_moderators_leaves_the_reporter_their_votes(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    slow_pair(stage, &tavern).await;
    assert!(report(ann, *group, bo, "other rude").await.contains("gone to the moderators"));
    for charge in ["afk", "cheat"] {
        assert!(report(ann, *group, bo, charge).await.contains("report is in"));
    }
    for charge in ["other again", "grief", "cheat"] {
        assert!(report(ann, *group, bo, charge).await.contains("already reported"));
    }
}
scenario!(a_word_to_the_moderators_leaves_the_reporter_their_votes, once);

async fn an_admin_is_warned_that_players_may_read_the_reports(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::open(stage).await;
    let card = ann.ask(*group, "/admin set moderators here").await.text;
    let warning = match stage.platform() {
        Platform::Discord => "If players can read the channel",
        Platform::Telegram => "Every member of a group can read",
    };
    assert!(card.contains(warning), "{card}");
}
scenario!(an_admin_is_warned_that_players_may_read_the_reports);

async fn a_report_outlasts_forget_without_a_name_and_an_admin_can_ban_from_it(stage: &mut Stage) {
    let tavern = Tavern::in_text(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    slow_pair(stage, &tavern).await;
    report(ann, *group, bo, "other Bo insults everyone").await;
    super::bans::forget(stage, bo).await;
    let rows = stage.sql("SELECT * FROM reports").await;
    assert!(!format!("{rows:?}").contains(&bo.id.to_string()), "{rows:?}");
    let lobby = posted(bo, *group, "/dungeon party", |m| m.has_button("Start")).await;

    let list = ann.ask(*group, "/admin reports").await.message();
    assert!(list.text.contains("Former player is reported. “… insults everyone”"), "{list:?}");
    ann.tap(&list, "Ban 1").await;
    let question = until(stage, &list, "the question", |m| m.has_button("Yes, ban")).await;
    super::bans::confirm_ban(ann, &question).await;
    until(stage, &lobby, "his new seat to go", |m| m.text.contains("Everyone has left")).await;
    assert!(bo.ask(*group, "/duel").await.text.contains("banned"));
}
scenario!(a_report_outlasts_forget_without_a_name_and_an_admin_can_ban_from_it);

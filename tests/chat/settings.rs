//! What each kind of setting does to the matches of its server.

use serde_json::Value;

use super::tavern::*;
use crate::support::user::Answer;
use crate::support::{Chat, Message, Platform, Stage, User, scenario};

/// Taps a menu's button, and waits for the card that takes its place.
pub async fn press(stage: &Stage, user: &User, card: &Message, label: &str) -> Message {
    user.begin_tap(card, label);
    until(stage, card, label, |now| now.text != card.text).await
}

/// Types a command and waits for its reply, which an edit of some board may come before.
pub async fn ask(user: &User, chat: Chat, command: &str) -> Answer {
    user.begin_send(chat, command).words().await
}

/// Starts a match alone, and returns the config that it stored.
pub async fn started(stage: &Stage, user: &User, chat: Chat, command: &str) -> Value {
    let sql = "SELECT input, content FROM inputs WHERE number = 0";
    let before = stage.with_contents(sql).await;
    // Or Telegram would have the bot ask for this, in the middle of what comes next.
    ask(user, user.direct(), "/language").await;
    posted(user, chat, command, |message| {
        !message.pictures.is_empty() && message.has_button("Rules")
    })
    .await;
    all_delivered(stage).await;
    let mut start =
        stage.with_contents(sql).await.into_iter().find(|it| !before.contains(it)).unwrap();
    start["start"]["config"].take()
}

const RULES: [(&str, &str); 20] = [
    ("map", "quarry"),
    ("killer_speed", "120"),
    ("terror_radius", "48"),
    ("attack_cooldown", "1.5"),
    ("carry_speed", "80"),
    ("wiggle_duration", "10"),
    ("sprint_duration", "4"),
    ("sprint_cooldown", "7"),
    ("heal_self_time", "12"),
    ("heal_other_time", "8"),
    ("required_generators", "3"),
    ("total_generators", "4"),
    ("repair_time", "60"),
    ("gen_coop_multiplier", "2"),
    ("regression_rate", "0.5"),
    ("stage1_duration", "30"),
    ("stage2_duration", "40"),
    ("max_hook_count", "2"),
    ("collapse_duration", "60"),
    ("hatch_rule", "by_generators"),
];

async fn every_trial_setting_outlasts_a_restart_and_holds_on_its_server_only(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let refusal = async |line: &str| ask(ann, *group, &format!("/admin {line}")).await.text;
    assert!(refusal("set dbd.required_generators 8").await.contains("total_generators (7)"));
    assert!(refusal("set dbd.total_generators 12").await.contains("Too few generator sites"));
    assert!(refusal("set dbd.max_players 4").await.contains("min_players (5)"));
    for (key, value) in RULES {
        tavern.set(&format!("dbd.{key} {value}")).await;
    }
    tavern.set("dbd.min_players 2").await;
    tavern.set("dbd.max_players 3").await;
    assert!(refusal("reset dbd.required_generators").await.contains("total_generators (4)"));

    let mut card = ask(ann, *group, "/admin").await.message();
    for label in
        ["DbD trial", "Lobby", "Countdown", "Set to 35", "‹ Lobby", "Countdown", "Set to 30"]
    {
        card = press(stage, ann, &card, label).await;
    }
    assert!(card.text.contains("\ndbd.countdown_seconds = 30"), "{card:?}");
    stage.restart().await;

    let other = stage.group("Other");
    stage.add_bot(other, ann);
    let (here, there) =
        (started(stage, ann, *group, "/dbd ai").await, started(stage, ann, other, "/dbd ai").await);
    for (key, value) in RULES {
        assert_eq!(here[key].to_string().trim_matches('"'), value);
        assert_ne!(here[key], there[key], "{key}");
    }
    assert_eq!(stage.count_matches(|it| it["custom"] == true).await, 1);

    let usual = posted(ann, other, "/dbd", |m| m.has_button("Start")).await;
    bo.tap(&usual, "Join").await;
    let usual = until(stage, &usual, "Bo's seat", |m| m.text.contains("2 of 5")).await;
    assert!(!usual.text.contains("starts by itself"), "{usual:?}");
    let lobby = posted(ann, *group, "/dbd", |m| m.text.contains("1 of 3")).await;
    bo.tap(&lobby, "Join").await;
    until(stage, &lobby, "the countdown", |m| m.text.contains("starts by itself")).await;
    stage.user("Cy").tap(&lobby, "Join").await;
    assert!(stage.user("Di").tap(&lobby, "Join").await.text.contains("Every seat is taken"));
    all_delivered(stage).await;
    pass(stage, 31).await;
    until(stage, &lobby, "the trial", |m| !m.pictures.is_empty()).await;
    assert_eq!(
        stage
            .json("SELECT input FROM inputs")
            .await
            .iter()
            .filter(|it| it["start"]["seats"] == 5)
            .count(),
        3
    );
    assert_eq!(stage.number("SELECT COUNT(*) FROM admin_actions").await, 24);
}
scenario!(every_trial_setting_outlasts_a_restart_and_holds_on_its_server_only);

async fn a_game_that_is_off_and_a_channel_that_is_not_listed_are_refused(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let board = tavern.solo().await;
    ann.tap(&ask(ann, *group, "/leave").await.message(), "Leave").await;
    let result = until(stage, &board, "the result", is_result).await;
    tavern.set("pace slow").await;
    let lobby = tavern.lobby().await;
    assert!(lobby.text.contains("a day for each turn with several"), "{lobby:?}");
    let code = lobby.text.split_whitespace().last().unwrap();

    tavern.set("duel.enabled off").await;
    for answer in [
        ask(bo, *group, "/duel ai").await,
        bo.tap(&lobby, "Join").await,
        ask(bo, bo.direct(), &format!("/join {code}")).await,
        ann.tap(&lobby, "Start").await,
        ann.tap(&result, "Rematch").await,
    ] {
        assert!(answer.text.contains("turned off “Rune duel”"), "{answer:?}");
    }
    let menu = ask(bo, *group, "/play").await.message();
    assert!(!menu.has_button("Rune duel") && menu.has_button("DbD trial"), "{menu:?}");
    ask(bo, bo.direct(), "/language").await;
    bo.tap(&ask(bo, *group, "/join").await.message(), "Quick start").await;
    eventually("a trial instead", async || stage.count_matches(|it| it["game"] == "dbd").await > 0)
        .await;

    all_delivered(stage).await;
    ask(ann, *group, "/admin reset duel.enabled").await;
    bo.tap(&lobby, "Join").await;
    ann.tap(&lobby, "Start").await;
    turn_when(stage, |turn| turn["limit"] == 86_400_000).await;

    all_delivered(stage).await;
    let topic = stage.topic(*group, "Games");
    ask(ann, topic, "/admin set channels here").await;
    assert!(ask(bo, topic, "/play").await.message().has_button("Rune duel"));
    if stage.platform() == Platform::Discord {
        assert!(ask(bo, *group, "/play").await.message().has_button("Rune duel"), "its channel");
        ask(ann, *group, "/admin set channels <#42>").await;
    }
    let there = topic.topic.unwrap_or(42);
    for answer in [ask(bo, *group, "/dungeon").await, ann.tap(&result, "Rematch").await] {
        assert!(
            answer.text.contains("not played here") && answer.text.ends_with(&format!("/{there}")),
            "{answer:?}"
        );
    }
    let card = ask(ann, *group, "/admin get channels").await.message();
    press(stage, ann, &card, "Here too").await;
    assert!(ask(bo, *group, "/play").await.message().has_button("Rune duel"));
}
scenario!(a_game_that_is_off_and_a_channel_that_is_not_listed_are_refused);

async fn every_setting_is_reached_by_buttons(stage: &mut Stage) {
    let Tavern { group, ann, .. } = &Tavern::open(stage).await;
    let mut card = ask(ann, *group, "/admin").await.message();
    let (mut seen, mut next) = (vec!["r:admin".to_owned()], 1);
    loop {
        for button in card.buttons() {
            let only_shows = button.data.starts_with("r:admin") && !button.data.contains("set ");
            seen.extend((only_shows && !seen.contains(&button.data)).then(|| button.data.clone()));
        }
        let Some(data) = seen.get(next) else { break };
        ann.tap_data(&card, data).await;
        (card, next) = (until(stage, &card, data, |now| now.text != card.text).await, next + 1);
    }
    let docs = include_str!("../../docs/admin.md").split("| Key |").nth(1).unwrap();
    for row in docs.lines().skip(2).take_while(|row| !row.is_empty()) {
        let key = row.split('`').nth(1).unwrap();
        assert!(seen.contains(&format!("r:admin get {key}")), "{key}");
    }
}
scenario!(every_setting_is_reached_by_buttons, once);

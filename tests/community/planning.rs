//! Planning a night, changing it, and what becomes of one that goes wrong.

use super::calendar::{later_weekday, nights_start_in};
use super::evening::*;
use crate::chat::tavern::*;
use crate::support::{Message, Platform, Stage, scenario};

async fn plan(tavern: &Tavern, words: &str) -> Message {
    let after = tavern.ann.messages(tavern.group).last().unwrap().id;
    tavern.ann.begin_send(tavern.group, &format!("/nightadmin {words}"));
    card_in(&tavern.ann, tavern.group, after).await
}

async fn guests(stage: &Stage, card: &Message) -> [Guest; 2] {
    let guests =
        [Guest::new(stage, card.chat, "Cy").await, Guest::new(stage, card.chat, "Di").await];
    for guest in &guests {
        guest.join(card).await;
    }
    guests
}

async fn a_night_is_planned_by_buttons_and_unclear_times_are_asked_about(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    let ask = async |line: &str| ann.ask(*group, &format!("/nightadmin {line}")).await.text;
    assert!(bo.ask(*group, "/nightadmin plan duel in 2h").await.text.contains("Only an admin"));
    assert!(ask("plan duel someday").await.contains("“someday”"));
    if stage.platform() == Platform::Telegram {
        assert!(ask("end").await.contains(" cancel"));
        assert!(!ask("plan chess").await.contains(" cancel"));
    }
    assert!(ask("plan duel tomorrow 8").await.contains("morning or the evening"));
    assert!(ask("plan duel 2020-01-01 20:00").await.contains("has passed"));
    assert!(ask("plan duel in 61 days").await.contains("at most 60 days"));
    assert!(ask("plan duel 2099-01-01 8").await.contains("at most 60 days"));
    assert!(ask("plan raid knockout in 2h").await.contains("one against one"));
    assert_eq!(stage.number("SELECT COUNT(*) FROM nights").await, 0);

    let none = ann.ask(*group, "/night").await.message();
    ann.begin_tap(&none, "Plan a night");
    let games = ann.sees_text(*group, "Which game?").await;
    ann.tap(&games, "Mix").await;
    let (day, in_russian) = later_weekday();
    let times = ann.sees_button(*group, "Weekly from").await;
    ann.tap(&times, &format!("Weekly from {day}")).await;
    let card = card_in(bo, *group, 0).await;
    assert!(card.text.contains("Mix of games") && card.text.contains("every week"), "{card:?}");

    ask("title *Big* <b>night @everyone").await;
    let named = until(stage, &card, "the title", |m| m.text.contains("*Big* <b>night @")).await;
    assert!(named.mentions.is_empty());
    assert!(ask(&format!("title {}", "x".repeat(41))).await.contains("1 to 40"));
    assert!(bo.begin_tap(&card, "Manage").words().await.text.contains("Only an admin"));

    let moved = plan(&tavern, &format!("move {in_russian} 20.15")).await;
    assert!(moved.text.contains(day) && moved.text.contains("20:15 (UTC)"), "{moved:?}");
    let question = ann.ask(*group, "/nightadmin cancel").await.message();
    ann.tap(&question, "Only this week's").await;
    until(stage, &moved, "the end", |m| m.text.contains("called off")).await;
    assert!(card_in(bo, *group, moved.id).await.text.contains("20:15"));
}
scenario!(a_night_is_planned_by_buttons_and_unclear_times_are_asked_about);

async fn a_server_has_5_nights_and_may_let_everyone_plan_their_own(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, ann, bo, .. } = &tavern;
    tavern.set("nights everyone").await;
    bo.begin_send(*group, "/nightadmin plan duel in 1h");
    let first = card_in(bo, *group, 0).await;
    assert!(bo.ask(*group, "/nightadmin title Bo's").await.text.contains("Done"));
    assert!(
        stage.user("Cy").ask(*group, "/nightadmin cancel").await.text.contains("Only an admin")
    );
    assert!(ann.ask(*group, "/nightadmin plan duel in 1h").await.text.contains("planned already"));
    for hours in 2..=4 {
        plan(&tavern, &format!("plan duel in {hours}h")).await;
    }
    let last = plan(&tavern, "plan duel in 5h").await;
    let hint = ann.begin_tap(&last, "Manage").words().await.text;
    let command = &hint[hint.find("/nightadmin").unwrap()..hint.find(" with up to").unwrap()];
    ann.ask(*group, &format!("{command} Late one")).await;
    until(stage, &last, "the last night's title", |m| m.text.contains("Late one")).await;
    let di = Guest::new(stage, *group, "Di").await;
    di.join(&first).await;
    posted(&di.user, *group, "/night sitout", |m| m.text.contains("has not begun")).await;
    assert!(ann.ask(*group, "/nightadmin plan duel in 6h").await.text.contains("has 5 nights"));
}
scenario!(a_server_has_5_nights_and_may_let_everyone_plan_their_own, once);

async fn a_night_that_was_due_in_an_outage_starts_late_or_is_called_off(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let Tavern { group, bo, .. } = &tavern;
    let card = plan(&tavern, &format!("plan duel every {} 20:00", later_weekday().0)).await;
    guests(stage, &card).await;
    let down_until = async |stage: &mut Stage, minutes_past: i64| {
        all_delivered(stage).await;
        stage.kill().await;
        nights_start_in(stage, -60 * minutes_past).await;
        stage.start().await;
    };
    down_until(stage, 59).await;
    let mut reminder = bo.sees_button(*group, "Check in").await;
    reminder.pings.sort();
    assert!(
        reminder.text.contains("starts late") && reminder.pings == ["Cy", "Di"],
        "{reminder:?}"
    );

    down_until(stage, 61).await;
    let off = |m: &Message| m.id > reminder.id && m.text.contains("too late now");
    let apology = bo.sees(*group, "the apology", off).await;
    assert_eq!(apology.pings.len(), 2);
    card_in(bo, *group, apology.id).await;
}
scenario!(a_night_that_was_due_in_an_outage_starts_late_or_is_called_off);

async fn silence_forfeits_and_the_ai_fills_a_table_after_a_minute(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let card = plan(&tavern, "now duel").await;
    let start = async || tavern.ann.tap(&card, "Start").await.text;
    assert!(tavern.ann.begin_tap(&card, "Start").words().await.text.contains("two players"));
    let guests = guests(stage, &card).await;
    guests[0].is_told("If you wait for a minute, the AI fills yours").await;
    start().await;
    seated(stage, &guests, 2).await;
    let is_over = async || play(stage).await["tables"].as_array().is_some_and(Vec::is_empty);
    while !is_over().await {
        all_delivered(stage).await;
        if !guests[0].move_if_asked().await {
            pass(stage, 30).await;
        }
    }
    let play = play(stage).await;
    assert_eq!([0, 1].map(|number| play["entrants"][number]["points"].clone()), [2, 0]);
    let loser = guests[1].is_told("You missed your turns").await;
    assert!(!loser.text.contains("You are No."), "0 points give no place: {loser:?}");
    assert!(guests[0].is_told("No. 1 of 2").await.text.contains("the AI fills yours"));

    pass(stage, 90).await;
    let with_ai = seated(stage, &guests, 1).await;
    assert_eq!(with_ai[0].guests[0].name, "Cy");

    let question = tavern.ann.ask(tavern.group, "/nightadmin cancel").await.message();
    assert!(question.text.contains("Matches under way stop with no result"), "{question:?}");
    tavern.ann.tap(&question, "End it now").await;
    stage_is(stage, "finished").await;
    let podium = tavern.bo.sees_button(tavern.group, "Season").await;
    assert!(podium.text.contains("Cy wins the night"));
}
scenario!(silence_forfeits_and_the_ai_fills_a_table_after_a_minute);

async fn one_missed_turn_costs_nothing_if_the_opponent_then_resigns(stage: &mut Stage) {
    let tavern = Tavern::open(stage).await;
    let card = plan(&tavern, "now duel").await;
    let guests = guests(stage, &card).await;
    tavern.ann.tap(&card, "Start").await;
    seated(stage, &guests, 2).await;
    let has_missed = async || stage.count_matches(|it| has_seat(it, "missed", 1)).await == 1;
    while !has_missed().await {
        all_delivered(stage).await;
        if !guests[0].move_if_asked().await {
            pass(stage, 30).await;
        }
    }
    guests[0].resign().await;
    guests[1].is_told("whoever left it has lost the table").await;
    guests[1].is_told("+2 at that table").await;
    assert_eq!(play(stage).await["entrants"][1]["attendance"], "present");
}
scenario!(one_missed_turn_costs_nothing_if_the_opponent_then_resigns, once);

//! Whole game nights across a paired server and group, with the platforms' flood limits on.

use std::collections::BTreeSet;

use futures::future::join_all;

use super::calendar::{later_weekday, nights_start_in};
use super::evening::*;
use crate::chat::bans::ban;
use crate::chat::tavern::*;
use crate::chat::two_platforms::Shores;
use crate::support::{Engine, Message, Stage};

/// A planned night, and guests who come from the server and the group by turns.
struct Evening {
    shores: Shores,
    cards: [Message; 2],
    guests: Vec<Guest>,
}

impl Evening {
    async fn plan(stage: &Stage, words: &str, count: usize) -> Self {
        let shores = paired(stage).await;
        let (Tavern { ann, group: channel, .. }, mut guests) = (&shores.tavern, Vec::new());
        ann.ask(*channel, "/admin set timezone Berlin").await;
        ann.begin_send(*channel, &format!("/nightadmin plan {words}"));
        let cards = [card_in(ann, *channel, 0).await, card_in(&shores.tia, shores.group, 0).await];
        for number in 0..count {
            let on = stage.stand_ins().nth(number % 2).unwrap();
            guests.push(Guest::new(on, cards[number % 2].chat, &format!("Guest{number:02}")).await);
        }
        Self { shores, cards, guests }
    }

    /// The newest message in each chat that fits.
    async fn shared(&self, what: &str, fits: impl Fn(&Message) -> bool) -> [Message; 2] {
        let Shores { tavern, uri, group, .. } = &self.shores;
        [tavern.bo.sees(tavern.group, what, &fits).await, uri.sees(*group, what, &fits).await]
    }

    async fn join(&self, on: &[Message; 2], numbers: impl IntoIterator<Item = usize>) {
        let joins = numbers.into_iter().map(|number| self.guests[number].join(&on[number % 2]));
        join_all(joins).await;
    }

    /// The first `joined` guests join, and the first `present` of those check in. Returns the
    /// standings.
    async fn begin(&self, stage: &Stage, joined: usize, present: usize) -> [Message; 2] {
        self.join(&self.cards, 0..joined).await;
        self.shared("who is coming", |m| m.text.contains(&format!("Coming ({joined})"))).await;
        nights_start_in(stage, 15 * 60).await;
        let reminders = self.shared("the reminder", |m| m.has_button("Check in")).await;
        let pinged = BTreeSet::from_iter(reminders.iter().flat_map(|it| &it.pings));
        assert_eq!(pinged, self.guests[..joined].iter().map(|it| &it.name).collect());
        self.join(&reminders, 0..present).await;
        self.guests[0].is_told("You are checked in").await;
        nights_start_in(stage, 0).await;
        self.shared("the standings", |m| m.has_button("Watch")).await
    }

    /// Waits for the podiums, and checks what the evening has cost the chats.
    async fn end(&self, stage: &Stage) -> [Message; 2] {
        let podiums = self.shared("the podium", |m| m.has_button("Season")).await;
        all_delivered(stage).await;
        for (on, (podium, card)) in stage.stand_ins().zip(podiums.iter().zip(&self.cards)) {
            assert!(podium.picture().size().is_some());
            let refused = Vec::from_iter(on.calls().into_iter().filter(|call| call.status == 429));
            assert!(refused.is_empty(), "{refused:?}");
            let sent = on.public_messages(card.chat).into_iter().filter(|it| it.id > card.id);
            let sent: Vec<_> = sent.collect();
            assert!(sent.len() <= 6, "{sent:#?}");
        }
        podiums
    }
}

async fn arena(stage: &mut Stage) {
    let (day, _) = later_weekday();
    let evening = Evening::plan(stage, &format!("duel every {day} 20:00"), 24).await;
    let (guests, Tavern { ann, group, .. }) = (&evening.guests, &evening.shores.tavern);
    assert!(evening.cards.iter().all(|it| it.text.contains("20:00 (Berlin), and every week")));
    // Two of those who joined never check in, and two others come late.
    let standings = evening.begin(stage, 22, 20).await;
    let first = seated(stage, guests, 20).await;
    let is_absent = |guest: &&Guest| guest.name.as_str() >= "Guest20";
    assert!(first.iter().all(|it| it.guests.len() == 2 && !it.guests.iter().any(is_absent)));

    let (leaver, banned) = (&guests[19], &guests[18]);
    leaver.user.ask(leaver.private, "/night leave").await;
    leaver.user.sees_text(leaver.private, "You have left this night").await;
    play_round(stage, &first).await;
    ban(ann, *group, &banned.user).await;
    evening.join(&standings, [22, 23]).await;
    let refusal = banned.user.begin_tap(&standings[0], "Join").words().await;
    assert!(refusal.text.contains("banned"), "{refusal:?}");

    // Whoever was given the banned guest, or was left with the one they had just met, needs longer.
    let is_new = |table: &Table<'_>| first.iter().all(|it| it.record["id"] != table.record["id"]);
    eventually("new tables", async || tables(stage, guests).await.len() >= 8).await;
    let second = tables(stage, guests).await;
    let names = |table: &Table<'_>| Vec::from_iter(table.guests.iter().map(|it| it.name.clone()));
    assert!(second.iter().all(is_new));
    assert!(second.iter().all(|table| first.iter().all(|it| names(it) != names(table))));
    assert!(second.iter().all(|it| !names(it).contains(&leaver.name)));
    play_round(stage, &Vec::from_iter(second.into_iter().filter(|it| it.guests.len() == 2))).await;

    pass(stage, 71 * 60).await;
    let podiums = evening.end(stage).await;
    assert!(podiums.iter().all(|it| it.text.contains("Guest00")), "{podiums:?}");
    for (reader, podium) in [ann, &evening.shores.uri].into_iter().zip(&podiums) {
        let next = card_in(reader, podium.chat, podium.id).await;
        assert!(next.text.contains(day) && next.text.contains("20:00 (Berlin)"), "{next:?}");
    }
    let entrants = stage.json("SELECT play FROM nights WHERE NOT is_open").await.remove(0);
    let entrants = entrants["entrants"].as_array().unwrap();
    let count =
        |attendance: &str| entrants.iter().filter(|it| it["attendance"] == attendance).count();
    assert_eq!((entrants.len(), ["coming", "left", "removed"].map(count)), (24, [2, 1, 1]));
    assert!(entrants.iter().all(|it| it["attendance"] != "coming" || it["played"] == 0));
    guests[0].is_told("The night is over").await;
    let card = guests[0].user.ask(*group, "/stats").await.text;
    assert!(card.contains("Winner of a game night"), "{card}");
}

#[test]
fn a_weekly_arena_of_24_runs_from_its_card_to_next_weeks_postgres() {
    Stage::run_across_paced(Engine::Postgres, arena);
}

async fn knockout(stage: &mut Stage) {
    let evening = Evening::plan(stage, "duel knockout in 2h", 12).await;
    let (guests, standings) = (&evening.guests, evening.begin(stage, 11, 11).await);
    assert!(standings.iter().all(|it| it.picture().size().is_some()));
    let refusal = guests[11].user.begin_tap(&evening.cards[1], "Join").words().await;
    assert!(refusal.text.contains("takes nobody after its start"), "{refusal:?}");
    while play(stage).await["stage"] == "running" {
        play_round(stage, &tables(stage, guests).await).await;
        tokio::task::yield_now().await;
    }
    let podiums = evening.end(stage).await;
    assert!(podiums.iter().all(|it| it.text.contains("Guest00 wins the night")), "{podiums:?}");
    assert_eq!(stage.number("SELECT COUNT(*) FROM matches").await, 10);
    assert_eq!(stage.number("SELECT COUNT(*) FROM nights").await, 1);
}

#[test]
fn a_knockout_of_11_takes_10_matches() {
    Stage::run_across_paced(Engine::Sqlite, knockout);
}

async fn mix(stage: &mut Stage) {
    let evening = Evening::plan(stage, "mix tomorrow 7:30pm", 10).await;
    let guests = &evening.guests;
    let standings = evening.begin(stage, 10, 10).await;
    let mut played = Vec::new();
    let switch = stage.number("SELECT starts_at FROM nights").await / 1000 + 55 * 60 / 4;
    let switch = format!(":{:02}, then Zombie raid", switch / 60 % 60);
    until(stage, &standings[0], "the end of the first game", |it| it.text.contains(&switch)).await;
    for _ in 0..4 {
        eventually("tables of a new game", async || {
            let tables = tables(stage, guests).await;
            tables.len() >= 2 && tables.iter().all(|it| !played.contains(&it.record["game"]))
        })
        .await;
        let round = tables(stage, guests).await;
        played.push(round[0].record["game"].clone());
        for guest in round.iter().flat_map(|table| &table.guests) {
            guest.user.sees(guest.private, "their table", |m| m.has_button("Rules")).await;
        }
        if played.len() == 4 {
            play_round(stage, &round).await;
            break;
        }
        // They sit out while the clock is moved on to the next game, so that nobody misses a turn.
        join_all(guests.iter().map(|it| it.user.ask(it.user.direct(), "/night sitout"))).await;
        join_all(round.iter().flat_map(|table| &table.guests).map(|guest| guest.resign())).await;
        pass(stage, 14 * 60).await;
        evening.join(&standings, 0..10).await;
    }
    assert_eq!(played, ["dungeon", "raid", "dbd", "duel"]);
    pass(stage, 30 * 60).await;
    evening.end(stage).await;
}

#[test]
fn a_mix_goes_through_the_four_games() {
    Stage::run_across_paced(Engine::Sqlite, mix);
}

async fn partial_mix(stage: &mut Stage) {
    let evening = Evening::plan(stage, "mix tomorrow 7:30pm", 2).await;
    evening.shores.tia.ask(evening.shores.group, "/admin set raid.enabled off").await;
    evening.begin(stage, 2, 2).await;
    assert_eq!(play(stage).await["games"], serde_json::json!(["dungeon", "dbd", "duel"]));
}

#[test]
fn a_mix_leaves_out_a_game_that_the_paired_chat_has_turned_off() {
    Stage::run_across(Engine::Sqlite, partial_mix);
}

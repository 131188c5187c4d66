//! For any mix of leaving, removal, silence, `/forget` and a stop, cards show what was stored.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use turnstone_games::Rng;

use super::bans::{ban, forget};
use super::driver::*;
use super::saves::profile;
use super::tavern::*;
use crate::support::{Stage, User, scenario};

#[derive(Clone, Copy, Debug)]
enum Event {
    Leave,
    Ban,
    Silence,
    Forget,
    Stop,
}

const EVENTS: [Event; 5] = [Event::Leave, Event::Ban, Event::Silence, Event::Forget, Event::Stop];

/// One match for each event, so that each comes first once. `CASES=50` plays more.
async fn check_game(stage: &mut Stage, game: &str, command: &str) {
    let cases = std::env::var("CASES").map_or(EVENTS.len(), |cases| cases.parse().unwrap());
    for case in 0..cases {
        let rng = &mut Rng::seed_from_u64(case as u64);
        let names = ["Ann", "Bo", "Cy"].map(|name| format!("{name}{case}"));
        let (admin, group) = (stage.user(&format!("Mod{case}")).admin(), stage.group("Inn"));
        stage.add_bot(group, &admin);
        let [ann, bo, cy] = readers(stage, group, names.each_ref().map(String::as_str)).await;
        let driver = Driver::start(stage, group, command, &[&ann, &bo, &cy], &["Slow"]).await;
        shorten(stage, &driver, game).await;

        let mut events = vec![EVENTS[case % EVENTS.len()]];
        events.extend((0..rng.random_range(0..3)).map(|_| *EVENTS.choose(rng).unwrap()));
        println!("{game} case {case}: {events:?}");
        let (mut present, mut silent) = (vec![&ann, &bo, &cy], Vec::new());
        for event in events {
            let answers = rng.random_range(0..8);
            play(stage, &driver, &silent, answers).await;
            if !driver.is_running(stage).await {
                break;
            }
            let player = present.swap_remove(rng.random_range(0..present.len()));
            match event {
                Event::Leave => _ = driver.leave(stage, player).await,
                Event::Ban => ban(&admin, group, player).await,
                Event::Silence => silent.push(player.id),
                Event::Forget => forget(stage, player).await,
                Event::Stop => _ = driver.stop(stage, &admin).await,
            }
        }
        play(stage, &driver, &silent, usize::MAX).await;
        if driver.is_running(stage).await {
            driver.stop(stage, &admin).await;
        }
        check_cards(stage, &driver, game, &names).await;
    }
}

/// Weakens everyone, so that the match is over in a few turns.
async fn shorten(stage: &Stage, driver: &Driver, game: &str) {
    fn each(list: &mut Value, change: impl FnMut(&mut Value)) {
        list.as_array_mut().unwrap().iter_mut().for_each(change);
    }
    let weaken = |state: &mut Value| match game {
        "duel" => each(&mut state["position"]["mages"], |it| it["health"] = json!(12)),
        "dbd" => each(&mut state["survivors"], |it| it["hook_stage"] = json!(2)),
        "raid" => {
            state["lives"] = json!(0);
            each(&mut state["players"], |it| {
                (it["health"], it["max_health"]) = (json!(5), json!(5))
            });
        }
        _ => each(&mut state["players"], |it| it["body"]["health"] = json!(40)),
    };
    driver.edit(stage, if game == "duel" { "state" } else { "world" }, weaken).await;
}

/// Those who are not silent answer, and a turn that only the silent owe runs out.
async fn play(stage: &mut Stage, driver: &Driver, silent: &[i64], answers: usize) {
    for _ in 0..answers {
        let awaited = driver.awaited(stage).await;
        match awaited.iter().find(|player| !silent.contains(&player.id)) {
            Some(player) => driver.answer(player).await,
            None if awaited.is_empty() => break,
            None => driver.time_out(stage).await,
        }
    }
    idle(stage).await;
}

async fn check_cards(stage: &Stage, driver: &Driver, game: &str, names: &[String]) {
    let mut cards = vec![driver.card(stage).await];
    for player in &driver.players {
        if driver.seat(stage, player).await.is_some() {
            let own = driver.view(player);
            assert!(is_result(&own), "everyone gets a card: {own:?}");
            cards.push(own.text);
        }
    }
    for card in &cards {
        for (player, name) in driver.players.iter().zip(names) {
            match driver.seat(stage, player).await {
                Some(_) => check_player(stage, card, game, player, name).await,
                None => assert!(!card.contains(name), "{name} was forgotten: {card}"),
            }
        }
    }
}

/// The number that follows `mark`, or 0 if the line has no such mark.
fn number_after(line: &str, mark: &str) -> i64 {
    let Some((_, rest)) = line.split_once(mark) else { return 0 };
    rest.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

fn number_before(line: &str, mark: &str) -> i64 {
    let Some((start, _)) = line.split_once(mark) else { return 0 };
    start.rsplit(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap()
}

/// The player is new, so all that is stored about them comes from this match.
async fn check_player(stage: &Stage, card: &str, game: &str, player: &User, name: &str) {
    let (results, profile) = (results_of(stage, player).await, profile(stage, name, game).await);
    let (outcome, best, tally) = results.first().cloned().unwrap_or_default();
    let held = |path: &str| profile.pointer(path).and_then(Value::as_i64).unwrap_or(0);
    let context = format!("{name} has {results:?} and {profile}, and the card says:\n{card}");
    let (own, others): (Vec<_>, Vec<_>) = card
        .lines()
        .filter(|line| line.contains(name))
        .partition(|line| line.contains(" out of ") || line.contains(": not counted"));
    let [line] = own[..] else { panic!("no one line of results: {context}") };

    let (verdict, record) = match outcome.as_str() {
        "won" => ("victory", Some("1 win out of 1")),
        "lost" => ("defeat", Some("0 wins out of 1")),
        "drew" => ("draw", Some("0 wins out of 1")),
        _ => ("not counted", None),
    };
    assert!(line.starts_with(&format!("{name}: {verdict}")), "{context}");
    assert_eq!(line.split_once(" · so far ").map(|(_, record)| record), record, "{context}");
    let (shown, paid) = match game {
        "duel" => (
            [number_before(line, " XP"), number_after(line, "+🪙")],
            [held("/career/experience"), held("/career/gold")],
        ),
        "dbd" => ([number_after(line, "+🩸"); 2], [held("/bloodpoints"), held("/earned")]),
        "raid" => (
            [number_after(line, "+💰"), number_after(line, "+💎")],
            [held("/career/money"), held("/career/crystals")],
        ),
        _ => Default::default(),
    };
    assert_eq!(shown, paid, "{context}");

    if game == "duel" {
        let is_hailed = card.lines().next().unwrap().contains(name);
        return assert_eq!(is_hailed, outcome == "won", "{context}");
    }
    // The game's own table names the player only for what they did themselves.
    let mark = match game {
        "dbd" => "bloodpoints ",
        "raid" => " damage taken",
        _ => ": level ",
    };
    match others.iter().find(|row| row.starts_with(name) && row.contains(mark)) {
        Some(row) if game == "dbd" => {
            assert_eq!([number_after(row, mark); 2], [best, paid[0]], "{context}");
        }
        Some(row) => {
            assert_eq!(number_before(row, " kill"), tally, "{context}");
            assert_eq!(number_before(row, " money"), paid[0], "{context}");
        }
        None => assert_eq!(number_after(line, "kills: "), tally, "{context}"),
    }
}

async fn a_duels_cards_show_what_was_stored(stage: &mut Stage) {
    check_game(stage, "duel", "/duel teams").await;
}
scenario!(a_duels_cards_show_what_was_stored, once);

async fn a_trials_cards_show_what_was_stored(stage: &mut Stage) {
    check_game(stage, "dbd", "/dbd").await;
}
scenario!(a_trials_cards_show_what_was_stored, once);

async fn a_raids_cards_show_what_was_stored(stage: &mut Stage) {
    check_game(stage, "raid", "/raid").await;
}
scenario!(a_raids_cards_show_what_was_stored, once);

async fn a_dungeons_cards_show_what_was_stored(stage: &mut Stage) {
    check_game(stage, "dungeon", "/dungeon party").await;
}
scenario!(a_dungeons_cards_show_what_was_stored, once);

use turnstone_games::dbd::{Call, Health, Heartbeat, Job, Order, Signal};

use super::*;
use crate::Lang;
use crate::dbd::{perk_name, question, story};

fn told(view: &View) -> String {
    story(view, &short_names(), Lang::En).join(" ")
}

#[test]
fn a_fall_and_a_hooking_are_told_whatever_follows() {
    use Event::*;
    let fall = [Injured(ANN), Downed(ANN), PickedUp(ANN), Hooked { survivor: ANN, stage: 1 }];
    let rescue = [Unhooked(ANN), Rescued { by: BOB, survivor: ANN }];
    assert_eq!(
        told(&after(ANN, fall.into_iter().chain(rescue))),
        "The blow throws you to the ground. The killer hangs you on a hook. Bob pulls you off the hook."
    );
    assert_eq!(told(&after(BOB, fall)), "Ann goes down. A scream: Ann is on a hook.");
    assert_eq!(
        told(&after(KILLER, [Downed(ANN), PickedUp(ANN)])),
        "Your blow fells Ann. You heave Ann onto your shoulder."
    );
}

#[test]
fn a_perk_that_fires_says_what_it_did() {
    let fired = |perk| after(KILLER, [Event::PerkFired(perk)]);
    assert_eq!(told(&fired(Perk::NoWayOut)), "No Way Out blocks the gates for a while.");
    let of_survivors = [Perk::DeadHard, Perk::BorrowedTime, Perk::SpineChill, Perk::Adrenaline];
    for perk in Perk::KILLER.into_iter().chain(of_survivors) {
        for (lang, bare) in [(Lang::En, "takes effect"), (Lang::Ru, "Срабатывает")] {
            let line = story(&fired(perk), &[], lang).concat();
            assert!(line.contains(&perk_name(perk, lang)) && !line.contains(bare), "{line}");
        }
    }
}

#[test]
fn a_russian_exchange_reads_as_a_sentence() {
    assert_eq!(
        story(&after(KILLER, [Event::Exchanged(EXCHANGE)]), &[], Lang::Ru),
        [
            "У вас «Выпад», у жертвы — «Прыжок». Жертва вас перехитрила.",
            "📏 8 м, +12 догадка, +6 петля, +3 прыжок, −12 темп, −1 жажда крови = 16 м"
        ]
    );
}

#[test]
fn the_public_hears_older_news_as_old() {
    let events = [
        (1, Event::Escaped(Seat(4))),
        (6, Event::Injured(ANN)),
        (7, Event::Hooked { survivor: ANN, stage: 1 }),
        (9, Event::Injured(BOB)),
    ];
    let events = events.map(|(round, event)| Noticed { round, event }).to_vec();
    let board = |round| View { seat: None, you: None, round, events: events.clone(), ..calm(ANN) };
    assert_eq!(told(&board(10)), "Bob takes a hit. Earlier: Ann was hooked.");
    assert_eq!(told(&board(11)), "Nothing new is known. Earlier: Ann was hooked.");
    assert_eq!(told(&board(13)), "Nothing new is known.");
}

#[test]
fn the_result_tells_each_survivor_their_own_fate() {
    for view in VIEWS.iter().filter(|view| view.result.is_some()) {
        let lines = story(view, &short_names(), Lang::En);
        assert!(lines.len() > 1 && !lines.concat().contains(" win"), "{lines:?}");
        let Some(seat) = view.seat.filter(|&seat| seat != KILLER) else { continue };
        assert!(lines[0].contains("You "), "{lines:?}");
        assert_eq!(lines[0].ends_with("You escape!"), view.card(seat).health == Health::Escaped);
    }
}

#[test]
fn signals_are_put_in_words_even_in_the_briefing() {
    for round in [1, 2] {
        let mut view = View { round, ..calm(ANN) };
        let zone = ZoneId(0);
        rename(&mut view, zone, "mill");
        survivor(&mut view).signals = [(BOB, Signal::KillerHere), (ANN, Signal::Come)]
            .map(|(from, signal)| Call { from, signal, zone, round })
            .to_vec();
        let lines = story(&view, &short_names(), Lang::En);
        assert!(lines.len() <= 3);
        assert_eq!(
            lines.last().unwrap(),
            "📣 You told the team: “Come to me”. 📣 Bob at the Mill: “Killer here”."
        );
    }
}

#[test]
fn a_survivor_is_told_why_work_stands_still_beside_the_killer() {
    let mut view = calm(ANN);
    let zone = you(&mut view).zone;
    you(&mut view).job = Some(Job { order: Order::Repair(zone), zone, progress: Some(0) });
    for (heartbeat, is_told) in [(Heartbeat::Near, false), (Heartbeat::Here, true)] {
        survivor(&mut view).heartbeat = Some(heartbeat);
        let lines = question(&view, &short_names(), Lang::En);
        assert_eq!(lines.contains(&"You cannot work with the killer here.".into()), is_told);
    }
}

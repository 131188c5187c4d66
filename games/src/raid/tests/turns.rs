//! Who is asked, and when.

use std::time::Duration;

use super::*;
use crate::{Prompt, Status};

const HOLD: Action = Action::Order(Order::Hold);

fn prompt(raid: &Raid) -> Prompt {
    let Status::Waiting(prompt) = raid.status() else { panic!("the raid is over") };
    prompt
}

fn answer(raid: &mut Raid, seat: Seat) {
    raid.act(seat, &Raid::passive(&raid.view(Viewer::Seat(seat)), &raid.legal(seat))).unwrap();
}

#[test]
fn the_intro_goes_with_the_choice_of_a_weapon() {
    let mut raid = start(1, 1, &[]);
    assert!(raid.board().intro);
    raid.act(ANN, &"pick.bat".parse().unwrap()).unwrap();
    assert!(!raid.board().intro);
    assert_eq!((raid.world[ANN].weapon, raid.legal(ANN)[0]), (id("bat"), HOLD));
}

#[test]
fn quiet_waves_pass_in_one_update_up_to_a_choice_of_three_upgrades() {
    let mut raid = start(1, 1, &[("locations.0.zombies.1.from", "9")]);
    answer(&mut raid, ANN);
    raid.act(ANN, &HOLD).unwrap();
    let view = raid.view(Viewer::Seat(ANN));
    assert_eq!((view.wave, view.recap.waves, view.recap.rounds), (4, 3, view.round - 1));
    assert!(view.kills > 0 && view.own.unwrap().kills == view.kills);
    assert!(matches!(&view.players[0].offers[..], [Offer::Upgrades(three)] if three.len() == 3));
}

#[test]
fn all_answer_one_prompt_within_30_seconds() {
    let mut raid = start(2, 1, &[]);
    let first = prompt(&raid);
    answer(&mut raid, ANN);
    let last = prompt(&raid);
    assert_eq!((last.id, last.turn, last.seats), (first.id, first.turn, vec![BOB]));
    assert_eq!(last.limit, Duration::from_secs(30));
}

#[test]
fn low_health_stops_holding_once_and_only_for_its_owner() {
    let mut raid = scene(2);
    raid.put_bystander();
    raid.world[BOB].health = 35;
    raid.play(1);
    assert_eq!(raid.world[BOB].alerts, [Alert::LowHealth]);
    assert_eq!(raid.world[ANN].alerts, []);
    raid.play(1);
    assert_eq!(raid.world[BOB].alerts, []);
}

#[test]
fn a_kind_is_new_only_once() {
    let mut raid = scene(1);
    raid.put(9, "riot", "emergency");
    assert_eq!(raid.world[ANN].alerts, [Alert::NewKind(id("riot"))]);
    raid.play(1);
    raid.put(1, "riot", "emergency");
    assert_eq!(raid.world[ANN].alerts, []);
}

#[test]
fn one_who_is_not_asked_may_still_change_their_order() {
    let mut raid = scene(2);
    raid.world[ANN].asked = false;
    let before = prompt(&raid);
    raid.act(ANN, &"guard.1".parse().unwrap()).unwrap();
    assert_eq!((prompt(&raid), raid.world[ANN].order), (before, Order::Guard(BOB)));
}

#[test]
fn the_fullest_menu_has_20_choices_and_every_kind() {
    let mut raid = start(6, 1, &[("party", "[{ crystals = 99 }]")]);
    while raid.world.stage < 2 {
        raid.skip_wave();
    }
    raid.world.phase = Phase::Orders;
    for kind in ["walker", "rat", "riot", "puker", "hound"] {
        raid.put(1, kind, "lobby");
    }
    (raid.world[ANN].health, raid.world[BOB].health) = (50, 0);
    raid.world.ground[id("wards")].muck = 1;
    Item::ALL.into_iter().for_each(|item| raid.world[ANN].give(item, 1));
    let own = raid.view(Viewer::Seat(ANN)).own.unwrap();
    assert_eq!(own.choices.len(), 20);
    assert!(own.choices.contains(&Action::Order(Order::Attack(own.best_target.unwrap()))));
    for verb in ["move", "use.mop", "guard", "loot", "pry", "press", "clean", "revive", "addlife"] {
        assert!(own.choices.iter().any(|choice| choice.to_string().starts_with(verb)), "{verb}");
    }
}

#[test]
fn where_lurkers_wait_shows_in_no_view() {
    let views = ["reception", "emergency"].map(|sector| {
        let mut raid = scene(1);
        raid.put_bystander();
        raid.put(3, "crawler", sector);
        raid.play(2);
        raid.view(Viewer::Seat(ANN))
    });
    assert!(views[0] == views[1]);
}

#[test]
fn nobody_can_run_from_a_wave_for_ever() {
    let mut raid = scene(1);
    raid.world.ground.link(&[[id("emergency"), id("lobby")]]);
    raid.world.lives = 0;
    raid.put(1, "walker", "emergency");
    for step in ["move.reception", "move.emergency", "move.lobby"].iter().cycle().take(60) {
        if raid.board().verdict.is_none() {
            raid.order(ANN, step);
            raid.play(1);
        }
    }
    assert_eq!(raid.board().verdict, Some(Verdict::Defeated));
}

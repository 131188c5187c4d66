//! Who is asked, and when.

use std::time::Duration;

use super::*;
use crate::{Prompt, Status};

fn prompt(raid: &Raid) -> Prompt {
    let Status::Waiting(prompt) = raid.status() else { panic!("the raid is over") };
    prompt
}

fn answer(raid: &mut Raid, seat: Seat) {
    raid.act(seat, &Raid::passive(&raid.view(Viewer::Seat(seat)), &raid.legal(seat))).unwrap();
}

#[test]
fn a_raid_opens_with_a_role_a_weapon_and_two_tasks() {
    let mut raid = at_the_intro(1, 1, &[]);
    assert!(raid.board().intro && raid.legal(ANN).len() == 4);
    raid.tap(ANN, "pick.guard");
    assert!(!raid.board().intro);
    raid.tap(ANN, "pick.bat");
    let ann = &raid.world[ANN];
    assert_eq!((ann.role, ann.weapon, ann.time), (Some(id("guard")), id("bat"), 2));
    assert_eq!((raid.world.phase, raid.world.round), (Phase::Tasks, 0));
}

#[test]
fn a_quiet_stretch_passes_in_one_update_up_to_a_choice_of_three_upgrades() {
    let mut raid =
        at_the_intro(1, 1, &[("party", "[{ boosts = { targets = 50, reach = 5, chain = 2 } }]")]);
    (0..4).for_each(|_| answer(&mut raid, ANN));
    let view = raid.view(Viewer::Seat(ANN));
    assert_eq!((view.wave, view.recap.waves, view.recap.rounds), (5, 5, view.round - 1));
    assert!(matches!(view.offer(), Some(Offer::Upgrades(three)) if three.len() == 3));
    assert!(view.kills > 0 && view.own.unwrap().kills == view.kills);
}

#[test]
fn a_recap_counts_a_wave_when_it_is_beaten() {
    let mut raid = scene(1);
    assert_eq!((raid.world.wave, raid.board().recap.waves), (1, 0));
    raid.finish_wave();
    assert_eq!((raid.world.wave, raid.board().recap.waves), (2, 1));
}

#[test]
fn all_answer_one_prompt_within_30_seconds() {
    let mut raid = at_the_intro(2, 1, &[("party", "[{}, {}]")]);
    let first = prompt(&raid);
    answer(&mut raid, ANN);
    let last = prompt(&raid);
    assert_eq!((last.id, last.turn, last.seats), (first.id, first.turn, vec![BOB]));
    assert_eq!(last.limit, Duration::from_secs(30));
}

#[test]
fn low_health_stops_holding_once_and_only_for_one_who_can_heal() {
    let mut raid = scene(2);
    raid.put_bystander();
    (raid.world[ANN].health, raid.world[BOB].health) = (35, 35);
    raid.world[BOB].give(Item::Medkit, 1);
    raid.play(1);
    assert_eq!(raid.world[BOB].alerts, [Alert::LowHealth]);
    assert_eq!(raid.world[ANN].alerts, []);
    raid.play(1);
    assert_eq!(raid.world[BOB].alerts, []);
}

#[test]
fn one_who_heals_and_is_still_low_is_asked_again() {
    let mut raid = scene(1);
    raid.put_bystander();
    raid.world[ANN].health = 5;
    raid.world[ANN].give(Item::Food, 2);
    raid.play(1);
    raid.order(ANN, "use.food");
    raid.play(1);
    assert_eq!(raid.world[ANN].alerts, [Alert::LowHealth]);
}

#[test]
fn a_swarm_is_asked_about_only_with_something_to_spend_and_again_only_if_it_is_worse() {
    let mut raid = scene(1);
    raid.disarm();
    raid.put(6, "walker", "lobby");
    assert_eq!(raid.world[ANN].alerts, []);
    raid.world[ANN].give(Item::Grenade, 1);
    raid.referee().look_ahead();
    assert_eq!(raid.world[ANN].alerts, [Alert::Swarmed]);
    assert_eq!(raid.view(Viewer::Seat(ANN)).own.unwrap().bites, 18);
    raid.play(1);
    assert_eq!(raid.world[ANN].alerts, []);
    raid.put(6, "riot", "lobby");
    assert_eq!(raid.world[ANN].alerts, [Alert::Swarmed]);
}

#[test]
fn a_swarm_that_holding_will_kill_in_time_is_not_asked_about() {
    let mut raid = scene(1);
    raid.world[ANN].weapon = id("chainsaw");
    raid.world[ANN].give(Item::Grenade, 1);
    raid.put(6, "walker", "lobby");
    assert_eq!(raid.world[ANN].alerts, []);
}

#[test]
fn one_with_nothing_to_shoot_steps_out_of_a_marked_sector_unasked() {
    let mut raid = scene(1);
    raid.put_bystander();
    raid.world.ground[id("lobby")].fall = Some(Fall { rounds: 1, damage: 14, collapse: false });
    raid.referee().look_ahead();
    assert_eq!(raid.world[ANN].alerts, []);
    raid.play(1);
    assert_eq!((raid.world[ANN].sector, raid.world[ANN].health), (id("reception"), 100));
}

#[test]
fn one_whose_only_way_out_leads_into_zombies_is_asked() {
    let mut raid = scene(1);
    raid.world[ANN].weapon = id("bat");
    raid.world.ground[id("lobby")].fall = Some(Fall { rounds: 1, damage: 14, collapse: false });
    raid.put(9, "bloater", "reception");
    assert_eq!(raid.world[ANN].alerts, [Alert::Telegraph]);
}

#[test]
fn one_who_is_not_asked_may_still_change_their_order() {
    let mut raid = scene(2);
    (raid.world[ANN].asked, raid.world[BOB].asked) = (false, true);
    let before = prompt(&raid);
    raid.tap(ANN, "move.reception");
    assert_eq!((prompt(&raid), raid.world[ANN].order), (before, Order::Move(id("reception"))));
}

#[test]
fn the_fullest_menu_has_at_most_20_choices_and_every_kind() {
    let mut raid = start(6, 1, &[("party", "[{ crystals = 99 }]")]);
    while raid.world.stage < 2 {
        raid.skip_wave();
    }
    for kind in ["walker", "rat", "riot", "puker", "hound"] {
        raid.put(1, kind, "reception");
    }
    (raid.world[ANN].health, raid.world[BOB].health) = (20, 0);
    raid.world[ANN].ability = Some(id("triage"));
    Item::ALL.into_iter().for_each(|item| raid.world[ANN].give(item, 1));
    let own = raid.view(Viewer::Seat(ANN)).own.unwrap();
    assert!(own.choices.len() <= 20);
    assert!(own.choices.contains(&Action::Order(Order::Attack(own.best_target.unwrap()))));
    for verb in ["ability", "move", "use.mop", "guard", "press", "revive", "addlife"] {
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

#[test]
fn frenzy_grows_by_15_percent_a_round_after_12_rounds_or_30_with_a_boss() {
    let mut raid = scene(1);
    for (wave, calm) in [(Wave::Ordinary, 12), (Wave::Boss, 30), (Wave::Bonus(Bonus::MiniBoss), 30)]
    {
        let frenzy = [0, 1, 2].map(|late| {
            (raid.world.current, raid.world.wave_age) = (wave, calm + late);
            raid.board().frenzy
        });
        assert_eq!(frenzy, [0, 15, 30]);
    }
}

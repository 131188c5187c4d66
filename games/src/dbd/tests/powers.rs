//! The killers' powers. Zone 10 has a pallet, 11 a window, 13 a gate and 14 the basement.

use Attack::{CutOff, Fade, Lunge, Throw, Wait};
use KillerKind::{Hurler, Phantom, Poacher};
use Tactic::{Drop, Fake, Run, Vault};

use super::stage::*;

fn snared(zone: u8, spot: Spot) -> Stage {
    let mut stage = Stage::hunted_by(Poacher);
    stage.world.traps.push((z(zone), spot));
    stage
}

fn may_attack(stage: &Stage, attack: Attack) -> bool {
    stage.legal(KILLER).contains(&Action::Attack(attack))
}

#[test]
fn the_poacher_starts_with_a_snare_that_only_he_sees() {
    let trial =
        Trial::start(Config { killer: "poacher".into(), ..Config::default() }, 5, 1).unwrap();
    let seen = |seat| {
        let you = trial.view(Viewer::Seat(seat)).you.unwrap();
        you.zones.iter().filter(|zone| zone.trap.is_some()).count()
    };
    assert_eq!(SEATS.map(seen), [1, 0, 0, 0, 0]);
}

#[test]
fn a_snare_takes_two_seconds_and_the_fourth_takes_up_the_first() {
    let mut stage = Stage::hunted_by(Poacher);
    for zone in 4..=7 {
        stage.start(KILLER, Order::Trap(z(zone), Spot::Generator));
        assert_eq!(stage.time_until_told(KILLER, Event::TrapLaid(z(zone))), 2000);
    }
    assert!(stage.world.traps.iter().map(|trap| trap.0.0).eq(5..=7));
}

#[test]
fn only_a_killer_with_snares_is_offered_them() {
    for (mut stage, may) in [(Stage::hunted_by(Poacher), true), (Stage::new(), false)] {
        stage.put(KILLER, 11);
        assert_eq!(stage.may(KILLER, Order::Trap(z(11), Spot::Loop)), may);
        assert!(!stage.may(KILLER, Order::Trap(z(12), Spot::Loop)), "it has no loop");
    }
}

#[test]
fn a_snared_loop_hits_a_vault_or_a_drop_and_only_the_killer_s_table_shows_it() {
    for (zone, tactic) in [(11, Vault), (10, Drop)] {
        let (mut stage, mut plain) = (snared(zone, Spot::Loop), Stage::hunted_by(Poacher));
        stage.chase(zone, 20);
        plain.chase(zone, 20);
        assert_eq!(stage.view(Viewer::Seat(ANN)), plain.view(Viewer::Seat(ANN)));
        let rows = stage.you(KILLER).chase.unwrap().forecast;
        assert_eq!(rows.iter().find(|row| row.tactic == tactic).unwrap().endings, [Ending::Hit; 3]);
        stage.exchange(tactic, Lunge);
        assert_eq!((stage.health(ANN), stage.world.traps.len()), (Health::Injured, 0));
    }
}

#[test]
fn a_fake_sets_a_snare_off_harmlessly() {
    let mut stage = snared(11, Spot::Loop);
    stage.chase(11, 6);
    assert_eq!(stage.sum(Fake, CutOff).twist, Some(Twist::Uncovered));
    stage.exchange(Fake, CutOff);
    assert_eq!((stage.health(ANN), stage.world.traps.len()), (Health::Healthy, 0));
}

#[test]
fn a_snared_generator_injures_holds_for_ten_seconds_and_tells_the_killer() {
    let mut stage = snared(1, Spot::Generator);
    stage.start(ANN, Order::Repair(z(1)));
    stage.tick();
    assert_eq!(stage.health(ANN), Health::Injured);
    let told = [KILLER, ANN, BEN].map(|seat| stage.noticed(seat, Event::Trapped(ANN, z(1))));
    assert_eq!(told, [true, true, false]);
    assert_eq!(stage.time_until(|stage| stage.repaired(1) > 0), 10_500);
}

#[test]
fn a_careful_survivor_disarms_a_snare() {
    let mut stage = snared(1, Spot::Generator);
    stage.act(ANN, &Action::Set(Toggle::Careful, true)).unwrap();
    stage.start(ANN, Order::Repair(z(1)));
    stage.tick();
    assert!(stage.noticed(ANN, Event::TrapDisarmed(z(1))) && stage.repaired(1) > 0);
    assert_eq!(stage.health(ANN), Health::Healthy);
}

#[test]
fn a_faded_phantom_has_no_heartbeat_or_stain_and_is_30_percent_faster() {
    let mut stage = Stage::hunted_by(Phantom);
    stage.put(KILLER, 1);
    assert_eq!((stage.me(ANN).heartbeat, stage.me(ANN).stain), (None, None));
    assert!(!stage.sees(ANN, KILLER));
    assert_eq!(stage.roaming_speed(KILLER), 149_500);
}

#[test]
fn the_phantom_is_heard_while_he_carries_and_fades_4_seconds_later() {
    let mut stage = Stage::hunted_by(Phantom);
    stage.put(BEN, 7);
    stage.put(ANN, 8);
    stage.hurt(ANN, Health::Carried);
    stage.start(KILLER, Order::Hook(z(8)));
    stage.time_until(|stage| stage.health(ANN) == Health::Hooked);
    stage.put(KILLER, 8);
    assert_eq!(stage.me(BEN).heartbeat, Some(Heartbeat::Near));
    assert_eq!(stage.time_until(|stage| stage.is_undetectable()), 3500);
}

#[test]
fn no_loop_helps_against_a_faded_phantom_but_appearing_costs_him_two_metres() {
    let mut stage = Stage::hunted_by(Phantom);
    stage.chase(11, 6);
    assert_eq!([Run, Fake].map(|it| stage.sum(it, Wait).term(Term::Power)), [2, 2 - 6]);
    stage.exchange(Fake, CutOff);
    assert_eq!(stage.sum(Fake, Wait).term(Term::Power), 0, "he has appeared");
}

#[test]
fn a_fade_from_ten_metres_closes_on_a_loop_never_hits_and_loses_to_a_run() {
    let mut stage = Stage::hunted_by(Phantom);
    stage.chase(11, 6);
    stage.exchange(Fake, CutOff);
    for (gap, may) in [(9, false), (10, true)] {
        stage.world.chase.as_mut().unwrap().gap = gap * 1000;
        assert_eq!(may_attack(&stage, Fade), may);
    }
    assert_eq!(stage.sum(Run, Fade).guess, Guess::Survivor);
    stage.exchange(Vault, Fade);
    let chase = stage.you(ANN).chase.unwrap();
    assert_eq!((chase.gap, chase.unseen, stage.health(ANN)), (1, true, Health::Healthy));
}

#[test]
fn a_hatchet_hits_a_run_or_a_fake_at_any_gap_and_never_through_a_window_or_a_pallet() {
    for (zone, tactic, hits) in
        [(11, Run, true), (11, Fake, true), (11, Vault, false), (10, Drop, false)]
    {
        let mut stage = Stage::hunted_by(Hurler);
        stage.chase(zone, 23);
        stage.exchange(tactic, Throw);
        assert_eq!(stage.health(ANN) == Health::Injured, hits, "{tactic:?}");
    }
}

#[test]
fn the_hurler_throws_three_times_from_eleven_metres_and_restocks_in_three_seconds() {
    let mut stage = Stage::hunted_by(Hurler);
    stage.chase(11, 10);
    assert!(!may_attack(&stage, Throw));
    assert_eq!(stage.you(ANN).chase.unwrap().lunge_reach, 5);
    for _ in 0..3 {
        stage.chase(11, 11);
        stage.exchange(Vault, Throw);
    }
    stage.chase(11, 11);
    assert!(!may_attack(&stage, Throw));
    stage.world.chase = None;
    stage.put(ANN, 0);
    assert_eq!(
        [12, 13, 14].map(|zone| stage.may(KILLER, Order::Restock(z(zone)))),
        [false, true, true]
    );
    stage.start(KILLER, Order::Restock(z(14)));
    assert_eq!(stage.time_until(|stage| stage.ammo() == Some((3, 3))), 3000);
}

//! Repair and regression.

use super::stage::*;

#[test]
fn a_generator_takes_80_seconds_alone_and_less_with_help() {
    for (crew, time) in [(1, 80_000), (2, 53_500), (3, 40_000), (4, 40_000)] {
        let mut stage = Stage::new();
        SURVIVORS[..crew].iter().for_each(|&seat| stage.start(seat, Order::Repair(z(1))));
        assert_eq!(stage.time_until_told(KILLER, Event::GeneratorDone(z(1))), time);
        assert!(SURVIVORS[..crew].iter().all(|&seat| stage.points(seat) == 1000));
        assert_eq!(stage.view(Viewer::Public).generators_done, [z(1)]);
    }
}

#[test]
fn seven_stand_which_only_the_killer_sees_and_five_power_the_gates() {
    let mut stage = Stage::new();
    let known = |seat| stage.you(seat).zones.iter().filter(|it| it.generator.is_some()).count();
    assert_eq!([KILLER, ANN].map(known), [7, 0]);
    stage.finish_generators(1..=4);
    assert!(!stage.may(ANN, Order::Gate(z(0))));
    stage.finish_generators([5]);
    assert!(stage.may(ANN, Order::Gate(z(0))) && stage.may(ANN, Order::Gate(z(13))));
}

#[test]
fn the_killer_knows_progress_as_last_seen() {
    let mut stage = Stage::new();
    stage.generator(7).progress = 40_000;
    stage.put(KILLER, 7);
    stage.put(KILLER, LAIR);
    stage.generator(7).progress = 90_000;
    stage.tick();
    assert_eq!(stage.you(KILLER).known(z(7)).generator.unwrap().progress, 40);
}

#[test]
fn exploring_ends_at_the_first_generator_found() {
    let mut stage = Stage::new();
    stage.play(&[(ANN, Action::Order(Order::Explore))]);
    assert_eq!(stage.you(ANN).job.unwrap().order, Order::Repair(z(1)));
    assert!(stage.repaired(1) > 15_000);
}

#[test]
fn an_abandoned_generator_loses_a_quarter_percent_a_second() {
    let mut stage = Stage::new();
    stage.generator(1).progress = 50_000;
    stage.wait(20_000);
    assert_eq!(stage.repaired(1), 45_000);
}

#[test]
fn a_kick_takes_two_and_a_half_percent_a_second_for_30_seconds() {
    let mut stage = Stage::new();
    stage.generator(1).progress = 90_000;
    stage.kick(z(1));
    stage.wait(30_000);
    assert_eq!((stage.repaired(1), stage.points(KILLER)), (15_000, 100));
    stage.wait(4000);
    assert_eq!(stage.repaired(1), 14_000);
}

#[test]
fn any_repair_stops_the_loss_from_a_kick() {
    let mut stage = Stage::new();
    stage.generator(1).progress = 50_000;
    stage.kick(z(1));
    stage.start(ANN, Order::Repair(z(1)));
    stage.tick();
    stage.put(ANN, 1);
    stage.wait(4000);
    assert_eq!(stage.repaired(1), 49_625);
}

#[test]
fn a_repairer_is_chased_with_a_kick_and_a_hit_sets_the_generator_back() {
    let mut stage = Stage::with(&[("generators.kick_rate", "0")], 1);
    stage.generator(7).progress = 50_000;
    stage.start(ANN, Order::Repair(z(7)));
    stage.put(KILLER, 8);
    stage.order(KILLER, Order::Search(z(7)));
    stage.time_until_told(ANN, Event::Kicked(z(7)));
    let before = stage.repaired(7);
    stage.begin(Tactic::Run, Attack::Lunge);
    stage.tick();
    assert_eq!(stage.repaired(7), before - 5000);
}

//! Skill checks, at a generator and on the hook.

use super::stage::*;

/// A quarter done, with a skill check of these odds waiting for Ann.
fn at_check(odds: u8, seed: u64) -> Stage {
    let odds = format!("[{odds}, {odds}]");
    let mut stage =
        Stage::with(&[("generators.check_interval", "[20, 20]"), ("wagers.odds", &odds)], seed);
    stage.start(ANN, Order::Repair(z(1)));
    stage.play(&[]);
    stage
}

fn wager(mut stage: Stage, wager: Wager) -> Stage {
    stage.answer(&[(ANN, Action::Wager(wager))]);
    stage.begin_round();
    stage
}

fn odds(stage: &Stage) -> u8 {
    stage.me(ANN).skill_check.unwrap().odds
}

/// The first of the stages made from seeds 0, 1, 2 and so on in which the check had this outcome.
fn first(passed: bool, played: impl Fn(u64) -> Stage) -> Stage {
    (0..200).map(played).find(|it| it.noticed(ANN, Event::SkillCheck { passed })).unwrap()
}

fn hooked(stage_reached: u8, seed: u64) -> Stage {
    let mut stage = Stage::with(&[], seed);
    (0..stage_reached).for_each(|_| stage.hook(ANN, z(8)));
    stage
}

#[test]
fn a_skill_check_comes_every_20_to_40_seconds_with_odds_of_55_to_90() {
    let interval = Config::default().generators.check_interval;
    assert_eq!(interval.map(Decimal::thousandths), [20_000, 40_000]);
    let mut stage = Stage::with(&[("generators.check_interval", "[20, 40]")], 1);
    stage.start(ANN, Order::Repair(z(1)));
    let (mut intervals, mut all_odds) = (Vec::new(), std::collections::BTreeSet::new());
    for _ in 0..100 {
        stage.generator(1).progress = 0;
        intervals.push(stage.time_until(|stage| stage.world.survivor(ANN).check.is_some()));
        all_odds.extend(stage.world.survivor_mut(ANN).check.take());
    }
    intervals.sort_unstable();
    assert!((20_000..23_000).contains(&intervals[0]) && (37_000..=40_000).contains(&intervals[99]));
    assert!(all_odds.into_iter().eq((55..=90).step_by(5)));
}

#[test]
fn the_odds_that_are_shown_are_true() {
    let passed = |&seed: &u64| wager(at_check(70, seed), Wager::Commit).repaired(1) > 25_000;
    assert!((190..=230).contains(&(0..300).filter(passed).count()));
}

#[test]
fn a_passed_check_adds_five_percent_and_the_work_goes_on() {
    let stage = first(true, |seed| wager(at_check(50, seed), Wager::Commit));
    assert_eq!((stage.repaired(1), stage.points(ANN)), (30_000, 150));
    assert_eq!(stage.world[ANN].job, Some(Order::Repair(z(1))));
}

#[test]
fn a_missed_check_takes_ten_percent_and_is_heard_within_40_metres() {
    for (killer_at, heard) in [(4, true), (5, false)] {
        let stage = first(false, |seed| {
            let mut stage = at_check(50, seed);
            stage.put(KILLER, killer_at);
            wager(stage, Wager::Commit)
        });
        assert_eq!(stage.repaired(1), 15_000);
        assert_eq!(stage.noticed(KILLER, Event::Heard(SoundKind::Blast, z(1))), heard);
    }
}

#[test]
fn easing_off_loses_two_seconds() {
    let mut stage = wager(at_check(50, 1), Wager::EaseOff);
    assert_eq!(stage.time_until(|stage| stage.world.repairers(z(1)).count() > 0 && stage.world.now > 20_000), 2500);
    assert_eq!(stage.points(ANN), 0);
}

#[test]
fn injury_the_heartbeat_and_resilience_move_the_odds() {
    let mut stage = at_check(80, 1);
    assert_eq!(odds(&stage), 80);
    for (killer_at, expected) in [(3, 70), (2, 60), (LAIR, 80)] {
        stage.put(KILLER, killer_at);
        assert_eq!(odds(&stage), expected);
    }
    stage.hurt(ANN, Health::Injured);
    assert_eq!(odds(&stage), 65);
    stage.equip(ANN, Perk::Resilience);
    assert_eq!(odds(&stage), 74);
}

#[test]
fn a_check_cannot_be_dodged_by_repeating_the_order() {
    let stage = at_check(50, 1);
    assert!(!stage.may(ANN, Order::Repair(z(1))) && stage.may(ANN, Order::Hide(z(1))));
}

#[test]
fn the_hook_is_a_long_shot_that_going_limp_improves() {
    let mut stage = hooked(2, 1);
    assert_eq!(odds(&stage), 5);
    stage.world.survivor_mut(ANN).wiggles = false;
    assert_eq!(odds(&stage), 15);
    let free = first(true, |seed| wager(hooked(2, seed), Wager::BreakFree));
    assert!(free.health(ANN) == Health::Injured && free.noticed(BEN, Event::BrokeFree(ANN)));
}

#[test]
fn a_miss_costs_20_seconds_in_the_first_stage_and_kills_in_the_second() {
    let missed = |stage| first(false, |seed| wager(hooked(stage, seed), Wager::BreakFree));
    assert_eq!(missed(1).view(Viewer::Public).card(ANN).seconds_left, Some(40));
    assert_eq!(missed(2).health(ANN), Health::Dead);
}

#[test]
fn someone_who_holds_on_is_asked_again_only_at_the_second_stage_and_before_its_last_round() {
    let mut stage = wager(hooked(1, 1), Wager::HoldOn);
    let mut is_asked_after_a_round = || {
        stage.play(&[]);
        stage.world[ANN].asked
    };
    assert_eq!([(); 5].map(|()| is_asked_after_a_round()), [false, false, true, false, true]);
}

#[test]
fn easing_off_keeps_the_full_head_start_of_8_metres() {
    let mut stage = at_check(80, 1);
    stage.put(KILLER, 2);
    let mut stage = wager(stage, Wager::EaseOff);
    stage.tick();
    stage.put(KILLER, 1);
    assert!(stage.world[ANN].delay > 0);
    stage.begin_chase(ANN);
    assert_eq!(stage.gap(), 8000);
}

//! The chase. Zone 10 has a pallet, 11 a window and 12 neither.

use Attack::{CutOff, Lunge, Wait};
use Tactic::{Drop, Fake, Run, Vault};

use super::stage::*;

const NO_BLOODLUST: [(&str, &str); 1] = [("chase.bloodlust", "[0, 0, 0]")];

#[test]
fn a_killer_stops_at_an_unhidden_survivor_and_the_gap_holds() {
    let mut stage = Stage::new();
    stage.put(ANN, 10);
    stage.order(ANN, Order::Hide(z(LAIR)));
    stage.order(KILLER, Order::Search(z(8)));
    stage.play(&[]);
    assert_eq!(stage.world[ANN].zone, stage.world[KILLER].zone);
    assert_eq!((stage.gap(), stage.health(ANN)), (6000, Health::Healthy));
    assert!(stage.you(ANN).asked && stage.you(KILLER).asked);
}

#[test]
fn each_pair_of_choices_adds_its_metres_and_both_are_told() {
    let table =
        [(Run, [-12, 12, 0]), (Vault, [12, 0, -12]), (Fake, [0, -12, 12]), (Drop, [20, -12, 12])];
    for (tactic, row) in table {
        for (attack, metres) in Attack::ALL.into_iter().zip(row) {
            let mut stage = Stage::new();
            stage.chase(if tactic == Drop { 10 } else { 11 }, 20);
            stage.begin(tactic, attack);
            assert_eq!(stage.gap() as i32, (20 + metres) * 1000);
            let told = Event::Exchanged(Exchange { survivor: ANN, tactic, attack, metres });
            assert!(stage.noticed(ANN, told) && stage.noticed(KILLER, told));
        }
    }
}

#[test]
fn tactics_need_their_window_or_pallet() {
    for (zone, tactics) in [(12, &[Run][..]), (11, &[Run, Vault, Fake]), (10, &[Run, Fake, Drop])] {
        let mut stage = Stage::new();
        stage.chase(zone, 8);
        let open: Vec<_> =
            stage.you(ANN).chase.unwrap().forecast.iter().map(|it| it.tactic).collect();
        assert_eq!(open, tactics);
    }
}

#[test]
fn the_forecast_is_what_happens() {
    for (zone, gap, health) in
        [(10, 6, Health::Healthy), (11, 8, Health::Injured), (11, 17, Health::Healthy)]
    {
        let staged = || {
            let mut stage = Stage::new();
            stage.hurt(ANN, health);
            stage.chase(zone, gap);
            stage
        };
        for row in staged().you(ANN).chase.unwrap().forecast {
            for (attack, foretold) in Attack::ALL.into_iter().zip(row.gaps) {
                let mut stage = staged();
                stage.begin(row.tactic, attack);
                stage.wait(20_000);
                let gap = if stage.health(ANN) == health { stage.gap().div_ceil(1000) } else { 0 };
                assert_eq!(gap, foretold, "{:?} against {attack:?}", row.tactic);
            }
        }
    }
}

#[test]
fn speed_closes_twelve_metres_in_a_round() {
    let mut stage = Stage::with(&NO_BLOODLUST, 1);
    stage.chase(11, 20);
    stage.exchange(Fake, Lunge);
    assert_eq!(stage.gap(), 8000);
}

#[test]
fn a_hit_comes_once_a_round_and_moves_both() {
    let mut stage = Stage::new();
    stage.chase(12, 6);
    stage.exchange(Run, Lunge);
    assert_eq!((stage.health(ANN), stage.gap()), (Health::Injured, 6000));
    assert_eq!([ANN, KILLER].map(|seat| stage.world[seat].zone), [z(11); 2]);
    stage.begin(Run, Lunge);
    stage.tick();
    assert_eq!((stage.health(ANN), stage.points(KILLER)), (Health::Downed, 500));
}

#[test]
fn a_hit_has_a_cooldown_and_slows_the_killer_for_half_a_second() {
    let mut stage = Stage::new();
    stage.chase(11, 6);
    stage.begin(Run, Lunge);
    stage.tick();
    stage.world.chase.as_mut().unwrap().gap = 0;
    stage.begin(Fake, Wait);
    stage.tick();
    // The injured run 1.9 m in a tick, and the killer half of 2.3 m.
    assert_eq!(stage.gap(), 750);
    assert_eq!(stage.time_until(|stage| stage.health(ANN) == Health::Downed), 2000);
}

#[test]
fn bloodlust_grows_every_15_seconds_until_a_hit() {
    let mut stage = Stage::new();
    stage.chase(11, 200);
    stage.begin(Fake, Lunge);
    let mut closed_in_15_seconds = || {
        let before = stage.gap();
        stage.wait(15_000);
        before - stage.gap()
    };
    // Each percent of speed closes 0.6 m.
    assert_eq!([(); 5].map(|()| closed_in_15_seconds() / 600), [15, 18, 20, 23, 23]);
    assert_eq!(stage.you(KILLER).chase.unwrap().bloodlust, 3);
    stage.time_until(|stage| stage.health(ANN) == Health::Injured);
    assert_eq!(stage.you(KILLER).chase.unwrap().bloodlust, 0);
}

#[test]
fn vaults_stuns_and_breaks_take_their_time() {
    let delays = |stage: &Stage| [ANN, KILLER].map(|seat| stage.world[seat].delay);
    for (zone, pallet, tactic, attack, expected) in [
        (11, None, Vault, Lunge, [1000, 1500]),
        (10, Some(Pallet::Dropped), Vault, Lunge, [600, 3000]),
        (10, Some(Pallet::Standing), Drop, CutOff, [0, 3000]),
        (10, Some(Pallet::Standing), Drop, Lunge, [0, 2500 + 3000]),
    ] {
        let mut stage = Stage::new();
        stage.world[z(zone)].pallet = pallet;
        stage.chase(zone, 6);
        stage.begin(tactic, attack);
        assert_eq!(delays(&stage), expected);
        assert_eq!(stage.world[z(zone)].pallet, pallet.map(|_| Pallet::Broken));
        assert_eq!(stage.points(KILLER), pallet.map_or(0, |_| 200));
    }
}

#[test]
fn no_hit_lands_through_a_window() {
    let mut stage = Stage::new();
    stage.chase(11, 1);
    stage.begin(Vault, Wait);
    stage.world.chase.as_mut().unwrap().gap = 0;
    stage.wait(1500);
    assert_eq!(stage.health(ANN), Health::Healthy);
}

#[test]
fn a_killer_told_to_leave_pallets_goes_round() {
    let mut stage = Stage::new();
    stage.chase(10, 6);
    stage.act(KILLER, &Action::Set(Toggle::LeavePallets, true)).unwrap();
    stage.exchange(Drop, CutOff);
    assert_eq!(stage.world[z(10)].pallet, Some(Pallet::Dropped));
    assert!(stage.legal(ANN).contains(&Action::Evade(Vault, None)));
}

#[test]
fn a_round_that_ends_at_24_metres_ends_the_chase() {
    for (gap, escapes) in [(35, false), (36, true)] {
        let mut stage = Stage::with(&NO_BLOODLUST, 1);
        stage.chase(11, gap);
        stage.exchange(Fake, Lunge);
        assert_eq!(stage.noticed(KILLER, Event::ChaseLost(ANN)), escapes);
        assert_eq!(stage.map().distance(z(11), stage.world[ANN].zone), if escapes { 2 } else { 0 });
    }
}

#[test]
fn a_killer_who_gives_up_leaves_the_survivor_alone_for_the_round() {
    let mut stage = Stage::new();
    stage.chase(11, 6);
    stage.play(&[(ANN, Action::Evade(Run, Some(z(10)))), (KILLER, Action::GiveUp)]);
    assert!(stage.noticed(ANN, Event::ChaseGivenUp(ANN)) && !stage.world.is_chased(ANN));
}

#[test]
fn a_gap_just_short_of_an_escape_is_not_shown_as_one() {
    let mut stage = Stage::new();
    stage.chase(12, 6);
    for (millimetres, shown) in [(1, 1), (22_500, 23), (23_500, 23), (24_000, 24)] {
        stage.world.chase.as_mut().unwrap().gap = millimetres;
        assert_eq!(stage.you(ANN).chase.unwrap().gap, shown);
    }
}

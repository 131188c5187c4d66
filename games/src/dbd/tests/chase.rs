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
    assert_eq!((stage.gap(), stage.health(ANN)), (8000, Health::Healthy));
    assert!(stage.you(ANN).asked && stage.you(KILLER).asked);
}

#[test]
fn someone_who_was_hiding_or_heard_no_heartbeat_starts_4_metres_ahead() {
    for (hides, terror, gap) in [(false, true, 8000), (true, true, 4000), (false, false, 4000)] {
        let mut stage = Stage::new();
        stage.world.killer.undetectable_until = if terror { 0 } else { 99_000 };
        stage.put(ANN, 7);
        stage.order(ANN, if hides { Order::Hide(z(7)) } else { Order::Repair(z(7)) });
        stage.put(KILLER, 8);
        stage.order(KILLER, Order::Guard(z(7)));
        stage.time_until(|stage| stage.world.chase.is_some());
        assert_eq!(stage.gap(), gap);
    }
}

#[test]
fn both_are_told_the_whole_sum() {
    let mut stage = Stage::new();
    stage.chase(11, 8);
    stage.exchange(Vault, Lunge);
    // Guess, loop, the killer's 1.5 s less the survivor's 1 s, sprint, power, speed and bloodlust.
    let terms = [12, 6, 3, 0, 0, -12, -1];
    let sum = Sum { before: 8, guess: Guess::Survivor, twist: None, terms };
    let moves = Moves { survivor: ANN, tactic: Vault, attack: Lunge };
    let told = Event::Exchanged(Exchange { moves, sum });
    assert!(stage.noticed(ANN, told) && stage.noticed(KILLER, told) && !stage.noticed(BEN, told));
    assert_eq!((sum.after(), stage.gap()), (16, 16_000));
}

#[test]
fn each_choice_has_a_counter() {
    use Guess::{Killer, Neither, Survivor};
    for (zone, tactic, guesses) in [
        (12, Run, [Killer, Survivor, Neither]),
        (11, Vault, [Survivor, Neither, Killer]),
        (11, Fake, [Neither, Killer, Survivor]),
        (10, Drop, [Survivor, Killer, Survivor]),
    ] {
        let mut stage = Stage::new();
        stage.chase(zone, 6);
        assert_eq!(Attack::PLAIN.map(|attack| stage.sum(tactic, attack).guess), guesses);
    }
}

#[test]
fn winning_the_guess_is_a_gain_however_fast_or_slow_the_killer_is() {
    for speed in ["50", "115", "200"] {
        let mut stage = Stage::with(&[("killer_speed", speed)], 1);
        stage.hurt(ANN, Health::Injured);
        stage.chase(11, 6);
        stage.world.chase.as_mut().unwrap().fruitless = 60_000;
        assert!(stage.sum(Run, Wait).change() >= 2 && stage.sum(Fake, CutOff).change() >= 2);
        assert!(stage.sum(Run, Lunge).change() <= -2 && stage.sum(Fake, Wait).change() <= -2);
    }
}

#[test]
fn each_vault_takes_3_metres_off_the_loop_and_the_third_blocks_its_window() {
    let mut stage = Stage::new();
    for worth in [6, 3, 0] {
        stage.chase(11, 6);
        assert_eq!(stage.sum(Fake, Lunge).term(Term::Loop), worth);
        stage.exchange(Vault, Lunge);
    }
    stage.chase(11, 6);
    assert_eq!(stage.you(ANN).chase.unwrap().forecast.len(), 1, "only a run is left");
}

#[test]
fn a_strong_loop_cannot_be_cut_off_and_a_fake_fools_nobody_at_a_weak_one() {
    for (list, worth, twists) in [
        ("maps.0.strong_loops", 9, [Some(Twist::TooLong), None]),
        ("maps.0.weak_loops", 3, [None, Some(Twist::TooShort)]),
    ] {
        let mut stage = Stage::with(&[(list, r#"["l"]"#)], 1);
        stage.chase(11, 6);
        assert_eq!(stage.sum(Vault, Wait).term(Term::Loop), worth);
        assert_eq!([Vault, Fake].map(|tactic| stage.sum(tactic, CutOff).twist), twists);
    }
}

#[test]
fn a_lunge_catches_a_runner_only_within_its_reach() {
    for (gap, twist) in [(10, None), (11, Some(Twist::FellShort))] {
        let mut stage = Stage::new();
        stage.chase(12, gap);
        let sum = stage.sum(Run, Lunge);
        assert_eq!((sum.twist, sum.after() == 0), (twist, twist.is_none()));
    }
}

#[test]
fn a_lunge_catches_a_vault_from_4_metres() {
    for (gap, guess) in [(4, Guess::Killer), (5, Guess::Survivor)] {
        let mut stage = Stage::new();
        stage.chase(11, gap);
        assert_eq!(stage.sum(Vault, Lunge).guess, guess);
    }
}

#[test]
fn a_run_sprints_for_3_metres_and_beats_a_wait_unless_it_follows_a_run() {
    let mut stage = Stage::new();
    stage.chase(12, 6);
    for (tactic, attack, sprint) in [(Run, Wait, 3), (Fake, CutOff, 0), (Run, Wait, 3)] {
        assert_eq!(stage.sum(Run, Wait).term(Term::Sprint), sprint);
        assert_eq!(stage.sum(Run, Wait).guess == Guess::Survivor, sprint > 0);
        assert_eq!(stage.you(KILLER).chase.unwrap().sprint_ready, sprint > 0);
        stage.exchange(tactic, attack);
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
            for (attack, foretold) in Attack::PLAIN.into_iter().zip(row.endings) {
                let mut stage = staged();
                stage.exchange(row.tactic, attack);
                let ending = match stage.world.chase {
                    _ if stage.health(ANN) != health => Ending::Hit,
                    Some(chase) => Ending::Gap(chase.gap / 1000),
                    None => Ending::Away,
                };
                assert_eq!(ending, foretold, "{:?} against {attack:?}", row.tactic);
            }
        }
    }
}

#[test]
fn only_a_right_guess_that_downs_stops_a_run_into_an_open_gate() {
    for (health, endings) in [
        (Health::Healthy, [Ending::Out; 3]),
        (Health::Injured, [Ending::Hit, Ending::Out, Ending::Out]),
    ] {
        for (attack, ending) in Attack::PLAIN.into_iter().zip(endings) {
            let mut stage = Stage::new();
            stage.world[z(13)].gate.as_mut().unwrap().progress = 100_000;
            stage.hurt(ANN, health);
            stage.chase(14, 1);
            assert_eq!(stage.you(ANN).chase.unwrap().forecast[0].endings, endings);
            stage.exchange(Run, attack);
            assert_eq!(stage.health(ANN) == Health::Escaped, ending == Ending::Out);
        }
    }
}

#[test]
fn speed_closes_12_metres_in_a_round_and_16_on_the_injured() {
    for (health, metres) in [(Health::Healthy, -12), (Health::Injured, -16)] {
        let mut stage = Stage::new();
        stage.hurt(ANN, health);
        stage.chase(11, 20);
        assert_eq!(stage.sum(Fake, Lunge).term(Term::Speed), metres);
    }
}

#[test]
fn a_hit_comes_once_a_round_and_moves_both() {
    let mut stage = Stage::new();
    stage.chase(12, 6);
    stage.exchange(Run, Lunge);
    assert_eq!((stage.health(ANN), stage.gap()), (Health::Injured, 8000));
    assert_eq!([ANN, KILLER].map(|seat| stage.world[seat].zone), [z(11); 2]);
    stage.begin(Run, Lunge);
    stage.tick();
    assert_eq!((stage.health(ANN), stage.points(KILLER)), (Health::Downed, 500));
}

#[test]
fn a_runner_who_is_caught_by_speed_is_still_where_they_chose_to_run() {
    let mut stage = Stage::new();
    stage.chase(12, 6);
    stage.exchange(Run, CutOff);
    assert_eq!((stage.health(ANN), stage.world[ANN].zone), (Health::Injured, z(11)));
}

#[test]
fn a_hit_has_a_cooldown_and_slows_the_killer_for_half_a_second() {
    let mut stage = Stage::new();
    stage.chase(11, 6);
    stage.begin(Run, Lunge);
    stage.tick();
    // Half speed for half a second loses 1.15 m.
    assert_eq!(stage.sum(Fake, Wait).term(Term::Delay), 1);
    stage.begin(Fake, Wait);
    assert_eq!(stage.time_until(|stage| stage.health(ANN) == Health::Downed), 2500);
}

#[test]
fn bloodlust_grows_every_15_seconds_until_a_hit() {
    let mut stage = Stage::new();
    stage.chase(11, 6);
    let mut closed_from = |seconds: u32| {
        stage.world.chase.as_mut().unwrap().fruitless = seconds * 1000;
        -stage.sum(Fake, Lunge).term(Term::Bloodlust)
    };
    // Each percent of speed closes 0.2 m in 5 s: 3% for 5 s; 3% for 15 s and 5% for 5 s; and so on.
    assert_eq!([0, 15, 30, 45].map(&mut closed_from), [1, 3, 5, 6]);
    assert_eq!(stage.you(KILLER).chase.unwrap().bloodlust, 3);
    stage.exchange(Fake, Wait);
    assert_eq!(stage.you(KILLER).chase.unwrap().bloodlust, 0);
}

#[test]
fn vaults_stuns_and_breaks_take_their_time() {
    // The killer loses 4.6 m a second, and the survivor 4 m.
    for (zone, pallet, tactic, attack, metres) in [
        (11, None, Vault, Lunge, 7 - 4),
        (10, Some(Pallet::Dropped), Vault, Lunge, 14 - 2),
        (10, Some(Pallet::Standing), Drop, CutOff, 14),
        (10, Some(Pallet::Standing), Drop, Lunge, 25),
    ] {
        let mut stage = Stage::new();
        stage.world[z(zone)].pallet = pallet;
        stage.chase(zone, 6);
        assert_eq!(stage.sum(tactic, attack).term(Term::Delay), metres);
        stage.begin(tactic, attack);
        assert_eq!(stage.world[z(zone)].pallet, pallet.map(|_| Pallet::Broken));
        assert_eq!(stage.points(KILLER), pallet.map_or(0, |_| 200));
    }
}

#[test]
fn no_hit_lands_through_a_window() {
    let mut stage = Stage::with(&[("chase.killer_vault", "10"), ("chase.window_vault", "20")], 1);
    stage.chase(11, 1);
    stage.begin(Vault, Wait);
    assert_eq!(stage.time_until(|stage| stage.health(ANN) == Health::Injured), 10_500);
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
    for (gap, escapes) in [(29, false), (30, true)] {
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

#[test]
fn everyone_knows_who_is_chased_and_only_the_two_know_where() {
    let mut stage = Stage::new();
    stage.chase(11, 6);
    let board = stage.view(Viewer::Public);
    assert!(board.card(ANN).chased && !board.card(BEN).chased);
    assert_eq!(board.events.last().unwrap().event, Event::Chased(ANN));
    let began = Event::ChaseBegan { survivor: ANN, zone: z(11) };
    assert_eq!([KILLER, ANN, BEN].map(|seat| stage.noticed(seat, began)), [true, true, false]);
}

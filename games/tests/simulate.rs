use turnstone_games::simulate::{Plan, Player, run};
use turnstone_games::{Game, Level, Status};

use crate::nim::Nim;

fn plan(matches: u32, seed: u64) -> Plan {
    Plan { matches, seed, seats: vec![Player::Ai(Level::Easy), Player::Random] }
}

#[test]
fn the_seed_decides_the_report() {
    let report = |seed| run::<Nim>(&(), &plan(5, seed), |_, _| {}).unwrap();
    assert_eq!(report(1), report(1));
    assert_ne!(report(1).digest, report(2).digest);
}

#[test]
fn the_report_agrees_with_the_updates() {
    let (mut asked, mut endings) = ([0; 2], Vec::new());
    let report = run::<Nim>(&(), &plan(1, 7), |number, game| match game.status() {
        Status::Waiting(prompt) => asked[prompt.seats[0].index()] += 1,
        Status::Over(outcome) => endings.push((number, game.round(), outcome.winners[0])),
    })
    .unwrap();
    let [(1, rounds, winner)] = endings[..] else { panic!("{endings:?}") };
    assert_eq!(report.rounds_median, rounds);
    assert_eq!(report.decisions_median, asked[0].max(asked[1]));
    assert_eq!((report.wins[winner.index()], report.wins[1 - winner.index()]), (1.0, 0.0));
}

#[test]
fn a_plan_without_matches_or_with_the_wrong_seats_is_refused() {
    let seated = |count| Plan { seats: vec![Player::Random; count], ..plan(1, 1) };
    for plan in [plan(0, 1), seated(0), seated(3), seated(258)] {
        assert!(run::<Nim>(&(), &plan, |_, _| {}).is_err(), "{plan:?}");
    }
}

#[test]
fn an_unknown_player_is_answered_with_the_known_ones() {
    assert_eq!("ai".parse::<Player>().unwrap(), Player::Ai(Level::Normal));
    assert_eq!(
        "clever".parse::<Player>().unwrap_err().to_string(),
        "there is no player `clever`; try easy, ai, hard, random, passive"
    );
}

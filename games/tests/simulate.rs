use turnstone_games::simulate::{Picked, Plan, Player, run, run_with_keyboard};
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
        "there is no player `clever`; try easy, ai, hard, random, passive, blind"
    );
}

#[test]
fn a_blind_seat_presses_the_keyboard_s_button_and_needs_one() {
    let plan = Plan { seats: vec![Player::Blind; 2], ..plan(1, 1) };
    let report = run_with_keyboard::<Nim>(&(), &plan, &|_, _| 3, |_, _| {}).unwrap();
    // Of the seven turns that take 21 stones, the first seat has four and the last.
    assert_eq!((report.wins[0], report.winning_decisions_median), (1.0, Some(4)));
    assert_eq!(report.obvious_share, Some(1.0));
    assert!(run::<Nim>(&(), &plan, |_, _| {}).is_err());
}

#[test]
fn the_obvious_share_is_the_first_seat_s_and_changes_no_match() {
    let plan = Plan { seats: vec![Player::Passive; 2], ..plan(1, 1) };
    // The passive seats take one stone each time, so the first is asked in rounds 1 to 11.
    let keyboard = |game: &Nim, _| if game.round() <= 3 { 1 } else { 2 };
    let measured = run_with_keyboard(&(), &plan, &keyboard, |_, _| {}).unwrap();
    let plain = run::<Nim>(&(), &plan, |_, _| {}).unwrap();
    assert_eq!((measured.obvious_share, plain.obvious_share), (Some(0.2727), None));
    assert_eq!(measured.digest, plain.digest);
}

#[test]
fn a_pick_is_reported_with_how_often_it_won() {
    let report = run::<Nim>(&(), &plan(20, 3), |_, _| {}).unwrap();
    assert_eq!(report.picks["side"]["second"], Picked { times: 20, won: report.wins[1] });
    assert_eq!(report.picks["tool"]["hand"], Picked { times: 40, won: 0.5 });
}

use rand::SeedableRng;

use super::position::Position;
use super::search::biggest_match;
use super::supply::Supply;
use super::*;
use crate::{Game, Rng, Seat, Status, Viewer};

fn start(day: i64, seed: u64) -> Puzzle {
    Puzzle::start(Config { twist: Twist::of_day(day) }, 1, seed).unwrap()
}

fn swap(text: &str) -> Swap {
    text.parse::<Action>().unwrap().0
}

/// A board whose unnamed cells are blank, so that only the named runes can make lines.
fn board(twist: Twist, rows: [&str; 6]) -> Position {
    let rune = |sign| Rune::PLAIN.get("ahbms".find(sign)?).copied();
    let rows = rows.map(|row| std::array::from_fn(|column| rune(row.chars().nth(column)?)));
    Position {
        rows,
        fallen: [PREVIEW; 6],
        scoring: Scoring::draw(twist, &mut Rng::seed_from_u64(1)),
    }
}

fn points(position: &mut Position, text: &str) -> Vec<u32> {
    let played = position.play(swap(text), &Supply::Preview([[Rune::Heal; PREVIEW]; 6]));
    played.steps.iter().map(|step| step.points).chain([played.bonus]).collect()
}

#[test]
fn a_year_of_puzzles_can_be_finished_and_the_biggest_match_scores_under_75_percent_of_par() {
    let mut shares = Vec::new();
    for day in 0..365 {
        let mut puzzle = start(day, 5000 + day as u64);
        let greedy = puzzle.played_by(biggest_match);
        assert_eq!(greedy.moves.len(), 10, "day {day}");
        shares.push(greedy.score() * 100 / greedy.par);
        for swap in puzzle.solution().to_vec() {
            puzzle.act(Seat(0), &Action(swap)).unwrap();
        }
        let solved = puzzle.view(Viewer::Public);
        assert_eq!((solved.score(), solved.stars()), (solved.par, 3));
        assert!(matches!(puzzle.status(), Status::Over(it) if it.winners == [Seat(0)]));
    }
    shares.sort_unstable();
    assert!(shares[182] < 75, "{}", shares[182]);
}

#[test]
fn a_seed_fixes_the_board_and_the_runes_that_are_shown_are_those_that_fall() {
    let mut puzzle = start(0, 7);
    let before = puzzle.view(Viewer::Public);
    assert_eq!(before, start(0, 7).view(Viewer::Public));
    assert_ne!(before.rows, start(0, 8).view(Viewer::Public).rows);
    let is_plain = |choice: &&Choice| {
        let mut tried = puzzle.clone();
        tried.act(Seat(0), &Action(choice.swap)).unwrap();
        choice.runes == 3 && tried.view(Viewer::Public).moves[0].steps.len() == 1
    };
    let choice = *before.choices.iter().find(is_plain).unwrap();
    puzzle.act(Seat(0), &Action(choice.swap)).unwrap();
    let after = puzzle.view(Viewer::Public);
    let refilled: Vec<_> = (0..6).filter(|&it| after.coming[it] != before.coming[it]).collect();
    let column = |it: usize| after.rows.map(|row| row[it]);
    // A line across takes one rune from each of three columns, and a line down three from one.
    let first_to_fall = if refilled.len() == 1 { 2 } else { 0 };
    assert!(!refilled.is_empty());
    assert!(refilled.iter().all(|&it| column(it)[first_to_fall] == before.coming[it][0]));
}

#[test]
fn a_rune_is_10_each_past_the_third_20_more_and_a_cascade_multiplies() {
    let rows = ["", "", "", "", "..b.mm", "bbm.."];
    assert_eq!(points(&mut board(Twist::Wilds, rows), "c5c6"), [30, 0]);
    let four = ["", "", "", "", "..b", "bbmb"];
    assert_eq!(points(&mut board(Twist::Wilds, four), "c5c6"), [60, 0]);
    assert_eq!(points(&mut board(Twist::Haul, four), "c5c6"), [100, 0]);
    let cascade = ["", "", "", "..s", "..bss", "bbmah"];
    assert_eq!(points(&mut board(Twist::Wilds, cascade), "c5c6"), [30, 60, 0]);
    assert_eq!(points(&mut board(Twist::Avalanche, cascade), "c5c6"), [30, 90, 0]);
}

#[test]
fn the_favourite_is_40_and_a_gilded_cell_adds_60() {
    let mut position = board(Twist::Favourite, ["", "", "", "", "..b", "bbm"]);
    position.scoring.rune = Some(Rune::Blood);
    assert_eq!(points(&mut position, "c5c6"), [120, 0]);

    let mut position = board(Twist::Gilded, ["", "", "", "", "..b", "bbm"]);
    let mut scoring = serde_json::to_value(position.scoring).unwrap();
    scoring["gilded"] = serde_json::json!([30, 31, 0, 1, 2]);
    position.scoring = serde_json::from_value(scoring).unwrap();
    assert_eq!(points(&mut position, "c5c6"), [150, 0]);
}

#[test]
fn a_chain_grows_to_5_and_five_types_make_a_rainbow_of_300() {
    let next = |scoring: &mut Scoring, sign: char| {
        let rows = [format!("..{sign}"), format!("{sign}{sign}.")];
        let mut position = board(scoring.twist, ["", "", "", "", &rows[0], &rows[1]]);
        position.scoring = *scoring;
        let total = points(&mut position, "c5c6").iter().sum::<u32>();
        *scoring = position.scoring;
        total
    };
    let played = |twist, signs: &str| {
        let mut scoring = board(twist, [""; 6]).scoring;
        signs.chars().map(|sign| next(&mut scoring, sign)).collect::<Vec<_>>()
    };
    assert_eq!(played(Twist::Chain, "bbbbbbm"), [30, 60, 90, 120, 150, 150, 30]);
    assert_eq!(played(Twist::Rainbow, "ahbbmsa"), [30, 30, 30, 30, 30, 330, 30]);
}

#[test]
fn each_weekday_has_its_twist() {
    // 5 January 1970 was a Monday.
    assert_eq!(std::array::from_fn(|day| Twist::of_day(4 + day as i64)), Twist::WEEK);
}

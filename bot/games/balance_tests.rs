//! A player who does not read mostly loses. The seat `blind` presses the real keyboards, so these
//! bounds cannot be tested beside the rules.

use clap::Parser;
use serde_json::Value;

use crate::game_api::{Simulation, find_game};

#[derive(Parser)]
struct Options {
    #[command(flatten)]
    simulation: Simulation,
}

fn simulate(game: &str, options: &str) -> Value {
    let options = Options::parse_from(std::iter::once(game).chain(options.split(' ')));
    find_game(game).unwrap().simulate(&options.simulation).unwrap()
}

fn wins(game: &str, options: &str) -> f64 {
    simulate(game, options)["wins"][0].as_f64().unwrap()
}

fn obvious_share(game: &str, options: &str) -> f64 {
    simulate(game, options)["obvious_share"].as_f64().unwrap()
}

#[test]
fn blind_beats_the_fifth_rival_at_most_10_percent_of_the_time() {
    assert!(wins("duel", "--matches 60 --seats blind,ai --set rival=5") <= 0.1);
}

#[test]
fn blind_clears_at_most_30_percent_of_raids_but_at_least_60_on_easy() {
    assert!(wins("raid", "--matches 30 --seats blind,ai,ai") <= 0.3);
    assert!(wins("raid", "--matches 10 --seats blind,ai,ai --set difficulty=easy") >= 0.6);
}

#[test]
fn blind_wins_at_most_3_percent_of_dungeon_runs() {
    assert!(wins("dungeon", "--matches 34 --seats blind") <= 0.03);
}

#[test]
fn the_first_button_is_the_answer_to_at_most_50_percent_of_a_raid_and_55_of_a_run() {
    assert!(obvious_share("raid", "--matches 5") <= 0.5);
    assert!(obvious_share("dungeon", "--matches 5 --seats ai") <= 0.55);
}

//! Whether a tap costs more late in an endless match than early in it.

#[path = "../src/dungeon/bench.rs"]
mod dungeon;
#[path = "../src/raid/bench.rs"]
mod raid;

use std::hint::black_box;
use std::time::{Duration, Instant};

use turnstone_games::{Game, Seat, Snapshot};

const ME: Seat = Seat(0);
const ROUNDS: usize = 51;

/// A stored match, and the action that was played next.
type Tap<G> = (Snapshot, <G as Game>::Action);

fn main() {
    dungeon::measure();
    raid::measure();
}

/// Loads, plays and saves the taps of an early and a late stretch of a match. Each stretch comes
/// with its length in some unit, such as taps, and the median time for one unit is printed.
fn compare<G: Game>(what: &str, stretches: [(&[Tap<G>], usize); 2]) {
    let time = |(taps, units): (&[Tap<G>], usize)| {
        let start = Instant::now();
        for (snapshot, action) in taps {
            let mut game = G::load(snapshot).unwrap();
            game.act(ME, action).unwrap();
            black_box(game.save());
        }
        start.elapsed().div_f64(units as f64)
    };
    let rounds: Vec<[Duration; 2]> = (0..ROUNDS).map(|_| stretches.map(time)).collect();
    let [early, late] = [0, 1].map(|side| {
        let mut times: Vec<_> = rounds.iter().map(|round| round[side]).collect();
        times.sort();
        times[ROUNDS / 2]
    });
    println!("{what}: {early:.2?} and {late:.2?}, a ratio of {:.2}", late.div_duration_f64(early));
}

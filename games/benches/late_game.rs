//! Whether a tap costs more late in an endless match than early in it.

use std::hint::black_box;
use std::time::{Duration, Instant};

use turnstone_games::dungeon::{self, Action, Run};
use turnstone_games::raid::{self, Raid};
use turnstone_games::{Game, Seat, Snapshot, Viewer, configure};

const ME: Seat = Seat(0);
const ROUNDS: usize = 51;

/// A stored match, and the action that was played next.
type Tap<G> = (Snapshot, <G as Game>::Action);

fn main() {
    let [shallow, deep] = [10, 100].map(floor);
    compare::<Run>(
        "dungeon, a tap at depth 10 and at 100",
        [(&shallow, shallow.len()), (&deep, deep.len())],
    );
    let [(early, early_waves), (late, late_waves)] = [50, 500].map(waves);
    compare::<Raid>(
        "raid, a wave near 50 and near 500",
        [(&early, early_waves), (&late, late_waves)],
    );
}

/// The taps that clear the floor at this depth and leave it, for a hero who cannot lose.
fn floor(depth: u32) -> Vec<Tap<Run>> {
    let mut config = dungeon::Config::default();
    for stat in ["health", "physical_damage", "physical_armour", "magic_armour"] {
        configure(&mut config, &format!("content.kits.jor.stats.{stat}"), "[100000, 0]").unwrap();
    }
    let (mut run, mut taps) = (Run::start(config, 1, 1).unwrap(), Vec::new());
    loop {
        let (view, legal) = (run.view(Viewer::Seat(ME)), run.legal(ME));
        let plan: &[_] = match view.depth {
            now if now > depth => return taps,
            _ if view.in_combat() => &[Action::Fight, Action::Wait],
            0 => &[Action::Descend],
            _ => &[Action::Leave, Action::Explore, Action::Descend],
        };
        let action = *plan.iter().find(|action| legal.contains(action)).unwrap();
        taps.extend((view.depth == depth).then(|| (run.save(), action)));
        run.act(ME, &action).unwrap();
    }
}

/// The taps of about 25 waves from this one, for a raider who cannot lose, and how many they were.
fn waves(first: u32) -> (Vec<Tap<Raid>>, usize) {
    let mut config = raid::Config::default();
    let raider = "[{ boosts = { health = 100000, damage = 10000, targets = 20, reach = 5 } }]";
    for (key, value) in [("mode", "endless"), ("team.lives", "100000"), ("party", raider)] {
        configure(&mut config, key, value).unwrap();
    }
    let (mut raid, mut taps, mut start) = (Raid::start(config, 1, 1).unwrap(), Vec::new(), None);
    loop {
        let (wave, action) = (raid.view(Viewer::Public).wave, raid.legal(ME)[0]);
        if wave >= first {
            let passed = wave - *start.get_or_insert(wave);
            if passed >= 25 {
                return (taps, passed as usize);
            }
            taps.push((raid.save(), action));
        }
        raid.act(ME, &action).unwrap();
    }
}

/// Opens, plays and saves each tap, and prints the median time for one of so many units.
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

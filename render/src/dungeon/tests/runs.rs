//! Real views to draw and tell. The benchmark includes this file too.

use rand::SeedableRng;
use turnstone_games::dungeon::{Config, Entrant, Kit, Run, View};
use turnstone_games::{Game, Level, Rng, Seat, Status, Viewer};

pub fn start(kits: &[Kit], seed: u64) -> Run {
    let party = kits.iter().map(|&kit| Entrant { kit, ..Entrant::default() }).collect();
    Run::start(Config { party, ..Config::default() }, kits.len() as u8, seed).unwrap()
}

/// What the AI saw before each of its taps, and the end.
pub fn frames(kits: &[Kit], seed: u64) -> Vec<View> {
    let (mut run, mut rng) = (start(kits, seed), Rng::seed_from_u64(seed));
    let mut views = Vec::new();
    while let Status::Waiting(prompt) = run.status() {
        let seat = prompt.seats[0];
        let view = run.view(Viewer::Seat(seat));
        let action = Run::ai(&view, &run.legal(seat), Level::Normal, &mut rng);
        let is_shared = kits.len() > 1 && views.len() % 3 == 0;
        views.push(if is_shared { run.view(Viewer::Public) } else { view });
        run.act(seat, &action).unwrap();
    }
    views.push(run.view(Viewer::Seat(Seat(0))));
    views
}

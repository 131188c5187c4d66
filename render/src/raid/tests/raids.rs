//! Real views to draw and to tell. The benchmark includes this file too.

use rand::SeedableRng;
use turnstone_games::raid::{Config, Raid, View};
use turnstone_games::{Game, Level, Rng, Seat, Status, Viewer};

/// What the public and the first seat see at every question of a raid between AIs, and at its end.
pub fn views(config: Config, seats: u8, seed: u64) -> Vec<View> {
    let mut raid = Raid::start(config, seats, seed).expect("the raid starts");
    let mut rng = Rng::seed_from_u64(seed);
    let mut views = Vec::new();
    loop {
        views.extend([Viewer::Seat(Seat(0)), Viewer::Public].map(|viewer| raid.view(viewer)));
        let Status::Waiting(prompt) = raid.status() else { return views };
        for seat in prompt.seats {
            let view = raid.view(Viewer::Seat(seat));
            let action = Raid::ai(&view, &raid.legal(seat), Level::Normal, &mut rng);
            raid.act(seat, &action).expect("the AI plays legally");
        }
    }
}

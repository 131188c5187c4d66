//! Real views to draw. The benchmark includes this file too.

use rand::SeedableRng;
use turnstone_games::duel::{Config, Duel, View};
use turnstone_games::{Game, Level, Rng, Status, Viewer};

/// The public view at every step of a duel between two AIs, from the start to the result.
pub fn views(seed: u64) -> Vec<View> {
    let mut duel = Duel::start(Config::default(), 2, seed).expect("the default duel starts");
    let mut rng = Rng::seed_from_u64(seed);
    let mut views = vec![duel.view(Viewer::Public)];
    while let Status::Waiting(prompt) = duel.status() {
        let seat = prompt.seats[0];
        let view = duel.view(Viewer::Seat(seat));
        let action = Duel::ai(&view, &duel.legal(seat), Level::Normal, &mut rng);
        duel.act(seat, &action).expect("the AI plays legally");
        views.push(duel.view(Viewer::Public));
    }
    views
}

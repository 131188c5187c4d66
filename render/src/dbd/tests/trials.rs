//! Real views to draw. The benchmark includes this file too.

use rand::SeedableRng;
use turnstone_games::dbd::{Config, KillerKind, Trial, View};
use turnstone_games::{Game, Level, Rng, Seat, Status, Viewer};

/// What the public and each seat see in every round of a trial between AIs, and at its end.
pub fn views(seed: u64) -> Vec<View> {
    let mut config = Config::default();
    config.killer = KillerKind::ALL[seed as usize % KillerKind::ALL.len()].key().into();
    let mut trial = Trial::start(config, 5, seed).expect("the default trial starts");
    let mut rng = Rng::seed_from_u64(seed);
    let viewers = || (0..5).map(|seat| Viewer::Seat(Seat(seat))).chain([Viewer::Public]);
    let mut views = Vec::new();
    loop {
        views.extend(viewers().map(|viewer| trial.view(viewer)));
        let Status::Waiting(prompt) = trial.status() else { return views };
        for seat in prompt.seats {
            // Signals and toggles come before the answer.
            loop {
                let view = trial.view(Viewer::Seat(seat));
                let action = Trial::ai(&view, &trial.legal(seat), Level::Normal, &mut rng);
                trial.act(seat, &action).expect("the AI plays legally");
                if action.is_answer() {
                    break;
                }
            }
        }
    }
}

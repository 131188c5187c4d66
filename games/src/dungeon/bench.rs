//! The dungeon's part of `benches/late_game.rs`. Only that benchmark compiles this file.

use turnstone_games::dungeon::{Action, Config, Run};
use turnstone_games::{Game, Viewer, configure};

use crate::{ME, Tap, compare};

pub fn measure() {
    let [shallow, deep] = [10, 100].map(floor);
    compare::<Run>(
        "dungeon, a tap at depth 10 and at 100",
        [(&shallow, shallow.len()), (&deep, deep.len())],
    );
}

/// The taps that clear the floor at this depth and leave it, for a hero who cannot lose.
fn floor(depth: u32) -> Vec<Tap<Run>> {
    let mut config = Config::default();
    for stat in ["health", "physical_damage", "physical_armour", "magic_armour"] {
        configure(&mut config, &format!("content.kits.jor.stats.{stat}"), "[100000, 0]").unwrap();
    }
    let (mut run, mut taps) = (Run::start(config, 1, 1).unwrap(), Vec::new());
    loop {
        let (view, legal) = (run.view(Viewer::Seat(ME)), run.legal(ME));
        if view.depth > depth {
            return taps;
        }
        let talents = view.own.iter().flat_map(|own| &own.talents).map(|&it| Action::Talent(it));
        let plan: &[_] = match view.in_combat() {
            true => &[Action::Fight, Action::Wait],
            false => &[Action::Leave, Action::Explore, Action::Descend],
        };
        let action = talents.chain(plan.iter().copied()).find(|it| legal.contains(it)).unwrap();
        taps.extend((view.depth == depth).then(|| (run.save(), action)));
        run.act(ME, &action).unwrap();
    }
}

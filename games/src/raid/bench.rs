//! The raid's part of `benches/late_game.rs`. Only that benchmark compiles this file.

use turnstone_games::raid::{Config, Raid};
use turnstone_games::{Game, Viewer, configure};

use crate::{ME, Tap, compare};

pub fn measure() {
    let [(early, early_waves), (late, late_waves)] = [50, 500].map(waves);
    compare::<Raid>(
        "raid, a wave near 50 and near 500",
        [(&early, early_waves), (&late, late_waves)],
    );
}

/// The taps of about 25 waves from this one, for a raider who cannot lose, and how many they were.
fn waves(first: u32) -> (Vec<Tap<Raid>>, usize) {
    let mut config = Config::default();
    let raider = "[{ boosts = { health = 100000, damage = 100000, targets = 99, reach = 5 } }]";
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

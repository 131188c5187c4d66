//! The frames that `benches/frames.rs` measures. Only that benchmark compiles this file.

#[path = "tests/raids.rs"]
mod raids;

use turnstone_games::raid::{Config, Location, View};
pub use turnstone_render::raid::draw;

pub fn views() -> Vec<View> {
    let party_sizes = [3, 5, 1, 4, 2];
    let raid_in = |(location, seats): (Location, u8)| {
        let mut config = Config::default();
        config.location = location.id;
        raids::views(config, seats, 1)
    };
    Config::default().locations.into_iter().zip(party_sizes).flat_map(raid_in).collect()
}

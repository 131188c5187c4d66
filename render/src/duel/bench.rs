//! The frames that `benches/frames.rs` measures. Only that benchmark compiles this file.

#[path = "tests/duels.rs"]
mod duels;

use turnstone_games::duel::View;
pub use turnstone_render::duel::draw;

pub fn views() -> Vec<View> {
    (0..10).flat_map(duels::views).collect()
}

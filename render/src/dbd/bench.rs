//! The frames that `benches/frames.rs` measures. Only that benchmark compiles this file.

#[path = "tests/trials.rs"]
mod trials;

use turnstone_games::dbd::View;
pub use turnstone_render::dbd::draw;

pub fn views() -> Vec<View> {
    (0..4).flat_map(trials::views).collect()
}

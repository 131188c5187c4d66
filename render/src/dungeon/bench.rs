//! The frames that `benches/frames.rs` measures. Only that benchmark compiles this file.

#[path = "tests/runs.rs"]
mod runs;

use turnstone_games::dungeon::{Kit, View};
pub use turnstone_render::dungeon::draw;

pub fn views() -> Vec<View> {
    let parties: [&[Kit]; 4] = [&[Kit::Jor], &[Kit::Brawler], &[Kit::Reaver], &Kit::ALL];
    parties.into_iter().zip(1..).flat_map(|(kits, seed)| runs::frames(kits, seed)).collect()
}

//! The rune duel's pictures and words. `names` is always indexed by seat.

mod board;
mod describe;
mod help;
mod kit;
mod mage;
mod recap;
mod replay;
mod scene;
mod story;
mod terms;
#[cfg(test)]
mod tests;

pub use describe::{alt_text, legend, mage_lines, text_board};
pub use help::help_picture;
pub use replay::replay;
pub use scene::draw;
pub use story::story;
pub use terms::{rune_name, skill_name, skill_state, skill_text};

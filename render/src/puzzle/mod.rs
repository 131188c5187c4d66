//! The daily puzzle's pictures and words.

mod scene;
mod solution;
mod sprites;
#[cfg(test)]
mod tests;
mod words;

pub use scene::draw;
pub use solution::draw_solution;
pub use words::{
    alt_text, choice_label, headline, solution_lines, story, strip, text_board, text_lines,
};

pub(crate) use self::words::CATALOG;

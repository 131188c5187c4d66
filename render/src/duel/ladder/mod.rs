//! The ladder of rivals, as a picture and in words.

pub(super) mod picture;
mod words;

pub use picture::ladder_picture;
pub use words::{bout_lines, ladder_lines, rival_lines, rival_name};

//! The zombie raid's pictures and words. `names` is always indexed by seat.

mod picture;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use picture::CREATURES;
pub use picture::{BasePage, base_picture, draw, help_picture, stage_picture};
use words::gear_text;
pub use words::{
    Thing, achievement_text, alt_text, choice_label, difficulty_name, facility_text, item_text,
    mode_name, question, refusal_text, status_line, story, text_at, text_form, title, title_at,
};
pub(crate) use words::{creature_abilities, creature_lore};

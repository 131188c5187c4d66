//! The zombie raid's pictures and words. `names` is always indexed by seat.

mod picture;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use picture::CREATURES;
pub use picture::{BasePage, base_picture, base_picture_at, draw, help_picture, stage_picture};
pub use words::{
    Thing, achievement_text, achievement_text_at, alt_text, choice_label, creature_abilities,
    creature_lore, difficulty_name, drop_text, facility_text, gear_text, item_text, mode_name,
    question, refusal_text, status_line, story, text_at, text_form, title, title_at,
    variation_text,
};

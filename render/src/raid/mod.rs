//! The zombie raid's pictures and words. `names` is always indexed by seat.

mod words;

pub use words::{
    Thing, achievement_text, difficulty_name, drop_text, facility_text, gear_text, item_text,
    mode_name, title, variation_text,
};

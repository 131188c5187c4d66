//! The trial's pictures and words. `names` is always indexed by seat, and goes unused until the
//! killer has entered.

mod picture;
#[cfg(test)]
mod tests;
mod words;

pub use picture::{draw, help_picture, killers_picture, map_picture, outfits_picture, replay};
pub use words::terms::{PLACES, map_name, zone_name};
pub use words::wares::{
    add_on_name, add_on_text, counter_text, killer_name, outfit_name, power_text,
};
pub use words::{
    alt_text, chase_table, choice_label, chronicle, item_name, item_text, move_label, perk_name,
    perk_text, question, signal_label, story, text_form, toggle_label,
};

pub(crate) use self::words::CATALOG;
use crate::stats::Theme;

pub const STATS_THEME: Theme = Theme {
    emblem: include_str!("art/emblem.svg"),
    accent: 0xff7a70,
    invitation: |lang| words::say(lang, "stats-invitation", &[]),
};

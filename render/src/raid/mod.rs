//! The zombie raid's pictures and words. `names` is always indexed by seat.

mod picture;
#[cfg(test)]
mod tests;
mod words;

pub use picture::{BasePage, base_picture, draw, help_picture, stage_picture};
use turnstone_games::Game;
use turnstone_games::raid::Raid;
pub use words::{
    Thing, achievement_text, affinity_text, alt_text, choice_label, difficulty_name, facility_text,
    is_built_in_creature, item_text, mode_name, question, rank_text, refusal_text, status_line,
    story, text_at, text_form, title, title_at, twist_text,
};
use words::{creature_abilities, creature_lore};

pub(crate) use self::picture::LABELS;
pub(crate) use self::words::CATALOG;
use crate::bestiary::creatures::Creatures;
use crate::stats::Theme;

pub const STATS_THEME: Theme = Theme {
    emblem: include_str!("art/emblem.svg"),
    accent: 0x93d65f,
    invitation: |lang| words::say(lang, "stats-invitation", &[]),
};

pub(crate) const BESTIARY: Creatures = Creatures {
    game: Raid::ID,
    portraits: picture::CREATURES,
    name: |id, lang| title(Thing::Creature, id, lang),
    abilities: creature_abilities,
    lore: creature_lore,
};

//! The dungeon's pictures and words. `names` is always indexed by seat.

mod picture;
#[cfg(test)]
mod tests;
mod words;

pub use picture::{draw, help_picture, kits_picture};
use turnstone_games::Game;
use turnstone_games::dungeon::{Run, View};
pub use words::{
    ability_line, action_label, alt_text, build_name, difficulty_text, feat_name, feat_reward,
    feat_text, goal_lines, hero_lines, is_built_in_creature, item_gives, item_name, item_text,
    kit_lines, kit_name, kit_text, move_label, question, refusal_text, shows_floor, story,
    talent_lines, text_form, text_map,
};
use words::{creature_abilities, creature_lore, creature_name, effect_name, skill_name};

pub(crate) use self::picture::LABELS;
pub(crate) use self::words::CATALOG;
use crate::bestiary::creatures::Creatures;
use crate::stats::Theme;

pub const STATS_THEME: Theme = Theme {
    emblem: include_str!("art/emblem.svg"),
    accent: 0xffad4d,
    invitation: |lang| words::say(lang, "stats-invitation", &[]),
};

pub(crate) const BESTIARY: Creatures = Creatures {
    game: Run::ID,
    portraits: picture::CREATURES,
    name: creature_name,
    abilities: creature_abilities,
    lore: creature_lore,
};

/// Whether nothing has been done in the run yet.
fn is_opening(view: &View) -> bool {
    view.time == 0 && view.depth == 0 && view.recap.events.is_empty()
}

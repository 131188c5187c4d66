//! The rune duel's pictures and words. `names` is always indexed by seat.

mod art;
mod board;
mod career;
mod describe;
mod faces;
mod help;
mod house;
mod ladder;
mod mage;
mod moves;
mod pillar;
mod recap;
mod replay;
mod rules;
mod scene;
mod side;
mod skills;
mod sprites;
mod story;
mod strip;
mod style;
mod terms;
#[cfg(test)]
mod tests;

pub use career::{
    class_name, denial_text, mage_picture, sheet_lines, stat_name, tree_lines, tree_picture,
};
pub(crate) use describe::rune_letter;
pub use describe::{alt_text, legend, mage_lines, text_board};
pub use help::help_picture;
pub use ladder::{bout_lines, ladder_lines, ladder_picture, rival_lines, rival_name};
pub use moves::{move_label, refusal_text};
pub use replay::replay;
pub use rules::board_rules;
pub use scene::{draw, draw_for};
pub use skills::{charm_effect, skill_effect, skill_facts, skill_state, skill_text, skill_title};
pub use story::story;
pub use terms::{format_name, rune_emoji, rune_name};

pub(crate) use self::terms::CATALOG;
use crate::stats::Theme;

pub const STATS_THEME: Theme = Theme {
    emblem: include_str!("art/emblem.svg"),
    accent: 0xb993ff,
    invitation: |lang| terms::say(lang, "stats-invitation", &[]),
};

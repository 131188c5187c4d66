//! The dungeon's content and views in words.

mod blows;
mod career;
pub(super) mod caves;
mod describe;
pub(super) mod dilemma;
pub(super) mod gear;
pub(super) mod labels;
mod map;
mod narrator;
mod question;
mod skills;
mod story;
mod tale;
pub(super) mod terms;
pub(super) mod triggers;

use std::sync::LazyLock;

pub use career::{difficulty_text, feat_name, feat_reward, feat_text};
pub use describe::{alt_text, shows_floor, text_form};
pub use dilemma::{goal_lines, talent_lines};
use gear::{artifact_name, artifact_text};
pub use gear::{item_gives, item_name, item_text};
pub use labels::{action_label, move_label, refusal_text};
pub use map::text_map;
use narrator::Narrator;
pub use question::question;
pub use skills::{ability_line, hero_lines, kit_lines};
pub use story::story;
use terms::stat_name;
pub use terms::{build_name, is_built_in_creature, kit_name, kit_text};
pub(crate) use terms::{creature_abilities, creature_lore, creature_name};
pub(super) use terms::{effect_name, skill_name};
use triggers::talent_name;

use crate::words::joined;
use crate::{Arg, Catalog, Lang, sources};

pub(crate) static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    Catalog::new(
        "dungeon",
        sources!["caves.", "talents.", "creatures.", "terms.", "skills.", "play."],
    )
});

pub(super) fn say(lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> String {
    CATALOG.get(lang, key, args)
}

fn word(lang: Lang, key: &str) -> String {
    say(lang, key, &[])
}

/// A sentence with one variable, `$n`.
fn fill<'n>(lang: Lang, key: &str, value: impl Into<Arg<'n>>) -> String {
    say(lang, key, &[("n", value.into())])
}

fn listed(parts: impl IntoIterator<Item = String>) -> String {
    joined(parts, ", ")
}

fn spaced(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    joined(sentences, " ")
}

//! The raid's content and views in words.

mod describe;
mod ending;
mod gear;
mod labels;
mod narrator;
mod offers;
mod planning;
mod question;
mod reasons;
mod story;
pub(super) mod terms;
mod threats;

use std::sync::LazyLock;

pub use describe::{alt_text, status_line, text_form};
pub(super) use gear::{ability_text, boosts_text};
pub use gear::{achievement_text, affinity_text, facility_text, item_text, rank_text, twist_text};
pub use labels::choice_label;
use narrator::Narrator;
pub use question::{question, refusal_text};
pub use story::story;
pub use terms::{
    Thing, difficulty_name, is_built_in_creature, mode_name, text_at, title, title_at,
};
pub(crate) use terms::{creature_abilities, creature_lore};

use crate::words::joined;
use crate::{Arg, Catalog, Lang, sources};

pub(crate) static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    Catalog::new("raid", sources!["titles.", "terms.", "creatures.", "builds.", "play."])
});

pub(super) fn say(lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> String {
    CATALOG.get(lang, key, args)
}

/// A sentence with one number, `$n`.
fn count<'n>(lang: Lang, key: &str, number: impl Into<Arg<'n>>) -> String {
    say(lang, key, &[("n", number.into())])
}

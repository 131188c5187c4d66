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
pub use terms::{Thing, difficulty_name, mode_name, text_at, title, title_at};
pub(crate) use terms::{creature_abilities, creature_lore};

use crate::words::joined;
use crate::{Arg, Catalog, Lang};

pub(super) const SOURCES: [(Lang, &str); 10] = [
    (Lang::En, include_str!("titles.en.ftl")),
    (Lang::Ru, include_str!("titles.ru.ftl")),
    (Lang::En, include_str!("terms.en.ftl")),
    (Lang::Ru, include_str!("terms.ru.ftl")),
    (Lang::En, include_str!("creatures.en.ftl")),
    (Lang::Ru, include_str!("creatures.ru.ftl")),
    (Lang::En, include_str!("builds.en.ftl")),
    (Lang::Ru, include_str!("builds.ru.ftl")),
    (Lang::En, include_str!("play.en.ftl")),
    (Lang::Ru, include_str!("play.ru.ftl")),
];

pub(super) fn catalog() -> &'static Catalog {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::new(&SOURCES));
    &CATALOG
}

pub(super) fn say(lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> String {
    catalog().get(lang, key, args)
}

/// A sentence with one number, `$n`.
fn count<'n>(lang: Lang, key: &str, number: impl Into<Arg<'n>>) -> String {
    say(lang, key, &[("n", number.into())])
}

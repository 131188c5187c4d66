//! The raid's content and views in words.

mod gear;
pub(super) mod terms;

use std::sync::LazyLock;

pub use gear::{achievement_text, facility_text, gear_text, item_text};
pub use terms::{Thing, difficulty_name, drop_text, mode_name, title, variation_text};

use crate::{Arg, Catalog, Lang};

pub(super) const SOURCES: [(Lang, &str); 4] = [
    (Lang::En, include_str!("titles.en.ftl")),
    (Lang::Ru, include_str!("titles.ru.ftl")),
    (Lang::En, include_str!("terms.en.ftl")),
    (Lang::Ru, include_str!("terms.ru.ftl")),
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

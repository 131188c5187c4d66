//! A view in words.

mod asides;
mod describe;
mod labels;
mod question;
mod story;
mod teller;
pub(super) mod terms;

use std::sync::LazyLock;

pub use describe::{alt_text, text_form};
pub use labels::{choice_label, signal_label, toggle_label};
pub use question::question;
pub use story::story;
pub(super) use teller::Teller;
pub use terms::{chase_table, item_name, item_text, perk_name, perk_text};

use crate::{Arg, Catalog, Lang};

pub(super) const SOURCES: [(Lang, &str); 4] = [
    (Lang::En, include_str!("en.ftl")),
    (Lang::Ru, include_str!("ru.ftl")),
    (Lang::En, include_str!("places.en.ftl")),
    (Lang::Ru, include_str!("places.ru.ftl")),
];

pub(super) fn say(lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> String {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::new(&SOURCES));
    CATALOG.get(lang, key, args)
}

fn length(text: &str) -> usize {
    text.chars().count()
}

/// `text`, cut with an ellipsis if it has more than `room` characters.
fn shortened(text: &str, room: usize) -> String {
    if length(text) <= room {
        return text.to_owned();
    }
    let start: String = text.chars().take(room.saturating_sub(1)).collect();
    format!("{}…", start.trim_end())
}

/// A name and the number that it ends in, which may be all that tells two players apart.
pub(super) fn split_number(name: &str) -> (&str, &str) {
    const MOST_DIGITS: usize = 3;
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    match name.len() - stem.len() {
        1..=MOST_DIGITS => name.split_at(stem.trim_end().len()),
        _ => (name, ""),
    }
}

fn short_name(name: &str, room: usize) -> String {
    let (stem, number) = split_number(name);
    shortened(stem, room.saturating_sub(length(number))) + number
}

pub(super) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// Tells of each text in turn whether there is still room for it, with one separator.
fn budget(characters: usize) -> impl FnMut(&String) -> bool {
    let mut left = characters + 1;
    move |text| left.checked_sub(length(text) + 1).map(|rest| left = rest).is_some()
}

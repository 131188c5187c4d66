//! A view in words.

mod asides;
mod chase;
mod chronicle;
mod describe;
mod labels;
mod moments;
mod narrator;
mod question;
mod story;
pub(super) mod terms;
mod wagers;
pub(super) mod wares;

use std::sync::LazyLock;

pub use chronicle::chronicle;
pub use describe::{alt_text, text_form};
pub use labels::{choice_label, move_label, signal_label, toggle_label};
pub(super) use narrator::Narrator;
pub use question::question;
pub use story::story;
pub use terms::{chase_table, item_name, item_text, perk_name, perk_text};

pub(super) use crate::words::capitalised;
use crate::words::{length, length_limiter, short_name, shortened};
use crate::{Arg, Catalog, Lang, sources};

pub(crate) static CATALOG: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::new("dbd", sources!["", "places.", "chase.", "wares."]));

pub(super) fn say(lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> String {
    CATALOG.get(lang, key, args)
}

//! What runes, energies and formats are called.

use std::sync::LazyLock;

use turnstone_games::Seat;
use turnstone_games::duel::{Energy, Format, RIVAL, Rune, View};

use crate::words::in_language;
use crate::{Arg, Catalog, Lang, Name, sources};

pub(crate) static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    Catalog::new("duel", sources!["", "words/skills.", "words/career.", "words/ladder."])
});

pub(super) const RUNES: [Rune; 6] =
    [Rune::Attack, Rune::Heal, Rune::Wild, Rune::Blood, Rune::Moon, Rune::Shade];

/// One word in lower case.
pub fn rune_name(rune: Rune, lang: Lang) -> String {
    say(lang, &format!("rune-{}", rune_key(rune)), &[])
}

pub fn rune_emoji(rune: Rune) -> &'static str {
    match rune {
        Rune::Attack => "⚔️",
        Rune::Heal => "💚",
        Rune::Wild => "🌟",
        Rune::Blood => "🩸",
        Rune::Moon => "🌙",
        Rune::Shade => "🦇",
    }
}

/// Such as "2 v 2".
pub fn format_name(format: Format, lang: Lang) -> String {
    let key = match format {
        Format::Teams => "format-teams",
        Format::Champion => "format-champion",
        Format::Single => "format-single",
    };
    say(lang, key, &[])
}

pub(super) fn say(lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> String {
    CATALOG.get(lang, key, args)
}

pub(super) fn say_if_known(lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> Option<String> {
    CATALOG.find(lang, key, args)
}

/// Such as "4 moon". `None` is sigma energy.
pub(super) fn energy_amount(energy: Option<Energy>, amount: u32, lang: Lang) -> String {
    let key = energy.map_or("sigma", |energy| rune_key(energy.rune()));
    say(lang, &format!("energy-{key}"), &[("amount", amount.into())])
}

/// The name at `seat`, or a numbered one if `names` is too short.
pub(super) fn name_at(seat: Seat, names: &[Name], lang: Lang) -> Name {
    names.get(seat.index()).cloned().unwrap_or_else(|| {
        let numbered = say(lang, "unnamed", &[("number", (seat.index() + 1).into())]);
        Name::new(numbered.clone(), numbered)
    })
}

/// What goes under the name at `seat`: the mage's own name, or a rival's title.
pub(super) fn subtitle(seat: Seat, view: &View, lang: Lang) -> Option<String> {
    let Some(opponent) = view.opponent().filter(|_| seat == RIVAL) else {
        return view.mages[seat.index()].alias.clone();
    };
    let title = in_language(&opponent.rival.title, lang);
    Some(say(lang, "rival-subtitle", &[("title", (&title).into())]))
}

pub(super) fn rune_key(rune: Rune) -> &'static str {
    match rune {
        Rune::Attack => "attack",
        Rune::Heal => "heal",
        Rune::Wild => "wild",
        Rune::Blood => "blood",
        Rune::Moon => "moon",
        Rune::Shade => "shade",
    }
}

//! The bestiary: a book with a page for each creature, whose facts are unlocked by kills.

mod book;
pub(crate) mod creatures;
#[cfg(test)]
pub(crate) mod tests;

use std::sync::LazyLock;

use turnstone_games::bestiary::{Entry, Fact, Rank};

use self::creatures::Creatures;
use crate::{Arg, Catalog, Lang, sources};

pub(crate) static CATALOG: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::new("bestiary", sources![""]));

/// The games that have creatures. A game that is not listed uses the art and words of the first.
const GAMES: &[Creatures] = &[crate::raid::BESTIARY, crate::dungeon::BESTIARY];

/// A 720×960 PNG of page `number`, out of `total`.
pub fn page(entry: &Entry, number: usize, total: usize, lang: Lang) -> Vec<u8> {
    book::page(entry, number, total, lang).png()
}

/// A 720×960 PNG of the first 20 `entries`, numbered from `first_number`.
pub fn contents(entries: &[Entry], first_number: usize, lang: Lang) -> Vec<u8> {
    book::contents(entries, first_number, lang).png()
}

/// The creature's name, or `???` until the first kill.
pub fn name(entry: &Entry, lang: Lang) -> String {
    reveal(entry, Fact::Name, lang).unwrap_or_else(|| "???".to_owned())
}

/// A page as lines of text, starting with the creature's name.
pub fn text(entry: &Entry, lang: Lang) -> Vec<String> {
    let line = |fact| {
        let value = reveal(entry, fact, lang).unwrap_or_else(|| kills_to_go(entry, fact, lang));
        format!("{}: {value}", label(fact, lang))
    };
    let facts = Fact::ALL.into_iter().filter(|&fact| fact != Fact::Name || !entry.knows(fact));
    [name(entry, lang), subtitle(entry, lang)].into_iter().chain(facts.map(line)).collect()
}

/// The text of a fact, or `None` while it is locked. Pictures and text both read facts through
/// this function, so neither can show a locked one.
fn reveal(entry: &Entry, fact: Fact, lang: Lang) -> Option<String> {
    let creatures = &GAMES[game_index(entry)];
    entry.knows(fact).then(|| match fact {
        Fact::Name => (creatures.name)(entry.kind, lang),
        Fact::Health => entry.health.to_string(),
        Fact::Damage => entry.damage.to_string(),
        Fact::Difficulty => count(lang, "out-of-five", entry.difficulty),
        Fact::Abilities => (creatures.abilities)(entry.kind, lang),
        Fact::Lore => (creatures.lore)(entry.kind, lang),
    })
}

/// The position of the entry's game in [`GAMES`].
fn game_index(entry: &Entry) -> usize {
    GAMES.iter().position(|creatures| creatures.game == entry.game).unwrap_or(0)
}

fn label(fact: Fact, lang: Lang) -> String {
    let key = match fact {
        Fact::Name => "name",
        Fact::Health => "health",
        Fact::Damage => "damage",
        Fact::Difficulty => "difficulty",
        Fact::Abilities => "abilities",
        Fact::Lore => "lore",
    };
    say(lang, key, &[])
}

fn kills_to_go(entry: &Entry, fact: Fact, lang: Lang) -> String {
    count(lang, "kills-to-go", fact.kills_to_go(entry.rank, entry.kills))
}

fn subtitle(entry: &Entry, lang: Lang) -> String {
    let rank = match entry.rank {
        Rank::Common => "common",
        Rank::MiniBoss => "mini-boss",
        Rank::Boss => "boss",
    };
    format!("{} · {}", say(lang, rank, &[]), count(lang, "killed", entry.kills))
}

fn say(lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> String {
    CATALOG.get(lang, key, args)
}

fn count<'n>(lang: Lang, key: &str, number: impl Into<Arg<'n>>) -> String {
    say(lang, key, &[("n", number.into())])
}

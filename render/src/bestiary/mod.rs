//! The bestiary: a book with a page for each creature, which kills fill in.

mod book;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use turnstone_games::bestiary::{Entry, Fact, Rank};
use turnstone_games::dungeon::Run;
use turnstone_games::raid::Raid;
use turnstone_games::{Game, Id};

use crate::paint::SvgSet;
use crate::{Arg, Catalog, Lang, dungeon, raid};

const SOURCES: [(Lang, &str); 2] =
    [(Lang::En, include_str!("en.ftl")), (Lang::Ru, include_str!("ru.ftl"))];

/// Where the art and the words for one game's creatures come from.
struct Chapter {
    game: &'static str,
    portraits: SvgSet,
    title: fn(Id, Lang) -> String,
    abilities: fn(Id, Lang) -> String,
    lore: fn(Id, Lang) -> String,
}

/// The first also serves for a game that is not listed.
const CHAPTERS: [Chapter; 2] = [
    Chapter {
        game: Raid::ID,
        portraits: raid::CREATURES,
        title: |id, lang| raid::title(raid::Thing::Creature, id, lang),
        abilities: raid::creature_abilities,
        lore: raid::creature_lore,
    },
    Chapter {
        game: Run::ID,
        portraits: dungeon::CREATURES,
        title: dungeon::creature_name,
        abilities: dungeon::creature_abilities,
        lore: dungeon::creature_lore,
    },
];

/// A 720×960 PNG of page `number`, out of `of`.
pub fn page(entry: &Entry, number: usize, of: usize, lang: Lang) -> Vec<u8> {
    book::page(entry, number, of, lang).png()
}

/// A 720×960 PNG of the first 20 `entries`, numbered from `first_number`.
pub fn contents(entries: &[Entry], first_number: usize, lang: Lang) -> Vec<u8> {
    book::contents(entries, first_number, lang).png()
}

/// `???` until it is known.
pub fn name(entry: &Entry, lang: Lang) -> String {
    reveal(entry, Fact::Name, lang).unwrap_or_else(|| "???".to_owned())
}

/// The lines of a page in words, its name first.
pub fn text(entry: &Entry, lang: Lang) -> Vec<String> {
    let line = |fact| {
        let value = reveal(entry, fact, lang).unwrap_or_else(|| kills_to_go(entry, fact, lang));
        format!("{}: {value}", label(fact, lang))
    };
    let facts = Fact::ALL.into_iter().filter(|&fact| fact != Fact::Name || !entry.knows(fact));
    [name(entry, lang), subtitle(entry, lang)].into_iter().chain(facts.map(line)).collect()
}

/// The only way from an entry to its facts, so that a locked one shows nowhere.
fn reveal(entry: &Entry, fact: Fact, lang: Lang) -> Option<String> {
    let chapter = &CHAPTERS[chapter_of(entry)];
    entry.knows(fact).then(|| match fact {
        Fact::Name => (chapter.title)(entry.kind, lang),
        Fact::Health => entry.health.to_string(),
        Fact::Damage => entry.damage.to_string(),
        Fact::Difficulty => count(lang, "out-of-five", entry.difficulty),
        Fact::Abilities => (chapter.abilities)(entry.kind, lang),
        Fact::Lore => (chapter.lore)(entry.kind, lang),
    })
}

fn chapter_of(entry: &Entry) -> usize {
    CHAPTERS.iter().position(|chapter| chapter.game == entry.game).unwrap_or(0)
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
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::new(&SOURCES));
    CATALOG.get(lang, key, args)
}

fn count<'n>(lang: Lang, key: &str, number: impl Into<Arg<'n>>) -> String {
    say(lang, key, &[("n", number.into())])
}

//! The words that come from content files, such as a rival's name.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, PoisonError, RwLock};

use fluent_bundle::FluentArgs;
use turnstone_games::{Id, Words, duel, raid};

use super::{Catalog, Lang};

/// How many words of an English text make its key.
const WORDS_IN_A_KEY: usize = 8;

/// The built-in content's words as a catalogue, so that a language's folder alone can translate
/// them.
pub(crate) static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let (duel, raid) = (duel::Config::default(), raid::Config::default());
    let mut keys = BTreeSet::new();
    let all: Vec<_> = texts(&duel, &raid).filter(|words| keys.insert(key_of(words))).collect();
    let [english, russian] = [Lang::En, Lang::Ru].map(|lang| {
        let line = |words: &&Words| {
            format!(
                "{} = {}\n",
                key_of(words),
                one_line(words.get(lang.code()).unwrap_or(words.english()))
            )
        };
        all.iter().map(line).collect()
    });
    Catalog::from_texts("content", english, russian)
});

fn texts<'a>(duel: &'a duel::Config, raid: &'a raid::Config) -> impl Iterator<Item = &'a Words> {
    let of_rivals = duel.rivals().iter().flat_map(|rival| [&rival.name, &rival.title, &rival.talk]);
    of_rivals.chain(raid.locations.iter().flat_map(|site| [&site.title, &site.lore]))
}

fn key_of(words: &Words) -> String {
    let text = words.english().to_ascii_lowercase();
    let parts = text.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    Vec::from_iter(["text"].into_iter().chain(parts.take(WORDS_IN_A_KEY))).join("-")
}

/// A key is only the start of a text, so an edited text may keep the key of a translation.
fn is_built_in(words: &Words) -> bool {
    let line = format!("{} = {}", key_of(words), one_line(words.english()));
    CATALOG.text(Lang::En).lines().any(|it| it == line)
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The content's text in the first of the language's fallbacks that has it, joined into one line.
pub(crate) fn in_language(words: &Words, lang: Lang) -> String {
    let in_language = |lang: Lang| {
        let translated = Catalog::translated("content", lang, &key_of(words), &FluentArgs::new());
        translated
            .filter(|_| is_built_in(words))
            .or_else(|| words.get(lang.code()).map(str::to_owned))
    };
    one_line(&lang.fallbacks().into_iter().find_map(in_language).unwrap_or_default())
}

/// What the operator's content says of a creature.
pub struct CreatureWords {
    pub game: &'static str,
    pub id: Id,
    pub name: Option<Words>,
    pub lore: Option<Words>,
    pub attack_names: BTreeMap<Id, Words>,
}

static CREATURES: RwLock<BTreeMap<(&str, Id), CreatureWords>> = RwLock::new(BTreeMap::new());

/// Replaces what the operator's content says of creatures. The bestiary shows creatures outside any
/// match, so their words cannot come with a view.
pub fn install_creature_words(all: Vec<CreatureWords>) {
    let keyed = all.into_iter().map(|words| ((words.game, words.id), words));
    *CREATURES.write().unwrap_or_else(PoisonError::into_inner) = keyed.collect();
}

/// The operator's words for what a game's catalogue has under the key `PREFIX-ID`, if that is about
/// a creature or its attack.
pub(crate) fn creature_words(
    game: &'static str,
    prefix: &str,
    id: Id,
    lang: Lang,
) -> Option<String> {
    let creatures = CREATURES.read().unwrap_or_else(PoisonError::into_inner);
    let mut of_game = creatures.values().filter(|it| it.game == game);
    let words = match prefix {
        "creature" => creatures.get(&(game, id))?.name.as_ref(),
        "lore" => creatures.get(&(game, id))?.lore.as_ref(),
        "special" | "power" => of_game.find_map(|it| it.attack_names.get(&id)),
        _ => None,
    };
    Some(in_language(words?, lang))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raid::{Thing, title};

    #[test]
    fn a_text_whose_end_is_edited_is_no_longer_the_built_in_one() {
        let config = raid::Config::default();
        let lore = &config.locations[0].lore;
        let edited = [("en".to_owned(), format!("{} Or so they say.", lore.english()))];
        let edited = Words::try_from(BTreeMap::from(edited)).unwrap();
        assert_eq!(key_of(&edited), key_of(lore));
        assert_eq!([lore, &edited].map(is_built_in), [true, false]);
    }

    #[test]
    fn no_two_built_in_texts_share_a_key() {
        let (duel, raid) = (duel::Config::default(), raid::Config::default());
        assert!(texts(&duel, &raid).all(is_built_in));
    }

    #[test]
    fn an_added_creature_s_attack_shows_under_its_name() {
        let (id, attack): (Id, Id) = ("headmaster".parse().unwrap(), "slip".parse().unwrap());
        let name =
            Words::try_from(BTreeMap::from([("en".to_owned(), "Detention".to_owned())])).unwrap();
        let attack_names = [(attack, name)].into();
        install_creature_words(vec![CreatureWords {
            game: "raid",
            id,
            name: None,
            lore: None,
            attack_names,
        }]);
        assert_eq!(title(Thing::Special, attack, Lang::Ru), "Detention");
    }
}

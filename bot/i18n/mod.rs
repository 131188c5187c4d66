//! Everything that the bot says, in each language.

use std::sync::{LazyLock, OnceLock};

use turnstone_render::{Catalog, Lang};

const PLATFORM: &[(Lang, &str)] = &[
    (Lang::En, include_str!("en.ftl")),
    (Lang::Ru, include_str!("ru.ftl")),
    (Lang::En, include_str!("settings.en.ftl")),
    (Lang::Ru, include_str!("settings.ru.ftl")),
    (Lang::En, include_str!("editors.en.ftl")),
    (Lang::Ru, include_str!("editors.ru.ftl")),
    (Lang::En, include_str!("community.en.ftl")),
    (Lang::Ru, include_str!("community.ru.ftl")),
    (Lang::En, include_str!("records.en.ftl")),
    (Lang::Ru, include_str!("records.ru.ftl")),
    (Lang::En, include_str!("nights.en.ftl")),
    (Lang::Ru, include_str!("nights.ru.ftl")),
    (Lang::En, include_str!("seasons.en.ftl")),
    (Lang::Ru, include_str!("seasons.ru.ftl")),
    (Lang::En, include_str!("moderation.en.ftl")),
    (Lang::Ru, include_str!("moderation.ru.ftl")),
];

static GAME_WORDS: OnceLock<Vec<(Lang, &str)>> = OnceLock::new();

pub static WORDS: LazyLock<Catalog> = LazyLock::new(|| Catalog::new(&sources()));

/// Adds the games' catalogues. It must be called before the first sentence is looked up.
pub fn set_game_words(words: Vec<(Lang, &'static str)>) {
    GAME_WORDS.get_or_init(|| words);
}

fn sources() -> Vec<(Lang, &'static str)> {
    #[cfg(test)]
    crate::game_api::games();
    [PLATFORM, GAME_WORDS.get().expect("the games are registered at the start")].concat()
}

/// Looks up a sentence: `t!(lang, "key", variable = value)`.
#[macro_export]
macro_rules! t {
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::WORDS.get($lang, $key, &[$((stringify!($name), $value.into())),*])
    };
}

pub use t;

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each key, with the variables that its sentence uses.
    fn outline(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut keys, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        let sources = sources().into_iter().filter(|(it, _)| *it == lang);
        for line in sources.flat_map(|(_, source)| source.lines()) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                key = line.split(' ').next().unwrap();
            }
            let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            keys.entry(key).or_default().extend(variables);
        }
        keys
    }

    #[test]
    fn the_languages_have_the_same_sentences_and_variables() {
        let (english, russian) = (outline(Lang::En), outline(Lang::Ru));
        for key in english.keys().chain(russian.keys()) {
            assert_eq!(english.get(key), russian.get(key), "{key}");
        }
    }

    #[test]
    fn plurals_follow_each_language() {
        let record =
            |lang, won: i64| t!(lang, "result-record", name = "A", won = won, played = 30u8);
        assert_eq!(record(Lang::En, 1), "A: 1 win out of 30");
        assert_eq!(record(Lang::En, 21), "A: 21 wins out of 30");
        assert_eq!(record(Lang::Ru, 21), "A: 21 победа из 30");
        assert_eq!(record(Lang::Ru, 3), "A: 3 победы из 30");
        assert_eq!(record(Lang::Ru, 11), "A: 11 побед из 30");
    }
}

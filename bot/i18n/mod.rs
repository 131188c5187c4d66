//! Everything that the bot says, in each language.

use std::sync::{LazyLock, OnceLock};

use turnstone_render::{Catalog, Source, sources};

const PLATFORM: &[Source] = sources![
    "",
    "settings.",
    "editors.",
    "community.",
    "records.",
    "nights.",
    "seasons.",
    "moderation."
];

static GAME_WORDS: OnceLock<Vec<Source>> = OnceLock::new();

pub static WORDS: LazyLock<Catalog> = LazyLock::new(|| {
    #[cfg(test)]
    crate::game_api::games();
    let of_games = GAME_WORDS.get().expect("the games are registered at the start");
    Catalog::new("chat", &[PLATFORM, of_games].concat())
});

/// Adds the games' catalogues. It must be called before the first sentence is looked up.
pub fn set_game_words(words: Vec<Source>) {
    GAME_WORDS.get_or_init(|| words);
}

/// Every catalogue that an operator can translate.
pub fn catalogs() -> Vec<&'static Catalog> {
    [&*WORDS].into_iter().chain(turnstone_render::catalogs()).collect()
}

/// The most characters that the platforms take of the bot's profile, of a name in a menu, and of a
/// command's description.
pub const LONGEST_ABOUT: usize = 120;
pub const LONGEST_WELCOME: usize = 512;
pub const LONGEST_MENU_NAME: usize = 32;
pub const LONGEST_DESCRIPTION: usize = 100;

/// The limit on a sentence of [`WORDS`], for those that have one.
pub fn limit_of(key: &str) -> Option<usize> {
    match key {
        "about" => Some(LONGEST_ABOUT),
        "welcome" => Some(LONGEST_WELCOME),
        "menu-challenge" | "language-name" => Some(LONGEST_MENU_NAME),
        _ => (key.starts_with("command-") || key.starts_with("param-"))
            .then_some(LONGEST_DESCRIPTION),
    }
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
    use turnstone_render::Lang;

    use super::*;

    #[test]
    fn the_languages_have_the_same_sentences_and_variables() {
        assert_eq!(WORDS.unmatched_keys(), [""; 0]);
    }

    #[test]
    fn plurals_follow_each_language() {
        let record = |lang, won: i64| t!(lang, "result-in-all", won = won, played = 30u8);
        assert_eq!(record(Lang::En, 1), "so far 1 win out of 30");
        assert_eq!(record(Lang::En, 21), "so far 21 wins out of 30");
        assert_eq!(record(Lang::Ru, 21), "всего 21 победа из 30");
        assert_eq!(record(Lang::Ru, 3), "всего 3 победы из 30");
        assert_eq!(record(Lang::Ru, 11), "всего 11 побед из 30");
    }
}

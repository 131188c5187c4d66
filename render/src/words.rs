//! Languages, and sentences looked up in Fluent files.

mod fitting;
mod letters;
mod localizer;

pub use fitting::shortened;
pub(crate) use fitting::{
    capitalised, joined, length, length_limiter, one_line_name, readable, short_name, split_number,
};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
pub(crate) use letters::letter;
pub(crate) use localizer::Localizer;
use turnstone_games::Words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    #[default]
    En,
    Ru,
}

impl Lang {
    pub const ALL: &[Self] = &[Self::En, Self::Ru];

    /// The two-letter code.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
        }
    }

    /// The language's name for itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Ru => "Русский",
        }
    }

    /// Reads a tag such as `ru` or `en-GB`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?;
        Self::ALL.iter().copied().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }
}

/// A value for a sentence's `$variable`. Numbers choose the plural form.
#[derive(Clone, Copy, Debug)]
pub enum Arg<'a> {
    Text(&'a str),
    Number(i64),
}

impl<'a> From<&'a str> for Arg<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a String> for Arg<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text)
    }
}

macro_rules! number_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg<'_> {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_args!(u8, u32, u64, usize, i64);

/// Sentences in every language.
pub struct Catalog {
    bundles: Vec<(Lang, FluentBundle<FluentResource>)>,
}

impl Catalog {
    /// # Panics
    /// If a source is not valid Fluent or repeats a key. Sources are built in, so tests see it.
    pub fn new(sources: &[(Lang, &str)]) -> Self {
        let bundle = |lang: Lang| {
            let id = lang.code().parse().expect("a language code is a valid tag");
            let mut bundle = FluentBundle::new_concurrent(vec![id]);
            // Isolation marks show as boxes in pictures and in some chat clients.
            bundle.set_use_isolating(false);
            for (_, source) in sources.iter().filter(|(of, _)| *of == lang) {
                let resource = FluentResource::try_new((*source).to_owned())
                    .unwrap_or_else(|(_, errors)| panic!("bad {lang:?} text: {errors:?}"));
                bundle.add_resource(resource).expect("each key is defined once");
            }
            (lang, bundle)
        };
        Self { bundles: Lang::ALL.iter().copied().map(bundle).collect() }
    }

    pub(crate) fn has(&self, lang: Lang, key: &str) -> bool {
        self.bundles.iter().any(|(of, bundle)| *of == lang && bundle.has_message(key))
    }

    /// As [`Catalog::get`], but `None` if the key is missing, as it is for an operator's content.
    pub(crate) fn find(&self, lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> Option<String> {
        self.has(lang, key).then(|| self.get(lang, key, args))
    }

    /// The sentence under `key`. A missing key or variable panics in debug builds, so that tests
    /// find it; a release shows the key.
    pub fn get(&self, lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> String {
        let found = self
            .bundles
            .iter()
            .find(|(of, _)| *of == lang)
            .and_then(|(_, bundle)| Some((bundle, bundle.get_message(key)?.value()?)));
        debug_assert!(found.is_some(), "no {lang:?} text for `{key}`");
        let Some((bundle, pattern)) = found else { return key.to_owned() };

        let args: FluentArgs<'_> = args
            .iter()
            .map(|&(name, arg)| match arg {
                Arg::Text(text) => (name, FluentValue::from(text)),
                Arg::Number(number) => (name, FluentValue::from(number)),
            })
            .collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{lang:?} text `{key}`: {errors:?}");
        text
    }
}

/// The text that a content file gives for `lang`, joined into one line.
pub(crate) fn in_language(words: &Words, lang: Lang) -> String {
    let text = match lang {
        Lang::En => &words.en,
        Lang::Ru => &words.ru,
    };
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

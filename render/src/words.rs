//! Languages, sentences looked up in Fluent files, and fitting text to its room.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use turnstone_games::Words;

use crate::Name;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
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

/// A content file's own words, on one line.
pub(crate) fn in_language(words: &Words, lang: Lang) -> String {
    let text = match lang {
        Lang::En => &words.en,
        Lang::Ru => &words.ru,
    };
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(crate) fn length(text: &str) -> usize {
    text.chars().count()
}

/// `text`, cut with an ellipsis if it has more than `room` characters.
pub(crate) fn shortened(text: &str, room: usize) -> String {
    if length(text) <= room {
        return text.to_owned();
    }
    let start: String = text.chars().take(room.saturating_sub(1)).collect();
    format!("{}…", start.trim_end())
}

/// A name and the number that it ends in, which may be all that tells two players apart.
pub(crate) fn split_number(name: &str) -> (&str, &str) {
    const MOST_DIGITS: usize = 3;
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    match name.len() - stem.len() {
        1..=MOST_DIGITS => name.split_at(stem.trim_end().len()),
        _ => (name, ""),
    }
}

pub(crate) fn short_name(name: &str, room: usize) -> String {
    let (stem, number) = split_number(name);
    shortened(stem, room.saturating_sub(length(number))) + number
}

/// A name on one line, cut to `room` characters.
pub(crate) fn written(name: &Name, room: usize) -> String {
    let spelt = |text: &str| {
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    let given = Some(spelt(&name.given)).filter(|given| !given.is_empty());
    short_name(&given.unwrap_or_else(|| spelt(&name.fallback)), room)
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// Tells of each text in turn whether there is still room for it, with one separator.
pub(crate) fn budget(characters: usize) -> impl FnMut(&String) -> bool {
    let mut left = characters + 1;
    move |text| left.checked_sub(length(text) + 1).map(|rest| left = rest).is_some()
}

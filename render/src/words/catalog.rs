//! The built-in sentences of one part of the bot, and how a sentence is looked up.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Lang;
use super::outline::outline;
use super::proofreading::note_sentence;
use super::translation::installed;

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

/// One Fluent file in each built-in language.
#[derive(Clone, Copy)]
pub struct Source {
    pub english: &'static str,
    pub russian: &'static str,
}

/// The [`Source`]s `STEMen.ftl` and `STEMru.ftl` for each stem, relative to the file that uses
/// this.
#[macro_export]
macro_rules! sources {
    ($($stem:literal),+) => {
        &[$($crate::Source {
            english: include_str!(concat!($stem, "en.ftl")),
            russian: include_str!(concat!($stem, "ru.ftl")),
        }),+]
    };
}

pub(super) type Bundle = FluentBundle<Arc<FluentResource>>;

/// Sentences by key. An operator's files can change them, and add languages.
pub struct Catalog {
    /// The name of its file in a language's folder, which must never change.
    pub name: &'static str,
    /// In the order of [`Lang::BUILT_IN`].
    built_in: [(Arc<FluentResource>, Bundle); 2],
}

impl Catalog {
    /// # Panics
    /// If a source is not valid Fluent or repeats a key. Sources are built in, so tests see it.
    pub fn new(name: &'static str, sources: &[Source]) -> Self {
        let joined =
            |text: fn(&Source) -> &str| Vec::from_iter(sources.iter().map(text)).join("\n");
        Self::from_texts(name, joined(|it| it.english), joined(|it| it.russian))
    }

    pub(super) fn from_texts(name: &'static str, english: String, russian: String) -> Self {
        let built_in = [(Lang::En, english), (Lang::Ru, russian)].map(|(lang, text)| {
            let resource = FluentResource::try_new(text)
                .unwrap_or_else(|(_, errors)| panic!("bad {lang:?} text in {name}: {errors:?}"));
            let resource = Arc::new(resource);
            (Arc::clone(&resource), bundle(lang, resource))
        });
        Self { name, built_in }
    }

    /// The built-in file of a language, or the English one for an added language.
    pub fn text(&self, lang: Lang) -> &str {
        self.resource(lang).source()
    }

    /// The keys that one built-in language lacks, or for which they use different variables.
    pub fn unmatched_keys(&self) -> Vec<String> {
        let [english, russian] = [Lang::En, Lang::Ru].map(|lang| {
            let sentences = outline(self.text(lang)).into_iter();
            BTreeSet::from_iter(sentences.map(|(key, sentence)| (key, sentence.references)))
        });
        english.symmetric_difference(&russian).map(|(key, _)| key.clone()).collect()
    }

    pub(super) fn resource(&self, lang: Lang) -> &Arc<FluentResource> {
        &self.built_in[usize::from(lang == Lang::Ru)].0
    }

    pub fn has(&self, key: &str) -> bool {
        self.built_in[0].1.has_message(key)
    }

    /// As [`Catalog::get`], but `None` if the key is missing, as it is for an operator's content.
    pub(crate) fn find(&self, lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> Option<String> {
        self.has(key).then(|| self.get(lang, key, args))
    }

    /// The sentence under `key`, in the first of the language's fallbacks that has it. A missing
    /// key or variable of a built-in sentence panics in debug builds, so that tests find it.
    pub fn get(&self, lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> String {
        let args: FluentArgs<'_> = args
            .iter()
            .map(|&(name, arg)| match arg {
                Arg::Text(text) => (name, FluentValue::from(text)),
                Arg::Number(number) => (name, FluentValue::from(number)),
            })
            .collect();
        let in_language = |lang| {
            let built_in = Lang::BUILT_IN.iter().position(|it| *it == lang);
            Self::translated(self.name, lang, key, &args).or_else(|| {
                let text = format(&self.built_in[built_in?].1, key, &args);
                debug_assert!(text.is_some(), "no {lang:?} text for `{key}` with {args:?}");
                text
            })
        };
        lang.fallbacks().into_iter().find_map(in_language).unwrap_or_else(|| key.to_owned())
    }

    /// The sentence from the operator's file for just this language, if that has a usable one.
    pub(super) fn translated(
        name: &'static str,
        lang: Lang,
        key: &str,
        args: &FluentArgs<'_>,
    ) -> Option<String> {
        let installed = installed();
        let file = installed.iter().find(|it| it.lang == lang)?.files.get(name)?;
        if !file.changes(key) {
            return None;
        }
        // A platform refuses a whole message for one blank button.
        let text = format(&file.bundle, key, args).filter(|text| !text.trim().is_empty())?;
        if let Some(sentence) = file.sentences.get(key) {
            note_sentence(lang, name, key, sentence.line, &text);
        }
        Some(text)
    }
}

pub(super) fn bundle(lang: Lang, resource: Arc<FluentResource>) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![lang.code().parse().expect("a valid tag")]);
    // Isolation marks show as boxes in pictures and in some chat clients.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).expect("each key is defined once");
    bundle
}

/// `None` if there is no such sentence, or it needs a variable that is not given.
pub(super) fn format(bundle: &Bundle, key: &str, args: &FluentArgs<'_>) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, Some(args), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

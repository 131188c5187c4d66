//! An operator's files for one language. A sentence with a mistake is left out and reported, so
//! that a file made for another release still loads.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use fluent_bundle::{FluentArgs, FluentResource};

use super::catalog::{Bundle, bundle, format};
use super::outline::{Sentence, outline};
use super::syntax::remove_errors;
use super::{Catalog, Lang, shortened};

/// The key under which a language gives its own name.
pub(super) const NAME_KEY: &str = "language-name";
const LONGEST_NAME: usize = 32;

static INSTALLED: RwLock<Vec<Translation>> = RwLock::new(Vec::new());

/// Replaces the operator's languages, and their changes to the built-in ones.
pub fn install_translations(translations: Vec<Translation>) {
    *INSTALLED.write().unwrap_or_else(PoisonError::into_inner) = translations;
}

pub(super) fn installed() -> RwLockReadGuard<'static, Vec<Translation>> {
    INSTALLED.read().unwrap_or_else(PoisonError::into_inner)
}

pub struct Translation {
    pub lang: Lang,
    /// By the name of the catalogue.
    pub(super) files: BTreeMap<&'static str, File>,
}

pub(super) struct File {
    /// The file's sentences, laid over the built-in ones so that they can refer to those.
    pub bundle: Bundle,
    /// The sentences that are valid and differ from the built-in ones.
    pub sentences: BTreeMap<String, Sentence>,
    /// How many others are valid, but only repeat the built-in ones.
    pub repeats: usize,
}

/// Something wrong with a line of a language's file.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    pub catalog: &'static str,
    pub line: usize,
    /// Empty if the line cannot be read as far as its key.
    pub key: String,
    pub message: String,
}

impl Translation {
    pub fn new(lang: Lang) -> Self {
        Self { lang, files: BTreeMap::new() }
    }

    /// Adds the language's file for a catalogue, and returns what had to be left out of it.
    pub fn add_file(&mut self, catalog: &Catalog, text: String) -> Vec<Finding> {
        let finding = |line, key: &str, message| Finding {
            catalog: catalog.name,
            line,
            key: key.to_owned(),
            message,
        };
        let (text, errors) = remove_errors(&text);
        let mut findings =
            Vec::from_iter(errors.into_iter().map(|it| finding(it.line, &it.key, it.message)));
        let written = outline(&text);
        let built_in = BTreeMap::from_iter(outline(catalog.text(self.lang)));
        let terms = written.iter().map(|(key, _)| key).filter(|key| key.starts_with('-'));
        let known: BTreeSet<_> = built_in.keys().chain(terms).cloned().collect();
        let (mut sentences, mut seen, mut repeats) = (BTreeMap::new(), BTreeSet::new(), 0);
        for (key, sentence) in written.into_iter().filter(|(key, _)| !key.starts_with('-')) {
            let mistake = match seen.insert(key.clone()) {
                true => mistake_in(&key, &sentence, &built_in, &known),
                false => Some("this key is in the file twice".to_owned()),
            };
            match mistake {
                Some(message) => {
                    sentences.remove(&key);
                    findings.push(finding(sentence.line, &key, message));
                }
                None if built_in[&key].words == sentence.words => repeats += 1,
                None => _ = sentences.insert(key, sentence),
            }
        }
        let resource = FluentResource::try_new(text).unwrap_or_else(|(resource, _)| resource);
        let mut bundle = bundle(self.lang, Arc::clone(catalog.resource(self.lang)));
        bundle.add_resource_overriding(Arc::new(resource));
        self.files.insert(catalog.name, File { bundle, sentences, repeats });
        findings.sort();
        findings
    }

    pub(super) fn name(&self) -> Option<String> {
        let file = self.files.values().find(|file| file.sentences.contains_key(NAME_KEY))?;
        let name = format(&file.bundle, NAME_KEY, &FluentArgs::new())?;
        Some(shortened(name.lines().next()?.trim(), LONGEST_NAME)).filter(|name| !name.is_empty())
    }
}

/// `known` are the keys that a sentence may refer to.
fn mistake_in(
    key: &str,
    sentence: &Sentence,
    built_in: &BTreeMap<String, Sentence>,
    known: &BTreeSet<String>,
) -> Option<String> {
    if !built_in.contains_key(key) {
        let likeness = |other: &&String| strsim::jaro_winkler(other, &shortened(key, 64));
        let nearest = built_in.keys().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
        let guess = (likeness(&nearest) > 0.85).then(|| format!("did you mean `{nearest}`?"));
        return Some(format!(
            "there is no such key in this file; {}",
            guess.as_deref().unwrap_or("keys stay in English")
        ));
    }
    if sentence.words.contains(char::REPLACEMENT_CHARACTER) {
        return Some("it is not text in UTF-8 or UTF-16; save the file as UTF-8".to_owned());
    }
    if sentence.words.contains(|sign: char| sign.is_control() && !sign.is_whitespace()) {
        return Some("it holds a control character".to_owned());
    }
    let mut keys_within = sentence.words.lines().skip(1).filter_map(|line| line.split_once(" ="));
    if let Some((other, _)) = keys_within.find(|(other, _)| built_in.contains_key(other.trim())) {
        return Some(format!(
            "`{}` is indented below it, and so is read as part of it",
            other.trim()
        ));
    }
    if sentence.references.contains(key) {
        return Some("it refers to itself".to_owned());
    }
    let variables = variables_of(key, built_in);
    let unknown =
        sentence.references.iter().find(|it| !variables.contains(it) && !known.contains(*it))?;
    Some(match Vec::from_iter(variables.into_iter().cloned()).join(", ") {
        _ if !unknown.starts_with('$') => format!("there is nothing called `{unknown}`"),
        none if none.is_empty() => {
            format!("there is no variable `{unknown}`; this sentence has none")
        }
        some => format!("there is no variable `{unknown}`; this sentence has {some}"),
    })
}

/// The variables that a built-in sentence uses, itself or through the sentences that it refers to.
fn variables_of<'a>(key: &str, built_in: &'a BTreeMap<String, Sentence>) -> BTreeSet<&'a String> {
    let of_reference = |reference: &'a String| match reference.starts_with('$') {
        true => BTreeSet::from([reference]),
        false => variables_of(reference, built_in),
    };
    built_in.get(key).into_iter().flat_map(|it| &it.references).flat_map(of_reference).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const BUILT_IN: &str = "hello = Hello\nname = { $name }\ngreeting = { hello }, { name }\n";

    fn read(text: &str) -> (Vec<String>, Vec<(usize, String)>) {
        let catalog = Catalog::from_texts("test", BUILT_IN.into(), BUILT_IN.into());
        let mut translation = Translation::new(Lang::Added("eo"));
        let findings = translation.add_file(&catalog, text.to_owned());
        let kept = translation.files.values().flat_map(|file| file.sentences.keys().cloned());
        (kept.collect(), findings.into_iter().map(|it| (it.line, it.message)).collect())
    }

    #[test]
    fn a_sentence_may_use_terms_other_sentences_and_their_variables() {
        let (kept, findings) =
            read("-hi = Saluton\nhello = Hello\ngreeting = { -hi } { $name } { hello }");
        assert_eq!((kept, findings), (vec!["greeting".to_owned()], Vec::new()));
    }

    #[test]
    fn a_mistake_is_named_by_its_line_and_costs_only_its_own_sentence() {
        for (wrong, cause) in [
            ("helo = Saluton", "did you mean `hello`?"),
            ("hello = Saluton, { $name }", "no variable `$name`; this sentence has none"),
            ("greeting = { $nomo }", "this sentence has $name"),
            ("hello = { hi }", "nothing called `hi`"),
            ("hello = { hello }", "refers to itself"),
            ("hello = Saluton\n greeting = Sal", "`greeting` is indented"),
            ("saluton = Saluton", "keys stay in English"),
            ("hello\u{a0}= Saluton", "U+00A0"),
            ("hello = { NUMBER(1) }", "nothing called `NUMBER()`"),
            ("hello = { $name", "not valid Fluent"),
            ("hello = Saluton {", "not valid Fluent"),
            ("hello Saluton", "not valid Fluent"),
            ("hello =", "not valid Fluent"),
            ("hello = Ol\u{fffd}", "save the file as UTF-8"),
            ("hello = a\u{7}", "control character"),
        ] {
            let (kept, findings) =
                read(&format!("# A comment\n\n{wrong}\n\nname = S-ro {{ $name }}\n"));
            assert_eq!(kept, ["name"], "{wrong}");
            assert!(
                matches!(&findings[..], [(3, it)] if it.contains(cause)),
                "{wrong}: {findings:?}"
            );
        }
        assert_eq!(
            read("hello = A\nhello = B").1,
            [(2, "this key is in the file twice".to_owned())]
        );
    }

    #[test]
    fn brackets_too_deep_to_parse_are_refused() {
        for opening in ["{", "{ F(", "{\n"] {
            let (kept, findings) = read(&format!("hello = {}", opening.repeat(200_000)));
            assert!(kept.is_empty() && findings[0].1.contains("open brackets"));
        }
    }
}

//! An operator's files for one language. A sentence with a mistake is left out and reported, so
//! that a file made for another release still loads.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use fluent_bundle::{FluentArgs, FluentResource};

use super::catalog::{Bundle, bundle, format};
use super::mistakes::mistake_in;
use super::outline::{Sentence, is_term, outline, refers_to};
use super::syntax::{entries_at, remove_errors};
use super::{Catalog, Lang, shortened};

/// The key under which a language gives its own name.
pub(super) const NAME_KEY: &str = "language-name";
const LONGEST_NAME: usize = 32;

static INSTALLED: RwLock<Vec<Translation>> = RwLock::new(Vec::new());

/// Replaces the operator's languages, and their changes to the built-in ones.
pub fn install_translations(mut translations: Vec<Translation>) {
    link(&mut translations);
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
    built_in: Arc<FluentResource>,
    /// The file's terms and `sentences`, and nothing else of it.
    resource: Arc<FluentResource>,
    /// The file laid over its language's fallbacks, so that its sentences can refer to theirs.
    pub bundle: Bundle,
    /// The sentences that are valid and differ from the built-in ones.
    pub sentences: BTreeMap<String, Sentence>,
    /// The others that are valid, but only repeat the built-in ones.
    pub repeats: BTreeSet<String>,
    /// The sentences that the file leaves as they are, but that refer to one of its own.
    pub dependants: BTreeSet<String>,
}

impl File {
    /// Whether the sentence reads differently because of this file.
    pub fn changes(&self, key: &str) -> bool {
        self.sentences.contains_key(key) || self.dependants.contains(key)
    }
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
        let all = BTreeMap::from_iter(built_in.clone().into_iter().chain(written.clone()));
        let (mut sentences, mut repeats, mut seen) =
            (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
        for (key, sentence) in written {
            let mistake = match seen.insert(key.clone()) {
                true => mistake_in(&key, &sentence, &built_in, &all),
                false => Some("this key is in the file twice".to_owned()),
            };
            match mistake {
                Some(message) => {
                    sentences.remove(&key);
                    findings.push(finding(sentence.line, &key, message));
                }
                None if built_in.get(&key).is_some_and(|it| it.words == sentence.words) => {
                    _ = repeats.insert(key)
                }
                None => _ = sentences.insert(key, sentence),
            }
        }
        let refused = BTreeSet::from_iter(
            all.keys()
                .filter(|key| is_term(key) && !sentences.contains_key(*key))
                .map(String::as_str),
        );
        let is_lost = |key: &String, _: &mut _| refers_to(&all, key, |it| refused.contains(it));
        for (key, sentence) in sentences.extract_if(.., is_lost) {
            findings.push(finding(
                sentence.line,
                &key,
                "it uses a term that has a mistake".to_owned(),
            ));
        }
        let text = entries_at(&text, &sentences.values().map(|it| it.line).collect());
        let resource = FluentResource::try_new(text).unwrap_or_else(|(resource, _)| resource);
        sentences.retain(|key, _| !is_term(key));
        let built_in = Arc::clone(catalog.resource(self.lang));
        let file = File {
            bundle: bundle(self.lang, Arc::clone(&built_in)),
            built_in,
            resource: Arc::new(resource),
            sentences,
            repeats,
            dependants: BTreeSet::new(),
        };
        self.files.insert(catalog.name, file);
        findings.sort();
        findings
    }

    pub(super) fn name(&self) -> Option<String> {
        let file = self.files.values().find(|file| file.sentences.contains_key(NAME_KEY))?;
        let name = format(&file.bundle, NAME_KEY, &FluentArgs::new())?;
        Some(shortened(name.lines().next()?.trim(), LONGEST_NAME)).filter(|name| !name.is_empty())
    }
}

/// Lays each file over the same file of the languages that its own falls back to.
fn link(translations: &mut [Translation]) {
    let (langs, mut files_of) =
        (Vec::from_iter(translations.iter().map(|it| it.lang)), HashMap::new());
    for Translation { lang, files } in &*translations {
        for (&name, file) in files {
            files_of.insert((*lang, name), (Arc::clone(&file.resource), file.repeats.clone()));
        }
    }
    for Translation { lang, files } in translations {
        let is_added = matches!(lang, Lang::Added(_));
        let layers = if is_added { lang.fallbacks_among(&langs) } else { vec![*lang] };
        for (&name, file) in files {
            let mut all = BTreeMap::from_iter(outline(file.built_in.source()));
            // An added language shows a sentence that it lacks wholly in English.
            let mut shown = BTreeSet::from_iter(all.keys().filter(|_| !is_added).cloned());
            for &layer in layers.iter().rev() {
                let Some((resource, repeats)) = files_of.get(&(layer, name)) else { continue };
                file.bundle.add_resource_overriding(Arc::clone(resource));
                let written = BTreeMap::from_iter(outline(resource.source()));
                if layer != Lang::En {
                    shown.extend(written.keys().chain(repeats).cloned());
                }
                all.extend(written);
            }
            let own = BTreeMap::from_iter(outline(file.resource.source()));
            shown.retain(|key| refers_to(&all, key, |other| own.contains_key(other)));
            file.dependants = shown;
        }
    }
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
            ("hello = { greeting }", "refers to itself"),
            ("-hi = Ol\u{fffd}", "save the file as UTF-8"),
            ("-hi = Saluton, { $name }", "a term cannot show `$name`"),
            ("-hi = { -ho }", "nothing called `-ho`"),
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
        let (kept, findings) = read("-hi = { -ho }\nhello = { -hi }");
        assert!(kept.is_empty() && findings[1] == (2, "it uses a term that has a mistake".into()));
    }

    /// The greeting as the last of these languages has it, or `None` if it falls back.
    fn greeting(texts: &[(&str, &str)]) -> Option<String> {
        let catalog = Catalog::from_texts("test", BUILT_IN.into(), BUILT_IN.into());
        let read = |&(tag, text): &(&str, &str)| {
            let mut translation = Translation::new(Lang::tagged(tag).unwrap());
            translation.add_file(&catalog, text.to_owned());
            translation
        };
        let mut translations = Vec::from_iter(texts.iter().map(read));
        link(&mut translations);
        let file = &translations.last()?.files["test"];
        let args = FluentArgs::from_iter([("name", "Ann")]);
        format(&file.bundle, "greeting", &args).filter(|_| file.changes("greeting"))
    }

    #[test]
    fn a_reference_finds_the_nearest_valid_translation() {
        const REPEAT: &str = "greeting = { hello }, { name }";
        const OWN: &str = "greeting = { hello }!";
        for (texts, shown) in [
            (&[("en", "hello = Hi")][..], Some("Hi, Ann")),
            (&[("pt", &format!("hello = Olá\n{REPEAT}"))], Some("Olá, Ann")),
            (&[("pt", "hello = Olá")], None),
            (&[("pt", REPEAT)], None),
            (&[("pt", "hello = Olá"), ("pt-BR", &format!("hello = Hello\n{OWN}"))], Some("Olá!")),
            (&[("pt", OWN), ("pt-BR", "hello = Oi")], Some("Oi!")),
            (&[("pt", REPEAT), ("pt-BR", "hello = Oi")], Some("Oi, Ann")),
            (&[("pt", "-hi = Olá\ngreeting = { -hi }"), ("pt-BR", "-hi = Oi")], Some("Oi")),
            (&[("pt", "-hi = Oi, { $who }\ngreeting = { -hi(who: 7) }")], Some("Oi, 7")),
            (&[("pt", "hello = Hello\n .short = Oi\ngreeting = { hello.short }")], Some("Oi")),
            (&[("en", "hello = Hi"), ("pt", OWN)], Some("Hi!")),
            (&[("pt", &format!("hello = Ol\u{fffd}\n{OWN}"))], Some("Hello!")),
            (
                &[("pt", "-hi = { $form ->\n *[short] Oi\n}\ngreeting = { -hi(form: 1) }")],
                Some("Oi"),
            ),
        ] {
            assert_eq!(greeting(texts).as_deref(), shown, "{texts:?}");
        }
    }

    #[test]
    fn brackets_too_deep_to_parse_are_refused() {
        for opening in ["{", "{ F(", "{\n"] {
            let (kept, findings) = read(&format!("hello = {}", opening.repeat(200_000)));
            assert!(kept.is_empty() && findings[0].1.contains("open brackets"));
        }
    }
}

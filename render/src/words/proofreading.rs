//! Finds what an installed language lacks, and what would look wrong in it.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::outline::{Sentence, outline};
use super::translation::{Finding, installed};
use super::{Catalog, Lang, length};
use crate::paint::{Face, Font};

/// A built-in text this short, with no full stop, is taken for a button's or a label's.
const LONGEST_LABEL: usize = 24;
/// What a button shows on a phone, even when it has a row to itself.
const LONGEST_BUTTON: usize = 40;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// How many sentences there are, and how many of them a language's files have.
#[derive(Default)]
pub struct Progress {
    pub all: usize,
    /// Those in its own words, or in those of a language that its tag narrows.
    pub own: usize,
    /// Those that its files leave as they are built in.
    pub repeats: usize,
}

pub fn progress(lang: Lang, catalogs: &[&Catalog]) -> Progress {
    let (mut langs, mut progress) = (lang.fallbacks(), Progress::default());
    langs.retain(|it| *it == lang || *it != Lang::En);
    let installed = installed();
    for catalog in catalogs {
        let files = |lang| installed.iter().find(|it| it.lang == lang)?.files.get(catalog.name);
        let keys = langs.iter().filter_map(|&lang| files(lang)).flat_map(|it| it.sentences.keys());
        progress.all += outline(catalog.text(Lang::En)).len();
        progress.own += BTreeSet::from_iter(keys).len();
        progress.repeats += files(lang).map_or(0, |file| file.repeats.len());
    }
    progress
}

/// The language's sentences that are too long for their place, have letters that the fonts lack, or
/// are valid but unlikely to be meant.
/// `limit` gives the most characters for the keys that have a limit of their own.
pub fn proofread(
    lang: Lang,
    catalog: &Catalog,
    limit: impl Fn(&str) -> Option<usize>,
) -> Vec<Finding> {
    let installed = installed();
    let file =
        installed.iter().find(|it| it.lang == lang).and_then(|it| it.files.get(catalog.name));
    let [english, russian] =
        [Lang::En, Lang::Ru].map(|it| BTreeMap::from_iter(outline(catalog.text(it))));
    let (letters, mut findings) = (Letters::default(), Vec::new());
    for (key, sentence) in file.iter().flat_map(|file| &file.sentences) {
        let finding = |message| Finding {
            catalog: catalog.name,
            line: sentence.line,
            key: key.clone(),
            message,
        };
        let most = limit(key).or_else(|| button_limit(&english[key], &russian[key]));
        if let Some(most) = most.filter(|&most| sentence.length > most) {
            let length = sentence.length;
            findings.push(finding(format!(
                "it has {length} characters, and its place shows about {most}"
            )));
        }
        findings.extend(slip_in(sentence, &english[key]).map(finding));
        findings.extend(letters.problem(&sentence.words, &english[key].words).map(finding));
    }
    findings
}

/// Tells which letters the installed fonts can draw.
pub struct Letters([Font; 2]);

impl Default for Letters {
    fn default() -> Self {
        Self([Face::Sans, Face::Serif].map(|face| Font::new(face, 24)))
    }
}

impl Letters {
    /// Names a letter of `text` that pictures cannot show, unless `excused` has it too.
    pub fn problem(&self, text: &str, excused: &str) -> Option<String> {
        let letters = text.chars().filter(|&sign| sign.is_alphabetic() && !excused.contains(sign));
        let letter =
            letters.filter(|&letter| self.0.iter().any(|font| !font.shows(letter))).min()?;
        let code = u32::from(letter);
        Some(format!(
            "no font has the letter {letter} (U+{code:04X}), which pictures need; put a font with it in fonts/"
        ))
    }
}

fn slip_in(sentence: &Sentence, english: &Sentence) -> Option<String> {
    // Another sentence that it refers to may show the variable for it.
    let stands_alone = sentence.references.iter().all(|it| it.starts_with('$'));
    if let Some(lost) = english.shown.difference(&sentence.shown).next().filter(|_| stands_alone) {
        return Some(format!("it leaves out {{ {lost} }}, which the English sentence shows"));
    }
    let is_plural =
        |name: &String| PLURAL_FORMS.contains(&name.as_str()) || name.parse::<f64>().is_ok();
    let has_plurals = english.variants.contains("one") && english.variants.iter().all(is_plural);
    let odd = sentence.variants.iter().find(|name| has_plurals && !is_plural(name))?;
    Some(format!("[{odd}] matches no number; the forms are {}", PLURAL_FORMS.join(", ")))
}

fn button_limit(english: &Sentence, russian: &Sentence) -> Option<usize> {
    let is_label =
        english.length <= LONGEST_LABEL && !english.words.ends_with(['.', '!', '?', ':']);
    is_label.then_some(LONGEST_BUTTON.max(russian.length))
}

/// The operator's sentences that a drawing has looked up, and the texts that it has had to cut.
#[derive(Default)]
struct Notes {
    sentences: Vec<(Lang, Finding)>,
    cuts: Vec<String>,
}

thread_local! {
    static NOTES: RefCell<Option<Notes>> = const { RefCell::new(None) };
}

pub(super) fn note_sentence(lang: Lang, catalog: &'static str, key: &str, line: usize, text: &str) {
    let noted =
        || (lang, Finding { catalog, line, key: key.to_owned(), message: text.to_lowercase() });
    NOTES.with_borrow_mut(|notes| notes.iter_mut().for_each(|it| it.sentences.push(noted())));
}

pub(crate) fn note_cut(text: &str) {
    NOTES
        .with_borrow_mut(|notes| notes.iter_mut().for_each(|it| it.cuts.push(text.to_lowercase())));
}

/// Runs `draw`, and returns the operator's sentences that did not fit their boxes in its pictures.
pub fn cut_sentences(draw: impl FnOnce()) -> Vec<(Lang, Finding)> {
    NOTES.set(Some(Notes::default()));
    draw();
    let Notes { mut sentences, cuts } = NOTES.take().unwrap_or_default();
    sentences.sort_by_key(|(_, it)| usize::MAX - length(&it.message));
    let culprit = |cut: &String| {
        // The sentence is a good part of what was cut, or else a paragraph whose last line was.
        let is_in = |text: &String| cut.contains(text) && 3 * text.len() >= cut.len();
        let (lang, it) =
            sentences.iter().find(|(_, it)| is_in(&it.message) || it.message.ends_with(cut))?;
        let message = "it is too long for its box in a picture, and is cut".to_owned();
        Some((*lang, Finding { key: it.key.clone(), message, ..*it }))
    };
    cuts.iter().filter_map(culprit).collect()
}

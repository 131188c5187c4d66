//! Finds the mistakes for which an operator's sentence is left out.

use std::collections::{BTreeMap, BTreeSet};

use super::outline::{Sentence, is_term, refers_to};
use super::shortened;

/// `all` is the file laid over the built-in sentences.
pub(super) fn mistake_in(
    key: &str,
    sentence: &Sentence,
    built_in: &BTreeMap<String, Sentence>,
    all: &BTreeMap<String, Sentence>,
) -> Option<String> {
    if !built_in.contains_key(key) && !is_term(key) {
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
    if refers_to(all, key, |other| other == key) {
        return Some("it refers to itself".to_owned());
    }
    let is_passed = |variable: &&String| all.values().any(|it| it.passed.contains(*variable));
    if is_term(key)
        && let Some(variable) = sentence.shown.iter().find(|it| !is_passed(it))
    {
        return Some(format!("a term cannot show `{variable}` unless a sentence passes it"));
    }
    // A term may choose its form by any variable, which the sentences pass to it.
    let variables = match is_term(key) {
        true => sentence.references.iter().filter(|it| it.starts_with('$')).collect(),
        false => variables_of(key, built_in),
    };
    let unknown =
        sentence.references.iter().find(|it| !variables.contains(it) && !all.contains_key(*it))?;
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

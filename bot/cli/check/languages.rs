//! Says how complete each of the operator's languages is, and what would look wrong in it.

use std::collections::{BTreeSet, HashMap};

use turnstone_render::{Finding, Lang, Progress, cut_sentences, progress, proofread};

use super::Verdicts;
use crate::content::Locale;
use crate::game_api::{games, sample_pictures};
use crate::i18n::{WORDS, catalogs, limit_of};
use crate::screens::draw_shared_samples;

/// The most notes on one language. A script that the fonts lack would give one for every sentence.
const MOST_NOTES: usize = 40;

/// Codes that are often taken for a language's, each with the tag that is meant.
const COUNTRY_CODES: [(&str, &str); 8] = [
    ("by", "be"),
    ("cn", "zh"),
    ("cz", "cs"),
    ("dk", "da"),
    ("gr", "el"),
    ("jp", "ja"),
    ("kz", "kk"),
    ("ua", "uk"),
];

pub fn check(locales: &[Locale], verdicts: &mut Verdicts) {
    if locales.is_empty() {
        return;
    }
    let catalogs = catalogs();
    let progresses: Vec<_> =
        locales.iter().map(|it| (it.lang, progress(it.lang, &catalogs))).collect();
    let changed: Vec<_> =
        progresses.iter().filter(|(_, it)| it.own > 0).map(|(lang, _)| *lang).collect();
    let mut cut = cut_in_pictures(&changed);
    for (locale, (lang, progress)) in locales.iter().zip(progresses) {
        verdicts.pass(
            "language",
            format_args!("{} ({}): {}", lang.code(), lang.name(), summary(lang, &progress)),
        );
        naming_notes(lang)
            .for_each(|note| verdicts.note("language", format_args!("{} {note}", lang.code())));
        let mut findings = cut.remove(&lang).unwrap_or_default();
        for catalog in &catalogs {
            findings.extend(proofread(lang, catalog, |key| {
                limit_of(key).filter(|_| catalog.name == WORDS.name)
            }));
        }
        let more = findings.len().saturating_sub(MOST_NOTES);
        findings
            .into_iter()
            .take(MOST_NOTES)
            .for_each(|it| verdicts.note("language", locale.locate(it)));
        if more > 0 {
            verdicts.note("language", format_args!("{} has {more} more such notes", lang.code()));
        }
    }
}

/// What is amiss with a language's tag or name.
fn naming_notes(lang: Lang) -> impl Iterator<Item = String> {
    let country = COUNTRY_CODES.iter().find(|(country, _)| *country == lang.code());
    let mut earlier = Lang::all().into_iter().take_while(|other| *other != lang);
    let rename = |fault| format!("{fault}; set language-name in its chat.ftl");
    [
        country.map(|(_, meant)| format!("is a country's code; apps call its language {meant}")),
        earlier.any(|other| other.name() == lang.name()).then(|| rename("has another's name")),
        (lang.name() == lang.code()).then(|| rename("has no name")),
    ]
    .into_iter()
    .flatten()
}

fn summary(lang: Lang, &Progress { all, own, repeats }: &Progress) -> String {
    let done = format!("{own} of {all} sentences translated ({}%)", own * 100 / all);
    match lang {
        Lang::Added(_) if repeats == 0 => done,
        Lang::Added(_) => format!("{done}, and {repeats} more left as in English"),
        _ => format!("built in, with {own} of {all} sentences changed"),
    }
}

fn cut_in_pictures(langs: &[Lang]) -> HashMap<Lang, BTreeSet<Finding>> {
    let mut cut = HashMap::<_, BTreeSet<_>>::new();
    let mut check = |draw: &dyn Fn(Lang)| {
        for (lang, finding) in langs.iter().flat_map(|&lang| cut_sentences(|| draw(lang))) {
            cut.entry(lang).or_default().insert(finding);
        }
    };
    check(&draw_shared_samples);
    for &game in games().iter().filter(|_| !langs.is_empty()) {
        sample_pictures(game, &mut check);
    }
    cut
}

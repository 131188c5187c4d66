//! The languages: two that are built in, and any that the operator adds.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use unic_langid::LanguageIdentifier;

use super::translation::installed;

/// A longer tag would not fit a button's data.
const LONGEST_TAG: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    #[default]
    En,
    Ru,
    /// A language from the operator's files, by its tag.
    Added(&'static str),
}

impl Lang {
    pub const BUILT_IN: &[Self] = &[Self::En, Self::Ru];

    /// The built-in languages, and then the added ones.
    pub fn all() -> Vec<Self> {
        let installed = installed();
        let added = installed.iter().map(|it| it.lang).filter(|it| matches!(it, Self::Added(_)));
        Self::BUILT_IN.iter().copied().chain(added).collect()
    }

    /// The language with just this tag, whether or not it is installed. `None` if it is not a tag.
    pub fn tagged(tag: &str) -> Option<Self> {
        static TAGS: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
        let id: LanguageIdentifier = tag.parse().ok().filter(|_| tag.len() <= LONGEST_TAG)?;
        let tag = (id.language.as_str().len() <= 3).then(|| id.to_string())?;
        if let Some(&built_in) = Self::BUILT_IN.iter().find(|lang| lang.code() == tag) {
            return Some(built_in);
        }
        // Each tag is leaked once, however often the files are read.
        let mut tags = TAGS.lock().unwrap_or_else(PoisonError::into_inner);
        let tag = tags.get(tag.as_str()).copied().unwrap_or_else(|| tag.leak());
        tags.insert(tag);
        Some(Self::Added(tag))
    }

    /// The language's tag, such as `en` or `pt-BR`.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
            Self::Added(tag) => tag,
        }
    }

    /// The language's name for itself, or its tag if its files give none.
    pub fn name(self) -> String {
        match self {
            Self::En => "English".to_owned(),
            Self::Ru => "Русский".to_owned(),
            Self::Added(tag) => {
                let own = installed().iter().find(|it| it.lang == self).and_then(|it| it.name());
                own.unwrap_or_else(|| tag.to_owned())
            }
        }
    }

    /// The installed language that is nearest to a tag: `pt-BR` finds `pt`, and failing that
    /// `pt-PT`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        nearest(&tag.replace('_', "-"), &Self::all())
    }

    /// The languages in which a sentence is looked for: this one, those that its tag narrows, and
    /// English.
    pub(super) fn fallbacks(self) -> Vec<Self> {
        let all = if matches!(self, Self::Added(_)) { Self::all() } else { Vec::new() };
        self.fallbacks_among(&all)
    }

    pub(super) fn fallbacks_among(self, all: &[Self]) -> Vec<Self> {
        let wider = wider_tags(self.code()).skip(1).filter_map(|tag| exactly(tag, all));
        let mut chain = Vec::from_iter([self].into_iter().chain(wider).chain([Self::En]));
        chain.dedup();
        chain
    }
}

/// The tag, and then what is left of it as each last part is dropped.
fn wider_tags(tag: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(tag), |tag| Some(tag.rsplit_once('-')?.0))
}

fn exactly(tag: &str, among: &[Lang]) -> Option<Lang> {
    among.iter().copied().find(|lang| lang.code().eq_ignore_ascii_case(tag))
}

fn nearest(tag: &str, among: &[Lang]) -> Option<Lang> {
    let language = |tag| wider_tags(tag).last().unwrap_or_default().to_ascii_lowercase();
    let is_related = |lang: &Lang| language(lang.code()) == language(tag);
    wider_tags(tag)
        .find_map(|tag| exactly(tag, among))
        .or_else(|| among.iter().copied().find(is_related))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_finds_its_own_language_then_a_wider_one_then_a_related_one() {
        let among = ["en", "PT_br", "pt", "zh-TW"].map(|tag| Lang::tagged(tag).unwrap());
        let found = |tag| nearest(tag, &among).map(Lang::code);
        assert_eq!(found("pt-br"), Some("pt-BR"));
        assert_eq!(found("pt-PT"), Some("pt"));
        assert_eq!(found("zh-CN"), Some("zh-TW"));
        assert_eq!(found("en-GB"), Some("en"));
        assert_eq!([found("de"), found("")], [None, None]);
    }

    #[test]
    fn only_a_tag_names_a_language() {
        for name in ["", "p", "Portuguese", "polski", "pt BR", "pt - Copy", "пт"] {
            assert_eq!(Lang::tagged(name), None, "{name}");
        }
    }
}

//! Languages, and sentences looked up in Fluent files.

mod catalog;
mod content;
mod fitting;
mod lang;
mod letters;
mod localizer;
mod mistakes;
mod outline;
mod proofreading;
mod syntax;
mod translation;

pub use catalog::{Arg, Catalog, Source};
pub(crate) use content::{CATALOG as CONTENT_CATALOG, creature_words, in_language};
pub use content::{CreatureWords, install_creature_words};
pub use fitting::shortened;
pub(crate) use fitting::{
    capitalised, joined, length, length_limiter, one_line_name, readable, short_name, split_number,
};
pub use lang::Lang;
pub(crate) use letters::letter;
pub(crate) use localizer::Localizer;
pub(crate) use proofreading::note_cut;
pub use proofreading::{Letters, Progress, cut_sentences, progress, proofread};
pub use translation::{Finding, Translation, install_translations};

//! Serde's errors reworded for operators, with their path and their kind as data.

use serde::de::{self, Expected};

use super::error::{clipped, nearest};

const LONGEST_SHOWN_WORD: usize = 40;

/// Why a tree does not fit a type.
#[derive(Debug, thiserror::Error)]
#[error("{mismatch}")]
pub struct TypeError {
    /// The keys that lead to the value at fault.
    pub path: Vec<String>,
    pub mismatch: Mismatch,
}

#[derive(Debug, thiserror::Error)]
pub enum Mismatch {
    /// The value is a table that lacks this key.
    #[error("it lacks `{0}`")]
    MissingKey(&'static str),
    /// The value is a list that should have this length.
    #[error("the list must have {0} values")]
    TooShort(usize),
    #[error("{0}")]
    Other(String),
}

impl From<Mismatch> for TypeError {
    fn from(mismatch: Mismatch) -> Self {
        Self { path: Vec::new(), mismatch }
    }
}

impl TypeError {
    pub fn other(message: impl Into<String>) -> Self {
        Mismatch::Other(message.into()).into()
    }

    fn unknown(noun: &str, wrong: &str, known: &[&str]) -> Self {
        let guess = nearest(wrong, known.iter().copied());
        let guess = guess.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default();
        Self::other(format!("unknown {noun} `{}`{guess}", clipped(wrong, LONGEST_SHOWN_WORD)))
    }

    pub fn under(mut self, key: &str) -> Self {
        self.path.insert(0, key.to_owned());
        self
    }
}

impl de::Error for TypeError {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Self::other(message.to_string())
    }

    fn missing_field(field: &'static str) -> Self {
        Mismatch::MissingKey(field).into()
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("key", field, known)
    }

    fn unknown_variant(variant: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("name", variant, known)
    }

    /// Serde gives only the length that it found. `Items::finish` fills in the expected length.
    fn invalid_length(found: usize, _: &dyn Expected) -> Self {
        Mismatch::TooShort(found + 1).into()
    }
}

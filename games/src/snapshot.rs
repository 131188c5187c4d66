//! The stored form of a match.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Serialize;
use serde::de::{DeserializeOwned, Error};

use crate::check::Checked;

/// A match as named JSON parts. The store writes only the parts that changed, so a game keeps
/// what seldom changes (its content, a floor left behind) apart from what changes at every tap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// The game's own format version.
    pub version: u32,
    pub parts: BTreeMap<String, String>,
}

/// For a field that is mostly empty, and is then left out of snapshots to keep them small.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Snapshot {
    /// The name of the part that many matches share, and that the store keeps only once.
    pub const CONTENT: &str = "content";

    pub fn new(version: u32) -> Self {
        Self { version, parts: BTreeMap::new() }
    }

    /// Adds a part.
    ///
    /// # Panics
    /// If `part` cannot be written as JSON.
    pub fn with(mut self, name: &str, part: &impl Serialize) -> Self {
        let json = serde_json::to_string(part).expect("game state is plain data with string keys");
        self.parts.insert(name.to_owned(), json);
        self
    }

    /// Fails unless the snapshot has this version. It suits a game with only one format so far.
    pub fn require(&self, version: u32) -> Result<(), LoadError> {
        if self.version == version { Ok(()) } else { Err(LoadError::Version(self.version)) }
    }

    pub fn part<T: DeserializeOwned>(&self, name: &str) -> Result<T, LoadError> {
        let json = self.parts.get(name).ok_or_else(|| LoadError::Missing(name.to_owned()))?;
        serde_json::from_str(json).map_err(|cause| LoadError::Damaged(name.to_owned(), cause))
    }

    /// Reads a part, and reports it as damaged if it fails `check`.
    pub(crate) fn checked_part<T: DeserializeOwned>(
        &self,
        name: &str,
        check: impl FnOnce(&T) -> Checked,
    ) -> Result<T, LoadError> {
        let part = self.part(name)?;
        check(&part).map_err(|why| LoadError::damaged(name, why))?;
        Ok(part)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("the snapshot has version {0}, which this release does not know")]
    Version(u32),
    #[error("the snapshot lacks its part `{0}`")]
    Missing(String),
    #[error("the snapshot's part `{0}` cannot be read: {1}")]
    Damaged(String, serde_json::Error),
}

impl LoadError {
    /// The error for a part that parses, but holds invalid values.
    pub(crate) fn damaged(part: &str, why: impl Display) -> Self {
        Self::Damaged(part.to_owned(), Error::custom(why))
    }
}

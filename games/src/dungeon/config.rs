//! Settings and content. The files in `content/` give the units and the defaults.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::{Bargain, Build, Creature, Id, Item, Kit};

/// Everything that a run is made from. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    /// Of every seat that `party` does not list.
    pub kit: Kit,
    /// What Recommended follows at first.
    pub build: Build,
    /// By seat.
    pub party: Vec<Entrant>,
    /// A label for the view. The seed is the host's business.
    pub daily: bool,
    pub content: Arc<Content>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    pub kit: Kit,
    /// The AI plays the seat.
    pub companion: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Content {
    pub creatures: BTreeMap<Id, Creature>,
    pub items: BTreeMap<Id, Item>,
    /// The named artifacts.
    pub artifacts: BTreeMap<Id, Bargain>,
    /// What rolled artifacts are made of, at weight 1.
    pub aspects: BTreeMap<Id, Bargain>,
}

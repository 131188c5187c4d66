//! The skills' entries in the content files.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::duel::{Class, Cost, Energy, Skill, SkillCard};

pub(in crate::duel) const RANKS: usize = 3;

/// The skills that a config has. It is stored as a map, and held as a table by skill because the
/// AI looks skills up all the time.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Skill, Spec>", into = "BTreeMap<Skill, Spec>")]
pub(in crate::duel) struct Book(Vec<Option<Spec>>);

/// The skills are left out, because they would be most of a view's text and never change in a duel.
impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Book").finish_non_exhaustive()
    }
}

/// A skill's entry in the content file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::duel) struct Spec {
    pub number: u16,
    pub class: Class,
    pub place: Place,
    pub kind: Kind,
    /// What pays for an active; a passive has none.
    pub energy: Option<Source>,
    #[serde(default)]
    pub ends_turn: bool,
    pub ranks: [Rank; RANKS],
}

/// Where a skill sits in its class's tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::duel) struct Place {
    pub branch: u8,
    pub step: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::duel) enum Kind {
    Active,
    Passive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::duel) enum Source {
    Blood,
    Moon,
    Shade,
    Sigma,
}

/// A skill's numbers at one rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::duel) struct Rank {
    pub mastery: u8,
    pub cost: u32,
    pub power: u32,
    pub duration: u8,
    pub cooldown: u8,
}

impl Book {
    pub fn get(&self, skill: Skill) -> Option<&Spec> {
        self.0[skill as usize].as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Skill, &Spec)> {
        Skill::ALL.iter().filter_map(|&skill| Some((skill, self.get(skill)?)))
    }

    /// The skills before this one on its branch, from the root.
    pub fn before(&self, skill: Skill) -> Vec<Skill> {
        let Some(own) = self.get(skill) else { return Vec::new() };
        let leads_here = |(_, other): &(Skill, &Spec)| {
            (other.class, other.place.branch) == (own.class, own.place.branch)
                && other.place.step < own.place.step
        };
        let mut earlier: Vec<_> = self.iter().filter(leads_here).collect();
        earlier.sort_by_key(|(_, spec)| spec.place.step);
        earlier.into_iter().map(|(skill, _)| skill).collect()
    }

    /// `rank` must be from 1 to [`RANKS`].
    pub fn card(&self, skill: Skill, rank: u8) -> SkillCard {
        let spec = &self[skill];
        let &Rank { mastery, power, duration, cooldown, .. } = spec.rank(rank);
        SkillCard {
            skill,
            number: spec.number,
            class: spec.class,
            branch: spec.place.branch,
            step: spec.place.step,
            rank,
            mastery: mastery.into(),
            cost: spec.cost(rank),
            power,
            duration,
            cooldown,
            ends_turn: spec.ends_turn,
        }
    }
}

impl Index<Skill> for Book {
    type Output = Spec;

    fn index(&self, skill: Skill) -> &Spec {
        self.get(skill).expect("a duel starts only with skills that its rules have")
    }
}

impl From<BTreeMap<Skill, Spec>> for Book {
    fn from(mut specs: BTreeMap<Skill, Spec>) -> Self {
        Self(Skill::ALL.iter().map(|skill| specs.remove(skill)).collect())
    }
}

impl From<Book> for BTreeMap<Skill, Spec> {
    fn from(book: Book) -> Self {
        book.iter().map(|(skill, spec)| (skill, spec.clone())).collect()
    }
}

impl Spec {
    pub fn rank(&self, rank: u8) -> &Rank {
        &self.ranks[usize::from(rank - 1)]
    }

    /// `None` for a passive.
    pub fn cost(&self, rank: u8) -> Option<Cost> {
        Some(Cost { energy: self.energy?.pool(), amount: self.rank(rank).cost })
    }
}

impl Kind {
    /// How many skills of this kind a loadout holds.
    pub fn slots(self) -> usize {
        match self {
            Self::Active => 4,
            Self::Passive => 2,
        }
    }
}

impl Source {
    /// The one pool that pays, or `None` if any may.
    fn pool(self) -> Option<Energy> {
        match self {
            Self::Blood => Some(Energy::Blood),
            Self::Moon => Some(Energy::Moon),
            Self::Shade => Some(Energy::Shade),
            Self::Sigma => None,
        }
    }
}

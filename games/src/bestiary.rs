//! The bestiary's entries, and the kills that unlock each fact about a creature.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::Id;

pub(crate) const DIFFICULTIES: RangeInclusive<u32> = 1..=5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    #[default]
    Common,
    MiniBoss,
    Boss,
}

/// A creature's page, with every fact filled in. `kills` decides which facts may be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The id of the creature's game.
    pub game: &'static str,
    pub kind: Id,
    pub rank: Rank,
    pub health: u32,
    pub damage: u32,
    /// From 1 to 5.
    pub difficulty: u32,
    pub kills: u64,
}

impl Entry {
    pub fn knows(&self, fact: Fact) -> bool {
        fact.kills_to_go(self.rank, self.kills) == 0
    }
}

/// Sorts entries by rank, with common creatures first, and then from easiest to hardest.
pub(crate) fn in_page_order(entries: impl Iterator<Item = Entry>) -> Vec<Entry> {
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by_key(|entry| (entry.rank as u8, entry.difficulty, entry.health));
    entries
}

/// A line on a creature's page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Name,
    Health,
    Damage,
    Difficulty,
    Abilities,
    Lore,
}

impl Fact {
    /// Every fact, in the order in which kills unlock them.
    pub const ALL: [Self; 6] =
        [Self::Name, Self::Health, Self::Damage, Self::Difficulty, Self::Abilities, Self::Lore];

    /// The kills still needed to unlock this fact, or 0 if it is unlocked.
    pub fn kills_to_go(self, rank: Rank, kills: u64) -> u64 {
        let thresholds: [u64; 6] = match rank {
            Rank::Common => [1, 50, 75, 100, 250, 1000],
            Rank::MiniBoss | Rank::Boss => [1, 5, 7, 10, 15, 25],
        };
        thresholds[self as usize].saturating_sub(kills)
    }
}

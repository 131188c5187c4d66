//! Items and artifacts. `content/items.toml` and `content/artifacts.toml` have them all.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Id, Stat, Trigger, When};
use crate::numbers::CONTENT_LIMIT;

/// The greatest weight of a rolled artifact.
pub(super) const HEAVIEST: u32 = 3;

/// The shopping list that Recommended follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Build {
    /// Whichever suits the kit. It is a setting only: a hero's build is one of the other two.
    #[default]
    Auto,
    /// Armour and health.
    Tank,
    /// Damage and critical hits.
    Cannon,
}

impl Build {
    /// Those that a hero can have.
    pub const ALL: [Self; 2] = [Self::Tank, Self::Cannon];

    pub fn name(self) -> &'static str {
        ["auto", "tank", "cannon"][self as usize]
    }
}

/// What gear does beyond stats. Each comes with a number, N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Perk {
    /// Auto-attacks heal for N% of their damage.
    Lifesteal,
    /// An enemy that auto-attacks you takes N% of your physical armour as magic damage.
    Thorns,
    /// Auto-attacks deal N% to every other enemy next to you.
    Cleave,
    /// Each turn, enemies next to you take N% of your maximum health as magic damage.
    Embers,
    /// Auto-attacks add N% of your maximum health as physical damage.
    Heft,
    /// Your damage ignores N% of armour.
    Pierce,
    /// Auto-attacks slow for N turns.
    Chill,
    /// Cooldowns are N% shorter; longer if N is negative.
    Haste,
    /// You take N% less damage; more if N is negative.
    Guard,
    /// You gain N% more gold; less if N is negative.
    Greed,
    /// You gain N% more experience; less if N is negative.
    Wisdom,
    /// A kill restores N% of your maximum health.
    Feast,
    /// Once in a run, you rise from death with N% of your health.
    Rebirth,
    /// All your damage is true damage. N means nothing.
    TrueDamage,
    /// What your armour blocks comes back to you as true damage over N turns.
    Recoil,
    /// You lose N health in each turn of a fight.
    Drain,
}

/// What a piece of gear changes. Any number may be negative.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Boosts {
    /// Added to a stat.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub flat: BTreeMap<Stat, i32>,
    /// Percent of a stat, added after all flat boosts.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub percent: BTreeMap<Stat, i32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub perks: BTreeMap<Perk, i32>,
    /// They work only on items and named artifacts.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub triggers: Vec<Trigger>,
}

impl Boosts {
    pub(super) fn times(&self, count: u32) -> Self {
        fn each<K: Copy + Ord>(numbers: &BTreeMap<K, i32>, count: i32) -> BTreeMap<K, i32> {
            numbers.iter().map(|(&key, number)| (key, number.saturating_mul(count))).collect()
        }
        let count = count.min(HEAVIEST) as i32;
        Self {
            flat: each(&self.flat, count),
            percent: each(&self.percent, count),
            perks: each(&self.perks, count),
            triggers: Vec::new(),
        }
    }

    /// Adds the numbers of `more` to these.
    pub(super) fn add(&mut self, more: &Self) {
        fn each<K: Copy + Ord>(sums: &mut BTreeMap<K, i32>, more: &BTreeMap<K, i32>) {
            let limit = CONTENT_LIMIT.cast_signed();
            for (&key, &number) in more {
                let sum = sums.entry(key).or_default();
                *sum = sum.saturating_add(number).clamp(-limit, limit);
            }
        }
        each(&mut self.flat, &more.flat);
        each(&mut self.percent, &more.percent);
        each(&mut self.perks, &more.perks);
    }

    /// The trigger that a player sets off by hand, and its cost in mana.
    pub fn active(&self) -> Option<(&Trigger, u32)> {
        self.triggers.iter().find_map(|trigger| match trigger.when {
            When::Use { mana } => Some((trigger, mana)),
            _ => None,
        })
    }
}

/// Something that the shop sells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// In all, with its parts.
    pub price: u32,
    /// Those that the buyer owns are used up, and come off the price.
    #[serde(default)]
    pub parts: Vec<Id>,
    pub boosts: Boosts,
}

/// The two sides of an artifact.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bargain {
    pub(super) boon: Boosts,
    pub(super) curse: Boosts,
    /// The feat that opens it, if it is not found from the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub feat: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Artifact {
    /// One of [`Content::artifacts`](super::Content::artifacts).
    Named(Id),
    /// The boon of one of [`Content::aspects`](super::Content::aspects) and the curse of another,
    /// both `weight` (1 to 3) times over: "a charm of might and frailty".
    Rolled { boon: Id, curse: Id, weight: u32 },
}

/// An artifact with its numbers worked out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relic {
    pub artifact: Artifact,
    pub boon: Boosts,
    pub curse: Boosts,
}

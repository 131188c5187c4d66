//! Prices and goals, as `content/base.toml` describes them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Career, Promotion};
use crate::SetupError;
use crate::check::{Checked, check_positive, check_sizes, ensure};
use crate::raid::{Boosts, Config, Difficulty, Feat, Id, Item};

const MOST_RANKS: u32 = 1000;

/// Unlike a raid's config it is never frozen: a base always follows the present rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progression {
    /// In the order in which they unlock.
    pub locations: Vec<Id>,
    /// Locations outside that order. They are open to everybody, and no prestige asks for them.
    #[serde(skip)]
    pub side_locations: Vec<Id>,
    pub upgrades: BTreeMap<Id, Upgrade>,
    /// To each rank of a role after the first.
    pub promotions: Vec<Promotion>,
    pub achievements: BTreeMap<Id, Goal>,
    pub(super) level_step: u32,
    pub(super) prestige: PrestigeRules,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PrestigeRules {
    pub money: u64,
    pub money_step: u64,
    pub level: u32,
    pub level_step: u32,
    pub rare: Id,
}

/// One that is priced in points outlasts a prestige.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub ranks: u32,
    /// Of the first rank.
    pub price: Price,
    /// What each rank gives.
    #[serde(default)]
    pub boosts: Boosts,
    #[serde(default)]
    pub items: BTreeMap<Item, u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Price {
    Money(u64),
    Crystals(u64),
    /// Whole prestige points.
    Points(u64),
}

/// What an achievement asks for, since the last prestige.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Kills(u64),
    KillsOf(Id, u64),
    Feat(Feat, u64),
    Clears(u64),
    /// A clear of this location.
    Location(Id),
    /// A clear on this difficulty or a harder one.
    Difficulty(Difficulty),
    /// A clear with this many stars.
    BestStars(u32),
    EndlessWave(u32),
}

impl Upgrade {
    /// `None` if there is no such rank.
    pub fn price_of(&self, rank: u32) -> Option<Price> {
        let times = u64::from(rank);
        (1..=self.ranks).contains(&rank).then(|| match self.price {
            Price::Money(first) => Price::Money(first * times),
            Price::Crystals(first) => Price::Crystals(first * times),
            Price::Points(first) => Price::Points(first * times),
        })
    }
}

impl Goal {
    /// How much is done, and how much is needed.
    pub fn progress(self, career: &Career) -> (u64, u64) {
        let mut clears = career.best_stars.values().flatten();
        match self {
            Self::Kills(needed) => (career.kills.values().sum(), needed),
            Self::KillsOf(kind, needed) => (career.kills.get(&kind).copied().unwrap_or(0), needed),
            Self::Feat(feat, needed) => (career.feats.get(&feat).copied().unwrap_or(0), needed),
            Self::Clears(needed) => (career.clears, needed),
            Self::Location(id) => (career.best_stars.contains_key(&id).into(), 1),
            Self::Difficulty(needed) => (clears.any(|(&cleared, _)| cleared >= needed).into(), 1),
            Self::BestStars(needed) => {
                (clears.map(|(_, &stars)| stars).max().unwrap_or(0).into(), needed.into())
            }
            Self::EndlessWave(needed) => (career.endless_wave.into(), needed.into()),
        }
    }

    pub(super) fn is_met(self, career: &Career) -> bool {
        let (done, needed) = self.progress(career);
        done >= needed
    }
}

impl Progression {
    /// The upgrades as the shop lists them: by currency, and then by price.
    pub fn upgrades_by_price(&self) -> Vec<(&Id, &Upgrade)> {
        let mut upgrades: Vec<_> = self.upgrades.iter().collect();
        upgrades.sort_by_key(|(_, upgrade)| match upgrade.price {
            Price::Money(price) => (0, price),
            Price::Crystals(price) => (1, price),
            Price::Points(price) => (2, price),
        });
        upgrades
    }

    /// Those that unlock in order, and then the others.
    pub fn all_locations(&self) -> Vec<Id> {
        [&self.locations[..], &self.side_locations].concat()
    }

    /// Checks these rules by themselves, and against the content that they name.
    pub fn check(&self, content: &Config) -> Result<(), SetupError> {
        check_sizes(self)?;
        check_positive("level_step", self.level_step)?;
        ensure!(!self.locations.is_empty(), "locations" => "`locations` is empty");
        for (index, id) in self.locations.iter().enumerate() {
            let is_single = !self.locations[index + 1..].contains(id);
            ensure!(is_single, format!("locations.{index}") => "`locations` names `{id}` twice");
        }
        for (id, upgrade) in &self.upgrades {
            let key = format_args!("upgrades.{id}.ranks");
            ensure!(upgrade.ranks <= MOST_RANKS, key => "`{key}` must be at most {MOST_RANKS}");
        }
        self.check_references(content)
    }

    fn check_references(&self, content: &Config) -> Checked {
        let in_order = self.locations.iter().enumerate();
        let mut locations: Vec<_> =
            in_order.map(|(index, &id)| (format!("locations.{index}"), id)).collect();
        let mut kinds = vec![("prestige.rare".to_owned(), self.prestige.rare)];
        for (name, goal) in &self.achievements {
            match *goal {
                Goal::Location(id) => locations.push((format!("achievements.{name}.location"), id)),
                Goal::KillsOf(id, _) => kinds.push((format!("achievements.{name}.kills_of.0"), id)),
                _ => {}
            }
        }
        for (key, id) in locations {
            let exists = content.locations.iter().any(|each| each.id == id);
            ensure!(exists, key => "there is no location `{id}`");
        }
        for (key, kind) in kinds {
            ensure!(content.creatures.contains_key(&kind), key => "there is no creature `{kind}`");
        }
        Ok(())
    }
}

impl Default for Progression {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Progression> =
            LazyLock::new(|| crate::built_in::read(include_str!("../content/base.toml")));
        BUILT_IN.clone()
    }
}

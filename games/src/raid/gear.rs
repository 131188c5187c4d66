//! Weapons, items, artifacts, upgrades and loot, as `content/gear.toml` describes them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    /// In sectors; 0 is the player's own.
    pub reach: u32,
    pub damage: u32,
    /// How many zombies of a pack one attack hits.
    pub targets: u32,
    /// Attacks between reloads; `None` if it needs no ammunition.
    pub ammo: Option<u32>,
    /// In rounds.
    #[serde(default)]
    pub reload: u32,
    /// Ignores armour.
    #[serde(default)]
    pub pierces: bool,
    /// How often it is found.
    pub(super) weight: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Medkit,
    Food,
    Grenade,
    Water,
    /// Never used up.
    Mop,
    /// Spent by prying, not by using.
    Crowbar,
}

impl Item {
    pub const ALL: [Self; 6] =
        [Self::Medkit, Self::Food, Self::Grenade, Self::Water, Self::Mop, Self::Crowbar];

    pub fn name(self) -> &'static str {
        match self {
            Self::Medkit => "medkit",
            Self::Food => "food",
            Self::Grenade => "grenade",
            Self::Water => "water",
            Self::Mop => "mop",
            Self::Crowbar => "crowbar",
        }
    }
}

/// Something about a player that upgrades, artifacts and the base can raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    /// Percent more weapon damage.
    Damage,
    /// Percent more weapon damage to mini-bosses and bosses.
    Slayer,
    /// Percent more weapon damage while at half health or less.
    Rage,
    /// More zombies hit by an attack.
    Targets,
    /// More sectors of reach.
    Reach,
    /// More attacks between reloads.
    Ammo,
    /// Any amount makes every weapon ignore armour.
    Pierce,
    /// More health.
    Health,
    /// All damage is divided by 1 plus this many percent.
    Armour,
    /// Like armour, against specials, blasts and falling things only.
    Reflexes,
    /// Health for each attack that kills.
    Leech,
    /// Damage to each zombie that bites.
    Thorns,
    /// More health after each wave.
    Recovery,
    /// Percent more healing from items.
    Medicine,
    /// Percent more damage from grenades.
    Blast,
    /// More sectors walked in a round.
    Stride,
    /// Any amount makes zombies within a sector glow.
    Lantern,
    /// Percent more money.
    Greed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boosts(pub BTreeMap<Stat, u32>);

impl Boosts {
    pub fn of(&self, stat: Stat) -> u32 {
        self.0.get(&stat).copied().unwrap_or(0)
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (&stat, &amount) in &other.0 {
            self.0.insert(stat, self.of(stat).saturating_add(amount));
        }
    }
}

/// An artifact or an upgrade. It lasts for the raid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charm {
    /// How often it is found or offered.
    pub(super) weight: u32,
    pub boosts: Boosts,
}

/// Names a loot table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Hoard {
    Barrel,
    Chest,
    /// Behind an iron door, beside the artifacts.
    Vault,
    Good,
    Food,
    Artifact,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Table {
    pub rolls: u32,
    /// Each with its weight.
    pub prizes: Vec<(Prize, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Prize {
    Money(u32),
    Crystals(u32),
    Item(Item),
    /// One drawn by the weapons' weights.
    Weapon,
    /// One drawn by the artifacts' weights.
    Artifact,
}

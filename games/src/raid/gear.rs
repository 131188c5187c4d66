//! Weapons, items, artifacts, upgrades and loot, as `content/gear.toml` describes them.

use serde::{Deserialize, Serialize};

use super::Boosts;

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

impl Weapon {
    /// A rough measure of its damage over a few rounds, against crowds and bosses alike.
    pub(super) fn firepower(self) -> u64 {
        // About the health of a zombie in the middle of a raid. More damage is wasted on a crowd.
        const TYPICAL_HEALTH: u64 = 24;
        let damage = u64::from(self.damage);
        let volley = damage.min(TYPICAL_HEALTH) * u64::from(self.targets.min(8)) + damage;
        let ammo = u64::from(self.ammo.unwrap_or(1));
        let reload = u64::from(self.ammo.map_or(0, |_| self.reload));
        let reach = [5, 8, 10, 11][self.reach.min(3) as usize] + u64::from(self.pierces);
        volley * reach * ammo / (ammo + reload).max(1)
    }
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
    /// Given before the rolls.
    #[serde(default)]
    pub sure: Vec<Prize>,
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
    /// A choice of upgrades.
    Upgrade,
}

//! Roles and their abilities, as `content/roles.toml` describes them.

use serde::{Deserialize, Serialize};

use super::{Boosts, Config, Id, Loadout};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Role {
    /// Its passive.
    pub boosts: Boosts,
    /// A raider has one of them. All but the first need [`RankRules::second_ability`].
    pub abilities: Vec<Id>,
}

/// Using it takes a round, as an item does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// In rounds.
    pub cooldown: u32,
    pub power: Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Power {
    /// Cures every living player, and heals them by this many percent.
    Heal(u32),
    /// Every living player reloads, and counts as fed for this many rounds.
    Rally(u32),
    /// Nothing hurts those in the sector for this many rounds.
    Shield(u32),
    /// The packs within a sector lose their special attacks and this many rounds.
    Stun(u32),
    /// An attack on every pack in reach, for this many percent of the weapon's damage.
    Barrage(u32),
    /// A piercing attack on the toughest pack anywhere, for this many percent. It interrupts.
    Snipe(u32),
    /// A grenade of this many percent.
    Blast(u32),
    /// A barricade of this many percent on every link of the sector.
    Fortify(u32),
}

/// The rank that a role needs for each of its privileges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RankRules {
    pub second_ability: u32,
    /// An upgrade is picked before the first wave.
    pub head_start: u32,
}

impl Config {
    /// Those that a raider may take with this role.
    pub fn abilities_of(&self, role: Id, loadout: &Loadout) -> &[Id] {
        let all = &self.roles[&role].abilities;
        if loadout.rank(role) >= self.ranks.second_ability { all } else { &all[..1] }
    }
}

//! Families of upgrades, as `content/families.toml` describes them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Boosts, Config, Id, Player};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    pub bonuses: Vec<DepthBonus>,
    /// A raider can take each only once.
    pub upgrades: BTreeMap<Id, FamilyUpgrade>,
}

/// Comes with a raider's `at`-th upgrade of the family.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DepthBonus {
    pub at: u32,
    pub boosts: Boosts,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FamilyUpgrade {
    pub boosts: Boosts,
    /// It is offered only to those who have this rank, whichever role they play.
    pub unlock: Option<Unlock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unlock {
    pub role: Id,
    pub rank: u32,
}

/// What an upgrade would give one raider in this raid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    pub boosts: Boosts,
    /// `None` for a plain upgrade.
    pub family: Option<Id>,
    /// How many of its family the raider would then have.
    pub depth: u32,
    /// The family's bonus for that depth.
    pub bonus: Boosts,
}

impl Config {
    /// `None` for a plain upgrade. An operator's plain one hides a family's of the same id.
    pub fn family_of(&self, upgrade: Id) -> Option<Id> {
        let mut families = self.families.iter().filter(|_| !self.upgrades.contains_key(&upgrade));
        families.find(|(_, family)| family.upgrades.contains_key(&upgrade)).map(|(&id, _)| id)
    }

    /// The plain upgrades, and then each family's.
    pub fn upgrade_ids(&self) -> impl Iterator<Item = Id> {
        let in_families = self.families.values().flat_map(|family| family.upgrades.keys());
        self.upgrades.keys().chain(in_families).copied()
    }

    /// How strong a family is in the chosen location, in percent.
    pub fn affinity(&self, family: Id) -> u32 {
        let site = self.locations.iter().find(|site| site.id == self.location);
        site.and_then(|site| site.affinity.get(&family)).copied().unwrap_or(100)
    }

    /// How many upgrades of a family the player has.
    pub fn depth(&self, player: &Player, family: Id) -> u32 {
        player.upgrades.keys().filter(|&&id| self.family_of(id) == Some(family)).count() as u32
    }

    pub fn gain(&self, player: &Player, upgrade: Id) -> Gain {
        let Some(id) = self.family_of(upgrade) else {
            let boosts = self.upgrades.get(&upgrade).map(|plain| plain.boosts.clone());
            return Gain { boosts: boosts.unwrap_or_default(), ..Gain::default() };
        };
        let (family, depth) = (&self.families[&id], self.depth(player, id) + 1);
        let mut bonus = Boosts::default();
        family.bonuses.iter().filter(|it| it.at == depth).for_each(|it| bonus.add(&it.boosts));
        let [boosts, bonus] =
            [&family.upgrades[&upgrade].boosts, &bonus].map(|it| it.scaled(self.affinity(id)));
        Gain { boosts, family: Some(id), depth, bonus }
    }
}

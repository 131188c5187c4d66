//! Settings and content. `content/settings.toml` gives the units and the defaults.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::gear::Table;
use super::{
    Ability, Boosts, Brood, Charm, Creature, Family, Favour, Hoard, Id, Item, Location, Raid,
    RankRules, Role, Variation, Weapon, WeeklyTwist,
};
use crate::Game;
use crate::bestiary::{Entry, in_page_order};
use crate::numbers::{raise, scale, times};
use crate::split_config::match_keys;

/// Everything that a raid is made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    /// One of `locations`.
    pub location: Id,
    /// One of the location's variations, from 0.
    pub variation: usize,
    pub difficulty: Difficulty,
    pub mode: Mode,
    /// One of `twists`.
    #[serde(default)]
    pub twist: Option<Id>,
    /// An admin changed the rules, so the raid pays nothing.
    pub custom: bool,
    /// By seat. A first seat with none is a newcomer's, and any other a companion's.
    pub party: Vec<Loadout>,

    #[serde(default)]
    pub(super) ai: AiRules,
    pub(super) team: TeamRules,
    pub(super) plan: PlanRules,
    pub ranks: RankRules,
    pub(super) horde: HordeRules,
    pub(super) waves: WaveRules,
    pub(super) bonus: BonusRules,
    pub(super) items: ItemRules,
    pub(super) pay: PayRules,
    pub(super) difficulties: BTreeMap<Difficulty, Scaling>,

    pub creatures: BTreeMap<Id, Creature>,
    pub weapons: BTreeMap<Id, Weapon>,
    pub artifacts: BTreeMap<Id, Charm>,
    /// The plain ones, which belong to no family and can be taken again.
    pub upgrades: BTreeMap<Id, Charm>,
    pub families: BTreeMap<Id, Family>,
    pub roles: BTreeMap<Id, Role>,
    pub abilities: BTreeMap<Id, Ability>,
    pub twists: BTreeMap<Id, WeeklyTwist>,
    pub(super) loot: BTreeMap<Hoard, Table>,
    #[serde(default)]
    pub locations: Vec<Location>,
}

match_keys!(Config: location, variation, difficulty, mode, twist, custom, party);

impl Config {
    /// In crystals.
    pub fn price(&self, favour: Favour) -> u32 {
        match favour {
            Favour::Revive => self.pay.revive_price,
            Favour::AddLife => self.pay.life_price,
        }
    }

    /// A page for each creature, the common ones first and the easiest first among them.
    pub fn bestiary(&self, kills: &BTreeMap<Id, u64>) -> Vec<Entry> {
        let entry = |(&kind, creature): (&Id, &Creature)| Entry {
            game: Raid::ID,
            kind,
            rank: creature.rank,
            health: creature.health,
            damage: creature.damage,
            difficulty: creature.danger,
            kills: kills.get(&kind).copied().unwrap_or(0),
        };
        in_page_order(self.creatures.iter().map(entry))
    }

    /// The location of a raid that has started, which keeps no other.
    pub(super) fn site(&self) -> &Location {
        &self.locations[0]
    }

    pub(super) fn variant(&self) -> &Variation {
        &self.site().variations[self.variation]
    }

    /// An amount that grows as the zombies' health does, at this wave.
    pub(super) fn grown(&self, amount: u32, wave: u32) -> u32 {
        raise(amount, times(self.waves.health_growth, wave))
    }

    /// Against one player. A boss's then grows with the party.
    pub(super) fn zombie_health(&self, creature: &Creature, wave: u32) -> u32 {
        let late = times(self.waves.late_growth, wave.saturating_sub(self.waves.late_from));
        scale(raise(self.grown(creature.health, wave), late), self.scaling().health).max(1)
    }

    pub(super) fn scaling(&self) -> Scaling {
        self.difficulties[&self.difficulty]
    }
}

impl Default for Config {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Config> = LazyLock::new(|| {
            let rules = concat!(
                include_str!("content/settings.toml"),
                include_str!("content/creatures.toml"),
                include_str!("content/gear.toml"),
                include_str!("content/roles.toml"),
                include_str!("content/families.toml"),
                include_str!("content/twists.toml"),
            );
            let locations = [
                include_str!("content/locations/hospital.toml"),
                include_str!("content/locations/mall.toml"),
                include_str!("content/locations/garages.toml"),
                include_str!("content/locations/factory.toml"),
                include_str!("content/locations/metro.toml"),
            ];
            Config {
                locations: locations.map(crate::built_in::read).into(),
                ..crate::built_in::read(rules)
            }
        });
        BUILT_IN.clone()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    #[default]
    Easy,
    Normal,
    Hard,
    Nightmare,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Nightmare];

    pub fn harder(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&other| other > self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Normal,
    /// The last stage goes on, and the boss comes back, until the team falls.
    Endless,
}

/// What a seat brings from its base.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Loadout {
    pub boosts: Boosts,
    pub items: BTreeMap<Item, u32>,
    /// To spend on favours.
    pub crystals: u32,
    /// An AI's seat. Its answers do not cut short the shared board's story.
    pub companion: bool,
    /// By role. One that is left out has rank 1.
    pub ranks: BTreeMap<Id, u32>,
    pub advice: Advice,
}

/// When a player is recommended a button.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Advice {
    /// Only on Easy. A newcomer who picks a harder raid has asked to be left alone.
    #[default]
    FirstRaid,
    On,
    Off,
}

impl Loadout {
    /// From 1.
    pub fn rank(&self, role: Id) -> u32 {
        self.ranks.get(&role).copied().unwrap_or(1)
    }
}

/// Fixes the AI's picks, so that the simulator can compare them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct AiRules {
    /// The first seat's.
    pub role: Option<Id>,
    /// The one that every seat follows.
    pub family: Option<Id>,
    pub random_upgrades: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlanRules {
    pub stretch: u32,
    pub time: u32,
    pub barricade: u32,
    pub barricade_growth: u32,
    pub trap_charges: u32,
    pub trap_damage: u32,
    pub trap_targets: u32,
    pub turret_targets: u32,
    pub patch: u32,
    pub swarmed: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TeamRules {
    pub lives: u32,
    pub stars: u32,
    pub health: u32,
    pub low_health: u32,
    pub recovery: u32,
    pub ghost_heal: u32,
    pub guard_rounds: u32,
    pub guard_damage: u32,
    pub weapons: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HordeRules {
    pub crowd: u32,
    pub ambush: u32,
    pub glow_every: u32,
    pub glow_below: u32,
    pub patience: u32,
    pub boss_patience: u32,
    pub frenzy: u32,
    pub getaway: u32,
    pub wither_rounds: u32,
    pub wither_damage: u32,
    pub fire_damage: u32,
    pub collapse_damage: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WaveRules {
    pub size: u32,
    pub size_growth: u32,
    pub largest_at: u32,
    pub health_growth: u32,
    pub damage_growth: u32,
    #[serde(default)]
    pub late_from: u32,
    #[serde(default)]
    pub late_growth: u32,
    pub per_player: u32,
    pub pack_every: u32,
    pub most_packs: u32,
    pub upgrade_every: u32,
    pub restock_every: u32,
    pub boss_every: u32,
    pub train_rounds: u32,
    pub crowbar_chance: u32,
    pub rare: Id,
    pub rare_chance: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BonusRules {
    pub chance: u32,
    pub rain: Brood,
    pub tnt: Brood,
    pub pinata: Id,
    pub pinata_rounds: u32,
    pub pinata_prize_every: u32,
    pub pollution: Brood,
    pub most_muck: u32,
    pub muck_damage: u32,
    pub waters: u32,
    pub slaughterhouse: Vec<Brood>,
    pub mini_bosses: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ItemRules {
    pub pry_chance: u32,
    pub medkit_heal: u32,
    pub food_heal: u32,
    pub food_rounds: u32,
    pub food_damage: u32,
    pub throw: u32,
    pub grenade_damage: u32,
    pub grenade_targets: u32,
    pub water_damage: u32,
    pub mop_knockback: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PayRules {
    pub wave_money: u32,
    pub wave_experience: u32,
    pub clear_money: u32,
    pub clear_experience: u32,
    pub revive_price: u32,
    pub life_price: u32,
}

/// In percent, but for the crystals that a clear pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scaling {
    pub size: u32,
    pub health: u32,
    pub damage: u32,
    pub pay: u32,
    pub crystals: u32,
}

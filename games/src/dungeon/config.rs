//! Settings and content. The files in `content/` give the units and the defaults.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    Artifact, Bargain, Build, Class, Creature, Growth, Id, Item, Key, Kit, Relic, Run, Skill,
    SkillRank, Stat,
};
use crate::Game;
use crate::bestiary::{Entry, Rank, in_page_order};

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
    #[serde(serialize_with = "write_shared", deserialize_with = "read_shared")]
    pub content: Arc<Content>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrant {
    pub kit: Kit,
    /// The AI plays the seat.
    pub companion: bool,
}

impl Config {
    /// A page for each creature, as it is first met: minions first, and the easiest first.
    pub fn bestiary(&self, kills: &BTreeMap<Id, u64>) -> Vec<Entry> {
        let entry = |(&kind, creature): (&Id, &Creature)| {
            let level = if creature.orc { self.content.surface.level } else { creature.from };
            let stat = |stat| creature.stats.get(&stat).map_or(0, |growth| growth.at(level));
            Entry {
                game: Run::ID,
                kind,
                rank: match (creature.class, creature.orc) {
                    (Class::Minion, _) => Rank::Common,
                    (Class::Hero, false) => Rank::MiniBoss,
                    (Class::Hero, true) => Rank::Boss,
                },
                health: stat(Stat::Health),
                damage: stat(Stat::PhysicalDamage).saturating_add(stat(Stat::MagicDamage)),
                difficulty: creature.difficulty,
                kills: kills.get(&kind).copied().unwrap_or(0),
            }
        };
        in_page_order(self.content.creatures.iter().map(entry))
    }
}

impl Default for Config {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Arc<Content>> = LazyLock::new(|| {
            let text = concat!(
                include_str!("content/settings.toml"),
                include_str!("content/kits.toml"),
                include_str!("content/creatures.toml"),
                include_str!("content/items.toml"),
                include_str!("content/artifacts.toml"),
            );
            Arc::new(crate::built_in::read(text))
        });
        Self {
            kit: Kit::default(),
            build: Build::default(),
            party: Vec::new(),
            daily: false,
            content: BUILT_IN.clone(),
        }
    }
}

/// What the files in `content/` hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    pub(super) heroes: HeroRules,
    pub(super) floors: FloorRules,
    pub(super) surface: SurfaceRules,
    pub(super) allies: AllyRules,
    pub(super) stops: StopRules,
    pub(super) kits: BTreeMap<Kit, KitRules>,
    pub passives: Passives,
    pub(super) skills: BTreeMap<Skill, SkillRules>,
    pub creatures: BTreeMap<Id, Creature>,
    pub items: BTreeMap<Id, Item>,
    /// What Recommended buys for a tank and for a cannon, in order.
    pub(super) builds: BTreeMap<Build, Vec<Id>>,
    /// The named artifacts.
    pub artifacts: BTreeMap<Id, Bargain>,
    /// What rolled artifacts are made of, at weight 1.
    pub aspects: BTreeMap<Id, Bargain>,
}

impl Content {
    /// `None` if the artifact is not of this content.
    pub fn relic(&self, artifact: Artifact) -> Option<Relic> {
        let (boon, curse) = match artifact {
            Artifact::Named(id) => {
                let Bargain { boon, curse } = self.artifacts.get(&id)?.clone();
                (boon, curse)
            }
            Artifact::Rolled { boon, curse, weight } => (
                self.aspects.get(&boon)?.boon.times(weight),
                self.aspects.get(&curse)?.curse.times(weight),
            ),
        };
        Some(Relic { artifact, boon, curse })
    }

    pub fn orc_level(&self) -> u32 {
        self.surface.level
    }

    /// Below this level, the way to the orcs is [risky](super::Own::risky).
    pub fn ready_level(&self) -> u32 {
        self.surface.ready_level
    }
}

/// The numbers of the kits' passives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passives {
    /// Jor: the percent of his health that a kill restores.
    pub kill_heal: u32,
    /// The Brawler: a kill gives this shield and this damage, for `kill_turns`.
    pub kill_shield: Growth,
    pub kill_damage: Growth,
    pub kill_turns: u32,
    /// The Reaver: a critical hit bleeds for this percent of it each turn, for `bleed_turns`.
    pub bleed: u32,
    pub bleed_turns: u32,
    /// The Reaver: the percent of damage to a bleeding enemy that heals.
    pub thirst: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HeroRules {
    pub gold: u32,
    pub sight: u32,
    pub critical: u32,
    pub level_cost: u32,
    pub last_level: u32,
    pub last_point: u32,
    pub ultimate_levels: Vec<u32>,
    pub resale: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FloorRules {
    pub packs: u32,
    pub pack_size: u32,
    pub pack_grows_every: u32,
    pub largest_pack: u32,
    pub hero_every: u32,
    pub piles: u32,
    pub pile_gold: Growth,
    pub artifact_from: u32,
    pub artifact_chance: u32,
    pub named_chance: u32,
    pub heavier_every: u32,
    pub backs_off_every: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SurfaceRules {
    pub level: u32,
    pub alert: u32,
    pub ready_level: u32,
    pub crew: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AllyRules {
    pub enemy_health: u32,
    pub enemy_damage: u32,
    pub rise_health: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StopRules {
    pub low_health: u32,
    pub badly_hurt: u32,
    pub marked: u32,
    pub dangerous: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct KitRules {
    pub build: Build,
    pub order: Vec<Key>,
    pub stats: BTreeMap<Stat, Growth>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SkillRules {
    pub ranks: Vec<SkillRank>,
    pub scaling: BTreeMap<Stat, u32>,
    pub reach: u32,
    pub every: u32,
    pub window: u32,
    pub doubled: Vec<Stat>,
    pub halved: Vec<Stat>,
    pub lasts: Vec<(u32, u32)>,
}

fn write_shared<S: Serializer>(content: &Arc<Content>, serializer: S) -> Result<S::Ok, S::Error> {
    Content::serialize(content, serializer)
}

fn read_shared<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Content>, D::Error> {
    Content::deserialize(deserializer).map(Arc::new)
}

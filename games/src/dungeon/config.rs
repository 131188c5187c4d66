//! Settings and content. The files in `content/` give the units and the defaults.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{
    Artifact, Bargain, Build, CONTENT_FILES, Class, Creature, Difficulty, Encounter, Feat, Find,
    Growth, Id, Item, Key, Kit, Prize, Region, Relic, Run, Skill, SkillRank, Stat, Talent, Work,
};
use crate::Game;
use crate::bestiary::{Entry, Rank, in_page_order};
use crate::numbers::scale;
use crate::split_config::match_keys;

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
    /// Every talent and artifact is open, and nothing is eased. The seed is the host's business.
    pub daily: bool,
    /// A short run is won as soon as this many regions' bosses have fallen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bosses_to_win: Option<u32>,
    /// How many of the content's difficulties apply.
    pub difficulty: u32,
    /// Of every seat that `party` does not list.
    pub newcomer: bool,
    #[serde(serialize_with = "write_shared", deserialize_with = "read_shared")]
    pub content: Arc<Content>,
}

match_keys!(Config: kit, build, party, daily, bosses_to_win, difficulty, newcomer);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entrant {
    pub kit: Kit,
    /// The AI plays the seat.
    pub companion: bool,
    /// This is the player's first run.
    pub newcomer: bool,
    /// Those that the player has done in earlier runs.
    pub feats: BTreeSet<Id>,
}

impl Config {
    /// Lists every seat, and makes the content that of this run: harder or eased, and without the
    /// artifacts that nobody in the party has opened.
    pub(super) fn settle(&mut self, seats: u8) {
        let unlisted = Entrant { kit: self.kit, newcomer: self.newcomer, ..Entrant::default() };
        self.party.resize(seats.into(), unlisted);
        let content = Arc::make_mut(&mut self.content);
        if self.daily {
            self.party.iter_mut().for_each(|it| it.feats = content.feats.keys().copied().collect());
        }
        let is_done = |feat| self.party.iter().any(|entrant| entrant.feats.contains(&feat));
        content.artifacts.retain(|_, artifact| artifact.feat.is_none_or(is_done));
        content.harden(self.difficulty);
        let humans = || self.party.iter().filter(|entrant| !entrant.companion);
        if !self.daily && humans().next().is_some() && humans().all(|entrant| entrant.newcomer) {
            let Content { strength, first_run, creatures, .. } = content;
            for power in creatures.values_mut().flat_map(|creature| &mut creature.powers) {
                if let Work::Strike(strike) = &mut power.work {
                    strike.share = scale(strike.share, first_run.damage);
                }
            }
            strength.health = scale(strength.health, first_run.health);
            strength.damage = scale(strength.damage, first_run.damage);
        }
    }

    /// A page for each creature, as it is first met: minions first, and the easiest first.
    pub fn bestiary(&self, kills: &BTreeMap<Id, u64>) -> Vec<Entry> {
        let entry = |(&kind, creature): (&Id, &Creature)| {
            let level = if creature.orc { self.content.surface.level } else { creature.from };
            let stat = |stat| creature.stats.get(&stat).map_or(0, |growth| growth.at(level));
            let Strength { health, damage } = self.content.strength;
            let is_boss = self.content.is_boss(kind);
            Entry {
                game: Run::ID,
                kind,
                rank: match (creature.class, creature.orc || is_boss) {
                    (Class::Minion, _) => Rank::Common,
                    (Class::Hero, false) => Rank::MiniBoss,
                    (Class::Hero, true) => Rank::Boss,
                },
                health: scale(stat(Stat::Health), health),
                damage: scale(
                    stat(Stat::PhysicalDamage).saturating_add(stat(Stat::MagicDamage)),
                    damage,
                ),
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
            let text: String = CONTENT_FILES.iter().map(|&(_, text)| text).collect();
            Arc::new(crate::built_in::read(&text))
        });
        Self {
            kit: Kit::default(),
            build: Build::default(),
            party: Vec::new(),
            daily: false,
            bosses_to_win: None,
            difficulty: 0,
            newcomer: false,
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
    pub rest: RestRules,
    pub(super) strength: Strength,
    /// What `strength` is scaled by when every player is in their first run.
    pub(super) first_run: Strength,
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
    pub talents: BTreeMap<Id, Talent>,
    pub regions: BTreeMap<Id, Region>,
    pub events: BTreeMap<Id, Encounter>,
    pub feats: BTreeMap<Id, Feat>,
    /// From difficulty 1.
    pub difficulties: Vec<Difficulty>,
}

impl Content {
    /// `None` if the artifact is not of this content.
    pub fn relic(&self, artifact: Artifact) -> Option<Relic> {
        let (boon, curse) = match artifact {
            Artifact::Named(id) => {
                let Bargain { boon, curse, .. } = self.artifacts.get(&id)?.clone();
                (boon, curse)
            }
            Artifact::Rolled { boon, curse, weight } => (
                self.aspects.get(&boon)?.boon.times(weight),
                self.aspects.get(&curse)?.curse.times(weight),
            ),
        };
        Some(Relic { artifact, boon, curse })
    }

    pub(super) fn has(&self, find: Find) -> bool {
        match find {
            Find::Gold(_) => true,
            Find::Artifact(artifact) => self.relic(artifact).is_some(),
            Find::Event(event) => self.events.contains_key(&event),
        }
    }

    /// The orcs' level when this many days have passed.
    pub(super) fn orc_level(&self, days: u32) -> u32 {
        let gained = days.checked_div(self.surface.days_per_level).unwrap_or(0);
        self.surface.level.saturating_add(gained)
    }

    /// The days in which the orcs gain a level, or 0 if they never do.
    pub fn days_per_orc_level(&self) -> u32 {
        self.surface.days_per_level
    }

    /// The hero of the orcs who stands farthest back in their camp, or else their last minion.
    pub fn orc_leader(&self) -> Option<Id> {
        let is_hero = |kind: &Id| self.creatures[kind].class == Class::Hero;
        self.surface.crew.iter().copied().max_by_key(is_hero)
    }

    /// The gold that a hoard holds at this depth.
    pub fn hoard(&self, depth: u32) -> u32 {
        self.gold_in(self.floors.hoard, depth)
    }

    /// The hero levels that bring a talent.
    pub fn talent_levels(&self) -> &[u32] {
        &self.heroes.talent_levels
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
    pub talent_levels: Vec<u32>,
    pub resale: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FloorRules {
    pub levels_per_floor: u32,
    pub region_floors: u32,
    pub packs: u32,
    pub guards: u32,
    pub guards_grow_every: u32,
    pub scout_level: u32,
    pub experience: u32,
    pub gold: u32,
    pub hazards: u32,
    pub hoard: u32,
    pub prizes: BTreeMap<Prize, u32>,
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
    pub opening: Opening,
}

/// How exposed a creature is once its wide attack has been broken off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Opening {
    pub turns: u32,
    pub strength: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SurfaceRules {
    pub level: u32,
    pub days_per_level: u32,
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
    pub harmless: u32,
    pub tired: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RestRules {
    pub(super) supplies: u32,
    /// The percent of health that a rest restores.
    pub health: u32,
    pub days: u32,
    pub(super) stairs: u32,
}

/// In percent of what the creatures' own stats give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Strength {
    pub health: u32,
    pub damage: u32,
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

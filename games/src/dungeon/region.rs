//! Regions, and the two ways down from each floor. `content/regions.toml` has the regions.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::streams::{Purpose, stream};
use super::{Affliction, Class, Content, Creature, Growth, Id};
use crate::numbers::draw;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// Its minions and heroes. A goblin that no region names lives in all of them.
    #[serde(default)]
    pub creatures: Vec<Id>,
    /// It guards the ways down from the region's last floor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub boss: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hazard: Option<Hazard>,
}

/// Ground that harms heroes and creatures alike, in each turn of a fight that they end on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    /// The key to its name and its picture.
    pub id: Id,
    /// True damage, by the floor's level.
    #[serde(default)]
    pub damage: Growth,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inflicts: Option<Affliction>,
}

/// What a way down promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    /// A goblin hero leads the guards, and keeps an artifact.
    Hero,
    /// More gold, and one more guard.
    Hoard,
    Shrine,
    Stranger,
    /// A place to sleep, by the stairs up.
    Camp,
}

impl Prize {
    pub const ALL: [Self; 5] = [Self::Hero, Self::Hoard, Self::Shrine, Self::Stranger, Self::Camp];

    pub fn name(self) -> &'static str {
        ["hero", "hoard", "shrine", "stranger", "camp"][self as usize]
    }
}

/// What a floor is, as the way down to it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    pub region: Id,
    pub prize: Option<Prize>,
}

impl Content {
    /// The level of the creatures at this depth.
    pub fn level_at(&self, depth: u32) -> u32 {
        let floors = u64::from(depth.saturating_sub(1));
        let level = 1 + floors * u64::from(self.floors.levels_per_floor) / 100;
        level.try_into().unwrap_or(u32::MAX)
    }

    /// The boss of the floor that this way leads to, if it is the last of its region.
    pub fn boss_at(&self, depth: u32, way: Way) -> Option<Id> {
        let is_last = depth > 0 && depth.is_multiple_of(self.floors.region_floors);
        self.regions.get(&way.region)?.boss.filter(|_| is_last)
    }

    /// Whether the creature is the boss of some region.
    pub(super) fn is_boss(&self, kind: Id) -> bool {
        self.regions.values().any(|region| region.boss == Some(kind))
    }

    /// The goblins of a class that can be met in a region at this level, with their weights.
    pub(super) fn natives(
        &self,
        region: Id,
        class: Class,
        level: u32,
    ) -> impl Iterator<Item = (Id, u32)> + Clone {
        let lives_here = move |kind: &Id| {
            let names = |region: &Region| region.creatures.contains(kind);
            self.regions.get(&region).is_some_and(names) || !self.regions.values().any(names)
        };
        let is_met =
            move |it: &Creature| it.class == class && !it.orc && it.from <= level && it.weight > 0;
        let natives =
            self.creatures.iter().filter(move |(kind, it)| is_met(it) && lives_here(kind));
        natives.map(|(&kind, creature)| (kind, creature.weight))
    }

    /// The surface belongs to no region, but every floor has a way.
    pub(super) fn plain_way(&self) -> Way {
        Way { region: *self.regions.keys().next().expect("there is a region"), prize: None }
    }

    /// The two ways down to `depth`. `visited` holds the regions so far, the present one last.
    pub(super) fn ways(&self, seed: u64, depth: u32, visited: &[Id]) -> [Way; 2] {
        let rng = &mut stream(seed, Purpose::Ways, depth);
        let is_border = (depth - 1).is_multiple_of(self.floors.region_floors);
        let regions = match visited.last() {
            Some(&region) if !is_border => [region; 2],
            _ => {
                let mut all: Vec<Id> = self.regions.keys().copied().collect();
                all.shuffle(rng);
                all.sort_by_key(|region| visited.iter().position(|it| it == region));
                [all[0], all[1 % all.len()]]
            }
        };
        let mut taken = None;
        regions.map(|region| {
            let prizes = self.floors.prizes.iter().map(|(&prize, &weight)| (prize, weight));
            let open = |&(prize, _): &(Prize, u32)| {
                Some(prize) != taken && self.can_hold(depth, region, prize)
            };
            let prize = draw(rng, prizes.filter(open));
            taken = prize;
            Way { region, prize }
        })
    }

    fn can_hold(&self, depth: u32, region: Id, prize: Prize) -> bool {
        let has_event = || self.events.values().any(|event| event.place == prize);
        match prize {
            Prize::Hero => {
                self.boss_at(depth, Way { region, prize: None }).is_none()
                    && self.natives(region, Class::Hero, self.level_at(depth)).next().is_some()
            }
            Prize::Hoard => true,
            Prize::Shrine | Prize::Stranger => has_event(),
            // Nobody is tired before the first fights.
            Prize::Camp => depth > 2 && has_event(),
        }
    }
}

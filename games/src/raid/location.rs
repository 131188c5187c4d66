//! A location and its script, as the files in `content/locations/` describe them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Hoard, Id, Words};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Location {
    pub id: Id,
    pub title: Words,
    pub lore: Words,
    pub intro: Vec<Slide>,
    /// The special drop that a clear pays.
    pub drop: Id,
    pub boss: Id,
    pub variations: Vec<Variation>,
    /// Every sector that is ever open.
    pub sectors: Vec<Place>,
    /// The built-in location whose banner, walls and floors it borrows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<Id>,
    /// What its sectors, areas, variations, switches, creatures and drop are called.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub names: BTreeMap<Id, Words>,
    /// A sentence on each variation, and on the drop.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub texts: BTreeMap<Id, Words>,

    /// How strong each family of upgrades is here, in percent.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub affinity: BTreeMap<Id, u32>,
    /// Scales waves and the pay for a clear, in percent.
    pub(super) factor: u32,
    /// Walkers' worth added to every wave.
    pub(super) extra_zombies: u32,
    pub(super) spawn: Id,
    pub(super) boss_sector: Id,
    pub(super) links: Vec<[Id; 2]>,
    pub(super) zombies: Vec<Breed>,
    pub(super) chests: Vec<ChestSpot>,
    pub(super) doors: Vec<DoorSpot>,
    #[serde(default)]
    pub(super) switches: Vec<SwitchSpot>,
    pub(super) stages: Vec<Stage>,
}

impl Location {
    /// The boss comes after this wave.
    pub fn waves(&self) -> u32 {
        self.waves_through(self.stages.len())
    }

    /// The sector of every iron door, open to the players yet or not.
    pub fn door_sectors(&self) -> impl Iterator<Item = Id> {
        self.doors.iter().map(|door| door.sector)
    }

    pub fn switch_names(&self) -> impl Iterator<Item = Id> {
        self.switches.iter().map(|switch| switch.name)
    }

    /// The index of a sector that is ever open together with another at the same spot of the
    /// picture, and that other's id.
    pub fn shared_spot(&self) -> Option<(usize, Id)> {
        let mut open = Vec::<&Place>::new();
        for stage in &self.stages {
            open.retain(|place| stage.train.is_none() && !stage.close.contains(&place.id));
            for (index, place) in
                self.sectors.iter().enumerate().filter(|(_, it)| stage.open.contains(&it.id))
            {
                if let Some(other) = open.iter().find(|other| other.at == place.at) {
                    return Some((index, other.id));
                }
                open.push(place);
            }
            open.retain(|place| stage.collapses.iter().all(|it| !it.sectors.contains(&place.id)));
        }
        None
    }

    pub(super) fn waves_through(&self, stages: usize) -> u32 {
        self.stages[..stages].iter().fold(0, |sum, stage| sum.saturating_add(stage.waves))
    }
}

/// A part of the intro.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slide {
    /// The title and the lore.
    Title,
    Floors,
    Doors,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub id: Id,
    /// The floor, building or station that it is part of.
    pub area: Id,
    /// Column and row in the picture, from the top left.
    pub at: [u8; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variation {
    pub id: Id,
    pub(super) spawn: Option<Id>,
    /// These add to the location's own.
    #[serde(default)]
    pub(super) links: Vec<[Id; 2]>,
    #[serde(default)]
    pub(super) zombies: Vec<Breed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Breed {
    pub kind: Id,
    pub weight: u32,
    /// The first wave that it may be in.
    #[serde(default)]
    pub from: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ChestSpot {
    pub sector: Id,
    pub kind: Container,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Container {
    Chest,
    Barrel,
}

impl Container {
    pub(super) fn hoard(self) -> Hoard {
        match self {
            Self::Chest => Hoard::Chest,
            Self::Barrel => Hoard::Barrel,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DoorSpot {
    pub sector: Id,
    pub artifacts: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SwitchSpot {
    pub sector: Id,
    pub name: Id,
    pub effect: Device,
}

/// What a switch does. It works once in each stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Device {
    /// Heals every living player by this much.
    Heal(u32),
    /// Makes every zombie glow.
    Floodlights,
    /// Hits every zombie for this much, which grows as their health does.
    Shock(u32),
    /// Every zombie loses this many rounds.
    Stun(u32),
}

/// A run of waves. All that it changes happens as it begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Stage {
    pub waves: u32,
    pub spawners: Vec<Id>,
    pub open: Vec<Id>,
    pub close: Vec<Id>,
    pub build: Vec<[Id; 2]>,
    pub collapses: Vec<Collapse>,
    pub effects: Vec<Effect>,
    pub spawns: Vec<Spawn>,
    /// The team takes it to this stage, and leaves all earlier sectors behind.
    pub train: Option<Train>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Collapse {
    pub sectors: Vec<Id>,
    /// The warning, in rounds.
    pub after: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Effect {
    /// The stage's first wave is this many percent of its usual size.
    BigWave(u32),
    /// Falls on a random sector every so many rounds.
    Plaster { every: u32, damage: u32 },
    /// Every chest and barrel is full again.
    Restock,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Spawn {
    /// If none, one of the location's.
    pub kind: Option<Id>,
    /// For one player.
    pub count: u32,
    /// It joins this many of the stage's first waves.
    pub repeats: u32,
    pub sector: Id,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Train {
    pub boarding: Id,
    pub arrival: Id,
}

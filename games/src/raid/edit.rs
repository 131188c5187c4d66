//! Changing a location's script. Stages count from 0, and one that does not exist is left alone.
//! An edit may leave a location unplayable, which [`Location::flaw`] tells.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::location::{ChestSpot, Stage};
use super::{Container, Fall, Ground, Id, Location};

/// What happens to the sectors as a stage begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Changes {
    pub open: Vec<Id>,
    /// At once, or by a collapse.
    pub close: Vec<Id>,
    /// New links.
    pub build: Vec<[Id; 2]>,
}

impl Location {
    pub fn stage_count(&self) -> usize {
        self.stages.len()
    }

    /// The numbers of a stage's waves.
    pub fn waves_of(&self, stage: usize) -> RangeInclusive<u32> {
        let through = |stages: usize| self.waves_through(stages.min(self.stages.len()));
        through(stage).saturating_add(1)..=through(stage.saturating_add(1))
    }

    /// The sectors as a stage begins, with the links that every variation has. Those that the
    /// stage closes are still there, and doomed.
    pub fn ground(&self, stage: usize) -> Ground {
        let mut ground = Ground::default();
        ground.link(&self.links);
        for stage in self.stages.iter().take(stage.saturating_add(1)) {
            ground.sectors.retain(|sector| !sector.is_doomed() && stage.train.is_none());
            ground.link(&stage.build);
            for &id in &stage.open {
                if ground.get(id).is_none() {
                    ground.open(id, self);
                }
            }
            for sector in &mut ground.sectors {
                let closes = stage.closing().any(|id| id == sector.id);
                sector.fall = closes.then_some(Fall { rounds: 0, damage: 0, collapse: true });
                sector.spawner = stage.spawners.contains(&sector.id);
            }
        }
        ground
    }

    pub fn set_spawner(&mut self, stage: usize, sector: Id, present: bool) {
        let Some(Stage { spawners, .. }) = self.stages.get_mut(stage) else { return };
        if !present {
            spawners.retain(|&each| each != sector);
        } else if !spawners.contains(&sector) {
            spawners.push(sector);
        }
    }

    pub fn has_container(&self, sector: Id, kind: Container) -> bool {
        self.chests.contains(&ChestSpot { sector, kind })
    }

    pub fn set_container(&mut self, sector: Id, kind: Container, present: bool) {
        if !present {
            self.chests.retain(|&spot| spot != ChestSpot { sector, kind });
        } else if !self.has_container(sector, kind) {
            self.chests.push(ChestSpot { sector, kind });
        }
    }

    pub fn changes(&self, stage: usize) -> Changes {
        self.stages.get(stage).map_or_else(Changes::default, |stage| Changes {
            open: stage.open.clone(),
            close: stage.closing().collect(),
            build: stage.build.clone(),
        })
    }

    /// The rest of the script follows: no stage opens what is open or closes what is closed, a
    /// closed sector loses its spawner, and its scripted spawns move to another.
    pub fn set_changes(&mut self, stage: usize, Changes { open, mut close, build }: Changes) {
        let Some(changed) = self.stages.get_mut(stage) else { return };
        for collapse in &mut changed.collapses {
            collapse.sectors.retain(|id| close.contains(id));
            close.retain(|id| !collapse.sectors.contains(id));
        }
        (changed.open, changed.close, changed.build) = (open, close, build);

        let mut open = Vec::new();
        self.stages.iter_mut().for_each(|stage| stage.follow(&mut open));
    }
}

impl Stage {
    fn closing(&self) -> impl Iterator<Item = Id> {
        self.close.iter().chain(self.collapses.iter().flat_map(|each| &each.sectors)).copied()
    }

    /// Drops what makes no sense after a stage that left `open` open, and brings that up to date.
    fn follow(&mut self, open: &mut Vec<Id>) {
        if self.train.is_some() {
            open.clear();
        }
        self.open.retain(|id| !open.contains(id));
        open.extend(&self.open);
        self.close.retain(|id| open.contains(id));
        self.collapses.retain_mut(|collapse| {
            collapse.sectors.retain(|id| open.contains(id));
            !collapse.sectors.is_empty()
        });
        open.retain(|&id| self.closing().all(|closed| closed != id));
        self.spawners.retain(|id| open.contains(id));
        for spawn in self.spawns.iter_mut().filter(|spawn| !open.contains(&spawn.sector)) {
            spawn.sector = self.spawners.first().copied().unwrap_or(spawn.sector);
        }
    }
}

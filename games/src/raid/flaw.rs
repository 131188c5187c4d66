//! Walks through a location's stages as a raid would, to find where it could not go on.

use super::location::Stage;
use super::{Ground, Id, Location, Variation};

const SECTORS: std::ops::RangeInclusive<usize> = 3..=6;

/// What is wrong with the sectors of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it needs a spawner")]
    NoSpawner,
    #[error("`{0}` is open already")]
    OpenAlready(Id),
    #[error("it has {0} sectors, and needs 3 to 6")]
    Size(usize),
    #[error("there is no way from `{0}` to `{1}`")]
    CutOff(Id, Id),
    #[error("{0} `{1}` is not open")]
    NotOpen(Need, Id),
}

/// What a script needs a sector for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Need {
    #[error("the spawn")]
    Spawn,
    #[error("the boss's sector")]
    Boss,
    #[error("the boarding sector")]
    Boarding,
    #[error("the arrival sector")]
    Arrival,
    #[error("the closing sector")]
    Closing,
    #[error("the spawner")]
    Spawner,
}

impl Location {
    /// The first stage, from 0, that could not be played in some variation, and why.
    pub fn flaw(&self) -> Option<(usize, Flaw)> {
        self.variations.iter().find_map(|variation| self.walk(variation).err())
    }

    /// The dotted key of the value that causes a [`flaw`](Self::flaw) in the stage `number`.
    pub(super) fn key_of(&self, number: usize, flaw: Flaw) -> String {
        let stage = &self.stages[number];
        let find = |list: &str, ids: &[Id], id| {
            ids.iter().position(|&each| each == id).map(|index| format!("{list}.{index}"))
        };
        let in_stage = match flaw {
            Flaw::CutOff(..) => return "links".to_owned(),
            Flaw::NotOpen(Need::Boss, _) => return "boss_sector".to_owned(),
            Flaw::NotOpen(Need::Spawn, id) => {
                let index = self.variations.iter().position(|each| each.spawn == Some(id));
                return index.map_or("spawn".to_owned(), |at| format!("variations.{at}.spawn"));
            }
            Flaw::Size(_) => None,
            Flaw::NoSpawner => Some("spawners".to_owned()),
            Flaw::OpenAlready(id) => find("open", &stage.open, id),
            Flaw::NotOpen(Need::Boarding, _) => Some("train.boarding".to_owned()),
            Flaw::NotOpen(Need::Arrival, _) => Some("train.arrival".to_owned()),
            Flaw::NotOpen(Need::Closing, id) => find("close", &stage.close, id).or_else(|| {
                stage.collapses.iter().enumerate().find_map(|(index, collapse)| {
                    find(&format!("collapses.{index}.sectors"), &collapse.sectors, id)
                })
            }),
            Flaw::NotOpen(Need::Spawner, id) => {
                find("spawners", &stage.spawners, id).or_else(|| {
                    let index = stage.spawns.iter().position(|spawn| spawn.sector == id)?;
                    Some(format!("spawns.{index}.sector"))
                })
            }
        };
        in_stage.map_or(format!("stages.{number}"), |key| format!("stages.{number}.{key}"))
    }

    fn walk(&self, variation: &Variation) -> Result<(), (usize, Flaw)> {
        let mut ground = Ground::default();
        ground.link(&self.links);
        ground.link(&variation.links);
        for (number, stage) in self.stages.iter().enumerate() {
            self.enter(stage, &mut ground).map_err(|flaw| (number, flaw))?;
            if number == 0 {
                let spawn = variation.spawn.unwrap_or(self.spawn);
                require(&ground, Need::Spawn, spawn).map_err(|flaw| (number, flaw))?;
            }
        }
        let last = self.stages.len().saturating_sub(1);
        require(&ground, Need::Boss, self.boss_sector).map_err(|flaw| (last, flaw))
    }

    fn enter(&self, stage: &Stage, ground: &mut Ground) -> Result<(), Flaw> {
        if let Some(train) = stage.train {
            require(ground, Need::Boarding, train.boarding)?;
            ground.sectors.clear();
        }
        ground.link(&stage.build);
        for &id in &stage.open {
            if ground.get(id).is_some() {
                return Err(Flaw::OpenAlready(id));
            }
            ground.open(id, self);
        }
        close(ground, &stage.close)?;
        let mut collapses: Vec<_> = stage.collapses.iter().collect();
        collapses.sort_by_key(|collapse| collapse.after);
        for collapse in collapses {
            close(ground, &collapse.sectors)?;
        }
        if stage.spawners.is_empty() {
            return Err(Flaw::NoSpawner);
        }
        for &id in stage.spawners.iter().chain(stage.spawns.iter().map(|spawn| &spawn.sector)) {
            require(ground, Need::Spawner, id)?;
        }
        stage.train.map_or(Ok(()), |train| require(ground, Need::Arrival, train.arrival))
    }
}

fn close(ground: &mut Ground, sectors: &[Id]) -> Result<(), Flaw> {
    for &id in sectors {
        require(ground, Need::Closing, id)?;
        ground.close(id);
    }
    if !SECTORS.contains(&ground.sectors.len()) {
        return Err(Flaw::Size(ground.sectors.len()));
    }
    let first = ground.sectors[0].id;
    let lost = ground.ids().find(|&id| ground.distance(first, id) == u32::MAX);
    lost.map_or(Ok(()), |id| Err(Flaw::CutOff(first, id)))
}

fn require(ground: &Ground, need: Need, id: Id) -> Result<(), Flaw> {
    ground.get(id).map(drop).ok_or(Flaw::NotOpen(need, id))
}

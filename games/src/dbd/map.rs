//! The map file, and the checks that make it playable.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::files::{CONTENT_FILES, MAPS};
use super::{Layout, Zone, ZoneId};
use crate::{SetupError, Words};

const ZONES: std::ops::RangeInclusive<usize> = 12..=16;
const GRID: u8 = 4;
const LONGEST_KEY: usize = 24;

/// A map as its file gives it. Zones are named by key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    pub name: String,
    /// What an added map is called in each language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<Words>,
    pub zones: Vec<Cell>,
    pub(super) links: Vec<[String; 2]>,
    pub killer_spawn: String,
    pub survivor_spawns: [String; 4],
    /// Sites for generators. If there are more than a trial needs, its seed picks among them.
    pub generators: Vec<String>,
    pub hooks: Vec<String>,
    /// Some of `hooks`.
    pub scourge_hooks: Vec<String>,
    pub basement: String,
    pub pallets: Vec<String>,
    pub windows: Vec<String>,
    /// Zones whose window or pallet is better than most to run round.
    #[serde(default)]
    pub(super) strong_loops: Vec<String>,
    #[serde(default)]
    pub(super) weak_loops: Vec<String>,
    pub totems: Vec<String>,
    pub chests: Vec<String>,
    pub gates: [String; 2],
    pub hatch: String,
}

/// A zone and its place on the grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cell {
    pub key: String,
    pub(super) x: u8,
    pub(super) y: u8,
}

/// Why a map cannot be played, and where in its file.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct MapError {
    /// The dotted key of the value at fault.
    key: String,
    pub fault: MapFault,
}

impl From<MapError> for SetupError {
    fn from(error: MapError) -> Self {
        Self::at(error.key, error.fault)
    }
}

impl MapFault {
    fn at(self, key: impl Display) -> MapError {
        MapError { key: key.to_string(), fault: self }
    }
}

/// What is wrong with a map.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapFault {
    #[error("it has {0} zones, and needs 12 to 16")]
    Size(usize),
    #[error("zone `{0}` needs a key of 1 to 24 small letters or underscores")]
    Key(String),
    #[error("zone `{0}` lies outside the grid of 4 by 4")]
    OffGrid(String),
    #[error("zones `{0}` and `{1}` share a key or a cell")]
    Overlap(String, String),
    #[error("`{list}` names `{key}`, which is not a zone")]
    Unknown { list: &'static str, key: String },
    #[error("`{list}` names `{key}` twice")]
    Repeated { list: &'static str, key: String },
    #[error("the link from `{0}` to `{1}` does not join neighbouring cells")]
    LongLink(String, String),
    #[error("the link from `{0}` to `{1}` crosses or repeats another")]
    CrossedLink(String, String),
    #[error("it is not connected: no way leads from `{0}` to `{1}`")]
    Disconnected(String, String),
    #[error("scourge hook `{0}` is not among the hooks")]
    Scourge(String),
    #[error("the loop in `{0}` is both strong and weak")]
    Loop(String),
    #[error("a survivor spawns in `{0}` with the killer")]
    SharedSpawn(String),
}

impl Map {
    /// The three maps that ship.
    pub fn built_in() -> Vec<Self> {
        let files = CONTENT_FILES.iter().filter(|(name, _)| name.starts_with(MAPS));
        files.map(|&(_, text)| crate::built_in::read(text)).collect()
    }

    /// Checks the map, and gives the part of it that players know.
    pub fn layout(&self) -> Result<Layout, MapError> {
        self.check_cells()?;
        self.check_features()?;
        let mut zones: Vec<_> = self.zones.iter().map(|cell| self.zone(cell)).collect();
        for (from, to) in self.checked_links()? {
            zones[from.index()].links.push(to);
            zones[to.index()].links.push(from);
        }
        let layout = Layout::new(self.name.clone(), zones);
        let first = ZoneId(0);
        match layout.ids().find(|&id| layout.distance(first, id) == Layout::UNREACHABLE) {
            Some(lost) => Err(MapFault::Disconnected(
                layout.zone(first).key.clone(),
                layout.zone(lost).key.clone(),
            )
            .at("links")),
            None => Ok(layout),
        }
    }

    pub(super) fn find(&self, key: &str) -> Option<ZoneId> {
        (0..).zip(&self.zones).find(|(_, cell)| cell.key == key).map(|(id, _)| ZoneId(id))
    }

    /// Finds the zone that `list` names at `indices`, which are none for a single value.
    fn require(
        &self,
        list: &'static str,
        indices: &[usize],
        key: &str,
    ) -> Result<ZoneId, MapError> {
        self.find(key).ok_or_else(|| {
            let path = indices.iter().fold(list.to_owned(), |path, at| format!("{path}.{at}"));
            MapFault::Unknown { list, key: key.to_owned() }.at(path)
        })
    }

    fn zone(&self, cell: &Cell) -> Zone {
        let basement = self.basement == cell.key;
        Zone {
            key: cell.key.clone(),
            x: cell.x,
            y: cell.y,
            links: Vec::new(),
            window: self.windows.contains(&cell.key),
            pallet: self.pallets.contains(&cell.key),
            strength: 2 + u8::from(self.strong_loops.contains(&cell.key))
                - u8::from(self.weak_loops.contains(&cell.key)),
            hook: basement || self.hooks.contains(&cell.key),
            basement,
            gate: self.gates.contains(&cell.key),
        }
    }

    fn check_cells(&self) -> Result<(), MapError> {
        if !ZONES.contains(&self.zones.len()) {
            return Err(MapFault::Size(self.zones.len()).at("zones"));
        }
        for (index, cell) in self.zones.iter().enumerate() {
            let refuse = |fault: MapFault| Err(fault.at(format_args!("zones.{index}")));
            let plain = cell.key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
            if !plain || !(1..=LONGEST_KEY).contains(&cell.key.len()) {
                return refuse(MapFault::Key(cell.key.clone()));
            }
            if cell.x >= GRID || cell.y >= GRID {
                return refuse(MapFault::OffGrid(cell.key.clone()));
            }
            let clashes =
                |other: &&Cell| other.key == cell.key || (other.x, other.y) == (cell.x, cell.y);
            if let Some(other) = self.zones[..index].iter().find(clashes) {
                return refuse(MapFault::Overlap(other.key.clone(), cell.key.clone()));
            }
        }
        Ok(())
    }

    fn check_features(&self) -> Result<(), MapError> {
        self.require("killer_spawn", &[], &self.killer_spawn)?;
        self.require("basement", &[], &self.basement)?;
        self.require("hatch", &[], &self.hatch)?;
        for (index, key) in self.survivor_spawns.iter().enumerate() {
            self.require("survivor_spawns", &[index], key)?;
        }
        let lists: [(_, &[String]); 10] = [
            ("generators", &self.generators),
            ("hooks", &self.hooks),
            ("scourge_hooks", &self.scourge_hooks),
            ("pallets", &self.pallets),
            ("windows", &self.windows),
            ("strong_loops", &self.strong_loops),
            ("weak_loops", &self.weak_loops),
            ("totems", &self.totems),
            ("chests", &self.chests),
            ("gates", &self.gates),
        ];
        for (list, keys) in lists {
            for (index, key) in keys.iter().enumerate() {
                self.require(list, &[index], key)?;
                if let Some(first) = keys[..index].iter().position(|other| other == key) {
                    let fault = MapFault::Repeated { list, key: key.clone() };
                    return Err(fault.at(format_args!("{list}.{first}")));
                }
            }
        }
        if let Some(index) = self.scourge_hooks.iter().position(|key| !self.hooks.contains(key)) {
            let fault = MapFault::Scourge(self.scourge_hooks[index].clone());
            return Err(fault.at(format_args!("scourge_hooks.{index}")));
        }
        if let Some(index) = self.weak_loops.iter().position(|key| self.strong_loops.contains(key))
        {
            let fault = MapFault::Loop(self.weak_loops[index].clone());
            return Err(fault.at(format_args!("weak_loops.{index}")));
        }
        if self.survivor_spawns.contains(&self.killer_spawn) {
            return Err(MapFault::SharedSpawn(self.killer_spawn.clone()).at("killer_spawn"));
        }
        Ok(())
    }

    fn checked_links(&self) -> Result<Vec<(ZoneId, ZoneId)>, MapError> {
        let mut links = Vec::new();
        let mut midpoints = Vec::new();
        for (index, [from_key, to_key]) in self.links.iter().enumerate() {
            let refuse = |fault: MapFault| Err(fault.at(format_args!("links.{index}")));
            let from = self.require("links", &[index, 0], from_key)?;
            let to = self.require("links", &[index, 1], to_key)?;
            let (a, b) = (&self.zones[from.index()], &self.zones[to.index()]);
            if a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) != 1 {
                return refuse(MapFault::LongLink(from_key.clone(), to_key.clone()));
            }
            // Links between neighbouring cells can meet only at their middles.
            let midpoint = (a.x + b.x, a.y + b.y);
            if midpoints.contains(&midpoint) {
                return refuse(MapFault::CrossedLink(from_key.clone(), to_key.clone()));
            }
            midpoints.push(midpoint);
            links.push((from, to));
        }
        Ok(links)
    }
}

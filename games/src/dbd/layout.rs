//! The lie of the land, which every player knows.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Words;

/// The length of every link.
pub const LINK_METRES: u32 = 16;

/// A zone's place in [`Layout::zones`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ZoneId(pub u8);

impl ZoneId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A map without its secrets: generators, totems, chests and the hatch have to be found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub name: String,
    pub zones: Vec<Zone>,
    /// By key, for the zones that the map's file describes.
    pub places: BTreeMap<String, Landmark>,
    /// Links between each pair of zones by the shortest way.
    hops: Vec<Vec<u32>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    /// Such as `mill`. The renderer names and draws the zone by it.
    pub key: String,
    /// The column, from 0 on the left to 3.
    pub x: u8,
    /// The row, from 0 at the top to 3.
    pub y: u8,
    /// Always to cells that touch this one, perhaps at a corner. Links never cross.
    pub links: Vec<ZoneId>,
    pub window: bool,
    /// A pallet stood here at the start.
    pub pallet: bool,
    /// Of its loop before any vault has worn it: 1 to 3.
    pub strength: u8,
    /// True in the basement too.
    pub hook: bool,
    pub basement: bool,
    pub gate: bool,
}

/// What a zone is called and drawn as, if its key is not one that the renderer knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Landmark {
    /// Such as "Mill".
    pub title: Words,
    /// Such as "at the Mill".
    pub at: Option<Words>,
    /// The key of the known zone whose art it borrows.
    pub look: Option<String>,
}

impl Layout {
    pub(super) const UNREACHABLE: u32 = u32::MAX;

    pub(super) fn new(name: String, zones: Vec<Zone>) -> Self {
        let hops = (0..zones.len()).map(|start| hops_from(&zones, start, None)).collect();
        Self { name, zones, places: BTreeMap::new(), hops }
    }

    pub fn zone(&self, id: ZoneId) -> &Zone {
        &self.zones[id.index()]
    }

    pub fn ids(&self) -> impl Iterator<Item = ZoneId> + use<> {
        (0..).map(ZoneId).take(self.zones.len())
    }

    /// The number of links on the shortest way.
    pub fn distance(&self, from: ZoneId, to: ZoneId) -> u32 {
        self.hops[from.index()][to.index()]
    }

    /// The next zone on the shortest way, going round `shunned` if there is a way round.
    pub(super) fn step(&self, from: ZoneId, to: ZoneId, shunned: Option<ZoneId>) -> Option<ZoneId> {
        if from == to {
            return None;
        }
        let detour = shunned.map(|zone| hops_from(&self.zones, to.index(), Some(zone.index())));
        let detour = detour.filter(|hops| hops[from.index()] != Self::UNREACHABLE);
        let hops = detour.as_ref().unwrap_or(&self.hops[to.index()]);
        self.zone(from).links.iter().copied().min_by_key(|next| hops[next.index()])
    }
}

fn hops_from(zones: &[Zone], start: usize, shunned: Option<usize>) -> Vec<u32> {
    let mut hops = vec![Layout::UNREACHABLE; zones.len()];
    hops[start] = 0;
    let mut queue = std::collections::VecDeque::from([start]);
    while let Some(here) = queue.pop_front() {
        for next in zones[here].links.iter().map(|link| link.index()) {
            if hops[next] == Layout::UNREACHABLE && Some(next) != shunned {
                hops[next] = hops[here] + 1;
                queue.push_back(next);
            }
        }
    }
    hops
}

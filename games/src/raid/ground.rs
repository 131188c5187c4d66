//! The sectors that are open, what is in them, and the ways between them.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Container, Device, Id, Location};
use crate::Seat;

/// Always connected. Indexing takes the name of an open sector.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ground {
    pub sectors: Vec<Sector>,
    /// Both ways. A link counts only while both of its ends are open.
    links: Vec<[Id; 2]>,
    /// At most one on a link.
    #[serde(default)]
    pub barricades: Vec<Barricade>,
}

/// Zombies must batter it down before they pass. Players pass freely, and strike over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Barricade {
    pub link: [Id; 2],
    /// The damage that it can still take.
    pub strength: u32,
    /// The most that it has had.
    pub full: u32,
    /// Its kills are theirs.
    pub(super) builder: Seat,
}

impl Barricade {
    pub(super) fn joins(&self, one: Id, other: Id) -> bool {
        self.link == [one, other] || self.link == [other, one]
    }
}

/// It strikes each pack that enters its sector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    /// It is gone with the last.
    pub charges: u32,
    /// Its kills are theirs.
    pub(super) builder: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sector {
    pub id: Id,
    pub spawner: bool,
    pub chests: Vec<Chest>,
    pub door: Option<Door>,
    pub switch: Option<Switch>,
    /// It hurts those who stand in it, for each unit.
    pub muck: u32,
    /// Rounds for which it goes on burning.
    pub fire: u32,
    pub fall: Option<Fall>,
    pub trap: Option<Trap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chest {
    pub kind: Container,
    pub full: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Door {
    pub artifacts: u32,
    pub open: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Switch {
    pub name: Id,
    pub effect: Device,
    pub ready: bool,
}

/// Something that is about to come down on a sector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fall {
    /// At 1 it lands in the coming round, after the players have moved.
    pub rounds: u32,
    pub damage: u32,
    /// The sector is lost for good; otherwise it is only plaster.
    pub collapse: bool,
}

impl Sector {
    pub fn has_loot(&self) -> bool {
        self.chests.iter().any(|chest| chest.full)
    }

    pub fn has_full_chest(&self) -> bool {
        self.chests.iter().any(|chest| chest.full && chest.kind == Container::Chest)
    }

    pub fn has_shut_door(&self) -> bool {
        self.door.is_some_and(|door| !door.open)
    }

    pub fn has_ready_switch(&self) -> bool {
        self.switch.is_some_and(|switch| switch.ready)
    }

    pub fn is_doomed(&self) -> bool {
        self.fall.is_some_and(|fall| fall.collapse)
    }
}

impl Ground {
    pub fn get(&self, id: Id) -> Option<&Sector> {
        self.sectors.iter().find(|sector| sector.id == id)
    }

    pub fn barricade(&self, one: Id, other: Id) -> Option<&Barricade> {
        self.barricades.iter().find(|barricade| barricade.joins(one, other))
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + Clone {
        self.sectors.iter().map(|sector| sector.id)
    }

    pub fn exits(&self, from: Id) -> impl Iterator<Item = Id> {
        let linked =
            move |to| self.links.iter().any(|&link| link == [from, to] || link == [to, from]);
        self.ids().filter(move |&to| linked(to))
    }

    /// In steps; `u32::MAX` if there is no way.
    pub fn distance(&self, from: Id, to: Id) -> u32 {
        if from == to {
            return 0;
        }
        let mut reached = vec![(from, 0)];
        let mut visited = 0;
        while let Some(&(here, steps)) = reached.get(visited) {
            // Their order is of no account here, so one pass over the links finds the exits.
            for &[one, other] in self.links.iter().filter(|link| link[0] == here || link[1] == here)
            {
                let exit = if one == here { other } else { one };
                if reached.iter().any(|&(known, _)| known == exit) || self.get(exit).is_none() {
                    continue;
                }
                if exit == to {
                    return steps + 1;
                }
                reached.push((exit, steps + 1));
            }
            visited += 1;
        }
        u32::MAX
    }

    /// The sectors on a shortest way, `to` among them and `from` not.
    pub fn path(&self, from: Id, to: Id) -> impl Iterator<Item = Id> {
        let step = move |&here: &Id| {
            let exits = self.exits(here).filter(|_| here != to);
            exits.min_by_key(|&exit| self.distance(exit, to))
        };
        std::iter::successors(step(&from), step).take(self.sectors.len())
    }

    pub fn nearest(&self, from: Id, wanted: impl Fn(&Sector) -> bool) -> Option<Id> {
        let found = self.sectors.iter().filter(|sector| wanted(sector));
        found.map(|sector| sector.id).min_by_key(|&id| self.distance(from, id))
    }

    pub(super) fn link(&mut self, links: &[[Id; 2]]) {
        self.links.extend(links);
    }

    pub(super) fn open(&mut self, id: Id, location: &Location) {
        let chests = location.chests.iter().filter(|spot| spot.sector == id);
        let door = location.doors.iter().find(|spot| spot.sector == id);
        let switch = location.switches.iter().find(|spot| spot.sector == id);
        self.sectors.push(Sector {
            id,
            spawner: false,
            chests: chests.map(|spot| Chest { kind: spot.kind, full: true }).collect(),
            door: door.map(|spot| Door { artifacts: spot.artifacts, open: false }),
            switch: switch.map(|spot| Switch { name: spot.name, effect: spot.effect, ready: true }),
            muck: 0,
            fire: 0,
            fall: None,
            trap: None,
        });
    }

    pub(super) fn close(&mut self, id: Id) {
        self.sectors.retain(|sector| sector.id != id);
        self.barricades.retain(|barricade| !barricade.link.contains(&id));
    }
}

impl Index<Id> for Ground {
    type Output = Sector;

    fn index(&self, id: Id) -> &Sector {
        self.get(id).expect("the sector is open")
    }
}

impl IndexMut<Id> for Ground {
    fn index_mut(&mut self, id: Id) -> &mut Sector {
        self.sectors.iter_mut().find(|sector| sector.id == id).expect("the sector is open")
    }
}

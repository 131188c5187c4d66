//! The whole truth of a trial. No player sees this.

mod players;
mod sites;

use serde::{Deserialize, Serialize};

pub(super) use self::players::{Activity, Burst, Killer, Player, Survivor};
pub(super) use self::sites::{Gate, Generator, Hook, Site, WayOut};
use super::perks::Held;
use super::units::Millis;
use super::{
    Call, Exchange, Hatch, Health, KILLER, Moves, Noticed, SURVIVORS, Spot, Trail, ZoneId,
};
use crate::index::index_by;
use crate::{Rng, Seat};

/// Indexed by a seat it gives a [`Player`], and by a zone a [`Site`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct World {
    pub now: Millis,
    pub round: u32,
    /// What is left of a round that has paused at a down or a hooking.
    #[serde(default)]
    pub ticks_left: u32,
    /// How often a round has paused.
    #[serde(default)]
    pub pauses: u32,
    pub players: [Player; 5],
    pub killer: Killer,
    pub survivors: [Survivor; 4],
    pub perks: Vec<Held>,
    pub sites: Vec<Site>,
    pub chase: Option<Chase>,
    pub exchanges: Vec<Moves>,
    /// The oldest first.
    #[serde(default)]
    pub traps: Vec<(ZoneId, Spot)>,
    #[serde(default)]
    pub prompts: PromptCount,
    pub way_out: WayOut,
    /// Each with the time at which it fades.
    pub trails: Vec<(Trail, Millis)>,
    pub calls: Vec<Call>,
    /// Public events of the last few rounds, and every death and escape.
    pub announced: Vec<Noticed>,
    pub rng: Rng,
}

/// The survivors' answers so far, for the simulator.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct PromptCount {
    pub answered: u32,
    /// With the order that was standing already.
    pub carried_on: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Chase {
    pub survivor: Seat,
    /// In millimetres.
    pub gap: u32,
    /// Time chased since the last hit, which feeds bloodlust.
    pub fruitless: Millis,
    /// False while the gap holds for the next round's choices.
    pub running: bool,
    pub flight: Option<Flight>,
    /// When this round's hit lands, if there is one.
    pub hit_at: Option<Millis>,
    /// The generator that the survivor was driven from, until the first exchange is over.
    pub interrupted: Option<ZoneId>,
    pub last: Option<Exchange>,
}

/// A run to another zone, or to the way out of this one.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Flight {
    pub to: ZoneId,
    pub arrives_at: Millis,
}

impl World {
    pub fn survivor(&self, seat: Seat) -> &Survivor {
        &self.survivors[seat.index() - 1]
    }

    pub fn survivor_mut(&mut self, seat: Seat) -> &mut Survivor {
        &mut self.survivors[seat.index() - 1]
    }

    pub fn health(&self, seat: Seat) -> Health {
        self.survivor(seat).health
    }

    pub fn survivors_who(&self, are: impl Fn(Health) -> bool) -> impl Iterator<Item = Seat> {
        SURVIVORS.into_iter().filter(move |&seat| are(self.health(seat)))
    }

    pub fn carried(&self) -> Option<Seat> {
        self.survivors_who(|health| health == Health::Carried).next()
    }

    /// A downed survivor in the killer's zone, the latest to fall if there are several.
    pub fn lying_by_killer(&self) -> Option<Seat> {
        let downed = self.survivors_who(|health| health == Health::Downed);
        let here = downed.filter(|&seat| self[seat].zone == self[KILLER].zone);
        here.min_by_key(|&seat| self.survivor(seat).lain)
    }

    pub fn trap_in(&self, zone: ZoneId) -> Option<Spot> {
        self.traps.iter().find(|trap| trap.0 == zone).map(|trap| trap.1)
    }

    pub fn remove_trap(&mut self, zone: ZoneId) {
        self.traps.retain(|trap| trap.0 != zone);
    }

    pub fn is_chased(&self, seat: Seat) -> bool {
        self.chase.is_some_and(|chase| chase.survivor == seat)
    }

    pub fn repairers(&self, zone: ZoneId) -> impl Iterator<Item = Seat> {
        SURVIVORS.into_iter().filter(move |&seat| {
            self.survivor(seat).activity == Activity::Repairing && self[seat].zone == zone
        })
    }

    pub fn generators(&self) -> impl Iterator<Item = (ZoneId, Generator)> {
        (0..).zip(&self.sites).filter_map(|(id, site)| Some((ZoneId(id), site.generator?)))
    }

    pub fn unfinished_generators(&self) -> impl Iterator<Item = (ZoneId, Generator)> {
        self.generators().filter(|(_, generator)| !generator.is_done())
    }

    pub fn finished_generators(&self) -> impl Iterator<Item = ZoneId> {
        self.generators().filter(|(_, generator)| generator.is_done()).map(|(zone, _)| zone)
    }

    pub fn hatch_in(&self, zone: ZoneId) -> Option<Hatch> {
        self.way_out.hatch.filter(|_| self.way_out.hatch_zone == zone)
    }

    pub fn has_open_exit(&self, zone: ZoneId) -> bool {
        self[zone].gate.is_some_and(Gate::is_open) || self.hatch_in(zone) == Some(Hatch::Open)
    }

    pub fn is_over(&self) -> bool {
        self.survivors_who(Health::is_inside).next().is_none()
    }
}

index_by!(World[Seat] => players: Player);
index_by!(World[ZoneId] => sites: Site);

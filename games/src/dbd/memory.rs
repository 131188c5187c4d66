//! What one player has perceived. Their view is made from this, not from the world.

use serde::{Deserialize, Serialize};

use super::units::Millis;
use super::{
    Chest, Event, GateView, GeneratorView, Hatch, Heartbeat, HookState, Noticed, Order, Pallet,
    Stain, Totem, Trail, ZoneId,
};
use crate::Seat;
use crate::snapshot::is_default;

/// How many rounds of events are kept for a player who is not being asked.
const ROUNDS_KEPT: u32 = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Memory {
    pub zones: Vec<Recollection>,
    /// Where and when each seat was last seen.
    pub sightings: [Option<(ZoneId, Millis)>; 5],
    pub events: Vec<Noticed>,
    pub trails: Vec<Trail>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heartbeat: Option<Heartbeat>,
    /// As the round began.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier_heartbeat: Option<Heartbeat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loudest_heartbeat: Option<Heartbeat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stain: Option<Stain>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub warned: bool,
    /// Something happened that could change the player's mind.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_news: bool,
    /// The order that seemed best when the player was last asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offered: Option<Order>,
}

/// One zone. Most of it is empty, and is left out of snapshots.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Recollection {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seen_at: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lead_at: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generator: Option<GeneratorView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pallet: Option<Pallet>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub vaults: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hook: Option<HookState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub totem: Option<Totem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chest: Option<Chest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gate: Option<GateView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hatch: Option<Hatch>,
}

impl Memory {
    pub fn new(zones: usize) -> Self {
        Self { zones: vec![Recollection::default(); zones], ..Self::default() }
    }

    pub fn of(&mut self, zone: ZoneId) -> &mut Recollection {
        &mut self.zones[zone.index()]
    }

    /// Within a round, an event replaces an earlier one that says the same or is out of date.
    pub fn note(&mut self, round: u32, event: Event) {
        self.forget(round, |earlier| match (earlier, event) {
            (Event::Spotted(one, _), Event::Spotted(other, _)) => one == other,
            _ => earlier == event,
        });
        self.events.push(Noticed { round, event });
    }

    pub fn forget(&mut self, round: u32, matching: impl Fn(Event) -> bool) {
        self.events.retain(|noticed| noticed.round != round || !matching(noticed.event));
    }

    /// A player who `answered` has read the story so far. Their own fall and its end are kept
    /// until then, because nothing is asked of them while they are carried and hang.
    pub fn begin_round(&mut self, seat: Seat, round: u32, answered: bool) {
        let is_own_fall = |event| match event {
            Event::Downed(survivor)
            | Event::Hooked { survivor, .. }
            | Event::Unhooked(survivor)
            | Event::Lifted(survivor) => survivor == seat,
            _ => false,
        };
        self.events.retain(|noticed| {
            !answered && (noticed.round + ROUNDS_KEPT > round || is_own_fall(noticed.event))
        });
        self.trails.clear();
        self.earlier_heartbeat = self.heartbeat;
        self.loudest_heartbeat = None;
        self.warned = false;
        self.has_news = false;
    }
}

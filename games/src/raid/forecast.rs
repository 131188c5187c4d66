//! What a stretch of waves will bring, and what the last one came to.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Id;

/// A pack that has yet to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    pub kind: Id,
    pub count: u32,
    pub sector: Id,
}

/// All that is needed to plan a stretch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// `None` if the boss comes.
    pub waves: Option<RangeInclusive<u32>>,
    /// The most dangerous first.
    pub lanes: Vec<Lane>,
    /// The kinds that the team has not met in this raid.
    pub new_kinds: Vec<Id>,
    /// The tasks that the team still has time for.
    pub time: u32,
    /// The strength of a barricade that is built now.
    pub barricade: u32,
    pub trap: TrapPower,
    /// Percent of their health that patching up gives everyone.
    pub patch: u32,
    /// The chance that a crowbar opens a door, in percent.
    pub pry_chance: u32,
    /// `None` if the boss comes, whose fight no team can merely hold through.
    pub outlook: Option<Outlook>,
    /// Before the last choice of this break.
    pub earlier_outlook: Option<Outlook>,
}

/// What the stretch would do to a team that only holds, with no luck either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlook {
    /// The living players' health now.
    pub health: u32,
    /// How much of it they would lose. It can be more than they have.
    pub loss: u32,
    /// Somebody would die.
    pub deadly: bool,
}

/// The zombies of a stretch that enter by one sector.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lane {
    /// From the entrance to the post, with both.
    pub route: Vec<Id>,
    /// Each kind, with how many come in all.
    pub kinds: Vec<(Id, u32)>,
}

impl Lane {
    pub fn entrance(&self) -> Id {
        self.route[0]
    }

    /// The last sector before the post, or the post if they enter there.
    pub fn approach(&self) -> Id {
        self.route[self.route.len().saturating_sub(2)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrapPower {
    /// How many packs a new trap strikes.
    pub charges: u32,
    pub damage: u32,
    /// In each pack.
    pub targets: u32,
}

/// What decided the present stretch so far, or during a break the last one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Damage that barricades took.
    pub absorbed: u32,
    /// Kills by traps, barricades and turrets.
    pub built_kills: u32,
    pub fire_kills: u32,
    /// Damage to the team, by the kind that did it.
    pub harm: BTreeMap<Id, u32>,
}

impl Tally {
    /// The kind that did the most harm, and how much.
    pub fn worst(&self) -> Option<(Id, u32)> {
        self.harm.iter().map(|(&kind, &harm)| (kind, harm)).max_by_key(|&(_, harm)| harm)
    }
}

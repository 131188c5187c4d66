//! The taps of a trial.

mod text;

use serde::{Deserialize, Serialize};

use super::ZoneId;
use crate::Seat;

/// One tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// From a killer in a chase, this also gives the chase up.
    Order(Order),
    /// A chased survivor's tactic. Those that change zone say where to.
    Evade(Tactic, Option<ZoneId>),
    Attack(Attack),
    /// Leave the chase and patrol.
    GiveUp,
    Wager(Wager),
    /// Whether a survivor who has just gone down wiggles when carried, or goes limp.
    Wiggle(bool),
    Signal(Signal),
    Set(Toggle, bool),
}

impl Action {
    /// Signals and toggles answer nothing: a seat that was being asked still is.
    pub fn is_answer(self) -> bool {
        !matches!(self, Self::Signal(_) | Self::Set(..))
    }
}

/// A place and a job. It stands until it ends or is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// Look through unvisited zones, and repair the first generator found.
    Explore,
    /// Look at one unvisited zone, and repair its generator if it has one.
    Scout(ZoneId),
    Repair(ZoneId),
    Hide(ZoneId),
    /// Take an ally off the hook.
    Rescue(Seat),
    /// Help a downed ally up.
    Lift(Seat),
    /// An injured ally, or yourself.
    Heal(Seat),
    Cleanse(ZoneId),
    Loot(ZoneId),
    Sabotage(ZoneId),
    /// Open this gate if need be, and leave.
    Gate(ZoneId),
    /// Leave by the hatch, unlocking it with a key if need be.
    Hatch(ZoneId),
    /// All that the downed can do. Naming their own zone lies still.
    Crawl(ZoneId),

    /// Follow leads and tour the generators, kicking and searching.
    Patrol,
    /// Kick and search there, then patrol on.
    Search(ZoneId),
    /// Stay there and keep searching.
    Guard(ZoneId),
    /// Fetch a downed survivor and hook them.
    PickUp(Seat),
    /// Carry the survivor to this hook, after picking up whoever lies here.
    Hook(ZoneId),
    /// Break a dropped pallet.
    Break(ZoneId),
    CloseHatch(ZoneId),
    /// Lay a trap there, then patrol on. Needs a power.
    Trap(ZoneId, Spot),
    /// Fetch more to throw, then patrol on. Needs a power.
    Restock(ZoneId),
}

/// Where in a zone a trap lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    /// At the window or the pallet.
    Loop,
    Generator,
}

/// An answer to a skill check. The first two keep a repair going, and the others are for the hook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wager {
    Commit,
    EaseOff,
    BreakFree,
    HoldOn,
}

/// What a chased survivor tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tactic {
    /// To a neighbouring zone, and on through its gate or hatch if that is open. With no zone,
    /// through the one that is open here.
    Run,
    Vault,
    Fake,
    Drop,
    /// A run that a lunge cannot touch. Needs a perk.
    Dash,
    /// Needs a flashlight.
    Blind,
}

impl Tactic {
    /// It leaves the zone.
    pub fn runs(self) -> bool {
        matches!(self, Self::Run | Self::Dash)
    }

    /// It is played round the zone's window or pallet.
    pub fn loops(self) -> bool {
        matches!(self, Self::Vault | Self::Fake | Self::Drop)
    }

    /// It puts a window or a pallet between the two.
    pub fn crosses(self) -> bool {
        matches!(self, Self::Vault | Self::Drop)
    }
}

/// What a chasing killer tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attack {
    Lunge,
    Wait,
    CutOff,
    /// Hits across a gap, but never through a window or a pallet. Needs a power.
    Throw,
    /// Closes in unseen, and cannot hit. Needs a power.
    Fade,
}

impl Attack {
    /// Those that every killer has.
    pub const PLAIN: [Self; 3] = [Self::Lunge, Self::Wait, Self::CutOff];
    pub const ALL: [Self; 5] = [Self::Lunge, Self::Wait, Self::CutOff, Self::Throw, Self::Fade];
}

/// A word to the team, which also tells them where the sender is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Signal {
    KillerHere,
    Rescuing,
    Come,
}

impl Signal {
    pub const ALL: [Self; 3] = [Self::KillerHere, Self::Rescuing, Self::Come];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Toggle {
    /// Sneak, and hide while the killer is near. Off is bold.
    Careful,
    /// In a chase, go round a dropped pallet instead of breaking it.
    LeavePallets,
    /// After a down, hunt on instead of picking up.
    LeaveDowned,
}

impl Order {
    /// The zone that the order names.
    pub fn zone(self) -> Option<ZoneId> {
        match self {
            Self::Scout(zone)
            | Self::Repair(zone)
            | Self::Hide(zone)
            | Self::Cleanse(zone)
            | Self::Loot(zone)
            | Self::Sabotage(zone)
            | Self::Gate(zone)
            | Self::Hatch(zone)
            | Self::Crawl(zone)
            | Self::Search(zone)
            | Self::Guard(zone)
            | Self::Hook(zone)
            | Self::Break(zone)
            | Self::Trap(zone, _)
            | Self::Restock(zone)
            | Self::CloseHatch(zone) => Some(zone),
            _ => None,
        }
    }

    /// The survivor that the order names.
    pub fn survivor(self) -> Option<Seat> {
        match self {
            Self::Rescue(seat) | Self::Lift(seat) | Self::Heal(seat) | Self::PickUp(seat) => {
                Some(seat)
            }
            _ => None,
        }
    }
}

//! Things that happen in a trial, as one viewer notices them.

use serde::{Deserialize, Serialize};

use super::{Exchange, Heartbeat, Item, Perk, SoundKind, ZoneId};
use crate::Seat;

/// One thing noticed. An event that names no player happened to the viewer, or was their doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    // Told to everyone, the public included.
    KillerEntered,
    GeneratorDone(ZoneId),
    GatesPowered,
    GateOpened(ZoneId),
    HatchOpened,
    HatchClosed,
    CollapseBegan,
    Injured(Seat),
    Downed(Seat),
    PickedUp(Seat),
    WiggledFree(Seat),
    Hooked {
        survivor: Seat,
        stage: u8,
    },
    /// They have hung long enough to reach the next stage.
    Struggling(Seat),
    Unhooked(Seat),
    Lifted(Seat),
    Healed(Seat),
    Died(Seat, Death),
    Escaped(Seat),
    /// They got off the hook alone.
    BrokeFree(Seat),
    Chased(Seat),
    /// The survivor got away.
    ChaseLost(Seat),
    ChaseGivenUp(Seat),

    // Told to the two in a chase.
    ChaseBegan {
        survivor: Seat,
        zone: ZoneId,
    },
    Exchanged(Exchange),
    /// A hit was taken without going down.
    Endured,

    // Told to whoever did, saw or heard it.
    Heard(SoundKind, ZoneId),
    /// The loudest that it got in the round.
    Heartbeat(Heartbeat),
    /// A player on the other side came into sight, or their aura showed.
    Spotted(Seat, ZoneId),
    /// The killer searched the viewer's hiding place and missed them.
    Overlooked,
    /// The ally whom the viewer meant to heal has moved on, or is being chased.
    PatientGone(Seat),
    /// The killer searched and found nobody.
    Searched(ZoneId),
    /// The killer pulled this survivor out of hiding.
    Found(Seat),
    Kicked(ZoneId),
    PalletBroken(ZoneId),
    GeneratorFound(ZoneId),
    /// The generator or gate here cannot be worked on for now.
    Blocked(ZoneId),
    SkillCheck {
        passed: bool,
    },
    EasedOff,
    /// A try to get off the hook failed, and cost time.
    Slipped,
    TrapLaid(ZoneId),
    /// A trap at a generator caught this survivor.
    Trapped(Seat, ZoneId),
    TrapDisarmed(ZoneId),
    Restocked,
    Rescued {
        by: Seat,
        survivor: Seat,
    },
    Looted(Item),
    ItemUsedUp(Item),
    Cleansed {
        zone: ZoneId,
        hex: bool,
    },
    Sabotaged(ZoneId),
    /// One of the viewer's own perks took effect.
    PerkFired(Perk),
    /// The viewer's hex lost its totem.
    PerkEnded(Perk),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Death {
    Sacrificed,
    BledOut,
    Collapse,
    /// Nobody was left standing to help.
    Forsaken,
}

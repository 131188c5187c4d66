//! What can be upon a hero or a creature for a while.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Does nothing at all, and loses a heavy attack that it was winding up.
    Stun,
    /// Waits `strength` turns after each move.
    Slow,
    /// Runs from whoever caused it, and does nothing else.
    Fear,
    /// Cannot move.
    Root,
    /// Absorbs `strength` more damage.
    Shield,
    /// Takes `strength` physical damage each period.
    Bleed,
    /// Takes `strength` magic damage each period.
    Burn,
    /// Takes `strength` true damage in all, which its armour had blocked.
    Recoil,
    /// Dodges `strength` percent of blows.
    Evade,
    /// Every third hit stuns for `strength` turns.
    Stagger,
    /// Has `strength` more move speed, and hits harder.
    Rush,
    /// Takes `strength` percent less damage, cannot attack, and hurts all around each turn.
    Whirl,
    /// Physical damage and critical chance are doubled, and both armours halved.
    Rage,
    /// Has `strength` more physical damage, after a kill.
    Fury,
    /// A creature that deals `strength` percent more damage.
    Rallied,
    /// Takes `strength` percent more damage.
    Exposed,
    /// Deals `strength` percent less damage.
    Weak,
    /// Uses no skills, and loses a heavy attack that it was winding up.
    Silence,
}

impl Effect {
    pub fn is_harmful(self) -> bool {
        use Effect::*;
        matches!(self, Stun | Slow | Fear | Root | Bleed | Burn | Recoil | Exposed | Weak | Silence)
    }

    pub(super) fn stops_powers(self) -> bool {
        matches!(self, Self::Stun | Self::Fear | Self::Silence)
    }
}

/// An effect as it is shown. Several of one kind are shown as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    pub effect: Effect,
    /// How many more turns it lasts; at least 1.
    pub turns: u32,
    pub strength: u32,
}

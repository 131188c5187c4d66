//! The state of the things in the zones, and of the ways out.

use serde::{Deserialize, Serialize};

use crate::dbd::units::{Millis, Share, WHOLE};
use crate::dbd::{Chest, Hatch, HookState, Pallet, Totem, ZoneId};
use crate::snapshot::is_default;

/// The things in one zone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::dbd) struct Site {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub generator: Option<Generator>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pallet: Option<Pallet>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub vaults: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hook: Option<Hook>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub totem: Option<Totem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chest: Option<Chest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gate: Option<Gate>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::dbd) struct Generator {
    pub progress: Share,
    pub sparking_until: Millis,
    pub blocked_until: Millis,
}

impl Generator {
    pub fn is_done(self) -> bool {
        self.progress >= WHOLE
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::dbd) struct Hook {
    pub scourge: bool,
    pub broken: bool,
    pub sabotaged_until: Millis,
}

impl Hook {
    pub fn state(self, now: Millis) -> HookState {
        if self.broken {
            HookState::Broken
        } else if now < self.sabotaged_until {
            HookState::Sabotaged
        } else {
            HookState::Ready
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::dbd) struct Gate {
    pub progress: Share,
}

impl Gate {
    pub fn is_open(self) -> bool {
        self.progress >= WHOLE
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::dbd) struct WayOut {
    pub powered: bool,
    pub gates_blocked_until: Millis,
    pub hatch_zone: ZoneId,
    /// `None` until it appears.
    pub hatch: Option<Hatch>,
    /// From then on only a key moves it.
    pub hatch_was_closed: bool,
    pub collapse_at: Option<Millis>,
}

impl WayOut {
    pub fn new(hatch_zone: ZoneId) -> Self {
        Self {
            powered: false,
            gates_blocked_until: 0,
            hatch_zone,
            hatch: None,
            hatch_was_closed: false,
            collapse_at: None,
        }
    }
}

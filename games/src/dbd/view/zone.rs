//! The things that a zone may hold.

use serde::{Deserialize, Serialize};

use crate::dbd::Spot;

/// One zone as the viewer last knew it. A `None` means that nothing of the kind is known there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ZoneView {
    /// Seconds since you were last here: 0 where you stand, `None` if you have never been.
    pub seen_ago: Option<u32>,
    /// For the killer: seconds since a sound, trail or aura pointed here, if not searched since.
    pub lead_ago: Option<u32>,
    pub generator: Option<GeneratorView>,
    pub pallet: Option<Pallet>,
    /// How often its window or pallet has been vaulted.
    pub vaults: u8,
    /// Only the killer sees traps.
    pub trap: Option<Spot>,
    pub hook: Option<HookState>,
    /// Known to be a scourge hook.
    pub scourge: bool,
    pub totem: Option<Totem>,
    pub chest: Option<Chest>,
    pub gate: Option<GateView>,
    pub hatch: Option<Hatch>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GeneratorView {
    /// 100 when finished.
    pub progress: u8,
    /// Losing progress fast after a kick.
    pub sparking: bool,
    pub blocked: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GateView {
    /// 100 when open.
    pub progress: u8,
    pub blocked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pallet {
    Standing,
    Dropped,
    Broken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HookState {
    Ready,
    Sabotaged,
    Broken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Totem {
    Dull,
    /// Lit by a hex perk.
    Hex,
    Cleansed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chest {
    Shut,
    Opened,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hatch {
    /// It has appeared, and has not opened yet.
    Shut,
    Open,
    /// Closed by the killer; only a key opens it again.
    Closed,
}

//! What a seat has earned so far.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Difficulty, Id};

/// Running totals, which never fall. What a move earned is the difference across it, which
/// [`Base::collect`](super::base::Base::collect) pays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earnings {
    pub money: u64,
    pub crystals: u64,
    /// On favours. Unlike the rest it also grows in a custom raid.
    pub crystals_spent: u64,
    pub experience: u64,
    /// By kind.
    pub kills: BTreeMap<Id, u64>,
    pub feats: BTreeMap<Feat, u64>,
    /// The last wave survived in endless mode.
    pub endless_wave: u32,
    /// Waves survived, by role.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub role_waves: BTreeMap<Id, u64>,
    pub clear: Option<Clear>,
}

/// Something that achievements count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    ChestLooted,
    DoorOpened,
    ArtifactFound,
    BonusWave,
    PollutionCleaned,
    MiniBossKilled,
    /// A hit taken for an ally.
    HitGuarded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clear {
    pub location: Id,
    pub difficulty: Difficulty,
    pub stars: u32,
    /// The location's special drop.
    pub drop: Id,
}

//! Skills as a player reads them: on the tree, in a loadout, and acting on a mage.

use serde::{Deserialize, Serialize};

use super::{Cost, Skill, SkillState};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    Reaver,
    Warden,
    Occultist,
}

impl Class {
    pub const ALL: &[Self] = &[Self::Reaver, Self::Warden, Self::Occultist];
}

/// A skill's place in the tree, and its numbers at one rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkillCard {
    pub skill: Skill,
    pub number: u16,
    pub class: Class,
    /// From 1.
    pub branch: u8,
    /// From 1, at the root of the branch.
    pub step: u8,
    pub rank: u8,
    /// The price of this rank.
    pub mastery: u32,
    /// `None` for a passive.
    pub cost: Option<Cost>,
    pub power: u32,
    pub duration: u8,
    pub cooldown: u8,
    pub ends_turn: bool,
}

/// A skill that a mage brought to the duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlotView {
    pub card: SkillCard,
    pub state: SkillState,
}

/// The lasting effect of a skill on a mage, whoever cast it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charm {
    pub skill: Skill,
    pub turns: u8,
    pub power: u32,
    /// An enemy cast it. A curse counts down as its bearer's turns end, and any other charm as
    /// they begin.
    pub curse: bool,
}

//! What a player can do in a duel, and why it may be turned down.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Skill, SkillState, Swap};
use crate::Seat;

/// Written as `c3c4`, as a skill's name such as `blood_lance`, as `target2`, or as `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Swap(Swap),
    Cast(Skill),
    /// Aims at another enemy. It is free, and lasts until it is changed or that enemy is out.
    Target(Seat),
    /// Gives the turn up. Only a rated duel has it.
    Pass,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(swap) => f.write_str(&swap.code()),
            Self::Cast(skill) => f.write_str(skill.name()),
            Self::Target(seat) => write!(f, "target{}", seat.0),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let text = text.to_ascii_lowercase();
        if let Some(skill) = Skill::named(&text) {
            return Ok(Self::Cast(skill));
        }
        if let Some(seat) = text.strip_prefix("target") {
            return seat.parse().map(|seat| Self::Target(Seat(seat))).map_err(drop);
        }
        if text == "pass" {
            return Ok(Self::Pass);
        }
        Swap::from_code(&text).map(Self::Swap).ok_or(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the duel is over")]
    Over,
    #[error("it is another mage's turn")]
    NotYourTurn,
    #[error("the two runes are not neighbours")]
    NotNeighbours,
    #[error("the rune at {0} is locked")]
    Locked(Cell),
    #[error("the swap makes no line")]
    NoLine,
    #[error("the skill is not in the mage's loadout")]
    NoSuchSkill,
    #[error("the skill is not ready")]
    SkillUnavailable(SkillState),
    #[error("the skill would do nothing")]
    NoEffect,
    #[error("that mage is not a standing enemy")]
    NoSuchTarget,
    #[error("that mage is the target already")]
    SameTarget,
    #[error("only a rated duel has a pass")]
    NoPass,
}

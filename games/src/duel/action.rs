//! What a player can do, and why it may be turned down.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Move, SkillId, SkillState, Swap};

/// Written as `c3c4`, or as a skill's name such as `blood_lance`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Swap(Swap),
    Cast(SkillId),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Move::from(*self).fmt(f)
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.parse::<Move>()?.classic().ok_or(())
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
}

/// What a tap on the rune grid means, where a swap takes two taps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Select(Cell),
    Deselect,
    Swap(Swap),
}

impl Pick {
    pub fn new(selected: Option<Cell>, picked: Cell) -> Self {
        match selected {
            Some(selected) if selected == picked => Self::Deselect,
            Some(selected) if selected.touches(picked) => Self::Swap(Swap::new(selected, picked)),
            _ => Self::Select(picked),
        }
    }

    /// The same, for a mover who may swap diagonally.
    pub fn with_diagonals(selected: Option<Cell>, picked: Cell) -> Self {
        let diagonal =
            selected.map(|cell| Swap::new(cell, picked)).filter(|swap| swap.is_diagonal());
        diagonal.map_or_else(|| Self::new(selected, picked), Self::Swap)
    }
}

//! What a player can do in a [`Duel`](super::Duel).

use std::fmt;
use std::str::FromStr;

use crate::duel::{Move, SkillId, Swap};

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

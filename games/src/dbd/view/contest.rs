//! A chase and a skill check, as their players see them.

use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::dbd::{Attack, Item, Tactic};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChaseView {
    pub survivor: Seat,
    /// In metres.
    pub gap: u32,
    /// A round that ends with this gap ends the chase.
    pub escape_gap: u32,
    /// The killer's bloodlust tier, 0 to 3.
    pub bloodlust: u8,
    /// What the survivor is seen to hold.
    pub item: Option<Item>,
    /// The round before, unless the chase has only just begun.
    pub last: Option<Exchange>,
    /// Each tactic known to be open to the survivor here.
    pub forecast: Vec<Forecast>,
    /// Your latest exchanges with this opponent, earlier chases included, oldest first.
    pub history: Vec<Exchange>,
}

/// The two secret choices of one round of a chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchange {
    pub survivor: Seat,
    pub tactic: Tactic,
    pub attack: Attack,
    /// What the pair added to the gap.
    pub metres: i32,
}

/// How a tactic would end the round against each of [`Attack::ALL`], leaving perks aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub tactic: Tactic,
    /// The gap in metres; 0 is a hit.
    pub gaps: [u32; 3],
}

/// A skill check. The dial is numbered like a clock, with 0 at the top. Stopping after the right
/// one of [`Dial::STOPS`] steps leaves the needle in the green arc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dial {
    pub needle: u8,
    /// Marks that the needle moves clockwise at each step.
    pub step: u8,
    /// The first of the [`Dial::ARC`] green marks.
    pub arc: u8,
}

impl Dial {
    pub const MARKS: u8 = 12;
    pub const ARC: u8 = 2;
    pub const STOPS: [u8; 4] = [1, 2, 3, 4];

    pub fn needle_after(self, steps: u8) -> u8 {
        (self.needle + self.step * steps) % Self::MARKS
    }

    pub fn passes(self, steps: u8) -> bool {
        (self.needle_after(steps) + Self::MARKS - self.arc) % Self::MARKS < Self::ARC
    }
}

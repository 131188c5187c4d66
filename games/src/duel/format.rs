//! Who fights whom.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::Seat;

pub(super) const CHAMPION: Seat = Seat(0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// One against one.
    #[default]
    Single,
    /// Seats 0 and 1 against seats 2 and 3.
    Teams,
    /// Seat 0 against two or three others.
    Champion,
}

impl Format {
    pub fn seats(self) -> RangeInclusive<u8> {
        match self {
            Self::Single => 2..=2,
            Self::Teams => 4..=4,
            Self::Champion => 3..=4,
        }
    }

    /// 0 for the side of seat 0, and 1 for the other.
    pub fn side(self, seat: Seat) -> u8 {
        u8::from(seat >= self.leader(1))
    }

    /// The side's first seat.
    pub(super) fn leader(self, side: u8) -> Seat {
        Seat(if self == Self::Teams { 2 * side } else { side })
    }
}

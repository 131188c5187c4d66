//! All that can happen in a duel.

use serde::{Deserialize, Serialize};

use super::{Cell, Energy, Gravity, Rune, Skill, Swap};
use crate::Seat;
use crate::snapshot::is_default;

/// Some [open a move](Self::opens_move); what follows, up to the next of them, is its result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Swapped {
        seat: Seat,
        swap: Swap,
    },
    Cast {
        seat: Seat,
        skill: Skill,
    },
    Targeted {
        seat: Seat,
        target: Seat,
    },
    Passed {
        seat: Seat,
    },
    /// An opening lock left lines on the board, and the seat collects them before it moves.
    Thawed {
        seat: Seat,
    },
    /// One step of a cascade: where runes were destroyed, and how many counted as each type.
    Destroyed {
        cells: Vec<Cell>,
        collected: Vec<(Rune, u32)>,
    },
    /// `damage` is what the target lost; 0 if `blocked`.
    Hit {
        target: Seat,
        damage: u32,
        raged: bool,
        blocked: bool,
    },
    /// Health lost to a skill, past armour and block. The target may be the mover.
    Harmed {
        target: Seat,
        damage: u32,
        skill: Skill,
    },
    /// Health lost to a house rule, past armour and block. The target may be the mover.
    Ruled {
        target: Seat,
        damage: u32,
    },
    Healed {
        seat: Seat,
        amount: u32,
    },
    Gained {
        seat: Seat,
        energy: Energy,
        amount: u32,
    },
    /// Energy that the target lost. What the thief had room for follows as `Gained`.
    Drained {
        target: Seat,
        energy: Energy,
        amount: u32,
    },
    /// So many runes went in one step that every pool gained `amount`.
    Surge {
        seat: Seat,
        amount: u32,
        /// By energy, how much of it did not fit the pool.
        #[serde(default, skip_serializing_if = "is_default")]
        spilt: [u32; 3],
    },
    /// `lucky` if luck gave it, and not a long line or a skill.
    ExtraTurn {
        seat: Seat,
        lucky: bool,
    },
    Locked {
        cells: Vec<Cell>,
    },
    /// A skill broke these locks before their time.
    Unlocked {
        cells: Vec<Cell>,
    },
    /// The runes at `cells` became `rune`.
    Converted {
        cells: Vec<Cell>,
        rune: Rune,
    },
    /// Runes now fall this way. `turns` is 0 when they fall down again.
    GravityTurned {
        gravity: Gravity,
        turns: u8,
    },
    Silenced {
        target: Seat,
        turns: u8,
    },
    /// A [`Charm`](super::Charm) other than silence began.
    Charmed {
        target: Seat,
        skill: Skill,
        turns: u8,
        curse: bool,
    },
    /// The seat's curses were lifted.
    Cleansed {
        seat: Seat,
    },
    Reshuffled,
    Fatigue {
        seat: Seat,
        damage: u32,
    },
    /// The mage is at 0 health, and their side fights on.
    Fell {
        seat: Seat,
    },
    Resigned {
        seat: Seat,
    },
    /// The mage passed twice in a row, and is out.
    Forfeited {
        seat: Seat,
    },
}

impl Event {
    /// Whose move this event opens, if it opens one.
    pub fn opens_move(&self) -> Option<Seat> {
        match *self {
            Self::Swapped { seat, .. }
            | Self::Cast { seat, .. }
            | Self::Targeted { seat, .. }
            | Self::Passed { seat }
            | Self::Thawed { seat } => Some(seat),
            _ => None,
        }
    }
}

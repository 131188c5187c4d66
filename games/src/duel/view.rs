//! What a player sees of a duel: everything but the runes to come.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ladder::CHALLENGER;
use super::position::Position;
use super::{
    Charm, Config, Decree, Event, FeatView, Finish, Format, Opponent, STARS, SlotView, Swap,
};
use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// By [`Cell::index`](super::Cell::index).
    pub tiles: Vec<Tile>,
    /// By seat.
    pub mages: Vec<MageView>,
    pub round: u32,
    pub mover: Seat,
    /// The mover's legal swaps, in reading order. Empty once the duel is over.
    pub swaps: Vec<Swap>,
    /// What happened lately, oldest first: the latest run of turns of each mage.
    pub events: Vec<Event>,
    /// For each of those events that [opens a move](Event::opens_move), the board just before any
    /// rune went. `None` for a move that an earlier release stored.
    pub boards: Vec<Option<Vec<Tile>>>,
    /// What the house rules make of the mover's next swap.
    pub decrees: Vec<Decree>,
    /// The rival's feats, in a duel of the ladder.
    pub feats: Vec<FeatView>,
    /// Its `winner` is the first seat of the side that won.
    pub ending: Option<Ending>,
    pub format: Format,
    pub rated: bool,
    /// Where runes fall.
    pub gravity: Gravity,
    /// Turns until a skill stops turning them; 0 if none does.
    pub gravity_turns: u8,
    /// The mover may swap diagonally.
    pub diagonal_swaps: bool,
    /// The mover may make one swap that makes no line, and then move again.
    pub free_swap: bool,
    /// A skill, or a long line that one made, has earned the mover an extra turn after this one.
    pub extra_turn: bool,
    /// With these the AI tries moves under the real rules. Neither holds the runes to come.
    pub(super) rules: Arc<Config>,
    pub(super) position: Position,
}

impl View {
    /// The rival, in a duel of the ladder.
    pub fn opponent(&self) -> Option<&Opponent> {
        self.rules.opponent.as_ref()
    }

    /// The stars that this duel has earned: none unless the rival is beaten.
    pub fn stars(&self) -> [bool; STARS] {
        let won = self.opponent().is_some() && self.finish(CHALLENGER) == Some(Finish::Won);
        std::array::from_fn(|star| won && (star == 0 || self.feats[star - 1].holds()))
    }

    /// How the duel ended for a seat. `None` until it is over, and for a seat that it lacks.
    pub fn finish(&self, seat: Seat) -> Option<Finish> {
        let (mage, winner) = (self.mages.get(seat.index())?, self.position.winner()?);
        let resigned = matches!(self.ending, Some(Ending::Resigned { .. }));
        Some(if mage.resigned {
            Finish::GaveUp
        } else if mage.side != self.format.side(winner) {
            Finish::Lost
        } else if resigned && self.round < self.rules.career.paid_from_round {
            Finish::Walkover
        } else {
            Finish::Won
        })
    }
}

/// The edge toward which runes fall. New ones come in at the opposite edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gravity {
    #[default]
    Down,
    Up,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    pub rune: Rune,
    /// Turns until its lock opens; 0 if it has none.
    pub locked: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rune {
    Attack,
    Heal,
    Wild,
    Blood,
    Moon,
    Shade,
}

impl Rune {
    /// The types that a line can have: all but the wild.
    pub const PLAIN: [Self; 5] = [Self::Attack, Self::Heal, Self::Blood, Self::Moon, Self::Shade];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Energy {
    Blood,
    Moon,
    Shade,
}

impl Energy {
    pub const ALL: [Self; 3] = [Self::Blood, Self::Moon, Self::Shade];

    pub fn rune(self) -> Rune {
        match self {
            Self::Blood => Rune::Blood,
            Self::Moon => Rune::Moon,
            Self::Shade => Rune::Shade,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MageView {
    pub health: u32,
    pub max_health: u32,
    /// In the order of [`Energy::ALL`].
    pub energy: [u32; 3],
    /// The most that one pool holds.
    pub max_energy: u32,
    /// Every lasting effect on the mage, silence first.
    pub charms: Vec<Charm>,
    /// Actives, then passives.
    pub loadout: Vec<SlotView>,
    /// As [`Format::side`] gives it.
    pub side: u8,
    /// The enemy that the mage's hits and curses go to.
    pub target: Seat,
    pub level: u32,
    pub prestige: u32,
    /// Resigned or forfeited. Such a mage takes no more turns, like one at 0 health.
    pub resigned: bool,
    /// Has no share in the side's victory. The rules never say so; whoever runs the duel may.
    pub disqualified: bool,
    /// The mage's own name, shown under the player's. Whoever runs the duel may set it.
    pub alias: Option<String>,
    /// Turns passed in a row.
    pub passes: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    /// `None` is sigma: paid from any of the pools.
    pub energy: Option<Energy>,
    pub amount: u32,
}

/// A passive is always [`SkillState::Passive`]; the others are states of an active.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkillState {
    Ready,
    Short { missing: u32 },
    Running { turns: u8 },
    Cooling { turns: u8 },
    Blocked,
    Passive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Defeated { winner: Seat },
    Resigned { winner: Seat },
}

//! The twist of each weekday, and what a line scores under it.

use rand::seq::{IndexedRandom, IteratorRandom};
use serde::{Deserialize, Serialize};

use super::{Cell, Rune};
use crate::Rng;
use crate::duel::Harvest;

const RUNE_POINTS: u32 = 10;
/// The bonus for each rune past the third that goes in one step.
const HAUL_POINTS: u32 = 20;
const FAVOURITE_POINTS: u32 = 40;
const BIG_HAUL_POINTS: u32 = 60;
const GILDED_POINTS: u32 = 60;
const GILDED_CELLS: usize = 5;
const RAINBOW_POINTS: u32 = 300;
const LONGEST_CHAIN: u32 = 5;
const WILD_PERCENT: u32 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Twist {
    /// One type of rune is worth more.
    #[default]
    Favourite,
    /// Each swap that matches the same type as the last one raises a multiplier.
    Chain,
    /// Clearing many runes at once is worth more.
    Haul,
    /// Runes that are cleared on marked cells are worth more.
    Gilded,
    /// Cascades multiply faster.
    Avalanche,
    /// Wild runes fall.
    Wilds,
    /// Matching each type once pays a bonus.
    Rainbow,
}

impl Twist {
    /// From Monday to Sunday.
    pub const WEEK: [Self; 7] = [
        Self::Favourite,
        Self::Chain,
        Self::Haul,
        Self::Gilded,
        Self::Avalanche,
        Self::Wilds,
        Self::Rainbow,
    ];

    /// The twist of a day, counted from the Unix epoch, which was a Thursday.
    pub fn of_day(day: i64) -> Self {
        Self::WEEK[(day + 3).rem_euclid(7) as usize]
    }

    pub fn name(self) -> &'static str {
        ["favourite", "chain", "haul", "gilded", "avalanche", "wilds", "rainbow"][self as usize]
    }

    pub(super) fn wild_percent(self) -> u32 {
        if self == Self::Wilds { WILD_PERCENT } else { 0 }
    }
}

/// A twist, with what was drawn for it and how far the player has got with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoring {
    pub twist: Twist,
    /// The favourite type, or the type that the chain is made of.
    pub rune: Option<Rune>,
    /// How many swaps the chain has.
    pub chain: u32,
    gilded: [Cell; GILDED_CELLS],
    /// Which of [`Rune::PLAIN`] the rainbow has.
    pub rainbow: [bool; Rune::PLAIN.len()],
}

impl Scoring {
    pub(super) fn draw(twist: Twist, rng: &mut Rng) -> Self {
        let rune = Rune::PLAIN.choose(rng).copied().filter(|_| twist == Twist::Favourite);
        let cells = Cell::all().sample(rng, GILDED_CELLS);
        let gilded = std::array::from_fn(|index| cells[index]);
        Self { twist, rune, chain: 0, gilded, rainbow: Default::default() }
    }

    pub fn gilded(&self) -> &[Cell] {
        if self.twist == Twist::Gilded { &self.gilded } else { &[] }
    }

    /// Notes the lines that a swap itself made. Returns the bonus, if they complete a rainbow.
    pub(super) fn note_swap(&mut self, harvest: &Harvest) -> u32 {
        match self.twist {
            Twist::Chain if self.rune.is_some_and(|rune| harvest.count(rune) > 0) => {
                self.chain = (self.chain + 1).min(LONGEST_CHAIN);
            }
            Twist::Chain => (self.rune, self.chain) = (Some(main_rune(harvest)), 1),
            Twist::Rainbow => {
                for (has, rune) in self.rainbow.iter_mut().zip(Rune::PLAIN) {
                    *has |= harvest.count(rune) > 0;
                }
                if !self.rainbow.contains(&false) {
                    self.rainbow = Default::default();
                    return RAINBOW_POINTS;
                }
            }
            _ => {}
        }
        0
    }

    /// What multiplies a step's points. `depth` is 0 for the swap's own lines.
    pub(super) fn multiplier(&self, depth: u32) -> u32 {
        match self.twist {
            Twist::Avalanche => 1 + 2 * depth,
            Twist::Chain => self.chain + depth,
            _ => 1 + depth,
        }
    }

    /// What the runes of one step score, before the multiplier.
    pub(super) fn points(&self, harvest: &Harvest) -> u32 {
        let (runes, extra) = (harvest.cells.len(), harvest.cells.len().saturating_sub(3));
        let on_gold = self.gilded().iter().filter(|cell| harvest.cells.contains(**cell));
        let bonus = match (self.twist, self.rune) {
            (Twist::Favourite, Some(rune)) => {
                harvest.count(rune) * (FAVOURITE_POINTS - RUNE_POINTS)
            }
            (Twist::Haul, _) => extra * (BIG_HAUL_POINTS - HAUL_POINTS),
            _ => on_gold.count() as u32 * GILDED_POINTS,
        };
        runes * RUNE_POINTS + extra * HAUL_POINTS + bonus
    }
}

/// The type of which the lines have most.
pub(super) fn main_rune(harvest: &Harvest) -> Rune {
    Rune::PLAIN.into_iter().max_by_key(|&rune| harvest.count(rune)).unwrap_or(Rune::Attack)
}

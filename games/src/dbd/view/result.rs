//! How a trial ended, and what each player did in it.

use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::dbd::{Health, Perk};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultCard {
    pub verdict: Verdict,
    /// One for each seat, the killer first.
    pub rows: Vec<ResultRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    KillerWins,
    SurvivorsWin,
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultRow {
    pub seat: Seat,
    /// `Dead` or `Escaped`; `None` for the killer.
    pub fate: Option<Health>,
    pub perks: Vec<Perk>,
    pub score: Score,
}

/// Hooks and hits are those dealt by the killer, or suffered by a survivor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub bloodpoints: u32,
    pub generators: u32,
    pub rescues: u32,
    pub hooks: u32,
    pub hits: u32,
}

//! Incidents folded into moves, for the story and the picture to tell.

use turnstone_games::Seat;
use turnstone_games::duel::{Cell, Energy, Gravity, Incident, Move, Skill};

/// What gets a line of its own.
pub(super) enum Entry<'a> {
    Played(Played<'a>),
    Notice(Notice),
}

/// What happened outside any move.
pub(super) enum Notice {
    Reshuffled,
    GravityRestored,
    Targeted { seat: Seat, target: Seat },
    Fatigue { seat: Seat, damage: u32 },
    Fell { seat: Seat },
    Resigned { seat: Seat },
    Forfeited { seat: Seat },
}

/// A move, and the sum of its cascades.
pub(super) struct Played<'a> {
    pub seat: Seat,
    pub play: Move,
    /// By target. Armour can make a hit's damage 0.
    pub hits: Vec<(Seat, u32)>,
    /// Health lost to skills, by target and skill.
    pub harms: Vec<((Seat, Skill), u32)>,
    pub heals: Vec<(Seat, u32)>,
    /// In the order of [`Energy::ALL`], surges included.
    gained: [u32; 3],
    pub raged: bool,
    pub blocked: bool,
    pub surged: bool,
    pub extra_turn: Option<ExtraTurn>,
    /// What skills did that is no sum.
    pub workings: Vec<&'a Incident>,
    /// Where the first runes were destroyed or changed.
    first_touched: &'a [Cell],
}

#[derive(Clone, Copy)]
pub(super) enum ExtraTurn {
    Earned,
    Lucky,
}

/// Oldest first.
pub(super) fn recap(incidents: &[Incident]) -> Vec<Entry<'_>> {
    let opening = |seat, play| Entry::Played(Played::new(seat, play));
    let mut entries = Vec::new();
    for incident in incidents {
        let entry = match *incident {
            Incident::Swapped { seat, swap } => opening(seat, Move::Swap(swap)),
            Incident::Cast { seat, skill } => opening(seat, Move::Cast(skill)),
            Incident::Passed { seat } => opening(seat, Move::Pass),
            Incident::Targeted { seat, target } => Entry::Notice(Notice::Targeted { seat, target }),
            Incident::Reshuffled => Entry::Notice(Notice::Reshuffled),
            Incident::GravityTurned { gravity: Gravity::Down, .. } => {
                Entry::Notice(Notice::GravityRestored)
            }
            Incident::Fatigue { seat, damage } => Entry::Notice(Notice::Fatigue { seat, damage }),
            Incident::Fell { seat } => Entry::Notice(Notice::Fell { seat }),
            Incident::Resigned { seat } => Entry::Notice(Notice::Resigned { seat }),
            Incident::Forfeited { seat } => Entry::Notice(Notice::Forfeited { seat }),
            _ => {
                let open = entries.iter_mut().rev().find_map(|entry| match entry {
                    Entry::Played(open) => Some(open),
                    Entry::Notice(_) => None,
                });
                if let Some(open) = open {
                    open.add(incident);
                }
                continue;
            }
        };
        entries.push(entry);
    }
    entries
}

impl<'a> Entry<'a> {
    pub fn played(&self) -> Option<&Played<'a>> {
        match self {
            Self::Played(played) => Some(played),
            Self::Notice(_) => None,
        }
    }
}

impl<'a> Played<'a> {
    fn new(seat: Seat, play: Move) -> Self {
        Self {
            seat,
            play,
            hits: Vec::new(),
            harms: Vec::new(),
            heals: Vec::new(),
            gained: [0; 3],
            raged: false,
            blocked: false,
            surged: false,
            extra_turn: None,
            workings: Vec::new(),
            first_touched: &[],
        }
    }

    /// Where on the board it began.
    pub fn cells(&self) -> Vec<Cell> {
        match self.play {
            Move::Swap(swap) => swap.cells().into(),
            _ => self.first_touched.into(),
        }
    }

    /// Whether it changed anyone's health or energy, or tried to.
    pub fn has_amounts(&self) -> bool {
        let changes_health = self.hits.len() + self.harms.len() + self.heals.len() > 0;
        changes_health || self.gains().next().is_some()
    }

    pub fn touched_runes(&self) -> bool {
        !self.first_touched.is_empty()
    }

    /// The pools that grew.
    pub fn gains(&self) -> impl Iterator<Item = (Energy, u32)> {
        Energy::ALL.into_iter().zip(self.gained).filter(|&(_, amount)| amount > 0)
    }

    fn add(&mut self, incident: &'a Incident) {
        if let Incident::Destroyed { cells, .. } | Incident::Converted { cells, .. } = incident
            && self.first_touched.is_empty()
        {
            self.first_touched = cells;
        }
        match *incident {
            Incident::Destroyed { .. } | Incident::Healed { amount: 0, .. } => {}
            Incident::Hit { blocked: true, .. } => self.blocked = true,
            Incident::Hit { target, damage, raged, .. } => {
                add_to(&mut self.hits, target, damage);
                self.raged |= raged;
            }
            Incident::Harmed { target, damage, skill } => {
                add_to(&mut self.harms, (target, skill), damage);
            }
            Incident::Healed { seat, amount } => add_to(&mut self.heals, seat, amount),
            Incident::Gained { energy, amount, .. } => self.gained[energy as usize] += amount,
            Incident::Surge { amount, .. } => {
                self.gained = self.gained.map(|gained| gained + amount);
                self.surged = true;
            }
            Incident::ExtraTurn { lucky, .. } => {
                self.extra_turn = Some(if lucky { ExtraTurn::Lucky } else { ExtraTurn::Earned });
            }
            _ => self.workings.push(incident),
        }
    }
}

fn add_to<Key: PartialEq>(sums: &mut Vec<(Key, u32)>, key: Key, amount: u32) {
    match sums.iter_mut().find(|(known, _)| *known == key) {
        Some((_, sum)) => *sum += amount,
        None => sums.push((key, amount)),
    }
}

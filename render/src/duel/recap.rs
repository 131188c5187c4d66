//! Events folded into moves, for the story and the picture to tell.

use turnstone_games::Seat;
use turnstone_games::duel::{Cell, Energy, Event, SkillId, Swap};

/// What gets a line of its own.
pub(super) enum Entry {
    Move(Move),
    Notice(Notice),
}

/// What happened outside any move.
pub(super) enum Notice {
    Reshuffled,
    Fatigue { seat: Seat, damage: u32 },
    Resigned { seat: Seat },
}

pub(super) struct Move {
    pub seat: Seat,
    pub play: Play,
    pub results: Results,
}

pub(super) enum Play {
    Swap(Swap),
    Cast(SkillId),
}

/// The sum of a move's cascades.
#[derive(Default)]
pub(super) struct Results {
    /// `None` if nothing hit; armour can make a hit's damage 0.
    pub damage: Option<u32>,
    pub healed: u32,
    /// In the order of [`Energy::ALL`], surges included.
    gained: [u32; 3],
    pub raged: bool,
    pub blocked: bool,
    pub surged: bool,
    pub extra_turn: Option<ExtraTurn>,
    pub locked: usize,
    pub silenced: u8,
    /// Where the first runes were destroyed.
    first_destroyed: Vec<Cell>,
}

#[derive(Clone, Copy)]
pub(super) enum ExtraTurn {
    Earned,
    Lucky,
}

/// Oldest first.
pub(super) fn recap(events: &[Event]) -> Vec<Entry> {
    let opening = |seat, play| Entry::Move(Move { seat, play, results: Results::default() });
    let mut entries = Vec::new();
    for event in events {
        let entry = match *event {
            Event::Swapped { seat, swap } => opening(seat, Play::Swap(swap)),
            Event::Cast { seat, skill } => opening(seat, Play::Cast(skill)),
            Event::Reshuffled => Entry::Notice(Notice::Reshuffled),
            Event::Fatigue { seat, damage } => Entry::Notice(Notice::Fatigue { seat, damage }),
            Event::Resigned { seat } => Entry::Notice(Notice::Resigned { seat }),
            _ => {
                let open = entries.iter_mut().rev().find_map(|entry| match entry {
                    Entry::Move(open) => Some(open),
                    Entry::Notice(_) => None,
                });
                if let Some(open) = open {
                    open.results.add(event);
                }
                continue;
            }
        };
        entries.push(entry);
    }
    entries
}

impl Entry {
    pub fn as_move(&self) -> Option<&Move> {
        match self {
            Self::Move(played) => Some(played),
            Self::Notice(_) => None,
        }
    }
}

impl Move {
    /// Where on the board it began.
    pub fn cells(&self) -> Vec<Cell> {
        match self.play {
            Play::Swap(swap) => swap.cells().into(),
            Play::Cast(_) => self.results.first_destroyed.clone(),
        }
    }
}

impl Results {
    /// The pools that grew.
    pub fn gains(&self) -> impl Iterator<Item = (Energy, u32)> {
        Energy::ALL.into_iter().zip(self.gained).filter(|&(_, amount)| amount > 0)
    }

    fn add(&mut self, event: &Event) {
        match *event {
            Event::Destroyed { ref cells, .. } => {
                if self.first_destroyed.is_empty() {
                    self.first_destroyed.clone_from(cells);
                }
            }
            Event::Hit { blocked: true, .. } => self.blocked = true,
            Event::Hit { damage, raged, .. } => {
                *self.damage.get_or_insert(0) += damage;
                self.raged |= raged;
            }
            Event::Healed { amount, .. } => self.healed += amount,
            Event::Gained { energy, amount, .. } => self.gained[energy as usize] += amount,
            Event::Surge { amount, .. } => {
                self.gained = self.gained.map(|gained| gained + amount);
                self.surged = true;
            }
            Event::ExtraTurn { lucky, .. } => {
                self.extra_turn = Some(if lucky { ExtraTurn::Lucky } else { ExtraTurn::Earned });
            }
            Event::Locked { ref cells } => self.locked += cells.len(),
            Event::Silenced { turns, .. } => self.silenced = turns,
            Event::Swapped { .. }
            | Event::Cast { .. }
            | Event::Reshuffled
            | Event::Fatigue { .. }
            | Event::Resigned { .. } => {}
        }
    }
}

//! Events folded into moves, for the story and the picture to tell.

use turnstone_games::Seat;
use turnstone_games::duel::{Action, Cell, Energy, Event, Gravity, Skill, Tile, View};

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
    /// `None` for lines that an opening lock left to the mage.
    pub play: Option<Action>,
    /// The board just before any rune went, if it is known.
    pub board: Option<&'a [Tile]>,
    /// How often runes were destroyed.
    steps: u32,
    /// By target. Armour can make a hit's damage 0.
    pub hits: Vec<(Seat, u32)>,
    /// Health lost to skills, by target and skill.
    pub harms: Vec<((Seat, Skill), u32)>,
    /// Health that house rules took from the mover, and from the enemy.
    pub burnt: u32,
    pub smote: u32,
    pub heals: Vec<(Seat, u32)>,
    /// In the order of [`Energy::ALL`], surges included.
    gained: [u32; 3],
    pub raged: bool,
    pub blocked: bool,
    pub surged: bool,
    pub extra_turn: Option<ExtraTurn>,
    /// What skills did that is no sum.
    pub workings: Vec<&'a Event>,
    /// Where the first runes were destroyed, changed or locked.
    pub first_touched: &'a [Cell],
}

#[derive(Clone, Copy)]
pub(super) enum ExtraTurn {
    Earned,
    Lucky,
}

/// Oldest first.
pub(super) fn recap(view: &View) -> Vec<Entry<'_>> {
    let (mut entries, mut boards) = (Vec::new(), view.boards.iter());
    for event in &view.events {
        let board = event.opens_move().and_then(|_| boards.next()?.as_deref());
        let opening = |seat, play| Entry::Played(Played::new(seat, play, board));
        let entry = match *event {
            Event::Swapped { seat, swap } => opening(seat, Some(Action::Swap(swap))),
            Event::Cast { seat, skill } => opening(seat, Some(Action::Cast(skill))),
            Event::Passed { seat } => opening(seat, Some(Action::Pass)),
            Event::Thawed { seat } => opening(seat, None),
            Event::Targeted { seat, target } => Entry::Notice(Notice::Targeted { seat, target }),
            Event::Reshuffled => Entry::Notice(Notice::Reshuffled),
            Event::GravityTurned { gravity: Gravity::Down, .. } => {
                Entry::Notice(Notice::GravityRestored)
            }
            Event::Fatigue { seat, damage } => Entry::Notice(Notice::Fatigue { seat, damage }),
            Event::Fell { seat } => Entry::Notice(Notice::Fell { seat }),
            Event::Resigned { seat } => Entry::Notice(Notice::Resigned { seat }),
            Event::Forfeited { seat } => Entry::Notice(Notice::Forfeited { seat }),
            _ => {
                let open = entries.iter_mut().rev().find_map(|entry| match entry {
                    Entry::Played(open) => Some(open),
                    Entry::Notice(_) => None,
                });
                if let Some(open) = open {
                    open.add(event);
                }
                continue;
            }
        };
        entries.push(entry);
    }
    entries
}

impl<'a> Played<'a> {
    fn new(seat: Seat, play: Option<Action>, board: Option<&'a [Tile]>) -> Self {
        Self {
            seat,
            play,
            board,
            steps: 0,
            burnt: 0,
            smote: 0,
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

    /// How many more times runes were destroyed after the first.
    pub fn cascades(&self) -> u32 {
        self.steps.saturating_sub(1)
    }

    /// Whether it changed anyone's health or energy, or tried to.
    pub fn has_amounts(&self) -> bool {
        let changes_health = self.hits.len() + self.harms.len() + self.heals.len() > 0;
        changes_health || self.burnt + self.smote > 0 || self.gains().next().is_some()
    }

    pub fn touched_runes(&self) -> bool {
        !self.first_touched.is_empty()
    }

    /// The pools that grew.
    pub fn gains(&self) -> impl Iterator<Item = (Energy, u32)> {
        Energy::ALL.into_iter().zip(self.gained).filter(|&(_, amount)| amount > 0)
    }

    fn add(&mut self, event: &'a Event) {
        if let Event::Destroyed { cells, .. }
        | Event::Converted { cells, .. }
        | Event::Locked { cells } = event
            && self.first_touched.is_empty()
        {
            self.first_touched = cells;
        }
        match *event {
            Event::Destroyed { .. } => self.steps += 1,
            Event::Healed { amount: 0, .. } => {}
            Event::Ruled { target, damage } if target == self.seat => self.burnt += damage,
            Event::Ruled { damage, .. } => self.smote += damage,
            Event::Hit { blocked: true, .. } => self.blocked = true,
            Event::Hit { target, damage, raged, .. } => {
                add_to(&mut self.hits, target, damage);
                self.raged |= raged;
            }
            Event::Harmed { target, damage, skill } => {
                add_to(&mut self.harms, (target, skill), damage);
            }
            Event::Healed { seat, amount } => add_to(&mut self.heals, seat, amount),
            Event::Gained { energy, amount, .. } => self.gained[energy as usize] += amount,
            Event::Surge { amount, spilt, .. } => {
                self.gained = std::array::from_fn(|it| self.gained[it] + amount - spilt[it]);
                self.surged = true;
            }
            Event::ExtraTurn { lucky, .. } => {
                self.extra_turn = Some(if lucky { ExtraTurn::Lucky } else { ExtraTurn::Earned });
            }
            _ => self.workings.push(event),
        }
    }
}

fn add_to<Key: PartialEq>(sums: &mut Vec<(Key, u32)>, key: Key, amount: u32) {
    match sums.iter_mut().find(|(known, _)| *known == key) {
        Some((_, sum)) => *sum += amount,
        None => sums.push((key, amount)),
    }
}

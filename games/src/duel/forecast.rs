//! What a move would do at once, for its button. It tells nothing of cascades or of dice.

use std::cmp::Reverse;

use super::cells::Cells;
use super::layout::Layout;
use super::skills::{Impact, Laws};
use super::swaps::Swaps;
use super::{Action, Cell, Charm, Rune, Skill, Swap, View, ai};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub rune: Rune,
    pub length: u32,
}

/// One result of a cast.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forecast {
    /// Health that the enemy loses, after armour.
    Damage(u32),
    Heal(u32),
    /// How many runes of each type are collected, the most first.
    Collect(Vec<(Rune, u32)>),
    /// Lines that are made and collected.
    Lines(Vec<Line>),
    /// Runes that change, and make no line yet.
    Convert(Vec<Cell>, Rune),
    /// The best swap that the cast allows, and its lines.
    Swap(Swap, Vec<Line>),
    Lock(Rune, u32),
    /// Energy taken from the enemy, by its rune.
    Steal(Rune, u32),
    Silence(u8),
    Charm(Charm),
    ExtraTurn,
}

impl View {
    /// The lines that a swap makes, the longest first.
    pub fn lines_of(&self, swap: Swap) -> Vec<Line> {
        lines_through(&self.position.board.layout().after(swap), swap.into())
    }

    /// What the mover's cast would do. Empty if the skill cannot be cast.
    pub fn forecast(&self, skill: Skill) -> Vec<Forecast> {
        let impacts = self.position.impacts(&self.rules, skill).unwrap_or_default();
        impacts.into_iter().filter_map(|impact| self.result_of(skill, impact)).collect()
    }

    /// What the normal AI would play, if the mover takes advice.
    pub fn advice(&self) -> Option<Action> {
        let entrant = self.rules.entrants.get(self.mover.index())?.as_ref()?;
        (entrant.advised && self.ending.is_none()).then(|| ai::advice(&self.rules, &self.position))
    }

    fn result_of(&self, skill: Skill, impact: Impact) -> Option<Forecast> {
        let Self { rules, position, .. } = self;
        let (layout, mover) = (position.board.layout(), position.mage(self.mover));
        let enemy = position.mage(position.target_of(self.mover));
        Some(match impact {
            Impact::Hit { power } => {
                Forecast::Damage(power.saturating_sub(enemy.stats(rules).armour))
            }
            Impact::Harm { damage } | Impact::Leech { damage } => Forecast::Damage(damage),
            Impact::Absolve { amount } => {
                Forecast::Heal(amount.min(mover.max_health - mover.health))
            }
            Impact::Steal { energy, amount } => Forecast::Steal(energy.rune(), amount),
            Impact::Silence { turns } => Forecast::Silence(turns),
            Impact::Bless { power, turns } => {
                self.blessing(Charm { skill, turns, power, curse: false })
            }
            Impact::Curse { power, turns } => {
                Forecast::Charm(Charm { skill, turns, power, curse: true })
            }
            Impact::ExtraTurn => Forecast::ExtraTurn,
            Impact::Lock { cells, .. } => {
                Forecast::Lock(position.board[cells.iter().next()?], cells.len())
            }
            Impact::Destroy { cells } | Impact::Shatter { cells } => {
                let unlocked = position.board.layout_without(Cells::default());
                let mut runes = unlocked.sweep(cells).collected();
                runes.sort_by_key(|&(_, count)| Reverse(count));
                Forecast::Collect(runes)
            }
            Impact::Convert { cells, rune } => {
                match lines_through(&layout.converted(cells, rune), cells) {
                    lines if lines.is_empty() => Forecast::Convert(cells.into(), rune),
                    lines => Forecast::Lines(lines),
                }
            }
            Impact::Suffer { .. } | Impact::GainEveryEnergy { .. } | Impact::TurnGravity { .. } => {
                return None;
            }
        })
    }

    fn blessing(&self, charm: Charm) -> Forecast {
        let opens_diagonals = Laws::under(&charm).diagonal_swaps && !self.diagonal_swaps;
        let swaps = Swaps::making_lines(&self.position.board.layout(), opens_diagonals);
        let diagonals = swaps.iter().filter(|swap| swap.is_diagonal());
        match ai::richest_swap(&self.rules, &self.position, diagonals) {
            Some(swap) => Forecast::Swap(swap, self.lines_of(swap)),
            None => Forecast::Charm(charm),
        }
    }
}

fn lines_through(layout: &Layout, cells: Cells) -> Vec<Line> {
    let mut lines = Vec::new();
    layout.for_each_line(|rune, _, line| {
        if !(line & cells).is_empty() {
            lines.push(Line { rune, length: line.len() });
        }
    });
    lines.sort_by_key(|line| (Reverse(line.length), line.rune));
    lines
}

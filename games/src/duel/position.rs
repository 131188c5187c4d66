//! All of a duel that lies open on the table, and what may be done from there.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::mage::Mage;
use super::skills::Impact;
use super::{Action, Config, Ending, Refusal, SkillId, SkillState};
use crate::{Rng, Seat};

pub(super) const SEATS: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Position {
    pub board: Board,
    /// By seat.
    pub mages: Vec<Mage>,
    /// Who opens each round.
    pub first: Seat,
    pub mover: Seat,
    pub round: u32,
    /// Counts both sides' turns, extra ones too.
    pub turn: u32,
    pub ending: Option<Ending>,
}

impl Position {
    pub fn new(rules: &Config, rng: &mut Rng) -> Self {
        let first = Seat(rng.random_range(0..SEATS));
        let mage = |seat| Mage::new(rules, if Seat(seat) == first { 0 } else { rules.head_start });
        Self {
            board: Board::deal(rules.runes.wild_percent, rng),
            mages: (0..SEATS).map(mage).collect(),
            first,
            mover: first,
            round: 1,
            turn: 1,
            ending: None,
        }
    }

    pub fn mage(&self, seat: Seat) -> &Mage {
        &self.mages[seat.index()]
    }

    pub fn mage_mut(&mut self, seat: Seat) -> &mut Mage {
        &mut self.mages[seat.index()]
    }

    pub fn enemy_of(&self, seat: Seat) -> Seat {
        Seat((seat.0 + 1) % SEATS)
    }

    pub fn winner(&self) -> Option<Seat> {
        self.ending.map(|(Ending::Defeated { winner } | Ending::Resigned { winner })| winner)
    }

    /// What the mover may do: swaps in reading order, then skills.
    pub fn legal(&self, rules: &Config) -> Vec<Action> {
        if self.ending.is_some() {
            return Vec::new();
        }
        let skills = self.mage(self.mover).slots.iter().map(|slot| slot.skill);
        let casts = skills.filter(|&skill| self.impacts(rules, skill).is_ok()).map(Action::Cast);
        self.board.layout().swaps().map(Action::Swap).chain(casts).collect()
    }

    /// What the mover's casting of `skill` would do.
    pub fn impacts(&self, rules: &Config, skill: SkillId) -> Result<Vec<Impact>, Refusal> {
        let mage = self.mage(self.mover);
        let slot = mage.slot(skill).ok_or(Refusal::NoSuchSkill)?;
        let state = mage.state(rules, slot);
        if state != SkillState::Ready {
            return Err(Refusal::SkillUnavailable(state));
        }
        let impacts = skill.hooks().cast(slot.numbers(rules), &self.board.layout());
        if impacts.is_empty() { Err(Refusal::NoEffect) } else { Ok(impacts) }
    }
}

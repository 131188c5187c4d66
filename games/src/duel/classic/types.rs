//! The closed sets of skills and events that a [`Duel`](super::Duel) has, and how they map to
//! those of a battle.

use serde::{Deserialize, Serialize};

use crate::Seat;
use crate::duel::{
    Action, Cell, Charm, Cost, Energy, Incident, Move, Rune, Skill, SkillCard, SkillState,
    SlotView, Swap,
};

/// A skill that is acting on a mage, whoever cast it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Effect {
    pub skill: SkillId,
    pub turns: u8,
}

/// The skills of a new mage. [`Skill`] has all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SkillId {
    /// Active, blood: a hit of `power`.
    BloodLance,
    /// Active, moon: locks up to `power` attack runes for `duration` turns.
    FrostSeal,
    /// Active, shade: silences the enemy for `duration` turns.
    Hush,
    /// Active, sigma: destroys and collects the row with most attack runes. Ends the turn.
    Reaping,
    /// Passive: `power` more armour while at half health or less.
    LastVigil,
    /// Passive: each wild that the mage destroys gives `power` of every energy.
    WildPact,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SkillView {
    pub id: SkillId,
    pub rank: u8,
    /// `None` for a passive.
    pub cost: Option<Cost>,
    pub power: u32,
    pub duration: u8,
    pub cooldown: u8,
    pub ends_turn: bool,
    pub state: SkillState,
}

/// `Swapped` and `Cast` open a move; the events up to the next of them are its results.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Swapped {
        seat: Seat,
        swap: Swap,
    },
    Cast {
        seat: Seat,
        skill: SkillId,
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
    Healed {
        seat: Seat,
        amount: u32,
    },
    Gained {
        seat: Seat,
        energy: Energy,
        amount: u32,
    },
    /// So many runes went in one step that every pool gained `amount`.
    Surge {
        seat: Seat,
        amount: u32,
    },
    /// `lucky` if luck gave it, and not a long line.
    ExtraTurn {
        seat: Seat,
        lucky: bool,
    },
    Locked {
        cells: Vec<Cell>,
    },
    Silenced {
        target: Seat,
        turns: u8,
    },
    Reshuffled,
    Fatigue {
        seat: Seat,
        damage: u32,
    },
    Resigned {
        seat: Seat,
    },
}

impl From<SkillId> for Skill {
    fn from(id: SkillId) -> Self {
        Self::ALL[id as usize]
    }
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        match action {
            Action::Swap(swap) => Self::Swap(swap),
            Action::Cast(id) => Self::Cast(id.into()),
        }
    }
}

impl Skill {
    pub(in crate::duel) fn classic(self) -> Option<SkillId> {
        use SkillId::*;
        [BloodLance, FrostSeal, Hush, Reaping, LastVigil, WildPact].get(self as usize).copied()
    }
}

impl Move {
    pub(in crate::duel) fn classic(self) -> Option<Action> {
        match self {
            Self::Swap(swap) => Some(Action::Swap(swap)),
            Self::Cast(skill) => skill.classic().map(Action::Cast),
            Self::Target(_) | Self::Pass => None,
        }
    }
}

impl Charm {
    pub(in crate::duel) fn classic(&self) -> Option<Effect> {
        Some(Effect { skill: self.skill.classic()?, turns: self.turns })
    }
}

impl SlotView {
    pub(in crate::duel) fn classic(&self) -> Option<SkillView> {
        let SkillCard { skill, rank, cost, power, duration, cooldown, ends_turn, .. } = self.card;
        let (id, state) = (skill.classic()?, self.state);
        Some(SkillView { id, rank, cost, power, duration, cooldown, ends_turn, state })
    }
}

impl Incident {
    pub(in crate::duel) fn classic(&self) -> Option<Event> {
        Some(match self.clone() {
            Self::Swapped { seat, swap } => Event::Swapped { seat, swap },
            Self::Cast { seat, skill } => Event::Cast { seat, skill: skill.classic()? },
            Self::Destroyed { cells, collected } => Event::Destroyed { cells, collected },
            Self::Hit { target, damage, raged, blocked } => {
                Event::Hit { target, damage, raged, blocked }
            }
            Self::Healed { seat, amount } => Event::Healed { seat, amount },
            Self::Gained { seat, energy, amount } => Event::Gained { seat, energy, amount },
            Self::Surge { seat, amount } => Event::Surge { seat, amount },
            Self::ExtraTurn { seat, lucky } => Event::ExtraTurn { seat, lucky },
            Self::Locked { cells } => Event::Locked { cells },
            Self::Silenced { target, turns } => Event::Silenced { target, turns },
            Self::Reshuffled => Event::Reshuffled,
            Self::Fatigue { seat, damage } => Event::Fatigue { seat, damage },
            Self::Resigned { seat } | Self::Forfeited { seat } => Event::Resigned { seat },
            _ => return None,
        })
    }
}

//! The numbers of a career.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::SetupError;
use crate::duel::config::limits::{AMOUNT, within};

/// What gold can train.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Health,
    Damage,
    Healing,
    BloodGain,
    MoonGain,
    ShadeGain,
    Armour,
    Rage,
    Luck,
    Block,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::duel) struct Progression {
    pub max_level: u32,
    first_level: u32,
    level_step: u32,
    pub mastery_per_level: u32,
    pub win: Purse,
    pub loss: Purse,
    pub paid_from_round: u32,
    pub reset_gold: u32,
    prestige_health: u32,
    prestige_bonus_ranks: u32,
    training: BTreeMap<Stat, Course>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Purse {
    pub experience: u32,
    pub gold: u32,
}

/// The training of one stat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::duel) struct Course {
    pub ranks: u8,
    pub step: u32,
    gold: u32,
}

/// Bounds every count of levels or ranks.
const MAX_STEPS: u32 = 100;

impl Stat {
    pub const ALL: &[Self] = &[
        Self::Health,
        Self::Damage,
        Self::Healing,
        Self::BloodGain,
        Self::MoonGain,
        Self::ShadeGain,
        Self::Armour,
        Self::Rage,
        Self::Luck,
        Self::Block,
    ];

    /// Buttons and careers hold this name, so it never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Health => "health",
            Self::Damage => "damage",
            Self::Healing => "healing",
            Self::BloodGain => "blood_gain",
            Self::MoonGain => "moon_gain",
            Self::ShadeGain => "shade_gain",
            Self::Armour => "armour",
            Self::Rage => "rage",
            Self::Luck => "luck",
            Self::Block => "block",
        }
    }

    /// The stat with this [`name`](Self::name), in any letter case.
    pub fn named(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|stat| stat.name().eq_ignore_ascii_case(text))
    }
}

impl Default for Progression {
    fn default() -> Self {
        crate::built_in::read(include_str!("progression.toml"))
    }
}

impl Progression {
    pub fn validate(&self) -> Result<(), SetupError> {
        within("career.max_level", self.max_level, 1..=MAX_STEPS)?;
        within("career.mastery_per_level", self.mastery_per_level, AMOUNT)?;
        within("career.prestige_health", self.prestige_health, AMOUNT)?;
        within("career.prestige_bonus_ranks", self.prestige_bonus_ranks, 0..=MAX_STEPS)?;
        self.training.iter().try_for_each(|(stat, course)| {
            let key = |field| format!("career.training.{}.{field}", stat.name());
            within(&key("ranks"), course.ranks.into(), 0..=MAX_STEPS)?;
            within(&key("step"), course.step, AMOUNT)
        })
    }

    /// The experience at which `level` begins.
    pub fn experience_for(&self, level: u32) -> u64 {
        let takes =
            |done| u64::from(self.first_level) + u64::from(done) * u64::from(self.level_step);
        (0..level.min(MAX_STEPS).saturating_sub(1)).map(takes).sum()
    }

    pub fn top_experience(&self) -> u64 {
        self.experience_for(self.max_level)
    }

    pub fn level_at(&self, experience: u64) -> u32 {
        let levels = 2..=self.max_level.min(MAX_STEPS);
        levels.take_while(|&level| self.experience_for(level) <= experience).last().unwrap_or(1)
    }

    pub fn bonus_health(&self, prestige: u32) -> u32 {
        self.prestige_health.saturating_mul(prestige.min(self.prestige_bonus_ranks))
    }

    /// A stat that the content leaves out has no ranks.
    pub fn course(&self, stat: Stat) -> Course {
        self.training.get(&stat).copied().unwrap_or_default()
    }
}

impl Course {
    pub fn price(self, rank: u8) -> u64 {
        u64::from(self.gold) * u64::from(rank)
    }
}

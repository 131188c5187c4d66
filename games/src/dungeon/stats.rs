//! The ten stats that every hero and creature has.

use serde::{Deserialize, Serialize};

use crate::numbers::times;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Health,
    /// Health regained in 10 turns of a fight.
    HealthRegen,
    Mana,
    /// Mana regained in 10 turns.
    ManaRegen,
    /// Of physical damage, 100 / (100 + armour) gets through.
    PhysicalArmour,
    /// Of magic damage, 100 / (100 + armour) gets through.
    MagicArmour,
    /// An auto-attack deals both this and the magic damage.
    PhysicalDamage,
    MagicDamage,
    /// In percent. A critical hit deals 200%.
    CritChance,
    /// Tiles a turn.
    MoveSpeed,
}

impl Stat {
    pub const ALL: [Self; 10] = [
        Self::Health,
        Self::HealthRegen,
        Self::Mana,
        Self::ManaRegen,
        Self::PhysicalArmour,
        Self::MagicArmour,
        Self::PhysicalDamage,
        Self::MagicDamage,
        Self::CritChance,
        Self::MoveSpeed,
    ];
}

/// A number at level 1, and what each further level adds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Growth(pub(super) u32, pub(super) u32);

impl Growth {
    pub fn at(self, level: u32) -> u32 {
        self.0.saturating_add(times(self.1, level.saturating_sub(1)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StatLine {
    /// Only health and mana are ever below their maximum.
    pub current: u32,
    /// From levels.
    pub base: u32,
    /// From items, artifacts, skills and effects.
    pub bonus: i32,
    pub per_level: u32,
}

impl StatLine {
    /// Base plus bonus.
    pub fn max(self) -> u32 {
        self.base.saturating_add_signed(self.bonus)
    }
}

/// All ten stats: `sheet[Stat::Health].current`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sheet([StatLine; 10]);

impl std::ops::Index<Stat> for Sheet {
    type Output = StatLine;

    fn index(&self, stat: Stat) -> &StatLine {
        &self.0[stat as usize]
    }
}

impl std::ops::IndexMut<Stat> for Sheet {
    fn index_mut(&mut self, stat: Stat) -> &mut StatLine {
        &mut self.0[stat as usize]
    }
}

//! What each skill does. Their numbers are in the content file.

use super::cells::Cells;
use super::config::{Rank, Stats};
use super::layout::{Harvest, Layout};
use super::mage::Mage;
use super::{Rune, SIDE, SkillId};

/// The hooks through which a skill takes part in the rules. None of them changes the duel, so
/// the list of legal actions and the AI can call them freely.
pub(super) trait Skill {
    /// What a cast would do. If nothing, the skill cannot be cast.
    fn cast(&self, _rank: &Rank, _layout: &Layout) -> Vec<Impact> {
        Vec::new()
    }

    /// Changes the owner's stats as they apply right now.
    fn adjust(&self, _rank: &Rank, _owner: &Mage, _stats: &mut Stats) {}

    /// Follows each step in which the owner destroys runes.
    fn on_harvest(&self, _rank: &Rank, _harvest: &Harvest) -> Vec<Impact> {
        Vec::new()
    }
}

/// A change that a skill asks of the rules.
#[derive(Clone, Copy, Debug)]
pub(super) enum Impact {
    Hit { power: u32 },
    Lock { cells: Cells, turns: u8 },
    Silence { turns: u8 },
    Destroy { cells: Cells },
    GainEveryEnergy { amount: u32 },
}

/// In the order of [`SkillId`]. Buttons and logs hold the names, so they never change.
const SKILLS: &[(SkillId, &str, &dyn Skill)] = &[
    (SkillId::BloodLance, "blood_lance", &BloodLance),
    (SkillId::FrostSeal, "frost_seal", &FrostSeal),
    (SkillId::Hush, "hush", &Hush),
    (SkillId::Reaping, "reaping", &Reaping),
    (SkillId::LastVigil, "last_vigil", &LastVigil),
    (SkillId::WildPact, "wild_pact", &WildPact),
];

impl SkillId {
    pub(super) fn named(text: &str) -> Option<Self> {
        SKILLS.iter().find(|(_, name, _)| name.eq_ignore_ascii_case(text)).map(|&(id, ..)| id)
    }

    pub(super) fn name(self) -> &'static str {
        SKILLS[self as usize].1
    }

    pub(super) fn hooks(self) -> &'static dyn Skill {
        SKILLS[self as usize].2
    }
}

struct BloodLance;

impl Skill for BloodLance {
    fn cast(&self, rank: &Rank, _: &Layout) -> Vec<Impact> {
        vec![Impact::Hit { power: rank.power }]
    }
}

struct FrostSeal;

impl Skill for FrostSeal {
    fn cast(&self, rank: &Rank, layout: &Layout) -> Vec<Impact> {
        let cells: Cells = layout.of(Rune::Attack).iter().take(rank.power as usize).collect();
        if cells.is_empty() || rank.duration == 0 {
            return Vec::new();
        }
        vec![Impact::Lock { cells, turns: rank.duration }]
    }
}

struct Hush;

impl Skill for Hush {
    fn cast(&self, rank: &Rank, _: &Layout) -> Vec<Impact> {
        if rank.duration == 0 {
            return Vec::new();
        }
        vec![Impact::Silence { turns: rank.duration }]
    }
}

struct Reaping;

impl Skill for Reaping {
    fn cast(&self, _: &Rank, layout: &Layout) -> Vec<Impact> {
        let rows = (0..SIDE).map(|row| Cells::row(row) & layout.unlocked());
        // Of equal rows this takes the last, which lets the most runes fall.
        let richest = rows
            .filter(|row| !row.is_empty())
            .max_by_key(|&row| (row & layout.of(Rune::Attack)).len());
        richest.map(|cells| Impact::Destroy { cells }).into_iter().collect()
    }
}

struct LastVigil;

impl Skill for LastVigil {
    fn adjust(&self, rank: &Rank, owner: &Mage, stats: &mut Stats) {
        if owner.health * 2 <= owner.max_health {
            stats.armour += rank.power;
        }
    }
}

struct WildPact;

impl Skill for WildPact {
    fn on_harvest(&self, rank: &Rank, harvest: &Harvest) -> Vec<Impact> {
        match harvest.wilds {
            0 => Vec::new(),
            wilds => vec![Impact::GainEveryEnergy { amount: wilds * rank.power }],
        }
    }
}

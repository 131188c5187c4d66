//! How a skill takes part in the rules. Each class has a file of skills and a file of numbers.

mod names;
mod occultist;
mod reaver;
mod warden;

pub use self::names::Skill;
use super::cells::Cells;
use super::config::{Rank, Stats};
use super::layout::{Harvest, Layout};
use super::mage::Mage;
use super::{Charm, Energy, Gravity, Rune};

/// None of these changes the duel, so the list of legal moves and the AI can call them freely.
///
/// All but `cast` are called for a mage that bears the skill: the owner of a passive, or whoever
/// an active has left a charm on.
pub(super) trait Hooks {
    /// What a cast would do. If that changes nothing, the skill cannot be cast.
    fn cast(&self, _rank: &Rank, _scene: &Scene) -> Vec<Impact> {
        Vec::new()
    }

    /// Changes the bearer's stats as they apply right now.
    fn adjust(&self, _power: u32, _bearer: &Mage, _stats: &mut Stats) {}

    /// Changes the rules of the board for the bearer's moves.
    fn bend(&self, _power: u32, _laws: &mut Laws) {}

    fn react(&self, _power: u32, _trigger: Trigger) -> Option<Impact> {
        None
    }
}

/// What a caster looks at.
pub(super) struct Scene<'a> {
    pub layout: Layout,
    pub locked: Cells,
    pub target: &'a Mage,
}

/// The rules of the board that skills and house rules can change.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Laws {
    pub diagonal_swaps: bool,
    /// One swap may make no line, and then does not end the turn.
    pub free_swap: bool,
    pub attack_runes_fail: bool,
    pub heal_runes_fail: bool,
    pub more_wilds_percent: u32,
    /// How many touching attack runes a line of attack takes along.
    pub splash: u32,
}

/// Something that has just happened to a skill's bearer.
#[derive(Clone, Copy)]
pub(super) enum Trigger<'a> {
    Collected(&'a Harvest),
    LockedRunes,
    /// An enemy's hit cost the bearer health.
    Wounded,
    /// An enemy who aims at the bearer cast a skill.
    EnemyCast,
    /// The bearer hands the turn over. `turns` is what the charm has left, this one included.
    TurnEnds {
        turns: u8,
    },
}

/// A change that a skill asks of the rules. The enemy is the bearer's target, or the one who set
/// the skill off.
#[derive(Clone, Copy, Debug)]
pub(super) enum Impact {
    Hit {
        power: u32,
    },
    /// The enemy loses health, past armour and block.
    Harm {
        damage: u32,
    },
    /// The same, and the bearer gains it.
    Leech {
        damage: u32,
    },
    /// The bearer loses health.
    Suffer {
        damage: u32,
    },
    /// Heals the bearer's side and lifts its curses.
    Absolve {
        amount: u32,
    },
    GainEveryEnergy {
        amount: u32,
    },
    Steal {
        energy: Energy,
        amount: u32,
    },
    Silence {
        turns: u8,
    },
    /// Leaves the skill on the caster as a charm.
    Bless {
        power: u32,
        turns: u8,
    },
    /// Leaves the skill on the enemy as a charm.
    Curse {
        power: u32,
        turns: u8,
    },
    ExtraTurn,
    Lock {
        cells: Cells,
        turns: u8,
    },
    Destroy {
        cells: Cells,
    },
    /// Destroys locked runes.
    Shatter {
        cells: Cells,
    },
    Convert {
        cells: Cells,
        rune: Rune,
    },
    TurnGravity {
        gravity: Gravity,
        turns: u8,
    },
}

impl Laws {
    /// What one charm makes of them.
    pub fn under(charm: &Charm) -> Self {
        let mut laws = Self::default();
        charm.skill.hooks().bend(charm.power, &mut laws);
        laws
    }
}

impl Trigger<'_> {
    /// How many runes of this type were just collected, if any were.
    fn collected(self, rune: Rune) -> Option<u32> {
        let Self::Collected(harvest) = self else { return None };
        Some(harvest.count(rune)).filter(|&count| count > 0)
    }
}

fn bless(rank: &Rank) -> Vec<Impact> {
    vec![Impact::Bless { power: rank.power, turns: rank.duration }]
}

fn curse(rank: &Rank) -> Vec<Impact> {
    vec![Impact::Curse { power: rank.power, turns: rank.duration }]
}

/// Turns `power` runes of one type into another, where that most likely makes lines.
fn transmute(rank: &Rank, layout: &Layout, from: Rune, rune: Rune) -> Vec<Impact> {
    vec![Impact::Convert { cells: layout.beside_most(layout.of(from), rune, rank.power), rune }]
}

fn at_half_health(mage: &Mage) -> bool {
    mage.health * 2 <= mage.max_health
}

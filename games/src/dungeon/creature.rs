//! Kinds of creature. `content/creatures.toml` has them all.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Effect, Growth, Id, Stat};
use crate::{Seat, Words};

/// Tells one creature from the others of its floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FoeId(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Class {
    #[default]
    Minion,
    /// A named leader with several skills. Some skills work on heroes only.
    Hero,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    /// What it is called, and what the bestiary says of it, in place of any built-in words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Words>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lore: Option<Words>,
    /// What to call its powers, by their `id`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub attack_names: BTreeMap<Id, Words>,
    #[serde(default)]
    pub class: Class,
    /// An orc of the surface, and not a goblin of the caves.
    #[serde(default)]
    pub(super) orc: bool,
    /// From 1 to 5, for the bestiary.
    pub difficulty: u32,
    /// The lowest level at which it is met.
    #[serde(default)]
    pub from: u32,
    /// How often it is met. With none it is only summoned or placed.
    #[serde(default)]
    pub(super) weight: u32,
    /// A stat that is left out is 0, and move speed is 1.
    pub(super) stats: BTreeMap<Stat, Growth>,
    pub(super) experience: Growth,
    pub(super) gold: Growth,
    /// Of its auto-attack, in tiles. One that shoots backs away now and then.
    #[serde(default = "one")]
    pub range: u32,
    /// It is unseen until a hero is within 2 tiles.
    #[serde(default)]
    pub(super) lurks: bool,
    /// What its auto-attack leaves behind.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) inflicts: Option<Affliction>,
    /// It uses the first that is ready and of use.
    #[serde(default)]
    pub powers: Vec<Power>,
    /// What its death does for its pack. It is never a strike.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub on_death: Option<Work>,
}

impl Creature {
    /// Whether it heals, summons, rallies or shields.
    pub fn supports(&self) -> bool {
        self.powers.iter().any(|power| !matches!(power.work, Work::Strike(_)))
    }
}

/// A creature's skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    /// The key to its name.
    pub id: Id,
    pub(super) cooldown: u32,
    /// How near its target must be.
    pub(super) range: u32,
    pub work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Work {
    /// A heavy attack on tiles that are marked a turn ahead.
    Strike(Strike),
    /// Restores this much of the health of its most hurt ally.
    Heal { percent: u32 },
    /// Calls minions, which carry no gold and teach nothing.
    Summon { kind: Id, count: u32 },
    /// It and its allies deal more damage.
    Rally { percent: u32, turns: u32 },
    /// Shields it and its allies for this much of their health.
    Ward { percent: u32, turns: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Strike {
    pub(super) shape: Shape,
    /// In percent of its auto-attack.
    pub(super) damage: u32,
    /// True damage that it adds, in percent of its victim's full health.
    #[serde(default)]
    pub(super) share: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inflicts: Option<Affliction>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) twist: Option<Twist>,
}

impl Power {
    /// Whether it marks so many tiles that one step does not leave them. Such an attack has to be
    /// broken off or endured, so its timer is shown.
    pub fn is_wide(&self) -> bool {
        matches!(self.work, Work::Strike(Strike { shape: Shape::Quake | Shape::Blast, .. }))
    }
}

/// The tiles that a strike marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Shape {
    /// The target's tile.
    Spot,
    /// The target's tile and the two beside it.
    Arc,
    /// All tiles next to the striker.
    Around,
    /// A straight line through the target, as long as the power's range.
    Line,
    /// A plus sign on the target, with arms of 2 tiles.
    Plus,
    /// A diagonal cross on the target, with arms of 2 tiles.
    Cross,
    /// Every other tile within 2 of the target, like a chessboard.
    Scatter,
    /// All tiles within 2 of the striker.
    Quake,
    /// The target's tile and all around it.
    Blast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Twist {
    /// The striker runs along the marked tiles.
    Charge,
    /// Whoever is hit is dragged to the striker.
    Pull,
    /// The striker dies, and its allies are hurt as well.
    Explode,
}

/// An effect that comes with a hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Affliction {
    pub effect: Effect,
    pub(super) turns: u32,
    /// For bleeding and burning, in percent of the creature's auto-attack.
    #[serde(default = "one")]
    pub strength: u32,
    /// Turns from one hurt to the next.
    #[serde(default = "one")]
    pub(super) period: u32,
}

/// What a creature will do next turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    /// Nothing: it is stunned, or an orc on guard that has not been roused.
    #[default]
    Idle,
    /// Comes nearer, and does no harm yet.
    Approach,
    /// Backs away or flees.
    Retreat,
    /// Auto-attacks this hero, and follows them to do it.
    Attack(Seat),
    /// Lands this heavy attack on its marked tiles.
    Strike(Id),
    /// Uses this power to heal, summon, rally or shield.
    Support(Id),
}

fn one() -> u32 {
    1
}

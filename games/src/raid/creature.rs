//! Kinds of zombie, as `content/creatures.toml` describes them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Hoard, Id, Rank};
use crate::Words;

/// Health and damage are those of wave 0 on normal, and a boss's health is for one player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Creature {
    /// What it is called, and what the bestiary says of it, in place of any built-in words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Words>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lore: Option<Words>,
    /// What to call its special attacks, by their `name`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub attack_names: BTreeMap<Id, Words>,
    pub rank: Rank,
    pub health: u32,
    pub damage: u32,
    /// How hard it is, from 1 to 5, for the bestiary and for choosing the best target.
    pub danger: u32,
    /// How much of a wave one of them is, in tenths of a walker.
    pub cost: u32,
    /// Money for a kill.
    pub(super) bounty: u32,
    /// Steps a round beyond the first. A bite takes a step.
    pub haste: u32,
    /// It stops this many sectors away, and attacks from there.
    pub reach: u32,
    /// Taken off every hit that does not pierce.
    pub armour: u32,
    /// Barricades do not stop it.
    pub climbs: bool,
    /// It breaks any barricade in one round, as every boss and mini-boss does.
    pub smashes: bool,
    /// Holding stops whenever it appears.
    pub alarming: bool,
    /// Waits unseen for somebody to walk in, or for the glow.
    pub lurks: bool,
    /// Weapons hurt it only from its own sector.
    pub shielded: bool,
    /// Nobody can leave its sector.
    pub pins: bool,
    /// Goes for whoever has the least health.
    pub hunts: bool,
    /// Its bite takes an item, with which it runs.
    pub steals: bool,
    /// Its attack keeps hurting, and stops healing, until a medkit or time cures it.
    pub withers: bool,
    /// Leaves muck where it walks, and scatters it on death.
    pub dirty: bool,
    /// Its health counts hits, each of which pays, and never scales.
    pub pinata: bool,
    /// Runs from the start, and is gone after this many rounds.
    pub flees: Option<u32>,
    /// Damage to the players in its sector, for each that dies.
    pub bursts: Option<u32>,
    /// In the air every other round. A hit while it lands sets off this much damage.
    pub jumps: Option<u32>,
    /// Each round it puts this many of the fallen back into every other pack within a sector.
    pub raises: Option<u32>,
    /// Other packs within a sector do this many percent more damage.
    pub rallies: Option<u32>,
    /// Below half health it does this many percent more damage.
    pub enrages: Option<u32>,
    /// Called in every other round.
    pub summons: Option<Brood>,
    /// Left by each that dies.
    pub splits: Option<Brood>,
    /// Rolled for each that is killed.
    pub(super) drops: Option<Hoard>,
    /// Telegraphed attacks, used in turn.
    pub specials: Vec<Special>,
    /// Ordinary rounds between two specials.
    pub pause: u32,
}

impl Creature {
    /// Whether any barricade falls to it in one round.
    pub fn breaks_through(&self) -> bool {
        self.smashes || self.rank != Rank::Common
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Brood {
    pub kind: Id,
    pub count: u32,
}

/// An attack that is shown one round and lands the next, after the players have acted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Special {
    pub name: Id,
    pub aim: Aim,
    #[serde(default)]
    pub damage: u32,
    pub twist: Option<Twist>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// The sector with the most players.
    Crowd,
    /// Its own sector and the way to the farthest player.
    Line,
    /// Every sector but its own.
    Afar,
    /// Every sector but one, next to the crowd.
    AllButOne,
    /// The player with the least health, wherever they go.
    Weakest,
    /// Nobody.
    Itself,
}

/// What a special does besides damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Twist {
    /// Those it hits wither.
    Wither,
    /// The sectors burn for this many rounds.
    Ignite(u32),
    /// It ends up where it aimed.
    Leap,
    /// It drags those it hits into its sector.
    Pull,
    /// Only its eyes show for this many rounds, and weapons miss it unless it glows.
    Vanish(u32),
    /// While it winds up, this many percent of weapon damage go back to the attacker instead.
    Mirror(u32),
    /// It regains this many percent of its health, unless a thrown item or the mop hits it first.
    Mend(u32),
    Summon(Brood),
}

//! The duel's settings and content, and the limits within which the rules hold.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Energy, SkillId};
use crate::SetupError;

/// Keeps every sum and product of the rules far from overflow.
const AMOUNT: RangeInclusive<u32> = 0..=1000;
const MAX_TURNS: u32 = 100;
const RANKS: usize = 3;
const ACTIVE_SLOTS: usize = 4;
const PASSIVE_SLOTS: usize = 2;

/// All the numbers of a duel. Change one with [`configure`](crate::configure).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    pub(super) health: u32,
    pub(super) turn_seconds: u32,
    pub(super) max_energy: u32,
    pub(super) head_start: u32,
    pub(super) runes: Runes,
    pub(super) fatigue: Fatigue,
    pub(super) stats: Stats,
    pub(super) loadout: Loadout,
    pub(super) skills: BTreeMap<SkillId, Spec>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Runes {
    pub wild_percent: u32,
    pub attack: u32,
    pub heal: u32,
    pub energy: u32,
    pub surge: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fatigue {
    pub from_round: u32,
    pub step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stats {
    pub damage: u32,
    pub healing: u32,
    pub blood_gain: u32,
    pub moon_gain: u32,
    pub shade_gain: u32,
    pub armour: u32,
    pub rage_percent: u32,
    pub luck_percent: u32,
    pub block_percent: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Loadout {
    pub rank: u8,
    pub actives: Vec<SkillId>,
    pub passives: Vec<SkillId>,
}

/// A skill's entry in the content file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Spec {
    number: u16,
    class: Class,
    place: Place,
    kind: Kind,
    /// What pays for an active; a passive has none.
    pub energy: Option<Source>,
    #[serde(default)]
    pub ends_turn: bool,
    pub ranks: [Rank; RANKS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Class {
    Reaver,
    Warden,
    Occultist,
}

/// Where a skill sits in its class's tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Place {
    branch: u8,
    step: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Active,
    Passive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Source {
    Blood,
    Moon,
    Shade,
    Sigma,
}

/// A skill's numbers at one rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Rank {
    mastery: u8,
    pub cost: u32,
    pub power: u32,
    pub duration: u8,
    pub cooldown: u8,
}

impl Default for Config {
    fn default() -> Self {
        toml::from_str(include_str!("content.toml")).expect("the built-in content is valid")
    }
}

impl Config {
    pub(super) fn validate(&self) -> Result<(), SetupError> {
        let Self { runes, fatigue, stats, .. } = self;
        let limits = [
            ("health", self.health, 1..=10_000),
            ("turn_seconds", self.turn_seconds, 1..=7 * 24 * 60 * 60),
            ("max_energy", self.max_energy, 1..=*AMOUNT.end()),
            ("head_start", self.head_start, 0..=self.max_energy),
            // With many more wilds a cascade hardly ever stops.
            ("runes.wild_percent", runes.wild_percent, 0..=15),
            ("runes.attack", runes.attack, AMOUNT),
            ("runes.heal", runes.heal, AMOUNT),
            ("runes.energy", runes.energy, AMOUNT),
            ("runes.surge", runes.surge, AMOUNT),
            // Fatigue is what ends a duel in which nobody can be hurt.
            ("fatigue.from_round", fatigue.from_round, 1..=1000),
            ("fatigue.step", fatigue.step, 1..=*AMOUNT.end()),
            ("stats.damage", stats.damage, AMOUNT),
            ("stats.healing", stats.healing, AMOUNT),
            ("stats.blood_gain", stats.blood_gain, AMOUNT),
            ("stats.moon_gain", stats.moon_gain, AMOUNT),
            ("stats.shade_gain", stats.shade_gain, AMOUNT),
            ("stats.armour", stats.armour, AMOUNT),
            ("stats.rage_percent", stats.rage_percent, 0..=100),
            // Sure luck would never hand the turn over.
            ("stats.luck_percent", stats.luck_percent, 0..=75),
            ("stats.block_percent", stats.block_percent, 0..=100),
            ("loadout.rank", self.loadout.rank.into(), 1..=RANKS as u32),
        ];
        limits.into_iter().try_for_each(|(key, value, range)| within(key, value, range))?;
        self.skills.iter().try_for_each(|(&id, spec)| self.validate_skill(id, spec))?;
        self.validate_slots("loadout.actives", &self.loadout.actives, Kind::Active, ACTIVE_SLOTS)?;
        self.validate_slots(
            "loadout.passives",
            &self.loadout.passives,
            Kind::Passive,
            PASSIVE_SLOTS,
        )
    }

    fn validate_skill(&self, id: SkillId, spec: &Spec) -> Result<(), SetupError> {
        let key = |field: &str| format!("skills.{}.{field}", id.name());
        for (other_id, other) in self.skills.range(..id) {
            let taken = |field| invalid(&key(field), &format!("is taken by {}", other_id.name()));
            if other.number == spec.number {
                return taken("number");
            }
            if (other.class, other.place) == (spec.class, spec.place) {
                return taken("place");
            }
        }

        let active = spec.kind == Kind::Active;
        if active != spec.energy.is_some() {
            return invalid(&key("energy"), "must be set for an active, and only for an active");
        }
        if spec.ends_turn && !active {
            return invalid(&key("ends_turn"), "cannot be set for a passive");
        }
        for (index, rank) in spec.ranks.iter().enumerate() {
            // An active without a cooldown could be cast for ever in one turn.
            let (cost, duration, cooldown) =
                if active { (AMOUNT, 0..=MAX_TURNS, 1..=MAX_TURNS) } else { (0..=0, 0..=0, 0..=0) };
            let key = |field| key(&format!("ranks.{index}.{field}"));
            within(&key("power"), rank.power, AMOUNT)?;
            within(&key("cost"), rank.cost, cost)?;
            within(&key("duration"), rank.duration.into(), duration)?;
            within(&key("cooldown"), rank.cooldown.into(), cooldown)?;
        }
        Ok(())
    }

    fn validate_slots(
        &self,
        key: &str,
        skills: &[SkillId],
        kind: Kind,
        slots: usize,
    ) -> Result<(), SetupError> {
        if skills.len() > slots {
            return invalid(key, &format!("holds at most {slots} skills"));
        }
        for (index, id) in skills.iter().enumerate() {
            if skills[..index].contains(id) {
                return invalid(key, &format!("holds {} twice", id.name()));
            }
            if self.skills.get(id).is_none_or(|spec| spec.kind != kind) {
                return invalid(key, &format!("holds {}, which is not of that kind", id.name()));
            }
        }
        Ok(())
    }
}

impl Stats {
    pub fn gain(&self, energy: Energy) -> u32 {
        match energy {
            Energy::Blood => self.blood_gain,
            Energy::Moon => self.moon_gain,
            Energy::Shade => self.shade_gain,
        }
    }
}

impl Source {
    /// The one pool that pays, or `None` if any may.
    pub fn pool(self) -> Option<Energy> {
        match self {
            Self::Blood => Some(Energy::Blood),
            Self::Moon => Some(Energy::Moon),
            Self::Shade => Some(Energy::Shade),
            Self::Sigma => None,
        }
    }
}

fn within(key: &str, value: u32, range: RangeInclusive<u32>) -> Result<(), SetupError> {
    if range.contains(&value) {
        return Ok(());
    }
    invalid(key, &format!("must be from {} to {}, not {value}", range.start(), range.end()))
}

fn invalid(key: &str, fault: &str) -> Result<(), SetupError> {
    Err(SetupError(format!("`{key}` {fault}")))
}

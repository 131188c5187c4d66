//! The limits within which the rules hold.

use std::ops::RangeInclusive;

use super::{Config, Kind, RANKS, Spec};
use crate::SetupError;
use crate::duel::Skill;

/// Keeps every sum and product of the rules far from overflow.
pub(in crate::duel) const AMOUNT: RangeInclusive<u32> = 0..=1000;
/// With many more wilds a cascade hardly ever stops.
pub(in crate::duel) const MAX_WILD_PERCENT: u32 = 15;
/// Sure luck would never hand the turn over.
pub(in crate::duel) const MAX_LUCK_PERCENT: u32 = 75;
const MAX_TURNS: u32 = 100;

impl Config {
    pub(in crate::duel) fn validate(&self, seats: u8) -> Result<(), SetupError> {
        self.validate_seats(seats)?;
        let Self { runes, fatigue, stats, .. } = self;
        let limits = [
            ("health", self.health, 1..=10_000),
            ("turn_seconds", self.turn_seconds, 1..=7 * 24 * 60 * 60),
            ("max_energy", self.max_energy, 1..=*AMOUNT.end()),
            ("head_start", self.head_start, 0..=self.max_energy),
            ("runes.wild_percent", runes.wild_percent, 0..=MAX_WILD_PERCENT),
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
            ("stats.luck_percent", stats.luck_percent, 0..=MAX_LUCK_PERCENT),
            ("stats.block_percent", stats.block_percent, 0..=100),
            ("loadout.rank", self.loadout.rank.into(), 1..=RANKS as u32),
            ("rated_rank", self.rated_rank.into(), 1..=RANKS as u32),
            ("champion.health_percent.0", self.champion.health_percent[0], 1..=1000),
            ("champion.health_percent.1", self.champion.health_percent[1], 1..=1000),
            ("ai_level", self.ai_level, 0..=self.career.max_level),
        ];
        limits.into_iter().try_for_each(|(key, value, range)| within(key, value, range))?;
        self.skills.iter().try_for_each(|(id, spec)| self.validate_skill(id, spec))?;
        self.career.validate()?;
        self.validate_ladder()?;
        self.validate_slots("loadout.actives", &self.loadout.actives, Kind::Active)?;
        self.validate_slots("loadout.passives", &self.loadout.passives, Kind::Passive)
    }

    fn validate_seats(&self, seats: u8) -> Result<(), SetupError> {
        let (fewest, most) = self.format.seats().into_inner();
        if !(fewest..=most).contains(&seats) {
            let takes =
                if fewest == most { most.to_string() } else { format!("{fewest} or {most}") };
            return Err(SetupError::new(format!("a duel takes {takes} seats, not {seats}")));
        }
        for (key, length) in [("entrants", self.entrants.len()), ("classes", self.classes.len())] {
            if length > seats.into() {
                return invalid(key, &format!("holds more than the duel's {seats} seats"));
            }
        }
        Ok(())
    }

    /// Checks a loadout of both kinds of skill.
    pub(in crate::duel) fn validate_loadout(
        &self,
        key: &str,
        loadout: &[(Skill, u8)],
    ) -> Result<(), SetupError> {
        if let Some((skill, _)) = loadout.iter().find(|(skill, _)| self.kind(*skill).is_none()) {
            return invalid(key, &format!("holds {}, which these rules lack", skill.name()));
        }
        if loadout.iter().any(|&(_, rank)| !(1..=RANKS).contains(&rank.into())) {
            return invalid(key, &format!("holds a rank that is not from 1 to {RANKS}"));
        }
        [Kind::Active, Kind::Passive].into_iter().try_for_each(|kind| {
            let skills = loadout.iter().map(|&(skill, _)| skill);
            let of_kind: Vec<_> = skills.filter(|&skill| self.kind(skill) == Some(kind)).collect();
            self.validate_slots(key, &of_kind, kind)
        })
    }

    fn validate_skill(&self, id: Skill, spec: &Spec) -> Result<(), SetupError> {
        let key = |field: &str| format!("skills.{}.{field}", id.name());
        for (other_id, other) in self.skills.iter().take_while(|&(other, _)| other < id) {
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

    fn validate_slots(&self, key: &str, skills: &[Skill], kind: Kind) -> Result<(), SetupError> {
        let slots = kind.slots();
        if skills.len() > slots {
            return invalid(key, &format!("holds at most {slots} skills"));
        }
        for (index, id) in skills.iter().enumerate() {
            if skills[..index].contains(id) {
                return invalid(key, &format!("holds {} twice", id.name()));
            }
            if self.kind(*id) != Some(kind) {
                return invalid(key, &format!("holds {}, which is not of that kind", id.name()));
            }
        }
        Ok(())
    }
}

pub(in crate::duel) fn within(
    key: &str,
    value: u32,
    range: RangeInclusive<u32>,
) -> Result<(), SetupError> {
    if range.contains(&value) {
        return Ok(());
    }
    invalid(key, &format!("must be from {} to {}, not {value}", range.start(), range.end()))
}

pub(in crate::duel) fn invalid<T>(key: &str, fault: &str) -> Result<T, SetupError> {
    Err(SetupError::at(key, format!("`{key}` {fault}")))
}

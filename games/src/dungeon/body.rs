//! What heroes and creatures have in common: a place, stats and effects.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Boosts, Condition, Effect, FoeId, Growth, Perk, Pos, Sheet, Stat, StatLine};
use crate::Seat;
use crate::numbers::{CEILING, scale};

/// Regeneration is given for this many turns.
const REGEN_TURNS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Unit {
    Hero(Seat),
    Foe(FoeId),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Body {
    pub pos: Pos,
    pub level: u32,
    pub health: u32,
    pub mana: u32,
    pub effects: Vec<Active>,
    /// When a slow lets it move again.
    pub moves_at: u32,
    #[serde(skip)]
    stats: Sheet,
    #[serde(skip)]
    perks: Perks,
}

/// An effect upon a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Active {
    pub effect: Effect,
    pub start: u32,
    pub duration: u32,
    pub strength: u32,
    pub period: u32,
    pub source: Unit,
}

impl Active {
    /// It starts when it is put upon a body.
    pub fn new(effect: Effect, duration: u32, strength: u32, source: Unit) -> Self {
        Self { effect, start: 0, duration, strength, period: 1, source }
    }

    pub fn end(&self) -> u32 {
        self.start.saturating_add(self.duration)
    }

    /// The damage that it does in the turn `now`.
    pub fn due(&self, now: u32) -> u32 {
        let age = now.saturating_sub(self.start);
        match self.effect {
            Effect::Bleed | Effect::Burn if (age + 1).is_multiple_of(self.period) => self.strength,
            Effect::Recoil => instalment(self.strength, self.duration, age),
            _ => 0,
        }
    }
}

/// The part of `total` that falls to `turn`, when it is spread evenly over every `turns` turns.
fn instalment(total: u32, turns: u32, turn: u32) -> u32 {
    let paid = |turn: u64| u64::from(total) * turn / u64::from(turns.max(1));
    (paid(u64::from(turn) + 1) - paid(turn.into())) as u32
}

type Perks = [i32; Perk::Drain as usize + 1];

/// Bonuses, as they are added up.
#[derive(Default)]
pub(super) struct Bonuses {
    flat: [i64; Stat::ALL.len()],
    percent: [i64; Stat::ALL.len()],
    perks: Perks,
}

impl Bonuses {
    pub fn add(&mut self, boosts: &Boosts) {
        boosts.flat.iter().for_each(|(&stat, &number)| self.flat(stat, number));
        boosts.percent.iter().for_each(|(&stat, &number)| self.percent(stat, number));
        boosts.perks.iter().for_each(|(&perk, &number)| self.perks[perk as usize] += number);
    }

    pub fn flat(&mut self, stat: Stat, number: impl Into<i64>) {
        self.flat[stat as usize] += number.into();
    }

    pub fn percent(&mut self, stat: Stat, number: impl Into<i64>) {
        self.percent[stat as usize] += number.into();
    }
}

impl Body {
    pub fn new(pos: Pos, level: u32) -> Self {
        Self { pos, level, ..Self::default() }
    }

    /// Clears the bonuses, and puts these in their place.
    pub fn set_stats(&mut self, growths: &BTreeMap<Stat, Growth>, bonuses: &Bonuses) {
        for stat in Stat::ALL {
            let least = u32::from(matches!(stat, Stat::Health | Stat::MoveSpeed));
            let growth = growths.get(&stat).copied().unwrap_or(Growth(least, 0));
            let base = growth.at(self.level).min(CEILING);
            let flat = (i64::from(base) + bonuses.flat[stat as usize]).max(0);
            let max = flat.saturating_mul(100 + bonuses.percent[stat as usize]) / 100;
            let bonus = (max.clamp(least.into(), CEILING.into()) - i64::from(base)) as i32;
            self.stats[stat] = StatLine { current: 0, base, bonus, per_level: growth.1 };
        }
        self.perks = bonuses.perks;
    }

    /// Changes the bonus so that the maximum is this percent of what it was.
    pub fn scale_stat(&mut self, stat: Stat, percent: u32) {
        let line = &mut self.stats[stat];
        line.bonus = scale(line.max(), percent) as i32 - line.base as i32;
    }

    pub fn max(&self, stat: Stat) -> u32 {
        self.stats[stat].max()
    }

    /// This percent of its maximum health.
    pub fn share(&self, percent: u32) -> u32 {
        scale(self.max(Stat::Health), percent)
    }

    pub fn missing_health(&self) -> u32 {
        self.max(Stat::Health).saturating_sub(self.health)
    }

    pub fn sheet(&self) -> Sheet {
        let mut sheet = self.stats;
        Stat::ALL.into_iter().for_each(|stat| sheet[stat].current = self.max(stat));
        sheet[Stat::Health].current = self.health;
        sheet[Stat::Mana].current = self.mana;
        sheet
    }

    pub fn perk(&self, perk: Perk) -> u32 {
        self.perks[perk as usize].max(0).unsigned_abs()
    }

    /// 100 percent, plus a perk that may be negative.
    pub fn percent_with(&self, perk: Perk) -> u32 {
        100_u32.saturating_add_signed(self.perks[perk as usize])
    }

    /// 100 percent, less a perk that may be negative. No gear takes off more than three quarters.
    pub fn percent_less(&self, perk: Perk) -> u32 {
        100_u32.saturating_add_signed(-self.perks[perk as usize]).max(25)
    }

    /// Gives the health that it gained.
    pub fn heal(&mut self, amount: u32) -> u32 {
        let gained = amount.min(self.missing_health());
        self.health += gained;
        gained
    }

    pub fn fill(&mut self) {
        self.health = self.max(Stat::Health);
        self.mana = self.max(Stat::Mana);
    }

    /// Health comes back only in a fight, so that waiting is no way round a rest.
    pub fn regenerate(&mut self, now: u32, in_fight: bool) {
        let gain = |body: &Self, stat| instalment(body.max(stat), REGEN_TURNS, now);
        if in_fight {
            self.heal(gain(self, Stat::HealthRegen));
        }
        self.mana = self.mana.saturating_add(gain(self, Stat::ManaRegen)).min(self.max(Stat::Mana));
    }

    pub fn put(&mut self, active: Active, now: u32) {
        if active.duration > 0 {
            self.effects.push(Active { start: now, ..active });
        }
    }

    pub fn expire(&mut self, now: u32) {
        let spent = |active: &Active| active.effect == Effect::Shield && active.strength == 0;
        self.effects.retain(|active| now < active.end() && !spent(active));
    }

    pub fn all(&self, effect: Effect) -> impl Iterator<Item = &Active> {
        self.effects.iter().filter(move |active| active.effect == effect)
    }

    pub fn has(&self, effect: Effect) -> bool {
        self.all(effect).next().is_some()
    }

    /// Shields and wounds add up. Of any other effect, the strongest counts.
    pub fn strength(&self, effect: Effect) -> u32 {
        let strengths = self.all(effect).map(|active| active.strength);
        match effect {
            Effect::Shield | Effect::Bleed | Effect::Burn | Effect::Recoil => {
                strengths.fold(0, u32::saturating_add)
            }
            _ => strengths.max().unwrap_or(0),
        }
    }

    /// Gives what the shields let through.
    pub fn shield(&mut self, mut damage: u32) -> u32 {
        for active in self.effects.iter_mut().filter(|active| active.effect == Effect::Shield) {
            let absorbed = damage.min(active.strength);
            active.strength -= absorbed;
            damage -= absorbed;
        }
        damage
    }

    pub fn is_helpless(&self) -> bool {
        self.has(Effect::Stun) || self.has(Effect::Fear)
    }

    pub fn can_use_skills(&self) -> bool {
        !self.effects.iter().any(|active| active.effect.stops_powers())
    }

    pub fn can_move(&self, now: u32) -> bool {
        now >= self.moves_at && !self.has(Effect::Root) && !self.has(Effect::Stun)
    }

    /// Moves on its own feet in the turn `now`.
    pub fn walk_to(&mut self, pos: Pos, now: u32) {
        self.pos = pos;
        self.moves_at = now.saturating_add(1).saturating_add(self.strength(Effect::Slow));
    }

    pub fn conditions(&self, now: u32) -> Vec<Condition> {
        let mut ends = BTreeMap::new();
        for active in &self.effects {
            let end = ends.entry(active.effect).or_insert(0);
            *end = active.end().max(*end);
        }
        let shown = |(effect, end): (Effect, u32)| Condition {
            effect,
            turns: end.saturating_sub(now),
            strength: self.strength(effect),
        };
        ends.into_iter().map(shown).collect()
    }
}

//! One fighter: health, energy and the skills that it brought.

use serde::{Deserialize, Serialize};

use super::config::{Rank, Stats};
use super::layout::Harvest;
use super::{Config, Cost, Effect, Energy, MageView, Rune, SkillId, SkillState, SkillView};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Mage {
    pub health: u32,
    pub max_health: u32,
    /// In the order of [`Energy::ALL`].
    pub energy: [u32; 3],
    pub base_stats: Stats,
    pub slots: Vec<Slot>,
    pub silence: Option<Effect>,
}

/// A skill in a loadout. It runs first and cools down after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Slot {
    pub skill: SkillId,
    rank: u8,
    running: u8,
    cooling: u8,
}

impl Mage {
    pub fn new(rules: &Config, energy: u32) -> Self {
        let loadout = &rules.loadout;
        let slot = |&skill| Slot { skill, rank: loadout.rank, running: 0, cooling: 0 };
        Self {
            health: rules.health,
            max_health: rules.health,
            energy: [energy; 3],
            base_stats: rules.stats,
            slots: loadout.actives.iter().chain(&loadout.passives).map(slot).collect(),
            silence: None,
        }
    }

    /// The stats as the mage's skills leave them right now.
    pub fn stats(&self, rules: &Config) -> Stats {
        let mut stats = self.base_stats;
        for slot in &self.slots {
            slot.skill.hooks().adjust(slot.numbers(rules), self, &mut stats);
        }
        stats
    }

    /// The damage, healing or energy that the harvest's runes of one type give this mage, if it
    /// holds any.
    pub fn yield_of(&self, rules: &Config, harvest: &Harvest, rune: Rune) -> Option<u32> {
        let count = Some(harvest.count(rune)).filter(|&count| count > 0)?;
        let stats = self.stats(rules);
        let (each, bonus) = match Energy::ALL.into_iter().find(|energy| energy.rune() == rune) {
            Some(energy) => (rules.runes.energy, stats.gain(energy)),
            None if rune == Rune::Heal => (rules.runes.heal, stats.healing),
            None => (rules.runes.attack, stats.damage),
        };
        Some(count * each + bonus)
    }

    /// Returns the health lost.
    pub fn wound(&mut self, damage: u32) -> u32 {
        let lost = damage.min(self.health);
        self.health -= lost;
        lost
    }

    /// Returns the health restored.
    pub fn heal(&mut self, amount: u32) -> u32 {
        let restored = amount.min(self.max_health - self.health);
        self.health += restored;
        restored
    }

    /// Returns how much the pool had room for.
    pub fn gain(&mut self, rules: &Config, energy: Energy, amount: u32) -> u32 {
        let pool = &mut self.energy[energy as usize];
        let gained = amount.min(rules.max_energy - *pool);
        *pool += gained;
        gained
    }

    pub fn slot(&self, skill: SkillId) -> Option<Slot> {
        self.slots.iter().copied().find(|slot| slot.skill == skill)
    }

    pub fn state(&self, rules: &Config, slot: Slot) -> SkillState {
        let Some(cost) = slot.cost(rules) else { return SkillState::Passive };
        let missing = self.missing(cost);
        if slot.running > 0 {
            SkillState::Running { turns: slot.running }
        } else if self.silence.is_some() {
            SkillState::Blocked
        } else if slot.cooling > 0 {
            SkillState::Cooling { turns: slot.cooling }
        } else if missing > 0 {
            SkillState::Short { missing }
        } else {
            SkillState::Ready
        }
    }

    /// Pays for a ready skill and starts its timers.
    pub fn spend(&mut self, rules: &Config, skill: SkillId) {
        let Some(slot) = self.slots.iter_mut().find(|slot| slot.skill == skill) else { return };
        let numbers = slot.numbers(rules);
        (slot.running, slot.cooling) = (numbers.duration, numbers.cooldown);
        if let Some(cost) = slot.cost(rules) {
            self.pay(cost);
        }
    }

    pub fn begin_turn(&mut self) {
        for slot in &mut self.slots {
            let timer = if slot.running > 0 { &mut slot.running } else { &mut slot.cooling };
            *timer = timer.saturating_sub(1);
        }
    }

    pub fn end_turn(&mut self) {
        let lasting = self.silence.filter(|silence| silence.turns > 1);
        self.silence = lasting.map(|silence| Effect { turns: silence.turns - 1, ..silence });
    }

    pub fn view(&self, rules: &Config) -> MageView {
        let skill_view = |&slot: &Slot| {
            let &Rank { power, duration, cooldown, .. } = slot.numbers(rules);
            SkillView {
                id: slot.skill,
                rank: slot.rank,
                cost: slot.cost(rules),
                power,
                duration,
                cooldown,
                ends_turn: rules.skills[&slot.skill].ends_turn,
                state: self.state(rules, slot),
            }
        };
        MageView {
            health: self.health,
            max_health: self.max_health,
            energy: self.energy,
            max_energy: rules.max_energy,
            effects: self.silence.into_iter().collect(),
            skills: self.slots.iter().map(skill_view).collect(),
        }
    }

    fn missing(&self, cost: Cost) -> u32 {
        let held = match cost.energy {
            Some(energy) => self.energy[energy as usize],
            None => self.energy.iter().sum(),
        };
        cost.amount.saturating_sub(held)
    }

    fn pay(&mut self, cost: Cost) {
        if let Some(energy) = cost.energy {
            self.energy[energy as usize] -= cost.amount;
            return;
        }
        // Sigma comes off the fullest pool, point by point.
        for _ in 0..cost.amount {
            if let Some(fullest) = self.energy.iter_mut().max() {
                *fullest -= 1;
            }
        }
    }
}

impl Slot {
    pub fn numbers(self, rules: &Config) -> &Rank {
        &rules.skills[&self.skill].ranks[usize::from(self.rank - 1)]
    }

    /// `None` for a passive.
    pub fn cost(self, rules: &Config) -> Option<Cost> {
        let source = rules.skills[&self.skill].energy?;
        Some(Cost { energy: source.pool(), amount: self.numbers(rules).cost })
    }
}

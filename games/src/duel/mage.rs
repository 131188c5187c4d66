//! One fighter: health, energy and the skills that it brought.

use serde::{Deserialize, Serialize};

use super::config::{Kind, Rank, Stats};
use super::skills::Laws;
use super::{Charm, Config, Cost, Energy, Entrant, MageView, Rune, Skill, SkillState, SlotView};
use crate::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Mage {
    pub health: u32,
    pub max_health: u32,
    /// In the order of [`Energy::ALL`].
    pub energy: [u32; 3],
    pub base_stats: Stats,
    pub slots: Vec<Slot>,
    pub silence: Option<Silence>,
    #[serde(default)]
    pub charms: Vec<Charm>,
    /// The enemy that the mage last chose.
    #[serde(default)]
    pub target: Option<Seat>,
    #[serde(default)]
    pub resigned: bool,
    #[serde(default)]
    pub passes: u8,
    /// The main rune of the mage's last swap.
    #[serde(default)]
    pub last_match: Option<Rune>,
    #[serde(default)]
    level: u32,
    #[serde(default)]
    prestige: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Silence {
    pub skill: Skill,
    pub turns: u8,
}

/// A skill in a loadout. It runs first and cools down after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Slot {
    pub skill: Skill,
    rank: u8,
    running: u8,
    cooling: u8,
}

impl Mage {
    pub fn new(rules: &Config, entrant: &Entrant, health_percent: u32, energy: u32) -> Self {
        let slot = |(skill, rank)| Slot { skill, rank, running: 0, cooling: 0 };
        let (health, base_stats) = entrant.stats(rules);
        let health = (health * health_percent).div_ceil(100);
        Self {
            health,
            max_health: health,
            energy: [energy; 3],
            base_stats,
            slots: entrant.skills(rules).into_iter().map(slot).collect(),
            silence: None,
            charms: Vec::new(),
            target: None,
            resigned: false,
            passes: 0,
            last_match: None,
            level: entrant.level,
            prestige: entrant.prestige,
        }
    }

    pub fn is_standing(&self) -> bool {
        self.health > 0 && !self.resigned
    }

    pub fn is_cursed(&self) -> bool {
        self.silence.is_some() || self.charms.iter().any(|charm| charm.curse)
    }

    /// The skills that act on the mage right now, each with its power: passives, then charms.
    pub fn influences(&self, rules: &Config) -> impl Iterator<Item = (Skill, u32)> {
        let passives =
            self.slots.iter().filter(|slot| rules.skills[slot.skill].kind == Kind::Passive);
        let passives = passives.map(|slot| (slot.skill, slot.numbers(rules).power));
        passives.chain(self.charms.iter().map(|charm| (charm.skill, charm.power)))
    }

    /// The stats as skills and house rules leave them right now.
    pub fn stats(&self, rules: &Config) -> Stats {
        let mut stats = self.base_stats;
        for (skill, power) in self.influences(rules) {
            skill.hooks().adjust(power, self, &mut stats);
        }
        for rule in rules.house() {
            rule.kind.hooks().adjust(rule, &mut stats);
        }
        stats
    }

    /// The rules of the board for this mage's moves.
    pub fn laws(&self, rules: &Config) -> Laws {
        let mut laws = Laws::default();
        for (skill, power) in self.influences(rules) {
            skill.hooks().bend(power, &mut laws);
        }
        for rule in rules.house() {
            rule.kind.hooks().bend(rule, &mut laws);
        }
        laws
    }

    /// A second charm of one skill takes the place of the first.
    pub fn bear(&mut self, charm: Charm) {
        self.charms.retain(|other| other.skill != charm.skill);
        self.charms.push(charm);
    }

    pub fn lift_curses(&mut self) {
        self.silence = None;
        self.charms.retain(|charm| !charm.curse);
    }

    pub fn lose_free_swap(&mut self) {
        self.charms.retain(|charm| !Laws::under(charm).free_swap);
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

    pub fn slot(&self, skill: Skill) -> Option<Slot> {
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
    pub fn spend(&mut self, rules: &Config, skill: Skill) {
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
        self.count_down(|charm| !charm.curse);
    }

    pub fn end_turn(&mut self) {
        let lasting = self.silence.filter(|silence| silence.turns > 1);
        self.silence = lasting.map(|silence| Silence { turns: silence.turns - 1, ..silence });
        self.count_down(|charm| charm.curse);
        self.lose_free_swap();
    }

    pub fn view(&self, rules: &Config, side: u8, target: Seat) -> MageView {
        let slot_view = |&slot: &Slot| SlotView {
            card: rules.skills.card(slot.skill, slot.rank),
            state: self.state(rules, slot),
        };
        let loadout: Vec<_> = self.slots.iter().map(slot_view).collect();
        let silence = self.silence.map(|Silence { skill, turns }| Charm {
            skill,
            turns,
            power: 0,
            curse: true,
        });
        let charms: Vec<_> = silence.into_iter().chain(self.charms.iter().copied()).collect();
        MageView {
            health: self.health,
            max_health: self.max_health,
            energy: self.energy,
            max_energy: rules.max_energy,
            charms,
            loadout,
            side,
            target,
            level: self.level.max(1),
            prestige: self.prestige,
            resigned: self.resigned,
            disqualified: false,
            alias: None,
            passes: self.passes,
        }
    }

    /// The pool that holds most, and of equals the last.
    pub fn fullest(&self) -> Energy {
        Energy::ALL
            .into_iter()
            .max_by_key(|&energy| self.energy[energy as usize])
            .unwrap_or(Energy::Shade)
    }

    fn count_down(&mut self, is_due: impl Fn(&Charm) -> bool) {
        self.charms.iter_mut().filter(|charm| is_due(charm)).for_each(|charm| charm.turns -= 1);
        self.charms.retain(|charm| charm.turns > 0);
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
            self.energy[self.fullest() as usize] -= 1;
        }
    }
}

impl Slot {
    pub fn numbers(self, rules: &Config) -> &Rank {
        rules.skills[self.skill].rank(self.rank)
    }

    /// `None` for a passive.
    pub fn cost(self, rules: &Config) -> Option<Cost> {
        rules.skills[self.skill].cost(self.rank)
    }
}

//! Mastery, the tree and the loadout.

use super::{Career, Denial, StartingSkills};
use crate::duel::config::RANKS;
use crate::duel::{Config, Skill};

impl Career {
    /// The points that are not spent yet.
    pub fn mastery(&self, rules: &Config) -> u32 {
        self.all_mastery(rules).saturating_sub(self.spent_mastery(rules))
    }

    /// 0 if the skill is locked. A new mage's skills have rank 1 for free.
    pub fn rank(&self, skill: Skill, rules: &Config) -> u8 {
        let bought = self.ranks.get(&skill).map_or(0, |&rank| rank.min(RANKS as u8));
        bought.max(free_rank(skill, rules))
    }

    /// The rank of the skill that [`Career::learn`] would take now, or why it would take none.
    pub fn next_rank(&self, skill: Skill, rules: &Config) -> Result<u8, Denial> {
        rules.kind(skill).ok_or(Denial::Unknown)?;
        let next = rules.card(skill, self.rank(skill, rules) + 1).ok_or(Denial::Maxed)?;
        let mut earlier = rules.skills.before(skill).into_iter();
        if let Some(locked) = earlier.find(|&other| next.rank == 1 && self.rank(other, rules) == 0)
        {
            return Err(Denial::Requires(locked));
        }
        match next.mastery.saturating_sub(self.mastery(rules)) {
            0 => Ok(next.rank),
            missing => Err(Denial::ShortOfMastery { missing }),
        }
    }

    /// Buys `rank` of a skill, which must be the next: 1 unlocks it.
    pub fn learn(&mut self, skill: Skill, rank: u8, rules: &Config) -> Result<(), Denial> {
        if rank != self.rank(skill, rules) + 1 {
            return Err(Denial::Stale);
        }
        self.ranks.insert(skill, self.next_rank(skill, rules)?);
        Ok(())
    }

    /// Actives, then passives.
    pub fn loadout(&self, rules: &Config) -> Vec<Skill> {
        let chosen = self.loadout.clone().unwrap_or_else(|| self.starting_loadout(rules));
        // The rules may have changed since these were chosen.
        let mut loadout = Vec::new();
        for skill in chosen {
            if self.check_fit(&loadout, skill, rules).is_ok() {
                loadout.push(skill);
            }
        }
        loadout.sort_by_key(|&skill| rules.kind(skill));
        loadout
    }

    /// Puts a skill in a free slot.
    pub fn equip(&mut self, skill: Skill, rules: &Config) -> Result<(), Denial> {
        let mut loadout = self.loadout(rules);
        self.check_fit(&loadout, skill, rules)?;
        loadout.push(skill);
        self.loadout = Some(loadout);
        Ok(())
    }

    pub fn unequip(&mut self, skill: Skill, rules: &Config) -> Result<(), Denial> {
        let (mut loadout, slot) = self.find_slot(skill, rules)?;
        loadout.remove(slot);
        self.loadout = Some(loadout);
        Ok(())
    }

    /// Puts `new` in the slot of `old`.
    pub fn replace(&mut self, old: Skill, new: Skill, rules: &Config) -> Result<(), Denial> {
        let (mut loadout, slot) = self.find_slot(old, rules)?;
        loadout.remove(slot);
        self.check_fit(&loadout, new, rules)?;
        loadout.insert(slot, new);
        self.loadout = Some(loadout);
        Ok(())
    }

    /// The gold that [`Career::reset_tree`] takes.
    pub fn reset_price(&self, rules: &Config) -> u64 {
        rules.career.reset_gold.into()
    }

    /// Gives all mastery back, and leaves a new mage's skills and loadout.
    pub fn reset_tree(&mut self, rules: &Config) -> Result<(), Denial> {
        if self.ranks.is_empty() {
            return Err(Denial::NothingToReset);
        }
        self.pay(self.reset_price(rules))?;
        self.forget_skills();
        Ok(())
    }

    pub(super) fn forget_skills(&mut self) {
        self.ranks.clear();
        (self.loadout, self.starting_skills) = (None, StartingSkills::Current);
    }

    fn starting_loadout(&self, rules: &Config) -> Vec<Skill> {
        let kept = |skill| match self.starting_skills {
            StartingSkills::Current => skill,
            StartingSkills::Former => *rules.loadout.replaces.get(&skill).unwrap_or(&skill),
        };
        rules.loadout.skills().map(kept).collect()
    }

    /// Spent or not.
    pub(super) fn all_mastery(&self, rules: &Config) -> u32 {
        let earned = (self.level(rules) - 1).saturating_mul(rules.career.mastery_per_level);
        earned.max(self.pooled_mastery)
    }

    fn spent_mastery(&self, rules: &Config) -> u32 {
        let cards = self.ranks.iter().flat_map(|(&skill, &bought)| {
            (free_rank(skill, rules) + 1..=bought).filter_map(move |rank| rules.card(skill, rank))
        });
        cards.map(|card| card.mastery).sum()
    }

    fn find_slot(&self, skill: Skill, rules: &Config) -> Result<(Vec<Skill>, usize), Denial> {
        let loadout = self.loadout(rules);
        let slot = loadout.iter().position(|&other| other == skill).ok_or(Denial::NotEquipped)?;
        Ok((loadout, slot))
    }

    fn check_fit(&self, loadout: &[Skill], skill: Skill, rules: &Config) -> Result<(), Denial> {
        let kind = rules.kind(skill).ok_or(Denial::Unknown)?;
        let taken = loadout.iter().filter(|&&other| rules.kind(other) == Some(kind)).count();
        if self.rank(skill, rules) == 0 {
            Err(Denial::NotLearned)
        } else if loadout.contains(&skill) {
            Err(Denial::Equipped)
        } else if taken >= kind.slots() {
            Err(Denial::SlotsFull)
        } else {
            Ok(())
        }
    }
}

fn free_rank(skill: Skill, rules: &Config) -> u8 {
    let former = rules.loadout.replaces.values().copied();
    rules.loadout.skills().chain(former).any(|starter| starter == skill).into()
}

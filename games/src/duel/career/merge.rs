//! Makes one career of two linked accounts.

use super::Career;
use crate::duel::Config;

impl Career {
    /// Takes in all of another career. Experience, gold, mastery and prestige ranks add up. Each
    /// skill and stat keeps its higher rank, and what both paid for is paid back once. The loadout
    /// is that of the career that has come further.
    pub fn merge(&mut self, other: Self, rules: &Config) {
        self.pooled_mastery = self.all_mastery(rules).saturating_add(other.all_mastery(rules));
        if (other.prestige, other.experience) > (self.prestige, self.experience) {
            self.loadout = other.loadout.or(self.loadout.take());
        } else if self.loadout.is_none() {
            self.loadout = other.loadout;
        }
        self.experience = self.experience.saturating_add(other.experience);
        self.gold = self.gold.saturating_add(other.gold);
        self.prestige = self.prestige.saturating_add(other.prestige);
        self.rating = self.rating.merged(other.rating);
        for (skill, rank) in other.ranks {
            let own = self.ranks.entry(skill).or_default();
            *own = rank.max(*own);
        }
        for (stat, rank) in other.training {
            let (own, course) = (self.trained(stat), rules.career.course(stat));
            let paid_twice: u64 = (1..=own.min(rank)).map(|rank| course.price(rank)).sum();
            self.gold = self.gold.saturating_add(paid_twice);
            self.training.insert(stat, own.max(rank));
        }
    }
}

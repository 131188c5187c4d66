//! Makes one career of two linked accounts.

use super::Career;
use crate::duel::Config;

impl Career {
    /// Takes in all of another career. Experience, gold, mastery and prestige ranks add up. Each
    /// skill and stat keeps its higher rank, and what both paid for is paid back once. The loadout
    /// is that of the career that has come further, and a star that both have is paid once.
    pub fn merge(&mut self, other: Self, rules: &Config) {
        self.pooled_mastery = self.all_mastery(rules).saturating_add(other.all_mastery(rules));
        let (star_experience, star_gold) = self.merge_stars(&other, rules);
        if (other.prestige, other.experience) > (self.prestige, self.experience) {
            self.loadout = other.loadout.or(self.loadout.take());
            self.starting_skills = other.starting_skills;
        } else if self.loadout.is_none() {
            self.loadout = other.loadout;
        }
        self.experience = sum(self.experience, other.experience, star_experience);
        self.gold = sum(self.gold, other.gold, star_gold);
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

/// The sum less what was `paid_twice`, but never less than either had.
fn sum(one: u64, other: u64, paid_twice: u64) -> u64 {
    one.max(other).saturating_add(one.min(other).saturating_sub(paid_twice))
}

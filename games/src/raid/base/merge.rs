//! Two bases of one person become one.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use super::{Base, Career, Points, Price, Progression};

impl Base {
    /// Takes in all of `other`. Counts and purses add up, and the better of two records stands. A
    /// rank that both bought is paid back once, and an achievement that both won counts once.
    pub fn merge(&mut self, other: Self, rules: &Progression) {
        for (&id, upgrade) in &rules.upgrades {
            let twice = 1..=self.rank(id).min(other.rank(id)).min(upgrade.ranks);
            for price in twice.filter_map(|rank| upgrade.price_of(rank)) {
                match price {
                    Price::Money(cost) => self.career.money += cost,
                    Price::Crystals(cost) => self.career.crystals += cost,
                    Price::Points(cost) => self.points.thousandths += cost * Points::WHOLE,
                }
            }
        }
        let Self {
            experience,
            difficulty,
            collection,
            bestiary,
            prestiges,
            points,
            bonuses,
            roles,
            wants_advice,
            career,
        } = other;
        self.experience += experience;
        self.difficulty = self.difficulty.max(difficulty);
        add(&mut self.collection, collection);
        add(&mut self.bestiary, bestiary);
        self.prestiges += prestiges;
        self.points.thousandths += points.thousandths;
        keep_best(&mut self.bonuses, bonuses);
        for (role, other) in roles {
            let service = self.roles.entry(role).or_default();
            let twice =
                rules.promotions.iter().take(service.promotions.min(other.promotions) as usize);
            self.career.money += twice.map(|promotion| promotion.money).sum::<u64>();
            service.waves += other.waves;
            service.promotions = service.promotions.max(other.promotions);
        }
        self.wants_advice = self.wants_advice.or(wants_advice);
        self.career.merge(career);
    }
}

impl Career {
    fn merge(&mut self, other: Self) {
        let Self {
            money,
            crystals,
            upgrades,
            best_stars,
            mut achievements,
            clears,
            stars,
            kills,
            feats,
            endless_wave,
            last_clear,
        } = other;
        self.last_clear = self.last_clear.or(last_clear);
        self.money += money;
        self.crystals += crystals;
        keep_best(&mut self.upgrades, upgrades);
        for (location, best) in best_stars {
            keep_best(self.best_stars.entry(location).or_default(), best);
        }
        achievements.retain(|won| !self.achievements.contains(won));
        self.achievements.extend(achievements);
        self.clears += clears;
        self.stars += stars;
        add(&mut self.kills, kills);
        add(&mut self.feats, feats);
        self.endless_wave = self.endless_wave.max(endless_wave);
    }
}

fn add<K: Ord, N: AddAssign + Default>(totals: &mut BTreeMap<K, N>, more: BTreeMap<K, N>) {
    for (key, count) in more {
        *totals.entry(key).or_default() += count;
    }
}

fn keep_best<K: Ord>(records: &mut BTreeMap<K, u32>, others: BTreeMap<K, u32>) {
    for (key, other) in others {
        let best = records.entry(key).or_default();
        *best = other.max(*best);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raid::Difficulty;

    const PURSE: u64 = 10_000_000;

    /// It has bought every upgrade up to this rank, out of so many purses.
    fn shopper(purses: u64, ranks: u32, rules: &Progression) -> Base {
        let career =
            Career { money: purses * PURSE, crystals: purses * PURSE, ..Career::default() };
        let mut base =
            Base { points: Points { thousandths: purses * PURSE }, career, ..Base::default() };
        for (&id, upgrade) in &rules.upgrades {
            for rank in 1..=ranks.min(upgrade.ranks) {
                base.buy(id, rank, rules).unwrap();
            }
        }
        base
    }

    #[test]
    fn what_both_bought_is_paid_for_once() {
        let rules = Progression::default();
        for (mine, theirs) in [(2, 3), (3, 2), (0, 1)] {
            let mut merged = shopper(1, mine, &rules);
            merged.merge(shopper(1, theirs, &rules), &rules);
            assert_eq!(merged, shopper(2, mine.max(theirs), &rules));
        }
    }

    #[test]
    fn counts_add_up_records_stand_and_an_achievement_counts_once() {
        let rules = Progression::default();
        let (id, won) = (rules.locations[0], Vec::from_iter(rules.achievements.keys().copied()));
        let base = |count: u32, best: u32, achievements: &[_]| Base {
            experience: count.into(),
            difficulty: Difficulty::ALL[best as usize],
            collection: [(id, count)].into(),
            bestiary: [(id, count.into())].into(),
            prestiges: count,
            career: Career {
                best_stars: [(id, [(Difficulty::ALL[0], best)].into())].into(),
                achievements: achievements.to_vec(),
                clears: count.into(),
                stars: count.into(),
                kills: [(id, count.into())].into(),
                endless_wave: best,
                ..Career::default()
            },
            ..Base::default()
        };
        let mut merged = base(3, 1, &won[..2]);
        merged.merge(base(4, 2, &won[1..3]), &rules);
        assert_eq!(merged, base(7, 2, &won[..3]));
    }
}

//! A career's way up the ladder.

use super::{Career, Gains, Purse};
use crate::duel::{Config, Rival, STARS};

impl Career {
    /// Whether the rival has been beaten, and whether each feat has been done.
    pub fn stars(&self, rival: &Rival) -> [bool; STARS] {
        self.stars.get(&rival.id).copied().unwrap_or_default()
    }

    pub fn star_count(&self, rules: &Config) -> usize {
        rules.rivals().iter().flat_map(|rival| self.stars(rival)).filter(|&star| star).count()
    }

    /// Whether the rival at this index may be fought: the first, and any after a beaten one.
    pub fn may_fight(&self, index: usize, rules: &Config) -> bool {
        let is_beaten = |index| rules.rivals().get(index).is_some_and(|it| self.stars(it)[0]);
        index < rules.rivals().len() && (index == 0 || is_beaten(index - 1) || is_beaten(index))
    }

    /// The index of the first rival who is unbeaten, or else of the first who has a star left, or
    /// else of the last. `None` if there are no rivals.
    pub fn next_rival(&self, rules: &Config) -> Option<usize> {
        let stars = || rules.rivals().iter().map(|rival| self.stars(rival));
        let unbeaten = stars().position(|[beaten, ..]| !beaten);
        let unfinished = || stars().position(|stars| stars.contains(&false));
        unbeaten.or_else(unfinished).or(rules.rivals().len().checked_sub(1))
    }

    /// Keeps the stars of one duel, and pays for those that are new. Returns how many were.
    pub fn award(&mut self, rival: &Rival, won: [bool; STARS], rules: &Config) -> (u32, Gains) {
        let before = self.stars(rival);
        let new = count(std::array::from_fn(|star| won[star] && !before[star]));
        if new > 0 {
            self.stars.insert(rival.id, either(before, won));
        }
        let Purse { experience, gold } = rival.pay;
        let purse =
            Purse { experience: experience.saturating_mul(new), gold: gold.saturating_mul(new) };
        (new, self.earn(purse, rules))
    }

    /// Takes in another career's stars. Returns the experience and gold that both were paid.
    pub(super) fn merge_stars(&mut self, other: &Self, rules: &Config) -> (u64, u64) {
        let (mut experience, mut gold) = (0, 0);
        for rival in rules.rivals() {
            let (own, others) = (self.stars(rival), other.stars(rival));
            let shared = u64::from(count(std::array::from_fn(|star| own[star] && others[star])));
            experience += shared * u64::from(rival.pay.experience);
            gold += shared * u64::from(rival.pay.gold);
        }
        for (&id, &others) in &other.stars {
            let own = self.stars.entry(id).or_default();
            *own = either(*own, others);
        }
        (experience, gold)
    }
}

fn count(stars: [bool; STARS]) -> u32 {
    stars.into_iter().map(u32::from).sum()
}

fn either(one: [bool; STARS], other: [bool; STARS]) -> [bool; STARS] {
    std::array::from_fn(|star| one[star] || other[star])
}

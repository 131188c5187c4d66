//! The careers that the AI brings. It earns and spends under a player's rules.

use rand::seq::IndexedRandom;

use super::{Career, Stat};
use crate::Rng;
use crate::duel::config::RANKS;
use crate::duel::{Config, Entrant, Skill};

impl Entrant {
    /// A mage who has won their way to `level`, and spent all on one of the config's builds.
    pub(in crate::duel) fn grown_to(level: u32, rules: &Config, rng: &mut Rng) -> Self {
        let mut career = Career::trained_to(level, rules);
        let builds: Vec<_> = rules.builds.values().flatten().collect();
        // A build would equip the free skills that lock and silence, which a newcomer is spared.
        if let Some(build) = builds.choose(rng).filter(|_| level > 1) {
            career.follow(build, rules);
        }
        career.entrant(rules)
    }

    /// The same, with no mastery spent.
    pub(in crate::duel) fn trained_to(level: u32, rules: &Config) -> Self {
        Career::trained_to(level, rules).entrant(rules)
    }
}

impl Career {
    fn trained_to(level: u32, rules: &Config) -> Self {
        let experience = rules.career.experience_for(level.min(rules.career.max_level));
        let wins = experience.checked_div(rules.career.win.experience.into()).unwrap_or(0);
        let gold = wins.saturating_mul(rules.career.win.gold.into());
        let mut career = Self { experience, gold, ..Self::default() };
        while career.train_cheapest(rules) {}
        career
    }

    /// Unlocks what mastery allows of the build, fills up with a new mage's skills, and upgrades
    /// that loadout evenly.
    fn follow(&mut self, build: &[Skill], rules: &Config) {
        for &goal in build {
            let mut tried = self.clone();
            let mut path = rules.skills.before(goal).into_iter().chain([goal]);
            if path
                .all(|skill| tried.rank(skill, rules) > 0 || tried.learn(skill, 1, rules).is_ok())
            {
                *self = tried;
            }
        }
        self.loadout = Some(build.iter().copied().chain(rules.loadout.skills()).collect());
        for rank in 2..=RANKS as u8 {
            for skill in self.loadout(rules) {
                // What it cannot afford stays as it is.
                _ = self.learn(skill, rank, rules);
            }
        }
    }

    fn train_cheapest(&mut self, rules: &Config) -> bool {
        let lessons = Stat::ALL.iter().filter_map(|&stat| Some((stat, self.lesson(stat, rules)?)));
        let cheapest = lessons.min_by_key(|(_, lesson)| lesson.gold);
        cheapest.is_some_and(|(stat, lesson)| self.train(stat, lesson.rank, rules).is_ok())
    }
}

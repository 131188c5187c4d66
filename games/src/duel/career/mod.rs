//! What lasts between duels: a player's [`Career`], and the rules by which it changes.
//!
//! A method that refuses changes nothing. Purchases and prestige name the step that they mean, so
//! a doubled tap is refused and not paid for twice.

mod ai_mage;
mod learning;
mod merge;
mod names;
mod progression;
mod rating;
mod stars;

use std::collections::BTreeMap;

pub use names::made_up_name;
pub(super) use progression::Progression;
pub use progression::{Purse, Stat};
pub use rating::Rating;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Config, Entrant, STARS, Skill};
use crate::Id;

/// One mage's progress. `{}` reads as a newcomer's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, remote = "Self")]
pub struct Career {
    /// Since the last prestige.
    pub experience: u64,
    pub gold: u64,
    pub prestige: u32,
    pub rating: Rating,
    /// The skills on which mastery was spent, and their ranks.
    ranks: BTreeMap<Skill, u8>,
    /// `None` is the loadout that every mage starts with.
    loadout: Option<Vec<Skill>>,
    training: BTreeMap<Stat, u8>,
    /// All the mastery of two linked accounts. It counts until the level gives more.
    pooled_mastery: u32,
    /// By rival. They outlast a prestige.
    stars: BTreeMap<Id, [bool; STARS]>,
    #[serde(default = "StartingSkills::unrecorded")]
    starting_skills: StartingSkills,
}

/// Which loadout a mage has who never chose one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StartingSkills {
    #[default]
    Current,
    /// The one from before the config's `loadout.replaces`.
    Former,
}

impl StartingSkills {
    fn unrecorded() -> Self {
        Self::Former
    }
}

impl Serialize for Career {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// A stored mage keeps the former starting skills only if they have fought with them.
impl<'de> Deserialize<'de> for Career {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut career = Self::deserialize(deserializer)?;
        if career.is_new() {
            career.starting_skills = StartingSkills::Current;
        }
        Ok(career)
    }
}

/// How a duel ended for one mage. [`View::finish`](super::View::finish) tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Won,
    Lost,
    /// The enemy gave up before there was a fight.
    Walkover,
    /// The mage resigned or forfeited.
    GaveUp,
}

/// What a duel added to a career.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gains {
    pub experience: u64,
    pub gold: u64,
    pub levels: u32,
}

/// The next rank of a stat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub rank: u8,
    pub gold: u64,
    /// What it adds to the stat.
    pub step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    #[error("these rules have no such skill")]
    Unknown,
    #[error("that is at its highest rank")]
    Maxed,
    #[error("that offer is out of date")]
    Stale,
    #[error("{} comes first on that branch", .0.name())]
    Requires(Skill),
    #[error("that takes {missing} more mastery")]
    ShortOfMastery { missing: u32 },
    #[error("that takes {missing} more gold")]
    ShortOfGold { missing: u64 },
    #[error("that skill is not unlocked")]
    NotLearned,
    #[error("that skill is in the loadout already")]
    Equipped,
    #[error("that skill is not in the loadout")]
    NotEquipped,
    #[error("every slot for that kind of skill is taken")]
    SlotsFull,
    #[error("no mastery has been spent")]
    NothingToReset,
    #[error("a prestige takes level {level}")]
    NotEarned { level: u32 },
}

impl Career {
    /// Whether no duel has paid the mage yet.
    pub fn is_new(&self) -> bool {
        self.experience == 0 && self.prestige == 0
    }

    /// From 1.
    pub fn level(&self, rules: &Config) -> u32 {
        rules.career.level_at(self.experience)
    }

    /// The experience gathered within this level, and all that the level takes. `None` at the
    /// highest level.
    pub fn progress(&self, rules: &Config) -> Option<(u64, u64)> {
        let level = self.level(rules);
        let [start, end] = [level, level + 1].map(|level| rules.career.experience_for(level));
        (level < rules.career.max_level).then(|| (self.experience - start, end - start))
    }

    /// Pays for one duel. Experience stops at the highest level.
    pub fn reward(&mut self, finish: Finish, rules: &Config) -> Gains {
        match finish {
            Finish::Won => self.earn(rules.career.win, rules),
            Finish::Lost => self.earn(rules.career.loss, rules),
            Finish::Walkover | Finish::GaveUp => Gains::default(),
        }
    }

    fn earn(&mut self, purse: Purse, rules: &Config) -> Gains {
        let level = self.level(rules);
        let room = rules.career.top_experience().saturating_sub(self.experience);
        let (experience, gold) = (room.min(purse.experience.into()), purse.gold.into());
        self.experience += experience;
        self.gold = self.gold.saturating_add(gold);
        Gains { experience, gold, levels: self.level(rules) - level }
    }

    /// How many ranks of the stat are trained.
    pub fn trained(&self, stat: Stat) -> u8 {
        self.training.get(&stat).copied().unwrap_or(0)
    }

    /// The stat as the mage brings it to an unrated duel. Chances are in percent.
    pub fn stat(&self, stat: Stat, rules: &Config) -> u32 {
        self.entrant(rules).stat(stat, rules)
    }

    /// `None` once the stat is at its highest rank.
    pub fn lesson(&self, stat: Stat, rules: &Config) -> Option<Lesson> {
        let course = rules.career.course(stat);
        let rank = self.trained(stat).checked_add(1).filter(|&rank| rank <= course.ranks)?;
        Some(Lesson { rank, gold: course.price(rank), step: course.step })
    }

    /// Buys `rank` of a stat, which must be the next.
    pub fn train(&mut self, stat: Stat, rank: u8, rules: &Config) -> Result<(), Denial> {
        let lesson = self.lesson(stat, rules).ok_or(Denial::Maxed)?;
        if rank != lesson.rank {
            return Err(Denial::Stale);
        }
        self.pay(lesson.gold)?;
        self.training.insert(stat, rank);
        Ok(())
    }

    /// Takes prestige `rank`, which must be the next. Level and tree start again; gold, training,
    /// stars and rating stay.
    pub fn take_prestige(&mut self, rank: u32, rules: &Config) -> Result<(), Denial> {
        if self.prestige.checked_add(1) != Some(rank) {
            return Err(Denial::Stale);
        }
        // Only linking two accounts leaves experience over.
        let left = self.experience.checked_sub(rules.career.top_experience());
        self.experience = left.ok_or(Denial::NotEarned { level: rules.career.max_level })?;
        self.prestige = rank;
        self.pooled_mastery = 0;
        self.forget_skills();
        Ok(())
    }

    /// What the mage brings to a duel.
    pub fn entrant(&self, rules: &Config) -> Entrant {
        let ranked = |skill| (skill, self.rank(skill, rules));
        Entrant {
            loadout: Some(self.loadout(rules).into_iter().map(ranked).collect()),
            training: self.training.clone(),
            level: self.level(rules),
            prestige: self.prestige,
            advised: false,
        }
    }

    fn pay(&mut self, gold: u64) -> Result<(), Denial> {
        let left = self.gold.checked_sub(gold);
        self.gold = left.ok_or_else(|| Denial::ShortOfGold { missing: gold - self.gold })?;
        Ok(())
    }
}

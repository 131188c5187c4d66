//! What a mage brings to a duel.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::config::Stats;
use super::config::limits::{MAX_LUCK_PERCENT, invalid};
use super::{Config, Skill, Stat};
use crate::{Rng, Seat, SetupError};

/// One seat's part of a [`Config`]. [`Career::entrant`](super::Career::entrant) makes a player's,
/// and the default is a newcomer's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entrant {
    /// Skills and their ranks. `None` is the config's own `loadout`.
    pub loadout: Option<Vec<(Skill, u8)>>,
    /// The ranks of trained stats.
    pub(super) training: BTreeMap<Stat, u8>,
    /// It is only shown.
    pub level: u32,
    pub prestige: u32,
    /// The player is shown what the normal AI would play.
    pub advised: bool,
}

impl Default for Entrant {
    fn default() -> Self {
        Self { loadout: None, training: BTreeMap::new(), level: 1, prestige: 0, advised: false }
    }
}

impl Entrant {
    /// Who takes `seat`.
    pub(super) fn at(seat: Seat, rules: &Config, rng: &mut Rng) -> Result<Self, SetupError> {
        if let Some(rival) = rules.rival_at(seat) {
            return Ok(rival.entrant(rules));
        }
        let level = rules.opponent.as_ref().map_or(rules.ai_level, |opponent| opponent.par_level);
        let (key, entrant) =
            match (rules.entrants.get(seat.index()), rules.classes.get(seat.index())) {
                (Some(Some(entrant)), _) => {
                    (format!("entrants.{}.loadout", seat.0), entrant.clone())
                }
                (_, Some(class)) => {
                    let Some(build) = rules.builds.get(class).and_then(|builds| builds.first())
                    else {
                        return invalid("classes", "holds a class that has no build");
                    };
                    let loadout = build.iter().map(|&skill| (skill, rules.loadout.rank)).collect();
                    ("builds".to_owned(), Self { loadout: Some(loadout), ..Self::default() })
                }
                _ if level > 0 => return Ok(Self::grown_to(level, rules, rng)),
                _ => return Ok(Self::default()),
            };
        rules.validate_loadout(&key, entrant.loadout.as_deref().unwrap_or_default())?;
        Ok(entrant)
    }

    /// Actives, then passives, at the ranks that count in this duel.
    pub(super) fn skills(&self, rules: &Config) -> Vec<(Skill, u8)> {
        let newcomers =
            || rules.loadout.skills().map(|skill| (skill, rules.loadout.rank)).collect();
        let mut skills = self.loadout.clone().unwrap_or_else(newcomers);
        skills.sort_by_key(|&(skill, _)| rules.kind(skill));
        if rules.rated {
            skills.iter_mut().for_each(|(_, rank)| *rank = rules.rated_rank);
        }
        skills
    }

    /// Health and the other stats, as they count in this duel.
    pub(super) fn stats(&self, rules: &Config) -> (u32, Stats) {
        if rules.rated {
            return (rules.health, rules.stats);
        }
        let stat = |stat| self.stat(stat, rules);
        let stats = Stats {
            damage: stat(Stat::Damage),
            healing: stat(Stat::Healing),
            blood_gain: stat(Stat::BloodGain),
            moon_gain: stat(Stat::MoonGain),
            shade_gain: stat(Stat::ShadeGain),
            armour: stat(Stat::Armour),
            rage_percent: stat(Stat::Rage),
            luck_percent: stat(Stat::Luck),
            block_percent: stat(Stat::Block),
        };
        (stat(Stat::Health), stats)
    }

    /// With training and prestige.
    pub(super) fn stat(&self, stat: Stat, rules: &Config) -> u32 {
        let Config { stats, career, .. } = rules;
        let (base, most) = match stat {
            Stat::Health => {
                (rules.health.saturating_add(career.bonus_health(self.prestige)), u32::MAX)
            }
            Stat::Damage => (stats.damage, u32::MAX),
            Stat::Healing => (stats.healing, u32::MAX),
            Stat::BloodGain => (stats.blood_gain, u32::MAX),
            Stat::MoonGain => (stats.moon_gain, u32::MAX),
            Stat::ShadeGain => (stats.shade_gain, u32::MAX),
            Stat::Armour => (stats.armour, u32::MAX),
            Stat::Rage => (stats.rage_percent, 100),
            Stat::Luck => (stats.luck_percent, MAX_LUCK_PERCENT),
            Stat::Block => (stats.block_percent, 100),
        };
        let course = career.course(stat);
        let ranks = self.training.get(&stat).map_or(0, |&ranks| ranks.min(course.ranks));
        base.saturating_add(course.step.saturating_mul(ranks.into())).min(most)
    }
}

//! Starting over, for points.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Base, Career, Denial, Progression};
use crate::raid::{Difficulty, Id};

/// Prestige points, with the fraction kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Points {
    pub thousandths: u64,
}

impl Points {
    pub(super) const WHOLE: u64 = 1000;
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let exact =
            format!("{}.{:03}", self.thousandths / Self::WHOLE, self.thousandths % Self::WHOLE);
        f.write_str(exact.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// The preview of the next prestige.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prospect {
    /// Which prestige it would be, from 1.
    pub number: u32,
    pub points: Points,
    pub money_needed: u64,
    pub level_needed: u32,
    pub still_to_clear: Vec<(Id, Difficulty)>,
    pub earned: bool,
}

impl Base {
    pub fn prospect(&self, rules: &Progression) -> Prospect {
        let (career, terms) = (&self.career, &rules.prestige);
        let cleared = |&(location, difficulty): &(Id, Difficulty)| {
            career.stars_at(location, difficulty).is_some()
        };
        let all = rules.locations.iter().flat_map(|&id| Difficulty::ALL.map(|each| (id, each)));
        let still_to_clear: Vec<_> = all.filter(|pair| !cleared(pair)).collect();
        let money_needed = terms.money + terms.money_step * u64::from(self.prestiges);
        let level_needed =
            terms.level.saturating_add(terms.level_step.saturating_mul(self.prestiges));
        Prospect {
            number: self.prestiges + 1,
            points: career.points(terms.rare),
            money_needed,
            level_needed,
            earned: still_to_clear.is_empty()
                && career.money >= money_needed
                && self.level(rules) >= level_needed,
            still_to_clear,
        }
    }

    /// Confirms the prospect with this number, and returns the points that it gave.
    pub fn prestige(&mut self, number: u32, rules: &Progression) -> Result<Points, Denial> {
        let prospect = self.prospect(rules);
        if number != prospect.number {
            return Err(Denial::Stale);
        }
        if !prospect.earned {
            return Err(Denial::NotEarned);
        }
        self.prestiges = number;
        self.points.thousandths += prospect.points.thousandths;
        self.career = Career::default();
        Ok(prospect.points)
    }
}

impl Career {
    fn points(&self, rare: Id) -> Points {
        let thousandths = Points::WHOLE
            + 100 * self.stars
            + 250 * self.clears
            + self.kills.values().sum::<u64>()
            + 10 * self.kills.get(&rare).unwrap_or(&0)
            + 50 * self.achievements.len() as u64;
        Points { thousandths }
    }
}

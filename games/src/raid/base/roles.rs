//! Ranks in the roles. Waves survived in a role earn a promotion, and money buys it.

use serde::{Deserialize, Serialize};

use super::{Base, Denial, Price, Progression};
use crate::raid::Id;

/// What the next rank of a role takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Promotion {
    /// Survived in that role, in all.
    pub waves: u64,
    pub money: u64,
}

/// A player's record in one role. It outlasts a prestige.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Service {
    pub waves: u64,
    pub promotions: u32,
}

impl Service {
    /// From 1.
    pub fn rank(self) -> u32 {
        self.promotions + 1
    }

    /// `None` at the highest rank.
    pub fn next(self, rules: &Progression) -> Option<Promotion> {
        rules.promotions.get(self.promotions as usize).copied()
    }
}

impl Base {
    pub fn service(&self, role: Id) -> Service {
        self.roles.get(&role).copied().unwrap_or_default()
    }

    /// Buys `rank` of a role, which must be the next.
    pub fn promote(&mut self, role: Id, rank: u32, rules: &Progression) -> Result<(), Denial> {
        let service = self.service(role);
        if rank != service.rank() + 1 {
            return Err(Denial::Stale);
        }
        let Promotion { waves, money } = service.next(rules).ok_or(Denial::Maxed)?;
        if service.waves < waves {
            return Err(Denial::NotEarned);
        }
        let left = self.career.money.checked_sub(money);
        self.career.money = left.ok_or(Denial::TooDear(Price::Money(money)))?;
        self.roles.entry(role).or_default().promotions += 1;
        Ok(())
    }
}

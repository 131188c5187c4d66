//! What lasts between raids: a player's [`Base`], and the rules by which it changes.
//!
//! A method that refuses changes nothing. Purchases and prestige name the step that they mean, so
//! a doubled tap is refused and not paid for twice.

mod merge;
mod prestige;
mod progression;
mod roles;
mod unlocks;

use std::collections::BTreeMap;

pub use prestige::{Points, Prospect};
pub use progression::{Goal, Price, Progression, Upgrade};
pub use roles::{Promotion, Service};
use serde::{Deserialize, Serialize};

use super::{Advice, Clear, Difficulty, Earnings, Feat, Id, Loadout};
use crate::numbers::CONTENT_LIMIT;

/// One player's progress. `{}` reads as a newcomer's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Base {
    pub experience: u64,
    /// The hardest that a clear has unlocked. See [`Base::hardest`].
    pub difficulty: Difficulty,
    /// How many of each special drop.
    pub collection: BTreeMap<Id, u32>,
    /// Kills by kind, ever.
    pub bestiary: BTreeMap<Id, u64>,
    pub prestiges: u32,
    /// Not yet spent.
    pub points: Points,
    /// The ranks of upgrades bought with points.
    pub bonuses: BTreeMap<Id, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub roles: BTreeMap<Id, Service>,
    /// Whether they want a button recommended. `None` until they have said.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wants_advice: Option<bool>,
    pub career: Career,
}

/// All that a prestige resets.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    pub money: u64,
    pub crystals: u64,
    /// The ranks of upgrades bought with money or crystals.
    pub upgrades: BTreeMap<Id, u32>,
    /// For each location and difficulty that was cleared.
    pub best_stars: BTreeMap<Id, BTreeMap<Difficulty, u32>>,
    /// In the order won.
    pub achievements: Vec<Id>,
    pub clears: u64,
    /// From all clears.
    pub stars: u64,
    pub kills: BTreeMap<Id, u64>,
    pub feats: BTreeMap<Feat, u64>,
    pub endless_wave: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_clear: Option<Clear>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    #[error("there is no such upgrade")]
    Unknown,
    #[error("that upgrade is at its highest rank")]
    Maxed,
    #[error("that offer is out of date")]
    Stale,
    #[error("that costs more than there is")]
    TooDear(Price),
    #[error("that is not earned yet")]
    NotEarned,
}

impl Base {
    /// From 1.
    pub fn level(&self, rules: &Progression) -> u32 {
        // Level n begins at a triangular number of steps.
        let steps = u128::from(self.experience / u64::from(rules.level_step));
        u32::try_from((8 * steps + 1).isqrt().div_ceil(2)).unwrap_or(u32::MAX)
    }

    /// What the player brings to a raid.
    pub fn loadout(&self, rules: &Progression) -> Loadout {
        let crystals = self.career.crystals.min(CONTENT_LIMIT.into()) as u32;
        let ranks = self.roles.iter().map(|(&role, service)| (role, service.rank())).collect();
        let mut loadout = Loadout { crystals, ranks, advice: self.advice(), ..Loadout::default() };
        for (&id, upgrade) in &rules.upgrades {
            for _ in 0..self.rank(id).min(upgrade.ranks) {
                loadout.boosts.add(&upgrade.boosts);
                for (&item, count) in &upgrade.items {
                    *loadout.items.entry(item).or_default() += count;
                }
            }
        }
        loadout
    }

    pub fn advice(&self) -> Advice {
        match self.wants_advice {
            Some(true) => Advice::On,
            None if self.experience == 0 => Advice::FirstRaid,
            Some(false) | None => Advice::Off,
        }
    }

    /// 0 if it was never bought.
    pub fn rank(&self, upgrade: Id) -> u32 {
        self.career.upgrades.get(&upgrade).or(self.bonuses.get(&upgrade)).copied().unwrap_or(0)
    }

    /// Buys `rank` of an upgrade, which must be the next.
    pub fn buy(&mut self, id: Id, rank: u32, rules: &Progression) -> Result<(), Denial> {
        let upgrade = rules.upgrades.get(&id).ok_or(Denial::Unknown)?;
        if rank != self.rank(id) + 1 {
            return Err(Denial::Stale);
        }
        let price = upgrade.price_of(rank).ok_or(Denial::Maxed)?;
        let career = &mut self.career;
        let (purse, cost, ranks) = match price {
            Price::Money(cost) => (&mut career.money, cost, &mut career.upgrades),
            Price::Crystals(cost) => (&mut career.crystals, cost, &mut career.upgrades),
            Price::Points(cost) => {
                (&mut self.points.thousandths, cost * Points::WHOLE, &mut self.bonuses)
            }
        };
        *purse = purse.checked_sub(cost).ok_or(Denial::TooDear(price))?;
        ranks.insert(id, rank);
        Ok(())
    }

    /// Pays what a seat earned across one move, and returns the achievements that this won.
    ///
    /// Refuses if the move spent crystals that the player has since spent elsewhere. The move must
    /// then be dropped too.
    pub fn collect(
        &mut self,
        before: &Earnings,
        after: &Earnings,
        rules: &Progression,
    ) -> Result<Vec<Id>, Denial> {
        let career = &mut self.career;
        let spent = after.crystals_spent.saturating_sub(before.crystals_spent);
        let crystals = career.crystals + after.crystals.saturating_sub(before.crystals);
        career.crystals =
            crystals.checked_sub(spent).ok_or(Denial::TooDear(Price::Crystals(spent)))?;
        career.money += after.money.saturating_sub(before.money);
        self.experience += after.experience.saturating_sub(before.experience);
        add_growth(&mut self.bestiary, &before.kills, &after.kills);
        add_growth(&mut career.kills, &before.kills, &after.kills);
        add_growth(&mut career.feats, &before.feats, &after.feats);
        for (role, waves) in &after.role_waves {
            let growth = waves.saturating_sub(before.role_waves.get(role).copied().unwrap_or(0));
            self.roles.entry(*role).or_default().waves += growth;
        }
        if after.endless_wave > before.endless_wave {
            career.endless_wave = career.endless_wave.max(after.endless_wave);
        }
        if let (None, Some(clear)) = (before.clear, after.clear) {
            career.last_clear = Some(clear);
            career.clears += 1;
            career.stars += u64::from(clear.stars);
            let best = career
                .best_stars
                .entry(clear.location)
                .or_default()
                .entry(clear.difficulty)
                .or_default();
            *best = clear.stars.max(*best);
            *self.collection.entry(clear.drop).or_default() += 1;
            let unlocked = clear.difficulty.harder().unwrap_or(clear.difficulty);
            self.difficulty = self.difficulty.max(unlocked);
        }

        let is_new =
            |(id, goal): &(&Id, &Goal)| !career.achievements.contains(id) && goal.is_met(career);
        let won: Vec<Id> = rules.achievements.iter().filter(is_new).map(|(&id, _)| id).collect();
        career.achievements.extend(&won);
        Ok(won)
    }
}

fn add_growth<K: Copy + Ord>(
    totals: &mut BTreeMap<K, u64>,
    before: &BTreeMap<K, u64>,
    after: &BTreeMap<K, u64>,
) {
    for (key, count) in after {
        let growth = count.saturating_sub(before.get(key).copied().unwrap_or(0));
        if growth > 0 {
            *totals.entry(*key).or_default() += growth;
        }
    }
}

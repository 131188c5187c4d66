//! One raider.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Alert, Boosts, Config, Earnings, Id, Item, Loadout, Order, Power, Stat, Weapon};
use crate::numbers::{raise, scale, scale_up};
use crate::{Presence, Seat};

/// Players have no secrets from each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    pub sector: Id,
    /// A ghost has none.
    pub health: u32,
    pub max_health: u32,
    pub order: Order,
    /// They have yet to answer the present question.
    pub asked: bool,
    /// Why holding stopped for them.
    pub alerts: Vec<Alert>,
    /// Choices that wait for them, the present one first.
    pub offers: Vec<Offer>,

    /// Tasks that are theirs to choose at this break.
    #[serde(default)]
    pub time: u32,
    /// `None` until they have picked one.
    pub role: Option<Id>,
    pub ability: Option<Id>,
    /// Rounds until the ability is ready.
    #[serde(default)]
    pub cooldown: u32,
    /// Rounds for which nothing hurts them.
    #[serde(default)]
    pub shielded: u32,
    /// They have yet to pick their first weapon.
    pub unarmed: bool,
    pub weapon: Id,
    /// Attacks made since the last reload.
    pub shots: u32,
    /// Rounds until the weapon is ready.
    pub reloading: u32,
    /// Only those that they have.
    pub items: BTreeMap<Item, u32>,
    pub artifacts: Vec<Id>,
    /// How often each was taken.
    pub upgrades: BTreeMap<Id, u32>,
    /// The sum of the base, role, upgrades and artifacts.
    pub boosts: Boosts,
    /// Rounds for which food strengthens them.
    pub fed: u32,
    /// Rounds for which they lose health and cannot be healed, but by a medkit.
    pub withering: u32,

    pub score: Score,
    pub earnings: Earnings,
    /// The crystals that their base has gained or lost outside this raid since it began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) outside_crystals: Option<i64>,
    /// They walked away. The AI plays on, and earns them nothing.
    pub left: bool,

    #[serde(default, skip_serializing_if = "Presence::is_present")]
    pub(super) presence: Presence,
    /// Offers that are kept for a player who has missed a turn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    postponed: Vec<Offer>,
    /// They know that their health is low.
    pub(super) warned: bool,
    /// The worst swarm that they have been asked about since the last break.
    #[serde(default)]
    pub(super) swarm_faced: u32,
    /// They have survived a deadly blow since the last break.
    #[serde(default)]
    pub(super) defied: bool,
    /// They have been asked about a thief since the last break.
    #[serde(default)]
    pub(super) robbed: bool,
    /// Rounds spent on the present order.
    pub(super) order_age: u32,
    pub(super) last_answer: Bookmark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    Roles(Vec<Id>),
    Abilities(Vec<Id>),
    Upgrades(Vec<Id>),
    /// The one in hand is the first.
    Weapons(Vec<Id>),
}

impl Offer {
    pub fn choices(&self) -> &[Id] {
        let (Self::Roles(choices)
        | Self::Abilities(choices)
        | Self::Upgrades(choices)
        | Self::Weapons(choices)) = self;
        choices
    }
}

/// For the board and the result card. Unlike earnings it also counts in a custom raid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub kills: u32,
    pub damage_taken: u32,
    pub deaths: u32,
}

/// How things stood at some moment, to sum up what came after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub events: u64,
    pub round: u32,
    /// The last wave that had been beaten.
    pub wave: u32,
    pub score: Score,
}

impl Player {
    pub(super) fn new(seat: Seat, sector: Id, loadout: &Loadout, config: &Config) -> Self {
        let health = config.team.health + loadout.boosts.of(Stat::Health);
        let items = loadout.items.iter().filter(|&(_, &count)| count > 0);
        Self {
            seat,
            sector,
            health,
            max_health: health,
            order: Order::Hold,
            asked: false,
            alerts: Vec::new(),
            offers: vec![Offer::Weapons(config.team.weapons.clone())],
            time: 0,
            role: None,
            ability: None,
            cooldown: 0,
            shielded: 0,
            unarmed: true,
            weapon: config.team.weapons[0],
            shots: 0,
            reloading: 0,
            items: items.map(|(&item, &count)| (item, count)).collect(),
            artifacts: Vec::new(),
            upgrades: BTreeMap::new(),
            boosts: loadout.boosts.clone(),
            fed: 0,
            withering: 0,
            score: Score::default(),
            earnings: Earnings::default(),
            outside_crystals: None,
            left: false,
            presence: Presence::Present,
            postponed: Vec::new(),
            warned: false,
            swarm_faced: 0,
            defied: false,
            robbed: false,
            order_age: 0,
            last_answer: Bookmark::default(),
        }
    }

    pub(super) fn is_offered(&self, id: Id) -> bool {
        self.offers.iter().chain(&self.postponed).any(|offer| offer.choices().contains(&id))
    }

    /// Adds it to the weapons that they have yet to pick from.
    pub(super) fn offer_weapon(&mut self, weapon: Id) {
        let pending = self.offers.iter_mut().find_map(|offer| match offer {
            Offer::Weapons(choices) => Some(choices),
            _ => None,
        });
        match pending {
            Some(choices) => choices.push(weapon),
            None => self.offers.push(Offer::Weapons(vec![self.weapon, weapon])),
        }
    }

    pub(super) fn postpone_offers(&mut self) {
        self.postponed.append(&mut self.offers);
    }

    pub(super) fn resume_offers(&mut self) {
        self.offers.splice(..0, self.postponed.drain(..));
    }

    pub fn is_ghost(&self) -> bool {
        self.health == 0
    }

    pub fn has(&self, item: Item) -> bool {
        self.items.contains_key(&item)
    }

    pub fn count(&self, item: Item) -> u32 {
        self.items.get(&item).copied().unwrap_or(0)
    }

    /// What their ability does, if it can be used now.
    pub fn ready_power(&self, config: &Config) -> Option<Power> {
        let ability = self.ability.filter(|_| self.cooldown == 0 && !self.is_ghost())?;
        Some(config.abilities[&ability].power)
    }

    /// A weapon as it would be in their hands now, with all that strengthens it.
    pub fn wielding(&self, weapon: Id, config: &Config) -> Weapon {
        let (plain, boost) = (config.weapons[&weapon], |stat| self.boosts.of(stat));
        let rage = if self.health <= self.max_health / 2 { boost(Stat::Rage) } else { 0 };
        let food = if self.fed > 0 { config.items.food_damage } else { 0 };
        // The base's share is rounded up, so that a rank that was paid for helps a weak weapon too.
        let base = config.party.get(self.seat.index()).map_or(0, |it| it.boosts.of(Stat::Damage));
        let found = boost(Stat::Damage).saturating_sub(base) + rage + food;
        Weapon {
            reach: plain.reach + boost(Stat::Reach),
            damage: raise(plain.damage, found) + scale_up(plain.damage, base),
            targets: plain.targets + boost(Stat::Targets),
            ammo: plain.ammo.map(|ammo| ammo + boost(Stat::Ammo)),
            pierces: plain.pierces || boost(Stat::Pierce) > 0,
            ..plain
        }
    }

    pub(super) fn heal(&mut self, amount: u32) {
        if !self.is_ghost() && self.withering == 0 {
            self.health = (self.health + amount).min(self.max_health);
        }
    }

    /// Ends withering, and heals by a share of their full health.
    pub(super) fn cure(&mut self, percent: u32) {
        self.withering = 0;
        self.heal(scale(self.max_health, percent));
    }

    pub(super) fn give(&mut self, item: Item, count: u32) {
        if count > 0 {
            let held = self.items.entry(item).or_default();
            *held = if item == Item::Mop { 1 } else { held.saturating_add(count) };
        }
    }

    pub(super) fn spend(&mut self, item: Item) {
        self.items.entry(item).and_modify(|count| *count -= 1);
        self.items.retain(|_, count| *count > 0);
    }

    pub(super) fn strengthen(&mut self, boosts: &Boosts) {
        self.boosts.add(boosts);
        self.max_health += boosts.of(Stat::Health);
        if !self.is_ghost() {
            self.health += boosts.of(Stat::Health);
        }
    }

    pub(super) fn reload(&mut self) {
        (self.shots, self.reloading) = (0, 0);
    }

    pub(super) fn alert(&mut self, alert: Alert) {
        if !self.alerts.contains(&alert) {
            self.alerts.push(alert);
        }
    }
}

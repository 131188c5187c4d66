//! A seat's hero.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::body::{Body, Bonuses, Unit};
use super::grid::Places;
use super::{
    ARTIFACT_SLOTS, Action, Artifact, Boosts, Build, Cause, Config, Content, Dir, Effect, Entrant,
    FoeId, ITEM_SLOTS, Id, Key, Kit, Perk, Pos, Skill, SkillRank, Source, Stat, Stop, Talent,
    Trigger,
};
use crate::numbers::scale;
use crate::{Presence, Seat};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Player {
    pub seat: Seat,
    pub kit: Kit,
    pub build: Build,
    pub companion: bool,
    pub left: bool,
    #[serde(default, skip_serializing_if = "Presence::is_present")]
    pub presence: Presence,
    pub body: Body,
    /// Since this level began.
    pub experience: u32,
    pub ranks: [u32; 4],
    pub ready_at: [u32; 4],
    pub recast: Option<Recast>,
    /// Since Stagger was cast.
    pub hits: u32,
    /// When critical damage was dealt, and how much, for Rhythm.
    pub crits: Vec<(u32, u32)>,
    pub gold: u32,
    pub items: Vec<Id>,
    pub artifacts: Vec<Artifact>,
    /// A follower who has not fought since the party was last at stairs.
    #[serde(rename = "trailing")]
    pub browsing: bool,
    pub reborn: bool,
    pub fallen: Option<Cause>,
    /// What killed a hero who has risen since, until their next action.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub risen_from: Option<Cause>,
    pub order: Option<Order>,
    pub stop: Option<Stop>,
    pub kills: BTreeMap<Id, u64>,
    /// Those that the player had done before this run.
    #[serde(default)]
    pub feats: BTreeSet<Id>,
    #[serde(default)]
    pub talents: Vec<Id>,
    /// The skill that gets points before the others.
    #[serde(default)]
    pub favoured: Option<Key>,
    /// The item whose parts are bought at every stairs.
    #[serde(default)]
    pub goal: Option<Id>,
    /// The player wants no goal on this floor.
    #[serde(default)]
    pub saving: bool,
    /// The sum of what events have left.
    #[serde(default)]
    pub lasting: Boosts,
    /// How the player last chose to fight in this fight. The hero returns to it after a cast.
    #[serde(default)]
    pub stance: Option<Stance>,
    /// The items that have been used in this fight.
    #[serde(default)]
    pub used: Vec<Id>,
    /// Health has been low in this fight.
    #[serde(default)]
    pub wounded: bool,
    #[serde(skip)]
    pub sight: Places,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stance {
    Fight,
    Attack(FoeId),
    Hold(Pos),
}

impl Stance {
    pub fn action(self) -> Action {
        match self {
            Self::Fight => Action::Fight,
            Self::Attack(foe) => Action::Attack(foe),
            Self::Hold(_) => Action::Hold,
        }
    }
}

/// An action that takes time, and how things stood when it was given.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Order {
    pub action: Action,
    /// The most health that the hero has had since.
    pub health: u32,
    /// No enemy was in sight.
    pub calm: bool,
    /// The skills that the player could have used, and chose not to.
    pub passed_over: Vec<Key>,
    /// How long it has run on this floor.
    pub turns: u32,
}

/// The rest of a skill that has been paid for.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Recast {
    /// `rammed` has an entry for each dash that a creature stood in the way of.
    Dash {
        until: u32,
        left: u32,
        rammed: Vec<FoeId>,
    },
    Throw {
        until: u32,
        foe: FoeId,
        dir: Dir,
    },
}

impl Player {
    pub fn new(config: &Config, seat: Seat, entrant: &Entrant, pos: Pos) -> Self {
        let &Entrant { kit, companion, .. } = entrant;
        let content = &config.content;
        let mut player = Self {
            seat,
            kit,
            build: if config.build == Build::Auto {
                content.kits[&kit].build
            } else {
                config.build
            },
            companion,
            left: false,
            presence: Presence::Present,
            body: Body::new(pos, 1),
            experience: 0,
            ranks: [0; 4],
            ready_at: [0; 4],
            recast: None,
            hits: 0,
            crits: Vec::new(),
            gold: content.heroes.gold,
            items: Vec::new(),
            artifacts: Vec::new(),
            browsing: false,
            reborn: false,
            fallen: None,
            risen_from: None,
            order: None,
            stop: None,
            kills: BTreeMap::new(),
            feats: entrant.feats.clone(),
            talents: Vec::new(),
            favoured: None,
            goal: None,
            saving: false,
            lasting: Boosts::default(),
            stance: None,
            used: Vec::new(),
            wounded: false,
            sight: Places::default(),
        };
        player.refresh(content);
        player.body.fill();
        player
    }

    pub fn fits(&self, content: &Content) -> bool {
        self.build != Build::Auto
            && (1..=content.heroes.last_level).contains(&self.body.level)
            && Key::ALL.into_iter().all(|key| self.rank(key) <= self.max_rank(content, key))
            && self.items.len() <= ITEM_SLOTS
            && self.talents.iter().all(|talent| content.talents.contains_key(talent))
            && self.items.iter().chain(&self.goal).all(|item| content.items.contains_key(item))
            && self.artifacts.len() <= ARTIFACT_SLOTS
            && self.artifacts.iter().all(|&artifact| content.relic(artifact).is_some())
    }

    pub fn is_human(&self) -> bool {
        !self.companion && !self.left
    }

    /// Whether the last order stopped because of wounds.
    pub fn was_hurt(&self) -> bool {
        matches!(self.stop, Some(Stop::LowHealth | Stop::BadlyHurt))
    }

    pub fn unit(&self) -> Unit {
        Unit::Hero(self.seat)
    }

    pub fn action(&self) -> Option<Action> {
        self.order.as_ref().map(|order| order.action)
    }

    pub fn rank(&self, key: Key) -> u32 {
        self.ranks[key as usize]
    }

    pub fn max_rank(&self, content: &Content, key: Key) -> u32 {
        content.skills[&self.kit.skill(key)].ranks.len() as u32
    }

    /// A skill's numbers at a rank from 1, for this hero as they are now.
    pub fn numbers_at(&self, content: &Content, key: Key, rank: u32) -> Option<SkillRank> {
        let rules = &content.skills[&self.kit.skill(key)];
        let plain = *rules.ranks.get(rank.checked_sub(1)? as usize)?;
        let scaled = rules.scaling.iter().map(|(&stat, &share)| scale(self.body.max(stat), share));
        let reached = rules.lasts.iter().rfind(|(level, _)| *level <= self.body.level);
        let numbers = SkillRank {
            damage: plain.damage + scaled.sum::<u32>(),
            cooldown: scale(plain.cooldown, self.body.percent_less(Perk::Haste)).max(1),
            turns: reached.or(rules.lasts.first()).map_or(plain.turns, |&(_, turns)| turns),
            ..plain
        };
        let talents = self.talents_of(content, self.kit.skill(key));
        Some(talents.fold(numbers, |numbers, talent| talent.change(numbers)))
    }

    fn talents_of<'c>(
        &self,
        content: &'c Content,
        skill: Skill,
    ) -> impl Iterator<Item = &'c Talent> {
        self.talents.iter().map(|id| &content.talents[id]).filter(move |it| it.skill == skill)
    }

    pub fn reach(&self, content: &Content, skill: Skill) -> u32 {
        let added: u32 = self.talents_of(content, skill).map(|talent| talent.reach).sum();
        content.skills[&skill].reach + added
    }

    /// Whether casting it takes no time.
    pub fn is_instant(&self, content: &Content, skill: Skill) -> bool {
        skill == Skill::Dash || self.talents_of(content, skill).any(|talent| talent.instant)
    }

    /// Those of the hero's talents, items and named artifacts. A second copy of an item adds none.
    pub fn triggers<'c>(&self, content: &'c Content) -> Vec<(Source, &'c Trigger)> {
        let mut all = Vec::new();
        let mut add = |source, triggers: &'c [Trigger]| {
            if all.iter().all(|&(known, _)| known != source) {
                all.extend(triggers.iter().map(|trigger| (source, trigger)));
            }
        };
        for &id in &self.talents {
            add(Source::Talent(id), &content.talents[&id].triggers);
        }
        for &id in &self.items {
            add(Source::Item(id), &content.items[&id].boosts.triggers);
        }
        for artifact in &self.artifacts {
            if let &Artifact::Named(id) = artifact {
                add(Source::Artifact(id), &content.artifacts[&id].boon.triggers);
            }
        }
        all
    }

    /// The enemy that the player picked to attack.
    pub fn quarry(&self) -> Option<FoeId> {
        if let Some(Stance::Attack(foe)) = self.stance { Some(foe) } else { None }
    }

    /// `None` unless the hero has learnt the skill.
    pub fn numbers(&self, content: &Content, skill: Skill) -> Option<SkillRank> {
        let key = Key::ALL.into_iter().find(|&key| self.kit.skill(key) == skill)?;
        self.numbers_at(content, key, self.rank(key))
    }

    /// Clears the bonuses, and adds them again from items, artifacts, skills and effects.
    pub fn refresh(&mut self, content: &Content) {
        let mut bonuses = Bonuses::default();
        self.items.iter().for_each(|item| bonuses.add(&content.items[item].boosts));
        for relic in self.artifacts.iter().filter_map(|&artifact| content.relic(artifact)) {
            bonuses.add(&relic.boon);
            bonuses.add(&relic.curse);
        }
        bonuses.add(&self.lasting);
        bonuses.flat(Stat::PhysicalDamage, self.body.strength(Effect::Fury));
        if self.body.has(Effect::Rush) {
            let rush = self.numbers(content, Skill::Rush).unwrap_or_default();
            bonuses.flat(Stat::MoveSpeed, rush.power);
            bonuses.flat(Stat::PhysicalDamage, rush.damage);
        }
        self.body.set_stats(&content.kits[&self.kit].stats, &bonuses);
        if self.body.has(Effect::Rage) {
            let rage = &content.skills[&Skill::Rage];
            rage.doubled.iter().for_each(|&stat| self.body.scale_stat(stat, 200));
            rage.halved.iter().for_each(|&stat| self.body.scale_stat(stat, 50));
        }
        self.body.health = self.body.health.min(self.body.max(Stat::Health));
        self.body.mana = self.body.mana.min(self.body.max(Stat::Mana));
    }

    /// Changes the hero's level or gear. What that adds to health and mana comes filled.
    pub fn improve(&mut self, content: &Content, change: impl FnOnce(&mut Self)) {
        let [health, mana] = [Stat::Health, Stat::Mana].map(|stat| self.body.max(stat));
        change(self);
        self.refresh(content);
        if self.fallen.is_none() {
            self.body.health += self.body.max(Stat::Health).saturating_sub(health);
            self.body.mana += self.body.max(Stat::Mana).saturating_sub(mana);
        }
    }
}

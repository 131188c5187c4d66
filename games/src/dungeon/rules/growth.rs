//! Gold, experience, levels, skill ranks and talents.

use rand::seq::SliceRandom;

use super::{Field, Referee};
use crate::Seat;
use crate::dungeon::player::Player;
use crate::dungeon::streams::{Purpose, stream};
use crate::dungeon::{Event, Id, Key, Perk};
use crate::numbers::{scale, times};

const TALENTS_ON_OFFER: usize = 3;

impl Field<'_> {
    /// What the level after this one costs.
    pub fn level_cost(self, level: u32) -> Option<u32> {
        let rules = &self.content.heroes;
        (level < rules.last_level).then(|| times(rules.level_cost, level))
    }

    /// The level at which a skill of this rank can be raised.
    pub fn level_to_raise(self, key: Key, rank: u32) -> u32 {
        let levels = &self.content.heroes.ultimate_levels;
        levels.get(rank as usize).copied().filter(|_| key == Key::R).unwrap_or(1)
    }

    /// R is raised as soon as it can be, so it needs no favour.
    pub fn can_favour(self, player: &Player, key: Key) -> bool {
        key != Key::R
            && player.favoured != Some(key)
            && player.rank(key) < player.max_rank(self.content, key)
    }

    /// The skill that an unspent point goes to. One rank of everything comes first, then R, then
    /// the favoured skill, and then the kit's order.
    fn next_rank(self, player: &Player) -> Option<Key> {
        let earned = player.body.level.min(self.content.heroes.last_point);
        let is_open = |&key: &Key| {
            let rank = player.rank(key);
            earned > player.ranks.iter().sum()
                && rank < player.max_rank(self.content, key)
                && player.body.level >= self.level_to_raise(key, rank)
        };
        let open = self.content.kits[&player.kit].order.iter().copied().filter(is_open);
        open.min_by_key(|&key| (player.rank(key) > 0, key != Key::R, Some(key) != player.favoured))
    }

    /// Empty unless the hero has a talent to pick. The offer follows from the seed and the
    /// hero's earlier picks, and is spread over as many skills as it can be.
    pub fn talents_on_offer(self, player: &Player) -> Vec<Id> {
        let tier = player.talents.len();
        let level = self.content.heroes.talent_levels.get(tier);
        let Some(&level) = level.filter(|&&level| level <= player.body.level) else {
            return Vec::new();
        };
        let mut talents: Vec<_> = self.content.talents.iter().collect();
        talents.shuffle(&mut stream(self.world.seed, Purpose::Talents, tier as u32));
        talents.retain(|(id, talent)| {
            let is_wasted = talent.instant && player.is_instant(self.content, talent.skill);
            talent.skill.kit() == player.kit
                && level >= self.level_to_raise(talent.skill.key(), 0)
                && talent.feat.is_none_or(|feat| player.feats.contains(&feat))
                && !player.talents.contains(id)
                && !is_wasted
        });
        let mut counts = [0; Key::ALL.len()];
        talents.sort_by_cached_key(|(_, talent)| {
            let count = &mut counts[talent.skill.key() as usize];
            *count += 1;
            *count
        });
        talents.truncate(TALENTS_ON_OFFER);
        talents.sort_by_key(|(_, talent)| talent.skill);
        talents.into_iter().map(|(&id, _)| id).collect()
    }
}

impl Referee<'_> {
    /// Every hero gets it in full, so that nobody in a party falls behind.
    pub fn reward(&mut self, gold: u32, experience: u32) {
        for seat in self.world.seats() {
            let body = &self.world[seat].body;
            let gold = scale(gold, body.percent_with(Perk::Greed));
            self.give(seat, gold, scale(experience, body.percent_with(Perk::Wisdom)));
        }
    }

    pub fn give(&mut self, seat: Seat, gold: u32, experience: u32) {
        let player = &mut self.world[seat];
        player.gold = player.gold.saturating_add(gold);
        player.experience = player.experience.saturating_add(experience);
        self.tell(Event::Gained { seat, gold, experience });
        while let Some(cost) = self.field().level_cost(self.world[seat].body.level) {
            let Some(rest) = self.world[seat].experience.checked_sub(cost) else { return };
            self.world[seat].experience = rest;
            self.improve(seat, |player| player.body.level += 1);
            self.tell(Event::LevelledUp { seat, level: self.world[seat].body.level });
            self.spend_points(seat);
        }
        self.world[seat].experience = 0;
    }

    /// Changes what a hero is made of, which puts the odds against the orcs out of date.
    pub fn improve(&mut self, seat: Seat, change: impl FnOnce(&mut Player)) {
        self.world[seat].improve(self.content, change);
        // The odds that the last fight began with stay on record.
        if self.world.floor.depth > 0 || self.world.fight.is_none() {
            self.world.odds = None;
        }
    }

    pub fn spend_all_points(&mut self) {
        self.world.seats().for_each(|seat| self.spend_points(seat));
    }

    fn spend_points(&mut self, seat: Seat) {
        while let Some(key) = self.field().next_rank(&self.world[seat]) {
            self.improve(seat, |player| player.ranks[key as usize] += 1);
            let (skill, rank) = (self.world[seat].kit.skill(key), self.world[seat].rank(key));
            self.tell(Event::Learnt { seat, key, skill, rank });
        }
    }

    pub fn take_talent(&mut self, seat: Seat, talent: Id) {
        self.improve(seat, |player| player.talents.push(talent));
        self.tell(Event::TookTalent { seat, talent });
    }
}

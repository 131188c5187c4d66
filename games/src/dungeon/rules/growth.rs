//! Gold, experience, levels and skill ranks.

use super::{Field, Referee};
use crate::Seat;
use crate::dungeon::player::Player;
use crate::dungeon::{Event, Key, Perk};
use crate::numbers::{scale, times};

impl Field<'_> {
    /// What the level after this one costs.
    pub fn level_cost(self, level: u32) -> Option<u32> {
        let rules = &self.content.heroes;
        (level < rules.last_level).then(|| times(rules.level_cost, level))
    }

    pub fn points(self, player: &Player, ranks: &[u32; 4]) -> u32 {
        player.body.level.min(self.content.heroes.last_point).saturating_sub(ranks.iter().sum())
    }

    /// The level at which a skill of this rank can be raised.
    pub fn level_to_raise(self, key: Key, rank: u32) -> u32 {
        let levels = &self.content.heroes.ultimate_levels;
        levels.get(rank as usize).copied().filter(|_| key == Key::R).unwrap_or(1)
    }

    pub fn can_learn(self, player: &Player, ranks: &[u32; 4], key: Key) -> bool {
        let rank = ranks[key as usize];
        self.points(player, ranks) > 0
            && rank < player.max_rank(self.content, key)
            && player.body.level >= self.level_to_raise(key, rank)
    }

    /// One rank of everything first, and then the kit's order.
    pub fn recommended_ranks(self, player: &Player) -> Vec<Key> {
        let mut ranks = player.ranks;
        let next = || {
            let order = self.content.kits[&player.kit].order.iter().copied();
            let open = order.filter(|&key| self.can_learn(player, &ranks, key));
            let key = open.min_by_key(|&key| ranks[key as usize] > 0)?;
            ranks[key as usize] += 1;
            Some(key)
        };
        std::iter::from_fn(next).collect()
    }
}

impl Referee<'_> {
    /// Every hero gets it in full, so that nobody in a party falls behind.
    pub fn reward(&mut self, gold: u32, experience: u32) {
        for seat in (0..self.world.players.len() as u8).map(Seat) {
            let player = &mut self.world[seat];
            let gold = scale(gold, player.body.percent_with(Perk::Greed));
            let experience = scale(experience, player.body.percent_with(Perk::Wisdom));
            player.gold = player.gold.saturating_add(gold);
            player.experience = player.experience.saturating_add(experience);
            self.tell(Event::Gained { seat, gold, experience });
            self.level_up(seat);
        }
    }

    fn level_up(&mut self, seat: Seat) {
        while let Some(cost) = self.field().level_cost(self.world[seat].body.level) {
            let player = &mut self.world[seat];
            let Some(rest) = player.experience.checked_sub(cost) else { return };
            player.experience = rest;
            player.improve(self.content, |player| player.body.level += 1);
            let level = player.body.level;
            self.tell(Event::LevelledUp { seat, level });
        }
        self.world[seat].experience = 0;
    }

    pub fn learn(&mut self, seat: Seat, key: Key) {
        let player = &mut self.world[seat];
        player.ranks[key as usize] += 1;
        player.refresh(self.content);
        let (skill, rank) = (player.kit.skill(key), player.rank(key));
        self.tell(Event::Learnt { seat, key, skill, rank });
    }

    pub fn learn_recommended(&mut self, seat: Seat) {
        for key in self.field().recommended_ranks(&self.world[seat]) {
            self.learn(seat, key);
        }
    }
}

//! Drawing a stretch of waves ahead of time, and summing it up for the players.

use std::cmp::Reverse;
use std::collections::VecDeque;

use rand::seq::IndexedRandom;

use super::{Field, Referee};
use crate::numbers::{scale, times};
use crate::raid::location::Effect;
use crate::raid::{Arrival, Forecast, Id, Lane, Rank};

/// A stretch has at least this many sources, so that even the first has two things to answer.
const LEAST_SOURCES: u32 = 2;
/// Percent of a wave that comes with the boss.
const ESCORT: u32 = 50;

/// A kind and its entrance, which stay the same for a whole stretch so that it can be planned for.
#[derive(Clone, Copy)]
struct Source {
    kind: Id,
    sector: Id,
    /// The first wave that it may be in.
    from: u32,
}

impl Referee<'_> {
    pub(super) fn draw_stretch(&mut self) -> VecDeque<Vec<Arrival>> {
        let (first, length) = (self.world.wave + 1, self.field().stretch_length());
        let mut sources: Vec<Source> = Vec::new();
        for _ in 0..self.field().packs_in(first + length - 1).max(LEAST_SOURCES) {
            // The first source must be able to make the first wave.
            let due_by = if sources.is_empty() { first } else { first + length / 2 };
            let taken: Vec<_> = sources.iter().map(|source| source.kind).collect();
            let (kind, from) = self.draw_breed(due_by, &taken);
            sources.push(Source { kind, sector: self.draw_entrance(), from });
        }
        (first..first + length).map(|wave| self.draw_wave(wave, &sources)).collect()
    }

    fn draw_wave(&mut self, wave: u32, sources: &[Source]) -> Vec<Arrival> {
        let (field, site) = (self.field(), self.config.site());
        let stage = &site.stages[self.world.stage];
        let (size, packs) = (field.big_wave(wave).unwrap_or(100), field.packs_in(wave));
        let size = scale(field.wave_size(wave), size) / packs;
        let due: Vec<_> = sources.iter().filter(|source| source.from <= wave).collect();
        let turns = due.iter().cycle().skip(wave as usize % due.len()).take(packs as usize);
        let mut arrivals: Vec<_> =
            turns.map(|it| field.arrival(it.kind, size, it.sector)).collect();

        let wave_of_stage = wave - site.waves_through(self.world.stage);
        for spawn in stage.spawns.iter().filter(|spawn| wave_of_stage <= spawn.repeats) {
            let kind = spawn.kind.unwrap_or_else(|| self.draw_breed(wave, &[]).0);
            let count = self.field().for_party(spawn.count);
            arrivals.extend((count > 0).then_some(Arrival { kind, count, sector: spawn.sector }));
        }
        arrivals
    }

    pub(super) fn draw_boss(&mut self) -> VecDeque<Vec<Arrival>> {
        let (site, wave) = (self.config.site(), self.world.wave);
        let (kind, sector) = (self.draw_breed(wave, &[]).0, self.draw_entrance());
        let escort =
            self.field().arrival(kind, scale(self.field().wave_size(wave), ESCORT), sector);
        [vec![Arrival { kind: site.boss, count: 1, sector: site.boss_sector }, escort]].into()
    }

    fn draw_entrance(&mut self) -> Id {
        let spawners = &self.config.site().stages[self.world.stage].spawners;
        *spawners.choose(&mut self.world.rng).expect("every stage has a spawner")
    }
}

impl Field<'_> {
    /// The waves up to the next stage or boss are split into stretches of about equal length.
    fn stretch_length(self) -> u32 {
        let (site, wave, every) =
            (self.config.site(), self.world.wave, self.config.waves.boss_every);
        let left = match wave.checked_sub(site.waves()) {
            Some(overtime) => every - overtime % every,
            None => site.waves_through(self.world.stage + 1) - wave,
        };
        left.div_ceil(left.div_ceil(self.config.plan.stretch))
    }

    fn packs_in(self, wave: u32) -> u32 {
        (1 + wave / self.config.waves.pack_every).min(self.config.waves.most_packs)
    }

    /// Its size in percent, if this wave is a big one.
    pub(super) fn big_wave(self, wave: u32) -> Option<u32> {
        let (site, stage) = (self.config.site(), self.world.stage);
        let sizes = site.stages[stage].effects.iter().filter_map(|effect| match *effect {
            Effect::BigWave(percent) => Some(percent),
            Effect::Plaster { .. } | Effect::Restock => None,
        });
        sizes.reduce(scale).filter(|_| wave == site.waves_through(stage) + 1)
    }

    pub(super) fn is_boss(self, arrival: &Arrival) -> bool {
        self.config.creatures[&arrival.kind].rank == Rank::Boss
    }

    pub(super) fn is_boss_next(self) -> bool {
        self.world.coming.iter().flatten().any(|arrival| self.is_boss(arrival))
    }

    pub fn forecast(self) -> Forecast {
        let (world, lanes) = (self.world, self.lanes());
        let is_boss_next = self.is_boss_next();
        let mut new_kinds = Vec::new();
        for &(kind, _) in lanes.iter().flat_map(|lane| &lane.kinds) {
            if !world.kinds_seen.contains(&kind) && !new_kinds.contains(&kind) {
                new_kinds.push(kind);
            }
        }
        Forecast {
            waves: (!is_boss_next).then(|| world.wave + 1..=world.wave + world.coming.len() as u32),
            lanes,
            new_kinds,
            time: world.players.iter().map(|player| player.time).sum(),
            barricade: self.barricade_strength(),
            trap: self.trap_power(),
            patch: self.config.plan.patch,
            pry_chance: self.config.items.pry_chance,
            outlook: world.outlooks[0],
            earlier_outlook: world.outlooks[1],
        }
    }

    pub fn lanes(self) -> Vec<Lane> {
        let mut lanes: Vec<Lane> = Vec::new();
        for &Arrival { kind, count, sector } in self.world.coming.iter().flatten() {
            let at = lanes.iter().position(|lane| lane.entrance() == sector).unwrap_or(lanes.len());
            if at == lanes.len() {
                let route =
                    [sector].into_iter().chain(self.world.ground.path(sector, self.world.post));
                lanes.push(Lane { route: route.collect(), kinds: Vec::new() });
            }
            match lanes[at].kinds.iter_mut().find(|(known, _)| *known == kind) {
                Some((_, total)) => *total = total.saturating_add(count),
                None => lanes[at].kinds.push((kind, count)),
            }
        }
        let bulk = |&(kind, count): &(Id, u32)| times(self.config.creatures[&kind].health, count);
        lanes.sort_by_key(|lane| Reverse(lane.kinds.iter().map(bulk).fold(0, u32::saturating_add)));
        lanes
    }
}

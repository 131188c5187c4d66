//! Making waves and packs.

use rand::seq::IndexedRandom;

use super::{Field, Referee};
use crate::numbers::{chance, draw, scale, times};
use crate::raid::{Alert, Arrival, Event, Id, Pack, PackId, Rank, Wave};

/// The unit of a creature's cost.
const WALKER: u32 = 10;

impl Referee<'_> {
    pub(super) fn begin(&mut self, wave: Wave) {
        self.world.current = wave;
        self.world.wave_age = 0;
    }

    /// Lets in the next of the coming waves, which may be the boss.
    pub fn next_wave(&mut self) {
        self.release_wave();
        let rules = &self.config.waves;
        if self.world.current == Wave::Ordinary && chance(&mut self.world.rng, rules.rare_chance) {
            let sector = self.draw_spawner();
            self.spawn(rules.rare, 1, sector);
        }
    }

    /// The part of a wave that was forecast.
    pub(super) fn release_wave(&mut self) {
        let arrivals = self.world.coming.pop_front().unwrap_or_default();
        if let Some(boss) = arrivals.iter().find(|arrival| self.field().is_boss(arrival)) {
            self.begin(Wave::Boss);
            self.world.tell(Event::BossCame(boss.kind));
        } else {
            self.world.wave += 1;
            self.begin(Wave::Ordinary);
            if self.field().big_wave(self.world.wave).is_some() {
                self.world.tell(Event::BigWave);
            }
        }
        for Arrival { kind, count, sector } in arrivals {
            self.world.kinds_seen.insert(kind);
            let pack = self.reinforce(kind, count, sector);
            self.spring_trap(pack);
        }
    }

    /// Sends a pack that was not forecast, of this many percent of a wave.
    pub(super) fn send_pack(&mut self, percent: u32) {
        let wave = self.world.wave;
        let (kind, sector) = (self.draw_breed(wave, &[]).0, self.draw_spawner());
        let size = scale(self.field().wave_size(wave), percent);
        self.reinforce(kind, self.field().arrival(kind, size, sector).count, sector);
    }

    /// A kind that is due by this wave, and the wave from which it is. It is none of `taken`,
    /// unless there is no other.
    pub(super) fn draw_breed(&mut self, wave: u32, taken: &[Id]) -> (Id, u32) {
        let breeds = self.config.site().zombies.iter().chain(&self.config.variant().zombies);
        let due = breeds.filter(|breed| breed.from <= wave.max(1));
        let due = due.map(|breed| ((breed.kind, breed.from), breed.weight));
        let fresh = due.clone().filter(|((kind, _), _)| !taken.contains(kind));
        let rng = &mut self.world.rng;
        draw(rng, fresh)
            .or_else(|| draw(rng, due))
            .expect("every location has a kind for its first wave")
    }

    /// One that nobody stands on, if there is such a one.
    pub(super) fn draw_spawner(&mut self) -> Id {
        let all = &self.config.site().stages[self.world.stage].spawners;
        let is_free = |sector: &Id| self.world.living().all(|player| player.sector != *sector);
        let free: Vec<_> = all.iter().copied().filter(is_free).collect();
        let spawners = if free.is_empty() { all } else { &free };
        *spawners.choose(&mut self.world.rng).expect("every stage has a spawner")
    }

    /// Joins a pack of the kind that is there already, which keeps the packs few.
    pub(super) fn reinforce(&mut self, kind: Id, count: u32, sector: Id) -> PackId {
        let lurks = self.config.creatures[&kind].lurks;
        let alike = |pack: &&mut Pack| {
            (pack.kind, pack.sector, pack.lurking) == (kind, sector, lurks) && pack.count > 0
        };
        match self.world.packs.iter_mut().find(alike) {
            Some(pack) => {
                pack.count = pack.count.saturating_add(count);
                pack.size = pack.size.max(pack.count);
                pack.id
            }
            None => self.spawn(kind, count, sector),
        }
    }

    pub fn spawn(&mut self, kind: Id, count: u32, sector: Id) -> PackId {
        let (field, creature) = (self.field(), &self.config.creatures[&kind]);
        let health = self.config.zombie_health(creature, self.world.wave);
        let id = PackId(self.world.packs_made);
        let pack = Pack {
            id,
            kind,
            sector,
            count,
            size: count,
            health: match creature.rank {
                _ if creature.pinata => creature.health,
                Rank::Common => health,
                Rank::MiniBoss | Rank::Boss => field.for_party(health),
            },
            wound: 0,
            damage: field.grown_damage(creature.damage),
            route: Vec::new(),
            intent: None,
            glowing: creature.pinata || creature.jumps.is_some(),
            airborne: false,
            vanished: 0,
            stunned: 0,
            escapes_in: creature.flees,
            stolen: None,
            burn: None,
            staggered: false,
            lurking: creature.lurks,
            lagged: false,
            age: 0,
            specials_used: 0,
            cooldown: creature.pause,
        };
        self.world.packs.push(pack);
        self.world.packs_made += 1;
        if creature.alarming && !creature.lurks {
            self.world.alert_living(Alert::Quarry(id));
        }
        id
    }
}

impl Field<'_> {
    /// In the units of a creature's cost.
    pub(super) fn wave_size(self, wave: u32) -> u32 {
        let (site, rules) = (self.config.site(), &self.config.waves);
        let growth = times(rules.size_growth, wave.min(rules.largest_at));
        let size = self.for_party(rules.size + growth) + site.extra_zombies * WALKER;
        scale(scale(size, site.factor), self.config.scaling().size)
    }

    pub(super) fn arrival(self, kind: Id, size: u32, sector: Id) -> Arrival {
        Arrival { kind, count: (size / self.config.creatures[&kind].cost).max(1), sector }
    }
}

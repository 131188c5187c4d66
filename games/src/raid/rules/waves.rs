//! Making waves and packs.

use rand::seq::IndexedRandom;

use super::Referee;
use crate::numbers::{chance, draw, scale, times};
use crate::raid::location::Effect;
use crate::raid::{Alert, Event, Id, Pack, PackId, Rank, Wave};

/// The unit of a creature's cost.
const WALKER: u32 = 10;

impl Referee<'_> {
    pub(super) fn begin(&mut self, wave: Wave) {
        self.world.current = wave;
        self.world.wave_age = 0;
    }

    pub fn next_wave(&mut self) {
        self.world.wave += 1;
        self.begin(Wave::Ordinary);
        let (site, rules) = (self.config.site(), &self.config.waves);
        let stage = &site.stages[self.world.stage];
        let wave_of_stage = self.world.wave - site.waves_through(self.world.stage);

        let mut size = self.wave_size();
        for effect in stage.effects.iter().filter(|_| wave_of_stage == 1) {
            if let Effect::BigWave(percent) = *effect {
                size = scale(size, percent);
                self.world.tell(Event::BigWave);
            }
        }
        let packs = (1 + self.world.wave / rules.pack_every).min(rules.most_packs);
        (0..packs).for_each(|_| self.send_pack(size / packs));

        for spawn in stage.spawns.iter().filter(|spawn| wave_of_stage <= spawn.repeats) {
            let kind = spawn.kind.unwrap_or_else(|| self.draw_kind());
            self.reinforce(kind, self.field().for_party(spawn.count), spawn.sector);
        }
        if chance(&mut self.world.rng, rules.rare_chance) {
            let sector = self.draw_spawner();
            self.spawn(rules.rare, 1, sector);
        }
    }

    /// In the units of a creature's cost.
    pub(super) fn wave_size(&self) -> u32 {
        let (site, rules) = (self.config.site(), &self.config.waves);
        let growth = times(rules.size_growth, self.world.wave.min(rules.largest_at));
        let size = self.field().for_party(rules.size + growth) + site.extra_zombies * WALKER;
        scale(scale(size, site.factor), self.config.scaling().size)
    }

    pub(super) fn send_pack(&mut self, size: u32) {
        let (kind, sector) = (self.draw_kind(), self.draw_spawner());
        self.reinforce(kind, (size / self.config.creatures[&kind].cost).max(1), sector);
    }

    fn draw_kind(&mut self) -> Id {
        let breeds = self.config.site().zombies.iter().chain(&self.config.variant().zombies);
        let due = breeds.filter(|breed| breed.from <= self.world.wave);
        draw(&mut self.world.rng, due.map(|breed| (breed.kind, breed.weight)))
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
    pub(super) fn reinforce(&mut self, kind: Id, count: u32, sector: Id) {
        let lurks = self.config.creatures[&kind].lurks;
        let alike = |pack: &&mut Pack| {
            (pack.kind, pack.sector, pack.lurking) == (kind, sector, lurks) && pack.count > 0
        };
        match self.world.packs.iter_mut().find(alike) {
            Some(pack) => {
                pack.count = pack.count.saturating_add(count);
                pack.size = pack.size.max(pack.count);
            }
            None => {
                self.spawn(kind, count, sector);
            }
        }
    }

    pub fn spawn(&mut self, kind: Id, count: u32, sector: Id) -> PackId {
        let (field, creature) = (self.field(), &self.config.creatures[&kind]);
        let health = scale(field.grown(creature.health), self.config.scaling().health).max(1);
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

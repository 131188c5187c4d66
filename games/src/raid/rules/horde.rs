//! How packs walk and bite.

use super::Referee;
use super::body::Harm;
use super::hits::Strike;
use crate::Seat;
use crate::numbers::{damage_after_armour, raise, scale, times};
use crate::raid::world::World;
use crate::raid::{Alert, Event, Id, Item, Pack, PackId, Stat};

impl Referee<'_> {
    pub(super) fn horde_acts(&mut self) {
        for id in self.world.pack_ids(|pack| !pack.lurking) {
            // Thorns or a blast may have killed it since the list was made.
            if self.world[id].count > 0 {
                self.tally_harm(id, |referee| referee.pack_acts(id));
            }
        }
    }

    /// Blames the pack for the damage that players take during `deed`, and no other pack has done.
    pub(super) fn tally_harm(&mut self, id: PackId, deed: impl FnOnce(&mut Self)) {
        let unblamed = |world: &World| {
            let taken = world.players.iter().map(|each| i64::from(each.score.damage_taken));
            taken.sum::<i64>() - world.tally.harm.values().copied().map(i64::from).sum::<i64>()
        };
        let before = unblamed(self.world);
        deed(self);
        if let Ok(done @ 1..) = u32::try_from(unblamed(self.world) - before) {
            let kind = self.world[id].kind;
            let harm = self.world.tally.harm.entry(kind).or_default();
            *harm = harm.saturating_add(done);
        }
    }

    fn pack_acts(&mut self, id: PackId) {
        let sector = self.world[id].sector;
        let haunted =
            self.world.players.iter().any(|each| each.is_ghost() && each.sector == sector);
        let jumps = self.field().creature(&self.world[id]).jumps.is_some();
        let pack = &mut self.world[id];
        pack.age += 1;
        pack.vanished = pack.vanished.saturating_sub(1);
        pack.airborne = jumps && !pack.airborne;
        pack.lagged = haunted && !pack.lagged;

        if pack.stunned > 0 {
            pack.stunned -= 1;
        } else if let Some(intent) = pack.intent.take() {
            self.unleash(id, &intent);
        } else if !pack.lagged {
            pack.cooldown = pack.cooldown.saturating_sub(1);
            self.advance(id);
            self.support(id);
        }
    }

    fn advance(&mut self, id: PackId) {
        let creature = &self.config.creatures[&self.world[id].kind];
        let running = self.world[id].escapes_in;
        let mut steps = self.field().steps(&self.world[id]);
        if self.field().frenzy() > 0 {
            // Nobody can outrun a frenzy, so it follows wherever they went.
            self.world[id].route = self.route(&self.world[id]);
        }
        for next in std::mem::take(&mut self.world[id].route) {
            let pack = &self.world[id];
            if running.is_none() && !self.prey(pack, self.field().standoff(pack)).is_empty() {
                break;
            }
            if self.field().is_blocked(pack, pack.sector, next) {
                return self.batter(id, next);
            }
            if creature.dirty {
                self.soil(next);
            }
            self.world[id].sector = next;
            steps -= 1;
            self.spring_trap(id);
            if self.world[id].count == 0 || self.world[id].stunned > 0 {
                return;
            }
        }
        match running {
            Some(0 | 1) => {
                self.world[id].count = 0;
                self.world.tell(Event::Escaped(self.world[id].kind));
            }
            Some(rounds) => self.world[id].escapes_in = Some(rounds - 1),
            None if steps > 0 => self.bite(id, 100),
            None => {}
        }
    }

    /// The players whom a pack would attack, within so many sectors.
    fn prey(&self, pack: &Pack, reach: u32) -> Vec<Seat> {
        let field = self.field();
        let only =
            self.world.weakest().filter(|_| field.creature(pack).hunts).map(|each| each.seat);
        self.world.living_seats(|player| {
            only.is_none_or(|seat| seat == player.seat) && field.gap(player, pack) <= reach
        })
    }

    /// The pack shares itself out among its prey, and only so many get at each.
    fn bite(&mut self, id: PackId, percent: u32) {
        let pack = &self.world[id];
        let creature = &self.config.creatures[&pack.kind];
        let mut prey = self.prey(pack, creature.reach);
        if prey.is_empty() || pack.damage == 0 {
            return;
        }
        let taunts = |seat: &Seat| self.world[*seat].boosts.of(Stat::Taunt) > 0;
        if prey.iter().any(taunts) {
            prey.retain(taunts);
        }
        let panic = if pack.burn.is_some() { self.field().team(Stat::Panic) } else { 0 };
        let (count, shares) = (pack.count, prey.len() as u32);
        let damage = scale(self.enraged(pack, pack.damage), percent);
        // The odd zombie goes for someone else each round.
        prey.rotate_left((self.world.round % shares) as usize);
        for (place, seat) in (0..count).zip(prey) {
            let biters = (count - place).div_ceil(shares).min(self.config.horde.crowd);
            let bitten =
                self.attack(seat, damage_after_armour(times(damage, biters), panic), Harm::Plain);
            if creature.withers {
                self.wither(bitten);
            }
            let thorns = self.world[bitten].boosts.of(Stat::Thorns);
            if thorns > 0 && creature.reach == 0 && creature.jumps.is_none() {
                self.strike(id, Strike::piercing(bitten, self.field().grown(thorns), biters));
            }
            if self.world[id].count == 0 {
                break;
            }
            if creature.steals {
                self.steal(id, bitten);
            }
        }
    }

    /// A pack's damage, with all that angers it.
    pub(super) fn enraged(&self, pack: &Pack, damage: u32) -> u32 {
        let field = self.field();
        let near = |other: &&Pack| {
            other.id != pack.id && self.world.ground.distance(other.sector, pack.sector) <= 1
        };
        let rally =
            self.world.seen().filter(near).filter_map(|other| field.creature(other).rallies).max();
        let rage = field.creature(pack).enrages.filter(|_| pack.wound >= pack.health / 2);
        raise(damage, field.frenzy() + rally.unwrap_or(0) + rage.unwrap_or(0))
    }

    fn steal(&mut self, id: PackId, from: Seat) {
        let item = self.world[from].items.keys().copied().find(|&item| item != Item::Mop);
        if let Some(item) = item.filter(|_| self.world[id].stolen.is_none()) {
            self.world[from].spend(item);
            if !std::mem::replace(&mut self.world[from].robbed, true) {
                self.world[from].alert(Alert::Quarry(id));
            }
            self.world[id].stolen = Some(item);
            self.world[id].escapes_in = Some(self.config.horde.getaway);
            self.world.tell(Event::Stolen { from, item });
        }
    }

    /// What a pack does for the rest of the horde, until the frenzy takes its mind.
    fn support(&mut self, id: PackId) {
        let Pack { kind, sector, count, age, .. } = self.world[id];
        let creature = &self.config.creatures[&kind];
        if count == 0 || self.field().frenzy() > 0 {
            return;
        }
        if let Some(brood) = creature.summons.filter(|_| age.is_multiple_of(2)) {
            self.reinforce(brood.kind, times(brood.count, count), sector);
        }
        if let Some(raised) = creature.raises {
            let ground = &self.world.ground;
            let others =
                self.world.packs.iter_mut().filter(|pack| pack.kind != kind && pack.count > 0);
            for pack in others.filter(|pack| ground.distance(pack.sector, sector) <= 1) {
                pack.count = (pack.count + times(raised, count)).min(pack.size);
            }
        }
    }

    pub(super) fn spring_ambushes(&mut self) {
        for id in self.world.pack_ids(|pack| pack.lurking) {
            let Pack { kind, sector, .. } = self.world[id];
            if self.world.living().any(|player| player.sector == sector) {
                self.world[id].lurking = false;
                self.world[id].stunned = 1;
                self.world.tell(Event::Ambush { kind, sector });
                self.tally_harm(id, |referee| referee.bite(id, referee.config.horde.ambush));
            }
        }
    }

    pub(super) fn plan_horde(&mut self) {
        for id in self.world.pack_ids(|pack| !pack.lurking) {
            self.wind_up(id);
            let pack = &self.world[id];
            let stays = pack.intent.is_some() || pack.stunned > 0;
            self.world[id].route = if stays { Vec::new() } else { self.route(pack) };
        }
    }

    fn route(&self, pack: &Pack) -> Vec<Id> {
        let (field, ground) = (self.field(), &self.world.ground);
        let prey = self.prey(pack, u32::MAX).into_iter().map(|seat| self.world[seat].sector);
        let nearest = |from| prey.clone().map(|to| (ground.distance(from, to), to)).min();
        let Some((gap, goal)) = nearest(pack.sector) else { return Vec::new() };
        if pack.escapes_in.is_some() {
            let safety = |sector| nearest(sector).map_or(0, |(gap, _)| gap);
            let away = ground.exits(pack.sector).max_by_key(|&exit| safety(exit));
            return away.filter(|&exit| safety(exit) > gap).into_iter().collect();
        }
        let steps = gap.saturating_sub(field.standoff(pack)).min(field.steps(pack));
        ground.path(pack.sector, goal).take(steps as usize).collect()
    }
}

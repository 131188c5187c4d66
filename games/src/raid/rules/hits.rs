//! Hurting zombies, and what their deaths set off.

use super::Referee;
use super::body::Harm;
use crate::Seat;
use crate::numbers::{raise, scale, times};
use crate::raid::{Blow, Event, Feat, Hoard, PackId, Rank, Stat, Twist};

#[derive(Clone, Copy)]
pub(super) struct Strike {
    pub by: Seat,
    pub damage: u32,
    /// No more of them are hit than there are.
    pub targets: u32,
    pub pierces: bool,
}

impl Referee<'_> {
    pub(super) fn fire(&mut self, by: Seat, pack: PackId) {
        let creature = &self.config.creatures[&self.world[pack].kind];
        if creature.pinata {
            let swings = self.config.bonus.pinata_rounds * self.world.living().count() as u32;
            return self.beat_pinata(by, pack, creature.health.div_ceil(swings));
        }
        let player = &mut self.world[by];
        if player.reloading > 0 {
            return;
        }
        let weapon = player.wielding(player.weapon, self.config);
        player.shots += 1;
        if weapon.ammo.is_some_and(|ammo| player.shots >= ammo) {
            (player.shots, player.reloading) = (0, weapon.reload);
        }
        let slayer = if creature.rank == Rank::Common { 0 } else { player.boosts.of(Stat::Slayer) };
        let damage = raise(weapon.damage, slayer);
        let leech = player.boosts.of(Stat::Leech);

        if let Some(Twist::Mirror(percent)) = self.world[pack].twist() {
            return self.hurt(by, scale(damage, percent), Harm::Blast);
        }
        let strike = Strike { by, damage, targets: weapon.targets, pierces: weapon.pierces };
        if self.strike(pack, strike) > 0 {
            self.world[by].heal(leech);
        }
    }

    /// Returns how many died.
    pub(super) fn strike(&mut self, id: PackId, strike: Strike) -> u32 {
        let Strike { by, .. } = strike;
        let creature = &self.config.creatures[&self.world[id].kind];
        let pack = &mut self.world[id];
        let hits = strike.targets.min(pack.count);
        if hits == 0 {
            return 0;
        }
        if creature.pinata {
            self.beat_pinata(by, id, hits);
            return 0;
        }
        let damage = match creature.jumps {
            Some(_) => pack.health,
            None if strike.pierces => strike.damage,
            None => strike.damage.saturating_sub(creature.armour),
        };
        pack.lurking = false;
        let before = pack.health_left();
        let kills = pack.take(damage.max(1), hits);
        let (kind, sector, damage) = (pack.kind, pack.sector, before - pack.health_left());
        self.world.blows.push(Blow::Dealt { by, kind, sector, damage, kills });
        if kills > 0 {
            self.credit(by, id, kills);
            self.death_throes(by, id, kills);
        }
        kills
    }

    fn beat_pinata(&mut self, by: Seat, id: PackId, hits: u32) {
        let pack = &mut self.world[id];
        let (kind, sector, before) = (pack.kind, pack.sector, pack.wound);
        let hits = hits.min(pack.health - before);
        let kills = pack.take(1, hits);
        self.world.blows.push(Blow::Dealt { by, kind, sector, damage: hits, kills });
        self.earn(by, |earnings| earnings.money += u64::from(hits));
        let every = self.config.bonus.pinata_prize_every;
        for _ in before / every..(before + hits) / every {
            self.roll_loot(by, Hoard::Barrel);
        }
        if kills > 0 {
            self.credit(by, id, kills);
        }
    }

    fn credit(&mut self, by: Seat, id: PackId, kills: u32) {
        let kind = self.world[id].kind;
        let creature = &self.config.creatures[&kind];
        let score = &mut self.world[by].score;
        score.kills = score.kills.saturating_add(kills);
        self.earn(by, |earnings| earnings.experience += u64::from(kills));
        self.pay(by, times(creature.bounty, kills));
        // The whole team brings down a boss, so it goes into everyone's bestiary.
        let shared = creature.rank != Rank::Common;
        for seat in self.world.seats().filter(|&seat| shared || seat == by) {
            self.earn(seat, |earnings| {
                *earnings.kills.entry(kind).or_default() += u64::from(kills)
            });
            if creature.rank == Rank::MiniBoss {
                self.count_feat(seat, Feat::MiniBossKilled);
            }
        }
        if shared || kind == self.config.waves.rare {
            self.world.tell(Event::Slain { kind, by });
        }
    }

    fn death_throes(&mut self, by: Seat, id: PackId, kills: u32) {
        let pack = &self.world[id];
        let (kind, sector, wiped_out) = (pack.kind, pack.sector, pack.count == 0);
        let creature = &self.config.creatures[&kind];
        let detonation = creature.jumps.filter(|_| !pack.airborne);

        if let Some(damage) = detonation.or(creature.bursts.map(|each| times(each, kills))) {
            self.world.tell(Event::Exploded { kind, sector });
            let damage = self.field().grown_damage(damage);
            let backfires = |seat| detonation.is_some() && seat == by;
            for seat in
                self.world.living_seats(|each| each.sector == sector || backfires(each.seat))
            {
                self.hurt(seat, damage, Harm::Blast);
            }
        }
        if let Some(hoard) = creature.drops.filter(|_| detonation.is_none()) {
            (0..kills).for_each(|_| self.roll_loot(by, hoard));
        }
        if let Some(brood) = creature.splits {
            self.reinforce(brood.kind, times(brood.count, kills), sector);
        }
        if creature.dirty {
            self.scatter_muck(sector);
        }
        if let Some(item) = self.world[id].stolen.take_if(|_| wiped_out) {
            self.find_item(by, item);
        }
    }
}

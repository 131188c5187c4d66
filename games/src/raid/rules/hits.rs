//! Hurting zombies, and what their deaths set off.

use super::body::Harm;
use super::{Field, Referee};
use crate::Seat;
use crate::numbers::{raise, scale, times};
use crate::raid::{Blow, Event, Feat, Hoard, Pack, PackId, Player, Rank, Stat, Twist, Weapon};

#[derive(Clone, Copy)]
pub(super) struct Strike {
    pub by: Seat,
    pub damage: u32,
    /// No more of them are hit than there are.
    pub targets: u32,
    pub pierces: bool,
    /// It kills a zombie that it leaves with this many percent of its health.
    pub finishes: u32,
}

impl Strike {
    /// As anything but a weapon strikes.
    pub fn piercing(by: Seat, damage: u32, targets: u32) -> Self {
        Self { by, damage, targets, pierces: true, finishes: 0 }
    }
}

impl Referee<'_> {
    /// One round's use of a player's weapon.
    pub(super) fn fire(&mut self, by: Seat, pack: PackId) {
        let creature = &self.config.creatures[&self.world[pack].kind];
        if creature.pinata {
            let swings = self.config.bonus.pinata_rounds * self.world.living().count() as u32;
            return self.beat_pinata(by, pack, creature.health.div_ceil(swings));
        }
        if self.world[by].reloading > 0 {
            return;
        }
        let (sector, cleave) = (self.world[pack].sector, self.world[by].boosts.of(Stat::Cleave));
        let field = self.field();
        let is_beside = |other: &Pack| {
            cleave > 0
                && other.id != pack
                && other.sector == sector
                && field.is_fair_game(by, other)
        };
        let beside = self.world.pack_ids(is_beside);
        let mut kills = self.hit(by, pack, 100);
        kills += beside.into_iter().map(|other| self.hit(by, other, cleave)).sum::<u32>();

        let mut last = pack;
        for _ in 0..self.world[by].boosts.of(Stat::Chain) {
            let field = self.field();
            let next = field.hold_target(&self.world[by]).filter(|_| self.world[last].count == 0);
            let Some(next) = next.filter(|&id| field.is_fair_game(by, &self.world[id])) else {
                break;
            };
            kills += self.hit(by, next, 100);
            last = next;
        }
        self.after_attack(by, kills > 0);
    }

    fn after_attack(&mut self, by: Seat, has_killed: bool) {
        let player = &mut self.world[by];
        let on_kill = |stat| if has_killed { player.boosts.of(stat) } else { 0 };
        let [thrift, tempo, leech, transfusion] =
            [Stat::Thrift, Stat::Tempo, Stat::Leech, Stat::Transfusion].map(on_kill);
        let weapon = player.wielding(player.weapon, self.config);
        player.shots += u32::from(thrift == 0);
        if weapon.ammo.is_some_and(|ammo| player.shots >= ammo) {
            (player.shots, player.reloading) = (0, weapon.reload);
        }
        player.cooldown = player.cooldown.saturating_sub(tempo);
        player.heal(leech);
        let sector = player.sector;
        let allies = self.world.players.iter_mut();
        allies
            .filter(|it| it.seat != by && it.sector == sector)
            .for_each(|it| it.heal(transfusion));
    }

    /// Lands the weapon on one pack, for `percent` of its damage. Returns how many died.
    pub(super) fn hit(&mut self, by: Seat, id: PackId, percent: u32) -> u32 {
        let (field, player, pack) = (self.field(), &self.world[by], &self.world[id]);
        if pack.count == 0 || player.is_ghost() {
            return 0;
        }
        let weapon = player.wielding(player.weapon, self.config);
        let damage = scale(raise(weapon.damage, field.edge(player, pack)), percent);
        if let Some(Twist::Mirror(percent)) = pack.twist() {
            self.hurt(by, scale(damage, percent), Harm::Blast);
            return 0;
        }
        let [finishes, ignite, tracer, stagger] =
            [Stat::Execute, Stat::Ignite, Stat::Tracer, Stat::Stagger]
                .map(|it| player.boosts.of(it));
        let is_light = field.creature(pack).rank == Rank::Common && !pack.staggered;
        let staggers = stagger > 0 && is_light && pack.sector != player.sector;

        let Weapon { targets, pierces, .. } = weapon;
        let kills = self.strike(id, Strike { by, damage, targets, pierces, finishes });
        self.ignite(id, by, ignite, targets);
        let pack = &mut self.world[id];
        pack.glowing |= tracer > 0;
        if staggers {
            (pack.staggered, pack.stunned) = (true, pack.stunned.max(1));
        }
        kills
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
        let kills = pack.take(damage.max(1), hits, strike.finishes);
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
        let kills = pack.take(1, hits, 0);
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
            let hit = self.world.living_seats(|each| each.sector == sector || backfires(each.seat));
            self.tally_harm(id, |referee| {
                hit.into_iter().for_each(|seat| referee.hurt(seat, damage, Harm::Blast))
            });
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

impl Field<'_> {
    /// Percent more weapon damage that the player does to this pack.
    fn edge(self, player: &Player, pack: &Pack) -> u32 {
        let own = |stat, applies| if applies { player.boosts.of(stat) } else { 0 };
        let team = |stat, applies| if applies { self.team(stat) } else { 0 };
        let edges = [
            self.best_in(player.sector, Stat::Spotting),
            own(Stat::Slayer, self.creature(pack).rank != Rank::Common),
            own(Stat::Brawl, pack.sector == player.sector || self.is_walled_off(player, pack)),
            own(Stat::Opener, pack.count == pack.size && pack.wound == 0),
            team(Stat::Kindling, pack.burn.is_some()),
            team(Stat::Tracer, pack.glowing),
            team(Stat::Loopholes, self.is_walled_off(player, pack)),
        ];
        edges.into_iter().fold(0, u32::saturating_add)
    }

    /// Whether an attack that was not aimed at the pack may hit it too.
    pub(super) fn is_fair_game(self, by: Seat, pack: &Pack) -> bool {
        self.can_hit(&self.world[by], pack) && !self.backfires(pack)
    }

    /// Jumpers and piñatas have rules of their own, which fire and machines must not set off.
    pub(super) fn is_exempt(self, pack: &Pack) -> bool {
        let creature = self.creature(pack);
        creature.jumps.is_some() || creature.pinata
    }
}

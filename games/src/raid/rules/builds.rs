//! Barricades, traps and turrets.

use super::hits::Strike;
use super::{Field, Referee};
use crate::Seat;
use crate::numbers::{CEILING, raise, scale, times};
use crate::raid::{Barricade, Event, Id, Pack, PackId, Rank, Stat, Trap, TrapPower};

impl Field<'_> {
    /// Of one that is built now.
    pub fn barricade_strength(self) -> u32 {
        let rules = &self.config.plan;
        let grown = raise(rules.barricade, times(rules.barricade_growth, self.world.wave));
        raise(self.for_party(grown), self.best(Stat::Craft))
    }

    pub fn trap_power(self) -> TrapPower {
        let rules = &self.config.plan;
        TrapPower {
            charges: raise(rules.trap_charges, self.best(Stat::Craft)),
            damage: self.grown(rules.trap_damage),
            targets: self.for_party(rules.trap_targets),
        }
    }

    /// Whether a barricade keeps the pack from taking this step. Nothing stops a frenzy.
    pub fn is_blocked(self, pack: &Pack, from: Id, to: Id) -> bool {
        self.world.ground.barricade(from, to).is_some()
            && !self.creature(pack).climbs
            && pack.escapes_in.is_none()
            && self.frenzy() == 0
    }
}

impl Referee<'_> {
    pub(super) fn build_barricade(&mut self, builder: Seat, link: [Id; 2], percent: u32) {
        let added = scale(self.field().barricade_strength(), percent).max(1);
        let barricades = &mut self.world.ground.barricades;
        let old = barricades.iter().position(|it| it.joins(link[0], link[1]));
        let (left, full) =
            old.map(|at| barricades.remove(at)).map_or((0, 0), |it| (it.strength, it.full));
        let strength = (left + added).min(CEILING);
        barricades.push(Barricade { link, strength, full: full.max(strength), builder });
    }

    pub(super) fn lay_trap(&mut self, builder: Seat, sector: Id) {
        let added = self.field().trap_power().charges;
        let trap = &mut self.world.ground[sector].trap;
        let charges = trap.map_or(0, |old| old.charges).saturating_add(added);
        *trap = Some(Trap { charges, builder });
    }

    /// The pack spends its round on the barricade between it and `next`.
    pub(super) fn batter(&mut self, id: PackId, next: Id) {
        let (field, pack) = (self.field(), &self.world[id]);
        let Pack { kind, sector, count, .. } = *pack;
        let Some(at) = self.world.ground.barricades.iter().position(|it| it.joins(sector, next))
        else {
            return;
        };
        let Barricade { strength, builder, .. } = self.world.ground.barricades[at];
        let (creature, batterers) =
            (field.creature(pack), count.min(field.for_party(self.config.horde.crowd)));
        let smashes = creature.breaks_through();
        let damage = times(self.enraged(pack, pack.damage), batterers).min(strength);
        let [barbs, shrapnel] = [Stat::Barbs, Stat::Shrapnel].map(|stat| field.team(stat));

        self.world.tally.absorbed = self.world.tally.absorbed.saturating_add(damage);
        self.machine_strikes(id, builder, barbs, batterers);
        self.ignite(id, builder, self.field().team(Stat::Oil), batterers);
        if smashes || damage == strength {
            self.world.ground.barricades.remove(at);
            self.world.tell(Event::BrokeThrough { kind, sector });
            self.machine_strikes(id, builder, shrapnel, count);
        } else {
            self.world.ground.barricades[at].strength -= damage;
        }
    }

    /// The pack has just entered its sector.
    pub(super) fn spring_trap(&mut self, id: PackId) {
        let (field, pack) = (self.field(), &self.world[id]);
        let sector = pack.sector;
        let Some(trap) = self.world.ground[sector].trap.filter(|_| !field.is_exempt(pack)) else {
            return;
        };
        let holds = field.team(Stat::Snare) > 0 && field.creature(pack).rank == Rank::Common;
        let (oil, targets) = (field.team(Stat::Oil), field.trap_power().targets);

        let charges = trap.charges.saturating_sub(1);
        self.world.ground[sector].trap = (charges > 0).then_some(Trap { charges, ..trap });
        self.machine_strikes(id, trap.builder, self.config.plan.trap_damage, targets);
        self.ignite(id, trap.builder, oil, targets);
        self.world[id].stunned = self.world[id].stunned.max(holds.into());
    }

    pub(super) fn turrets_fire(&mut self) {
        for seat in self.world.seats() {
            let damage = self.world[seat].boosts.of(Stat::Turret);
            if damage == 0 {
                continue;
            }
            let (field, world) = (self.field(), &*self.world);
            let packs = world.seen().filter(|pack| !pack.is_invisible() && !field.is_exempt(pack));
            let nearest =
                packs.map(|pack| (world.ground.distance(world.post, pack.sector), pack.id)).min();
            if let Some((..=1, id)) = nearest {
                self.machine_strikes(id, seat, damage, self.config.plan.turret_targets);
            }
        }
    }

    /// What the team's upgrades do for its builds after a wave.
    pub(super) fn repair_builds(&mut self) {
        let [mending, rearm] = [Stat::Mending, Stat::Rearm].map(|stat| self.field().team(stat));
        let most_charges = self.field().trap_power().charges;
        for barricade in &mut self.world.ground.barricades {
            barricade.strength =
                (barricade.strength + scale(barricade.full, mending)).min(barricade.full);
        }
        for trap in self.world.ground.sectors.iter_mut().filter_map(|sector| sector.trap.as_mut()) {
            trap.charges = trap.charges.saturating_add(rearm).min(most_charges.max(trap.charges));
        }
    }

    fn machine_strikes(&mut self, id: PackId, builder: Seat, damage: u32, targets: u32) {
        if damage > 0 && !self.field().is_exempt(&self.world[id]) {
            let kills =
                self.strike(id, Strike::piercing(builder, self.field().grown(damage), targets));
            self.world.tally.built_kills = self.world.tally.built_kills.saturating_add(kills);
        }
    }
}

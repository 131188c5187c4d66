//! A survivor's tick: carrying out their standing order.

use rand::seq::IndexedRandom;

use crate::Seat;
use crate::dbd::perks::Trigger;
use crate::dbd::units::TICK;
use crate::dbd::world::Activity;
use crate::dbd::{
    Chest, Event, Health, Heartbeat, HookState, Item, KILLER, Order, SoundKind, Totem, Trial,
    ZoneId, advice,
};

impl Trial {
    pub(super) fn survivor_tick(&mut self, seat: Seat) {
        self.world.survivor_mut(seat).activity = Activity::Other;
        match self.world.health(seat) {
            Health::Healthy | Health::Injured if !self.world.is_chased(seat) => {
                self.carry_out(seat)
            }
            Health::Downed => self.downed_tick(seat),
            Health::Carried => self.wiggle_tick(seat),
            Health::Hooked => self.hooked_tick(seat),
            _ => {}
        }
    }

    fn carry_out(&mut self, seat: Seat) {
        if self.serve_delay(seat) == 0 {
            return;
        }
        self.look_for_traps(seat);
        let killer_is_near = self.world[seat].memory.heartbeat >= Some(Heartbeat::Near);
        if killer_is_near && self.world.survivor(seat).careful {
            return self.hide(seat);
        }
        let order = self.world[seat].job.unwrap_or_else(|| advice::routine(&self.sight(seat)));
        self.world[seat].assign(Some(order));
        let Some(zone) = self.job_site(seat, order).filter(|_| self.still_makes_sense(seat, order))
        else {
            return self.world[seat].finish_job();
        };
        if matches!(order, Order::Explore | Order::Scout(_)) {
            return self.scout(seat, order, zone);
        }
        if !self.reach(seat, zone) {
            return;
        }
        let being_tended = self.world.now <= self.world.survivor(seat).tended_until;
        let watched = self.killer_has_entered() && self.world[KILLER].zone == zone;
        match order {
            Order::Hide(_) => return self.hide(seat),
            Order::Rescue(ally) => self.rescue(seat, ally),
            Order::Lift(ally) => self.lift(seat, ally),
            Order::Gate(_) => self.use_gate(seat, zone),
            Order::Hatch(_) => self.use_hatch(seat),
            Order::Sabotage(_) => self.sabotage(seat, zone),
            _ if being_tended || watched => {}
            Order::Repair(_) => self.repair(seat, zone),
            Order::Heal(patient) => self.heal(seat, patient),
            Order::Cleanse(_) => self.cleanse(seat, zone),
            Order::Loot(_) => self.loot(seat, zone),
            _ => self.world[seat].finish_job(),
        }
        self.world.survivor_mut(seat).idled = 0;
    }

    /// Where an order leads, by what the player knows.
    pub(in crate::dbd) fn job_site(&self, seat: Seat, order: Order) -> Option<ZoneId> {
        let player = &self.world[seat];
        match (order, order.survivor()) {
            (_, Some(survivor)) if survivor == seat => Some(player.zone),
            (_, Some(survivor)) => player.memory.sightings[survivor.index()].map(|(zone, _)| zone),
            (Order::Explore, _) => {
                let unvisited = |zone: &ZoneId| {
                    let known = player.memory.zones[zone.index()];
                    known.seen_at.is_none() && known.generator.is_none()
                };
                // Each seat breaks ties its own way, so that explorers spread out.
                let effort = |zone: &ZoneId| {
                    (self.map().distance(player.zone, *zone), zone.0 * (2 * seat.0 + 1) % 17)
                };
                self.map().ids().filter(unvisited).min_by_key(effort)
            }
            (Order::Patrol, _) => self.world.killer.goal,
            _ => order.zone(),
        }
    }

    /// Goes by what the survivor knows, so that a job's end gives nothing away.
    fn still_makes_sense(&self, seat: Seat, order: Order) -> bool {
        let world = &self.world;
        match order {
            Order::Explore => !world.way_out.powered,
            Order::Repair(zone) => {
                !world.way_out.powered && world.finished_generators().all(|done| done != zone)
            }
            Order::Rescue(ally) => world.health(ally) == Health::Hooked,
            Order::Lift(ally) => world.health(ally) == Health::Downed,
            Order::Heal(patient) => world.health(patient) == Health::Injured,
            Order::Sabotage(_) => self.can_sabotage(seat),
            Order::Cleanse(zone) => {
                world[seat].memory.zones[zone.index()].totem != Some(Totem::Cleansed)
            }
            _ => true,
        }
    }

    fn scout(&mut self, seat: Seat, order: Order, goal: ZoneId) {
        self.reach(seat, goal);
        let here = self.world[seat].zone;
        if here != goal {
            return;
        }
        if self.can_be_worked_on(here) {
            self.tell(seat, Event::GeneratorFound(here));
            self.world[seat].assign(Some(Order::Repair(here)));
        } else if order != Order::Explore {
            self.world[seat].finish_job();
            self.world[seat].assign(Some(Order::Explore));
        }
    }

    fn hide(&mut self, seat: Seat) {
        let crows_after = self.config().stealth.crows_after.thousandths();
        let survivor = self.world.survivor_mut(seat);
        survivor.activity = Activity::Hiding;
        survivor.idled += TICK;
        if survivor.idled >= crows_after {
            let zone = self.world[seat].zone;
            self.hear(KILLER, SoundKind::Crows, zone);
            self.hear(seat, SoundKind::Crows, zone);
        }
    }

    fn cleanse(&mut self, seat: Seat, zone: ZoneId) {
        let hex = match self.world[zone].totem {
            None | Some(Totem::Cleansed) => return self.world[seat].finish_job(),
            Some(totem) => totem == Totem::Hex,
        };
        if self.work(seat, self.config().times.cleanse) {
            self.world[zone].totem = Some(Totem::Cleansed);
            self.pay(seat, |points| points.cleanse);
            self.tell(seat, Event::Cleansed { zone, hex });
            self.world[seat].finish_job();
            if hex {
                self.sound(SoundKind::Totem, zone, None);
                self.end_hex(zone);
            }
        }
    }

    fn loot(&mut self, seat: Seat, zone: ZoneId) {
        if self.world[zone].chest != Some(Chest::Shut) {
            return self.world[seat].finish_job();
        }
        if self.work(seat, self.config().times.chest) {
            let table: Vec<_> = self.setup.config.loot.iter().collect();
            let (&item, _) = *table
                .choose_weighted(&mut self.world.rng, |&(_, &weight)| u32::from(weight))
                .expect("the loot table was checked");
            self.world[zone].chest = Some(Chest::Opened);
            self.world.survivor_mut(seat).item = Some(self.config().new_item(item));
            self.world.survivor_mut(seat).toolbox_at = None;
            self.tell(seat, Event::Looted(item));
            self.world[seat].finish_job();
            self.trigger(Trigger::ChestOpened(zone));
        }
    }

    /// A use of the toolbox that has been opened at a generator is not free for a hook.
    pub(in crate::dbd) fn can_sabotage(&self, seat: Seat) -> bool {
        let survivor = self.world.survivor(seat);
        let promised = u8::from(survivor.toolbox_at.is_some());
        let toolbox = survivor.item.filter(|held| held.item == Item::Toolbox);
        toolbox.is_some_and(|held| held.uses.is_none_or(|uses| uses > promised))
    }

    fn sabotage(&mut self, seat: Seat, zone: ZoneId) {
        let (now, times) = (self.world.now, self.config().times);
        if self.world[zone].hook.is_none_or(|hook| hook.state(now) != HookState::Ready) {
            return self.world[seat].finish_job();
        }
        if self.work(seat, times.sabotage)
            && let Some(hook) = &mut self.world[zone].hook
        {
            hook.sabotaged_until = now + times.sabotaged.thousandths();
            self.tell(seat, Event::Sabotaged(zone));
            self.use_item(seat);
            self.world[seat].finish_job();
        }
    }

    pub(super) fn use_item(&mut self, seat: Seat) {
        let slot = &mut self.world.survivor_mut(seat).item;
        if let Some(uses) = slot.as_mut().and_then(|held| held.uses.as_mut()) {
            *uses -= 1;
        }
        if let Some(held) = slot.take_if(|held| held.uses == Some(0)) {
            self.tell(seat, Event::ItemUsedUp(held.item));
        }
    }
}

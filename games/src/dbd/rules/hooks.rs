//! From the ground to the hook, and off it again.

use crate::Seat;
use crate::dbd::perks::Trigger;
use crate::dbd::units::{Millis, ROUND, TICK};
use crate::dbd::{
    Death, Decimal, Event, Health, HookState, KILLER, Order, SoundKind, Trial, ZoneId,
};

/// Allies are asked again when a hook stage has this long to run.
const LAST_CALL: Millis = 2 * ROUND;

impl Trial {
    pub(super) fn pick_up(&mut self, seat: Seat) {
        let last_seen = self.world[KILLER].memory.sightings[seat.index()];
        let Some((zone, _)) = last_seen.filter(|_| self.world.health(seat) == Health::Downed)
        else {
            return self.world[KILLER].finish_job();
        };
        if self.world[KILLER].zone != zone {
            self.reach(KILLER, zone);
        } else if self.world[seat].zone != zone {
            self.world[KILLER].memory.sightings[seat.index()] = None;
            self.world[KILLER].finish_job();
        } else if self.world.now > self.world.killer.attack_ready_at
            && self.work(KILLER, self.config().times.pick_up)
        {
            self.set_health(seat, Health::Carried);
            self.announce(Event::PickedUp(seat));
            if !matches!(self.world[KILLER].job, Some(Order::Hook(_))) {
                self.world[KILLER].finish_job();
            }
        }
    }

    pub(super) fn carry(&mut self, seat: Seat, zone: ZoneId) {
        let arrived = self.reach(KILLER, zone);
        let here = self.world[KILLER].zone;
        self.world[seat].place(here);
        if arrived && self.work(KILLER, self.hook_time(zone)) {
            self.hook(seat, zone);
            let wiggled = self.world.survivor(seat).wiggles;
            let delay = if wiggled { self.config().wagers.wiggle_delay.thousandths() } else { 0 };
            // A tick at least, so that no chase starts before the killer has been asked.
            self.world[KILLER].delay = delay.max(TICK);
        }
    }

    pub(in crate::dbd) fn hook_time(&self, zone: ZoneId) -> Decimal {
        let times = self.config().times;
        if self.map().zone(zone).basement { times.basement_hook } else { times.hook }
    }

    /// The basement has a hook for everyone.
    pub(super) fn has_free_hook(&self, zone: ZoneId) -> bool {
        let world = &self.world;
        let mut hooked = world.survivors_who(|health| health == Health::Hooked);
        self.map().zone(zone).basement
            || (world[zone].hook.is_some_and(|hook| hook.state(world.now) == HookState::Ready)
                && hooked.all(|seat| world[seat].zone != zone))
    }

    pub(super) fn wiggle_tick(&mut self, seat: Seat) {
        let being_hooked = self.world[KILLER].work > 0;
        let survivor = self.world.survivor_mut(seat);
        if survivor.wiggles && !being_hooked {
            survivor.wiggled += TICK;
        }
        if survivor.wiggled >= self.config().wiggle_duration.thousandths() {
            self.set_health(seat, Health::Downed);
            self.announce(Event::WiggledFree(seat));
            self.world[KILLER].finish_job();
            self.world[KILLER].delay = self.world.round * ROUND - self.world.now + TICK;
        }
    }

    pub(in crate::dbd) fn hook(&mut self, seat: Seat, zone: ZoneId) {
        self.set_health(seat, Health::Hooked);
        self.world[seat].place(zone);
        self.world[seat].score.hooks += 1;
        self.world[KILLER].score.hooks += 1;
        self.world[KILLER].finish_job();
        self.pay(KILLER, |points| points.hook);
        if self.map().zone(zone).basement {
            self.pay(KILLER, |points| points.basement_bonus);
        }
        let stage = self.next_hook_stage(seat);
        self.announce(Event::Hooked { survivor: seat, stage });
        if stage >= self.config().max_hook_count {
            self.kill(seat, Death::Sacrificed);
        }
        self.trigger(Trigger::Hooked(zone));
    }

    fn next_hook_stage(&mut self, seat: Seat) -> u8 {
        let stage = self.world.survivor(seat).hook_stage + 1;
        let config = self.config();
        let duration = if stage == 1 { config.stage1_duration } else { config.stage2_duration };
        let ends_at = self.world.now + duration.thousandths();
        let survivor = self.world.survivor_mut(seat);
        survivor.hook_stage = stage;
        survivor.stage_ends_at = ends_at;
        self.raise_hook_check(seat);
        stage
    }

    pub(super) fn hooked_tick(&mut self, seat: Seat) {
        let survivor = self.world.survivor(seat);
        let left = survivor.stage_ends_at.saturating_sub(self.world.now);
        if left == 0 && survivor.hook_stage == 1 {
            self.next_hook_stage(seat);
            self.announce(Event::Struggling(seat));
        } else if left == 0 {
            self.kill(seat, Death::Sacrificed);
        } else if left / TICK == LAST_CALL / TICK {
            self.rouse_survivors();
        }
    }

    pub(super) fn rescue(&mut self, seat: Seat, ally: Seat) {
        if !self.work(seat, self.config().times.rescue) {
            return;
        }
        self.world[seat].score.rescues += 1;
        self.pay(seat, |points| points.rescue);
        self.unhook(ally, Event::Unhooked(ally));
        for told in [seat, ally] {
            self.tell(told, Event::Rescued { by: seat, survivor: ally });
        }
        self.trigger(Trigger::Unhooked { by: seat, survivor: ally });
        self.stay_to_heal(seat, ally);
    }

    /// `how` is what everyone is told.
    pub(super) fn unhook(&mut self, seat: Seat, how: Event) {
        let zone = self.world[seat].zone;
        self.set_health(seat, Health::Injured);
        if self.world[KILLER].zone == zone {
            self.grant_endurance(seat, self.config().survivors.endurance.thousandths());
        }
        self.announce(how);
        self.hear(KILLER, SoundKind::Rescue, zone);
    }

    pub(in crate::dbd) fn grant_endurance(&mut self, seat: Seat, duration: Millis) {
        let until = Some(self.world.now + duration);
        let survivor = self.world.survivor_mut(seat);
        survivor.endurance_until = survivor.endurance_until.max(until);
    }
}

//! Wounds, healing and death.

use crate::Seat;
use crate::dbd::perks::Stat;
use crate::dbd::units::{Millis, TICK, WHOLE, tick_progress, time_at_speed};
use crate::dbd::world::Activity;
use crate::dbd::{Death, Event, Health, Item, KILLER, Order, Trial};

/// Nobody is asked about a downed survivor until the killer has had time to pick them up.
pub(super) const LEFT_LYING: Millis = 6000;

impl Trial {
    /// A change of health interrupts everything.
    pub(in crate::dbd) fn set_health(&mut self, seat: Seat, health: Health) {
        let survivor = self.world.survivor_mut(seat);
        survivor.health = health;
        survivor.healing = 0;
        survivor.wiggled = 0;
        survivor.lain = 0;
        survivor.activity = Activity::Other;
        survivor.check = None;
        self.world[seat].finish_job();
        if !health.is_standing() {
            self.world[seat].delay = 0;
            self.world.chase.take_if(|chase| chase.survivor == seat);
        }
    }

    pub(super) fn wound(&mut self, seat: Seat) {
        self.world[KILLER].score.hits += 1;
        self.world[seat].score.hits += 1;
        if self.world.health(seat) == Health::Healthy {
            self.set_health(seat, Health::Injured);
            self.announce(Event::Injured(seat));
        } else if self.world.survivor_mut(seat).endurance_until.take().is_some() {
            self.tell_both(seat, Event::Endured);
        } else {
            self.set_health(seat, Health::Downed);
            self.announce(Event::Downed(seat));
            self.pay(KILLER, |points| points.down);
            self.world[KILLER].finish_job();
            // No new chase starts before the killer has been asked.
            self.world[KILLER].delay = TICK;
            if !self.world.killer.leaves_downed {
                self.world[KILLER].assign(Some(Order::PickUp(seat)));
            }
        }
    }

    pub(super) fn downed_tick(&mut self, seat: Seat) {
        let survivor = self.world.survivor_mut(seat);
        survivor.bled += TICK;
        survivor.lain += TICK;
        if survivor.lain == LEFT_LYING {
            self.rouse_survivors();
        }
        if self.world.survivor(seat).bled >= self.config().survivors.bleed_out.thousandths() {
            self.kill(seat, Death::BledOut);
        } else if let Some(Order::Crawl(goal)) = self.world[seat].job {
            self.reach(seat, goal);
        }
    }

    pub(super) fn lift(&mut self, seat: Seat, ally: Seat) {
        if self.work(seat, self.config().times.lift) {
            self.set_health(ally, Health::Injured);
            self.announce(Event::Lifted(ally));
            self.pay(seat, |points| points.heal);
            self.stay_to_heal(seat, ally);
        }
    }

    /// With the killer out of earshot, a helper goes on to heal whoever they got back up.
    pub(super) fn stay_to_heal(&mut self, helper: Seat, ally: Seat) {
        self.world[helper].finish_job();
        let safe = self.world[helper].memory.heartbeat.is_none() && !self.world.way_out.powered;
        if safe && self.world.health(ally) == Health::Injured {
            let here = self.world[helper].zone;
            self.world[ally].place(here);
            self.world[ally].assign(Some(Order::Hide(here)));
            self.world[helper].assign(Some(Order::Heal(ally)));
        }
    }

    pub(super) fn heal(&mut self, seat: Seat, patient: Seat) {
        let at_hand =
            self.world[patient].zone == self.world[seat].zone && !self.world.is_chased(patient);
        let Some(duration) = self.heal_time(seat, patient).filter(|_| at_hand) else {
            self.world[seat].memory.sightings[patient.index()] = None;
            if !at_hand {
                self.tell(seat, Event::PatientGone(patient));
            }
            return self.world[seat].finish_job();
        };
        let now = self.world.now;
        let survivor = self.world.survivor_mut(patient);
        survivor.healing += tick_progress(duration);
        if patient != seat {
            survivor.tended_until = now + TICK;
        }
        if survivor.healing < WHOLE {
            return;
        }
        self.set_health(patient, Health::Healthy);
        self.announce(Event::Healed(patient));
        self.world[seat].finish_job();
        if patient != seat {
            self.pay(seat, |points| points.heal);
        } else if self.world.survivor(seat).holds(Item::MedKit) {
            self.use_item(seat);
        }
    }

    /// `None` if the healer has no way to do it.
    pub(in crate::dbd) fn heal_time(&self, healer: Seat, patient: Seat) -> Option<Millis> {
        if healer != patient {
            return Some(self.config().heal_other_time.thousandths());
        }
        let with_kit = self.config().heal_self_time.thousandths();
        if self.world.survivor(healer).holds(Item::MedKit) {
            return Some(with_kit);
        }
        let speed = self.stat(Stat::BareHandedHealing(healer), 0);
        (speed > 0).then(|| time_at_speed(with_kit, speed))
    }

    pub(super) fn kill(&mut self, seat: Seat, death: Death) {
        let zone = self.world[seat].zone;
        if self.world.health(seat) == Health::Hooked
            && !self.map().zone(zone).basement
            && let Some(hook) = &mut self.world[zone].hook
        {
            hook.broken = true;
        }
        if death != Death::BledOut {
            self.pay(KILLER, |points| points.sacrifice);
        }
        self.set_health(seat, Health::Dead);
        self.announce(Event::Died(seat, death));
    }
}

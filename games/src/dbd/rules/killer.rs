//! The killer's tick outside a chase.

use rand::RngExt;

use crate::dbd::units::WHOLE;
use crate::dbd::{Event, Hatch, Health, KILLER, Order, Pallet, SURVIVORS, Trial, ZoneId, advice};

impl Trial {
    pub(in crate::dbd) fn killer_has_entered(&self) -> bool {
        self.world.now >= self.config().entry_delay.thousandths()
    }

    pub(super) fn killer_tick(&mut self) {
        if self.world.chase.is_some() {
            return self.chase_tick();
        }
        if self.serve_delay(KILLER) == 0 {
            return;
        }
        if let Some(seat) = self.world.carried() {
            let zone = match self.world[KILLER].job {
                Some(Order::Hook(zone)) if self.has_free_hook(zone) => zone,
                _ => advice::best_hook(&self.sight(KILLER)),
            };
            self.world[KILLER].assign(Some(Order::Hook(zone)));
            return self.carry(seat, zone);
        }
        if self.waits_for_rescue() {
            return;
        }
        match self.world[KILLER].job {
            Some(Order::Search(zone)) => {
                if self.sweep(zone) {
                    self.world[KILLER].finish_job();
                }
            }
            Some(Order::Guard(zone)) => {
                self.sweep(zone);
            }
            Some(Order::PickUp(seat)) => self.pick_up(seat),
            Some(Order::Hook(_)) => match self.world.lying_by_killer() {
                Some(seat) => self.pick_up(seat),
                None => self.world[KILLER].finish_job(),
            },
            Some(Order::Trap(zone, spot)) => self.go_lay_trap(zone, spot),
            Some(Order::Restock(zone)) => self.go_restock(zone),
            Some(Order::Break(zone)) => self.go_break_pallet(zone),
            Some(Order::CloseHatch(zone)) => self.go_close_hatch(zone),
            _ => self.patrol(),
        }
    }

    fn patrol(&mut self) {
        if self.world[KILLER].job != Some(Order::Patrol) {
            self.world[KILLER].assign(Some(Order::Patrol));
            self.world.killer.goal = None;
        }
        let goal = self.world.killer.goal.unwrap_or_else(|| advice::next_stop(&self.sight(KILLER)));
        self.world.killer.goal = Some(goal);
        if self.sweep(goal) {
            self.world.killer.goal = None;
        }
    }

    /// Spends the tick on the next thing to do in `zone`, and says whether that was the last.
    fn sweep(&mut self, zone: ZoneId) -> bool {
        let times = self.config().times;
        if !self.reach(KILLER, zone) {
            return false;
        }
        if self.world.hatch_in(zone) == Some(Hatch::Open) {
            self.close_hatch();
        } else if self.is_worth_kicking(zone) {
            if self.work(KILLER, times.kick) {
                self.kick(zone);
            }
        } else if self.work(KILLER, times.search) {
            self.search(zone);
            return true;
        }
        false
    }

    pub(in crate::dbd) fn search(&mut self, zone: ZoneId) {
        let stealth = self.config().stealth;
        self.world[KILLER].memory.of(zone).lead_at = None;
        for seat in SURVIVORS {
            let survivor = self.world.survivor(seat);
            let ignored = self.world.killer.ignores == Some(seat);
            if ignored || !survivor.is_hidden() || self.world[seat].zone != zone {
                continue;
            }
            let chance = match survivor.health {
                Health::Injured => stealth.find_chance_injured,
                _ => stealth.find_chance,
            };
            if self.world.rng.random_range(0..WHOLE) < chance.thousandths() {
                self.tell_both(seat, Event::Found(seat));
                return self.begin_chase(seat);
            }
            self.tell(seat, Event::Overlooked);
        }
        self.tell(KILLER, Event::Searched(zone));
    }

    fn go_break_pallet(&mut self, zone: ZoneId) {
        if !self.reach(KILLER, zone) {
            return;
        }
        if self.world[zone].pallet != Some(Pallet::Dropped) {
            self.world[KILLER].finish_job();
        } else if self.work(KILLER, self.config().times.break_pallet) {
            self.break_pallet(zone);
            self.world[KILLER].finish_job();
        }
    }

    pub(super) fn break_pallet(&mut self, zone: ZoneId) {
        self.world[zone].pallet = Some(Pallet::Broken);
        self.pay(KILLER, |points| points.pallet);
        self.tell_zone(zone, Event::PalletBroken(zone));
    }

    fn go_close_hatch(&mut self, zone: ZoneId) {
        if self.world.way_out.hatch != Some(Hatch::Open) {
            self.world[KILLER].finish_job();
        } else if self.reach(KILLER, zone) {
            self.close_hatch();
        }
    }
}

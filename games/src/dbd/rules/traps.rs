//! Traps and throws, for a killer whose power gives them any.

use crate::Seat;
use crate::dbd::perks::Stat;
use crate::dbd::{Event, Health, KILLER, Spot, Trial, ZoneId};

impl Trial {
    /// The oldest trap is taken up if the new one would be too many.
    pub(super) fn go_lay_trap(&mut self, zone: ZoneId, spot: Spot) {
        if self.prepare_power(zone) {
            let most = self.stat(Stat::Traps, 0) as usize;
            self.world.remove_trap(zone);
            self.world.traps.push((zone, spot));
            let spare = self.world.traps.len().saturating_sub(most);
            self.world.traps.drain(..spare);
            self.tell(KILLER, Event::TrapLaid(zone));
        }
    }

    pub(super) fn go_restock(&mut self, zone: ZoneId) {
        if self.prepare_power(zone) {
            self.world.killer.thrown = 0;
            self.tell(KILLER, Event::Restocked);
        }
    }

    /// Spends the tick on the way to `zone` or at work there, and says whether that ended the job.
    fn prepare_power(&mut self, zone: ZoneId) -> bool {
        let done = self.reach(KILLER, zone) && self.work_for(KILLER, self.stat(Stat::PowerTime, 0));
        if done {
            self.world[KILLER].finish_job();
        }
        done
    }

    /// The throws that are left, and how many the killer can carry. `None` if they carry none.
    pub(in crate::dbd) fn ammo(&self) -> Option<(u8, u8)> {
        let most = u8::try_from(self.stat(Stat::Ammo, 0)).unwrap_or(u8::MAX);
        (most > 0).then(|| (most.saturating_sub(self.world.killer.thrown), most))
    }

    /// A trap at a generator injures and holds the repairer, and tells the killer where.
    pub(super) fn spring_trap(&mut self, seat: Seat, zone: ZoneId) {
        self.world.remove_trap(zone);
        if self.world.health(seat) == Health::Healthy {
            self.set_health(seat, Health::Injured);
            self.announce(Event::Injured(seat));
        }
        self.world[seat].finish_job();
        self.world[seat].delay = self.stat(Stat::TrapHold, 0);
        self.world[seat].eased_off = false;
        self.tell_both(seat, Event::Trapped(seat, zone));
        self.world[KILLER].memory.sightings[seat.index()] = Some((zone, self.world.now));
        self.give_lead(zone);
    }

    /// A careful survivor notices any trap in their zone, and disarms it once the killer has left.
    pub(super) fn look_for_traps(&mut self, seat: Seat) {
        let zone = self.world[seat].zone;
        let is_alone = self.world[KILLER].zone != zone;
        if self.world.survivor(seat).careful && is_alone && self.world.trap_in(zone).is_some() {
            self.world.remove_trap(zone);
            self.tell(seat, Event::TrapDisarmed(zone));
        }
    }
}

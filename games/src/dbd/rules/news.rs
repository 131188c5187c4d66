//! Tells players of events and sounds as they happen.

use crate::Seat;
use crate::dbd::units::TICK;
use crate::dbd::{
    Decimal, Event, Hatch, KILLER, Noticed, SEATS, SURVIVORS, SoundKind, Totem, Trial, ZoneId,
};

impl Trial {
    pub(in crate::dbd) fn tell(&mut self, seat: Seat, event: Event) {
        let round = self.world.round;
        let memory = &mut self.world[seat].memory;
        memory.note(round, event);
        memory.has_news |= is_news(seat, event);
    }

    pub(super) fn tell_both(&mut self, survivor: Seat, event: Event) {
        self.tell(KILLER, event);
        self.tell(survivor, event);
    }

    pub(super) fn tell_zone(&mut self, zone: ZoneId, event: Event) {
        for seat in SEATS {
            if self.world[seat].zone == zone {
                self.tell(seat, event);
            }
        }
    }

    pub(in crate::dbd) fn announce(&mut self, event: Event) {
        self.world.announced.push(Noticed { round: self.world.round, event });
        for seat in SEATS {
            self.tell(seat, event);
        }
    }

    /// Has every survivor think again at the end of the round.
    pub(super) fn rouse_survivors(&mut self) {
        for seat in SURVIVORS {
            self.world[seat].memory.has_news = true;
        }
    }

    /// Heard by all within `range` metres, or everywhere.
    pub(super) fn sound(&mut self, kind: SoundKind, zone: ZoneId, range: Option<Decimal>) {
        for seat in SEATS {
            let distance = self.map().distance(self.world[seat].zone, zone);
            if range.is_none_or(|range| distance <= range.zones()) {
                self.hear(seat, kind, zone);
            }
        }
    }

    pub(in crate::dbd) fn hear(&mut self, seat: Seat, kind: SoundKind, zone: ZoneId) {
        self.tell(seat, Event::Heard(kind, zone));
        let known = self.world[seat].memory.of(zone);
        match kind {
            SoundKind::Hatch => known.hatch = Some(Hatch::Open),
            SoundKind::Totem => known.totem = Some(Totem::Cleansed),
            _ => {}
        }
        if seat == KILLER {
            self.give_lead(zone);
        }
    }

    /// A fresh lead makes a patrolling killer think again about where to go.
    pub(super) fn give_lead(&mut self, zone: ZoneId) {
        let now = self.world.now;
        let killer = &mut self.world[KILLER];
        let earlier = killer.memory.of(zone).lead_at.replace(now);
        killer.memory.has_news = true;
        if earlier.is_none_or(|at| at + TICK < now) && killer.work == 0 {
            self.world.killer.goal = None;
        }
    }
}

/// Whether an event is reason for a player who already has a job to think again.
fn is_news(seat: Seat, event: Event) -> bool {
    match event {
        Event::GatesPowered
        | Event::GateOpened(_)
        | Event::HatchOpened
        | Event::HatchClosed
        | Event::CollapseBegan => true,
        Event::GeneratorDone(_) | Event::Lifted(_) | Event::Escaped(_) => seat == KILLER,
        Event::Hooked { .. } | Event::Struggling(_) | Event::Heard(SoundKind::Crows, _) => {
            seat != KILLER
        }
        _ => false,
    }
}

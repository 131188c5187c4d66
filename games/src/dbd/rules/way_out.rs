//! Gates, the hatch, the collapse and the end.

use crate::Seat;
use crate::dbd::perks::Trigger;
use crate::dbd::units::{WHOLE, tick_progress};
use crate::dbd::world::Gate;
use crate::dbd::{
    Death, Event, Hatch, HatchRule, Health, Heartbeat, Item, KILLER, Order, SoundKind, Trial,
    Verdict, ZoneId,
};

const ESCAPES_TO_WIN: usize = 2;

impl Trial {
    pub(super) fn power_gates(&mut self) {
        if !std::mem::replace(&mut self.world.way_out.powered, true) {
            self.announce(Event::GatesPowered);
        }
    }

    pub(super) fn use_gate(&mut self, seat: Seat, zone: ZoneId) {
        let Some(gate) = self.world[zone].gate else { return };
        if gate.is_open() {
            return self.escape(seat);
        }
        self.trigger(Trigger::GateTouched);
        if self.world.now < self.world.way_out.gates_blocked_until {
            return self.tell(seat, Event::Blocked(zone));
        }
        let opened = gate.progress + tick_progress(self.config().times.gate.thousandths());
        self.world[zone].gate = Some(Gate { progress: opened.min(WHOLE) });
        if opened < WHOLE {
            return;
        }
        self.announce(Event::GateOpened(zone));
        self.sound(SoundKind::Gate, zone, None);
        self.begin_collapse();
        // With time to think, whether to leave an ally behind is for the player to say.
        let needy = self.world.survivors_who(Health::needs_help).count();
        if needy > 0 && self.world[seat].memory.heartbeat < Some(Heartbeat::Near) {
            self.world[seat].assign(Some(Order::Hide(zone)));
        }
    }

    pub(super) fn use_hatch(&mut self, seat: Seat) {
        match self.world.way_out.hatch {
            Some(Hatch::Open) => self.escape(seat),
            Some(Hatch::Closed) if self.world.survivor(seat).holds(Item::Key) => {
                if self.work(seat, self.config().item(Item::Key).seconds) {
                    self.use_item(seat);
                    self.open_hatch();
                }
            }
            _ => self.world[seat].finish_job(),
        }
    }

    pub(super) fn escape(&mut self, seat: Seat) {
        self.set_health(seat, Health::Escaped);
        self.pay(seat, |points| points.escape);
        self.announce(Event::Escaped(seat));
    }

    pub(super) fn update_hatch(&mut self) {
        let world = &self.world;
        let remaining = world.survivors_who(Health::is_inside).count();
        if world.way_out.hatch_was_closed {
            return;
        }
        let by_generators = self.config().hatch_rule == HatchRule::ByGenerators
            && world.survivors_who(|health| health == Health::Dead).count() > 0
            && world.finished_generators().count() < remaining;
        if remaining == 1 || by_generators {
            self.open_hatch();
        } else if world.way_out.hatch.is_some() || remaining < world.unfinished_generators().count()
        {
            self.world.way_out.hatch = Some(Hatch::Shut);
        }
    }

    fn open_hatch(&mut self) {
        if self.world.way_out.hatch.replace(Hatch::Open) != Some(Hatch::Open) {
            self.announce(Event::HatchOpened);
            self.sound(
                SoundKind::Hatch,
                self.world.way_out.hatch_zone,
                Some(self.config().stealth.hatch_range),
            );
        }
    }

    pub(super) fn close_hatch(&mut self) {
        if self.work(KILLER, self.config().times.close_hatch) {
            self.world.way_out.hatch = Some(Hatch::Closed);
            self.world.way_out.hatch_was_closed = true;
            self.announce(Event::HatchClosed);
            self.power_gates();
            self.begin_collapse();
        }
    }

    pub(super) fn begin_collapse(&mut self) {
        if self.world.way_out.collapse_at.is_none() {
            let duration = self.config().collapse_duration.thousandths();
            self.world.way_out.collapse_at = Some(self.world.now + duration);
            self.announce(Event::CollapseBegan);
        }
    }

    pub(super) fn way_out_tick(&mut self) {
        let death = if self.world.way_out.collapse_at.is_some_and(|at| self.world.now >= at) {
            Death::Collapse
        } else if self.world.survivors_who(Health::is_standing).count() == 0 {
            Death::Forsaken
        } else {
            return self.update_hatch();
        };
        let doomed: Vec<_> = self.world.survivors_who(Health::is_inside).collect();
        for seat in doomed {
            self.kill(seat, death);
        }
    }

    pub(in crate::dbd) fn verdict(&self) -> Option<Verdict> {
        let escapes = self.world.survivors_who(|health| health == Health::Escaped).count();
        self.world.is_over().then_some(match escapes {
            0 => Verdict::KillerWins,
            ESCAPES_TO_WIN.. => Verdict::SurvivorsWin,
            _ => Verdict::Draw,
        })
    }
}

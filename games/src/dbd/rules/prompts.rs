//! When a survivor is asked: only if there is something to decide, or a moment of their own to see.

use super::body::LEFT_LYING;
use crate::Seat;
use crate::dbd::{Call, Event, Health, Heartbeat, Order, Signal, Trial, advice};

impl Trial {
    pub(super) fn ask_if_needed(&mut self, seat: Seat) {
        let (player, survivor) = (&self.world[seat], self.world.survivor(seat));
        self.world[seat].asked = match survivor.health {
            Health::Healthy | Health::Injured => self.has_decision(seat),
            Health::Downed if survivor.lain < LEFT_LYING => survivor.lain == 0,
            Health::Downed => player.job.is_none(),
            Health::Hooked => survivor.check.is_some(),
            Health::Carried | Health::Dead | Health::Escaped => false,
        };
    }

    /// Remembers the best order that the survivor is shown, so that it is not put to them again.
    fn has_decision(&mut self, seat: Seat) -> bool {
        if self.world.is_chased(seat) || self.world.survivor(seat).check.is_some() {
            return true;
        }
        let (player, memory) = (&self.world[seat], &self.world[seat].memory);
        let is_called = |call: &Call| call.signal == Signal::Come && call.from != seat;
        let must_ask = player.job.is_none()
            || self.is_at_new_risk(seat)
            || self.world.calls.iter().any(is_called)
            || self.had_a_moment(seat);
        let is_hiding = matches!(player.job, Some(Order::Hide(_)));
        let has_news =
            memory.has_news || (is_hiding && memory.heartbeat < memory.earlier_heartbeat);
        let is_stirred = memory.heartbeat != memory.earlier_heartbeat
            || self.world.survivors_who(Health::needs_help).next().is_some();
        if !(must_ask || has_news || is_stirred) {
            return false;
        }
        let best = advice::best_order(&self.sight(seat));
        let asks = must_ask || (best != player.job && (has_news || best != memory.offered));
        if asks {
            self.world[seat].memory.offered = best;
        }
        asks
    }

    /// The killer has come close to someone at work whom one hit would down.
    fn is_at_new_risk(&self, seat: Seat) -> bool {
        let (player, near) = (&self.world[seat], Some(Heartbeat::Near));
        let memory = &player.memory;
        let has_come_close = memory.heartbeat >= near && memory.earlier_heartbeat < near;
        (has_come_close || memory.warned)
            && self.world.health(seat) == Health::Injured
            && !matches!(player.job, Some(Order::Hide(_)))
    }

    /// Whether the round held a rescue, a getaway or a trap that was the survivor's own.
    fn had_a_moment(&self, seat: Seat) -> bool {
        let events = self.world[seat].memory.events.iter();
        events.filter(|it| it.round == self.world.round).any(|it| match it.event {
            Event::Rescued { .. } | Event::Trapped(..) => true,
            Event::BrokeFree(who) | Event::ChaseLost(who) | Event::ChaseGivenUp(who) => who == seat,
            _ => false,
        })
    }
}

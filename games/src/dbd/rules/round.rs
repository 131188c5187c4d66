//! A round from the last answer to the next question.

use super::body::LEFT_LYING;
use crate::Seat;
use crate::dbd::perks::Trigger;
use crate::dbd::units::{ROUND, TICK};
use crate::dbd::world::Activity;
use crate::dbd::{
    Action, Call, Event, Health, KILLER, Order, SEATS, SURVIVORS, Signal, Trial, View,
};

impl Trial {
    pub(in crate::dbd) fn open(&mut self) {
        self.learn_the_map();
        self.trigger(Trigger::Equipped);
        self.update_hatch();
        self.look();
    }

    /// Plays rounds until somebody has something to decide, and shows `watch` the start of each.
    pub(in crate::dbd) fn play_on(&mut self, mut watch: impl FnMut(&Self)) {
        let round = self.world.round;
        self.world.announced.retain(|noticed| {
            noticed.round + View::ROUNDS_RECALLED > round
                || matches!(noticed.event, Event::Died(..) | Event::Escaped(_))
        });
        while !self.world.is_over() && self.world.players.iter().all(|player| !player.asked) {
            watch(self);
            self.play_round();
        }
    }

    pub(in crate::dbd) fn play_round(&mut self) {
        self.begin_round();
        for _ in 0..ROUND / TICK {
            self.tick();
            if self.world.is_over() {
                return;
            }
        }
        self.end_round();
    }

    pub(in crate::dbd) fn begin_round(&mut self) {
        let round = self.world.round;
        let answers = SEATS.map(|seat| self.world[seat].answer.take());
        for (seat, answer) in SEATS.into_iter().zip(answers) {
            let player = &mut self.world[seat];
            player.memory.begin_round(seat, round, answer.is_some());
            if let Some(Action::Order(order)) = answer {
                player.assign(Some(order));
            }
        }
        self.world.calls.retain(|call| call.round == round);
        for seat in SURVIVORS {
            if let (Some(dial), Some(Action::Stop(steps))) =
                (self.world.survivor_mut(seat).check.take(), answers[seat.index()])
            {
                self.settle_skill_check(seat, dial.passes(steps));
            }
        }
        if let Some(chase) = self.world.chase {
            self.begin_exchange(chase, answers[chase.survivor.index()], answers[KILLER.index()]);
        }
    }

    pub(in crate::dbd) fn tick(&mut self) {
        let had_entered = self.killer_has_entered();
        self.world.now += TICK;
        for seat in SURVIVORS {
            self.survivor_tick(seat);
            // After every single move, or two who meet on a link would pass through each other.
            self.look_for_chase();
        }
        if self.world.is_over() {
            return;
        }
        self.generators_tick();
        if had_entered {
            self.killer_tick();
            self.look_for_chase();
        } else if self.killer_has_entered() {
            self.announce(Event::KillerEntered);
            self.trigger(Trigger::KillerEntered);
        }
        self.way_out_tick();
        self.look();
        self.listen();
        self.trigger(Trigger::Tick);
    }

    fn end_round(&mut self) {
        self.end_exchange();
        self.world.killer.ignores = None;
        if self.world.round >= self.config().last_round.into() {
            self.begin_collapse();
        }
        self.look();
        for seat in SURVIVORS {
            self.end_round_of(seat);
            self.world[seat].asked = self.has_decision(seat);
        }
        let killer = &self.world[KILLER];
        self.world[KILLER].asked = self.world.chase.is_some() || killer.memory.has_news;
        self.world.round += 1;
    }

    fn end_round_of(&mut self, seat: Seat) {
        let now = self.world.now;
        let awaits_first_exchange =
            self.world.chase.is_some_and(|chase| chase.survivor == seat && chase.last.is_none());
        let survivor = self.world.survivor_mut(seat);
        survivor.endurance_until.take_if(|until| *until <= now && !awaits_first_exchange);
        if survivor.activity != Activity::Repairing {
            survivor.check = None;
        }
        if survivor.health == Health::Hooked && survivor.hook_stage > 1 {
            self.raise_skill_check(seat);
        }
        if let Some(loudest) = self.world[seat].memory.loudest_heartbeat
            && self.world.health(seat).is_standing()
            && !self.world.is_chased(seat)
        {
            self.tell(seat, Event::Heartbeat(loudest));
        }
    }

    fn has_decision(&self, seat: Seat) -> bool {
        let (player, survivor) = (&self.world[seat], self.world.survivor(seat));
        let memory = &player.memory;
        match survivor.health {
            Health::Healthy | Health::Injured => {
                let hiding = matches!(player.job, Some(Order::Hide(_)));
                let called = |call: &Call| call.signal == Signal::Come && call.from != seat;
                self.world.is_chased(seat)
                    || survivor.check.is_some()
                    || memory.has_news
                    || memory.heartbeat > memory.earlier_heartbeat
                    || (hiding && memory.heartbeat < memory.earlier_heartbeat)
                    || self.world.calls.iter().any(called)
            }
            Health::Downed => player.job.is_none() && survivor.lain >= LEFT_LYING,
            Health::Hooked => survivor.check.is_some(),
            Health::Carried | Health::Dead | Health::Escaped => false,
        }
    }
}

//! A round from the last answer to the next question.

use crate::Seat;
use crate::dbd::perks::Trigger;
use crate::dbd::units::{ROUND, TICK};
use crate::dbd::world::Activity;
use crate::dbd::{Action, Event, Health, KILLER, SEATS, SURVIVORS, Trial, View};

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

    /// Plays a round or the rest of one, and pauses it if a survivor goes down or is hooked.
    pub(in crate::dbd) fn play_round(&mut self) {
        self.begin_round();
        if self.world.ticks_left == 0 {
            self.world.ticks_left = ROUND / TICK;
        }
        while self.world.ticks_left > 0 {
            let before = SURVIVORS.map(|seat| (seat, self.world.health(seat)));
            self.world.ticks_left -= 1;
            self.tick();
            if self.world.is_over() {
                return;
            }
            let fallen = before.into_iter().find(|&(seat, was)| self.has_fallen(seat, was));
            if let Some((victim, _)) = fallen.filter(|_| self.world.ticks_left > 0) {
                return self.pause(victim);
            }
        }
        self.end_round();
    }

    /// Whether the survivor has just gone down, or been hooked.
    fn has_fallen(&self, seat: Seat, was: Health) -> bool {
        match self.world.health(seat) {
            Health::Downed => was.is_standing(),
            Health::Hooked | Health::Dead => was == Health::Carried,
            _ => false,
        }
    }

    /// Only the killer and the victim are asked, and no game time passes meanwhile.
    fn pause(&mut self, victim: Seat) {
        self.world.pauses += 1;
        self.world[KILLER].asked = true;
        self.ask_if_needed(victim);
    }

    pub(in crate::dbd) fn begin_round(&mut self) {
        let (round, resumes) = (self.world.round, self.world.ticks_left > 0);
        let answers = SEATS.map(|seat| self.world[seat].answer.take());
        // A pause changes nothing for those who gave no answer in it.
        let starting =
            || SEATS.into_iter().zip(answers).filter(move |it| !resumes || it.1.is_some());
        for (seat, answer) in starting() {
            self.world[seat].memory.begin_round(seat, round, answer.is_some());
            match answer {
                Some(Action::Order(order)) => self.world[seat].assign(Some(order)),
                Some(Action::Wiggle(on)) => self.world.survivor_mut(seat).wiggles = on,
                _ => {}
            }
        }
        self.world.calls.retain(|call| call.round == round || resumes);
        for (seat, answer) in starting().filter(|it| it.0 != KILLER) {
            let check = self.skill_check(seat);
            self.world.survivor_mut(seat).check = None;
            if let (Some(check), Some(Action::Wager(wager))) = (check, answer) {
                self.settle_wager(seat, check, wager);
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
            self.ask_if_needed(seat);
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
        if survivor.health != Health::Hooked {
            survivor.check.take_if(|_| survivor.activity != Activity::Repairing);
        } else if survivor.hook_stage > 1 && survivor.stage_ends_at <= now + ROUND {
            // The long shot is offered once more, with nothing left to wait for but this round.
            self.raise_hook_check(seat);
        }
        if let Some(loudest) = self.world[seat].memory.loudest_heartbeat
            && self.world.health(seat).is_standing()
            && !self.world.is_chased(seat)
        {
            self.tell(seat, Event::Heartbeat(loudest));
        }
    }
}

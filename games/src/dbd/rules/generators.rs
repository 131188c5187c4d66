//! Repair, skill checks, kicks and regression.

use rand::RngExt;

use crate::dbd::perks::{Stat, Trigger};
use crate::dbd::units::{Millis, Share, TICK, WHOLE, scale, tick_progress};
use crate::dbd::world::Activity;
use crate::dbd::{Config, Event, Item, KILLER, SURVIVORS, SoundKind, Spot, Trial, ZoneId};
use crate::{Rng, Seat};

impl Config {
    pub(in crate::dbd) fn draw_check_interval(&self, rng: &mut Rng) -> Millis {
        let [soonest, latest] = self.generators.check_interval;
        rng.random_range(soonest.thousandths()..=latest.thousandths())
    }
}

impl Trial {
    /// Whether the zone has a generator that a repair or a kick would change.
    pub(super) fn can_be_worked_on(&self, zone: ZoneId) -> bool {
        let generator = self.world[zone].generator.filter(|_| !self.world.way_out.powered);
        generator.is_some_and(|it| !it.is_done() && self.world.now >= it.blocked_until)
    }

    pub(super) fn repair(&mut self, seat: Seat, zone: ZoneId) {
        if !self.can_be_worked_on(zone) {
            self.tell(seat, Event::Blocked(zone));
            return self.world[seat].finish_job();
        }
        if self.world.trap_in(zone) == Some(Spot::Generator) {
            return self.spring_trap(seat, zone);
        }
        let survivor = self.world.survivor_mut(seat);
        survivor.activity = Activity::Repairing;
        if survivor.holds(Item::Toolbox) {
            survivor.toolbox_at.get_or_insert(zone);
        }
        survivor.check_in = survivor.check_in.saturating_sub(TICK);
        if survivor.check_in == 0 {
            let interval = self.setup.config.draw_check_interval(&mut self.world.rng);
            self.world.survivor_mut(seat).check_in = interval;
            self.raise_repair_check(seat);
        }
    }

    pub(super) fn generators_tick(&mut self) {
        for zone in self.map().ids() {
            if !self.can_be_worked_on(zone) {
                continue;
            }
            match self.repair_rate(zone) {
                Some(rate) => self.advance_generator(zone, rate),
                None => self.set_back(zone, self.regression_rate(zone)),
            }
        }
    }

    /// Progress in one tick; `None` if nobody is repairing.
    fn repair_rate(&self, zone: ZoneId) -> Option<Share> {
        let config = self.config();
        let speeds = self.world.repairers(zone).map(|seat| {
            let has_tools = self.world.survivor(seat).toolbox_at == Some(zone);
            let tools =
                if has_tools { config.item(Item::Toolbox).percent.thousandths() } else { 0 };
            self.stat(Stat::RepairSpeed(seat), WHOLE + tools)
        });
        let (crew, total) = speeds.fold((0, 0), |(crew, total), speed| (crew + 1, total + speed));
        let mean_speed = Share::checked_div(total, crew)?;
        let pair_bonus = config.gen_coop_multiplier.thousandths() * 100 - WHOLE;
        let teamwork = WHOLE + pair_bonus * (crew - 1).min(2);
        Some(scale(scale(tick_progress(config.repair_time.thousandths()), teamwork), mean_speed))
    }

    fn regression_rate(&self, zone: ZoneId) -> Share {
        let sparking =
            self.world[zone].generator.is_some_and(|it| self.world.now <= it.sparking_until);
        let config = self.config();
        let a_second = if sparking { config.generators.kick_rate } else { config.regression_rate };
        scale(a_second.thousandths() * TICK / 1000, self.stat(Stat::Regression, WHOLE))
    }

    pub(in crate::dbd) fn advance_generator(&mut self, zone: ZoneId, amount: Share) {
        let Some(generator) = &mut self.world[zone].generator else { return };
        let before = generator.progress;
        let after = (before + amount).min(WHOLE);
        generator.progress = after;
        generator.sparking_until = 0;
        self.trigger(Trigger::Repaired { zone, before, after });
        if after == WHOLE {
            self.finish_generator(zone);
        }
    }

    fn finish_generator(&mut self, zone: ZoneId) {
        for seat in self.world.repairers(zone).collect::<Vec<_>>() {
            self.world[seat].score.generators += 1;
            self.pay(seat, |points| points.generator);
            self.world.survivor_mut(seat).activity = Activity::Other;
            self.world[seat].finish_job();
        }
        for seat in SURVIVORS {
            if self.world.survivor_mut(seat).toolbox_at.take_if(|at| *at == zone).is_some() {
                self.use_item(seat);
            }
        }
        self.announce(Event::GeneratorDone(zone));
        if self.world.finished_generators().count() >= self.config().required_generators.into() {
            self.power_gates();
            self.trigger(Trigger::LastGeneratorDone);
        } else {
            self.trigger(Trigger::GeneratorDone);
        }
    }

    /// A finished generator stays finished.
    pub(in crate::dbd) fn set_back(&mut self, zone: ZoneId, amount: Share) {
        if let Some(generator) = self.world[zone].generator.as_mut().filter(|it| !it.is_done()) {
            generator.progress = generator.progress.saturating_sub(amount);
        }
    }

    pub(in crate::dbd) fn blast(&mut self, zone: ZoneId, amount: Share) {
        self.set_back(zone, amount);
        self.sound(SoundKind::Blast, zone, Some(self.config().stealth.blast_range));
    }

    pub(super) fn is_worth_kicking(&self, zone: ZoneId) -> bool {
        let generator = self.world[zone].generator.filter(|_| self.can_be_worked_on(zone));
        generator.is_some_and(|it| it.progress > 0 && self.world.now > it.sparking_until)
    }

    pub(in crate::dbd) fn kick(&mut self, zone: ZoneId) {
        let until = self.world.now + self.config().generators.kick_duration.thousandths();
        if let Some(generator) = &mut self.world[zone].generator {
            generator.sparking_until = until;
        }
        self.pay(KILLER, |points| points.kick);
        self.tell_zone(zone, Event::Kicked(zone));
        self.trigger(Trigger::Kicked(zone));
    }
}

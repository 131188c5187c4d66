//! Speeds, and getting from zone to zone.

use crate::Seat;
use crate::dbd::perks::{Stat, Trigger};
use crate::dbd::units::{
    LINK_MILLIMETRES, Millis, Share, TICK, WHOLE, covered, scale, tick_progress,
};
use crate::dbd::{Decimal, Health, KILLER, Trail, Trial, ZoneId};

/// How long survivors route round the place where they saw the killer.
const WARY_FOR: Millis = 10_000;
const HALF_LINK: u32 = LINK_MILLIMETRES / 2;

impl Trial {
    /// Spends the tick walking, unless the player already stands in the middle of `goal`.
    pub(super) fn reach(&mut self, seat: Seat, goal: ZoneId) -> bool {
        let player = &self.world[seat];
        let from = player.zone;
        if from == goal && player.off_centre.is_none() {
            return true;
        }
        let seen = player.memory.sightings[KILLER.index()];
        let shunned = seen.filter(|&(_, at)| self.world.now <= at + WARY_FOR).map(|(zone, _)| zone);
        let next = self.map().step(from, goal, shunned);
        let stride = if seat == KILLER { self.killer_stride() } else { self.roaming_stride(seat) };
        self.advance(seat, next, stride.min(HALF_LINK));
        if seat == KILLER {
            let zone = self.world[KILLER].zone;
            self.world.killer.facing = self.map().step(zone, goal, None);
        } else {
            self.world.survivor_mut(seat).healing = 0;
            if self.world[seat].zone != from {
                self.leave_trail(seat, from, !self.world.survivor(seat).careful);
            }
        }
        false
    }

    /// Spends the tick on a short task, and says whether that finished it.
    pub(super) fn work(&mut self, seat: Seat, duration: Decimal) -> bool {
        self.work_for(seat, duration.thousandths())
    }

    pub(super) fn work_for(&mut self, seat: Seat, duration: Millis) -> bool {
        let player = &mut self.world[seat];
        player.work += tick_progress(duration);
        let done = player.work >= WHOLE;
        if done {
            player.work = 0;
        }
        done
    }

    /// Serves up to a tick of the player's delay, and gives the time left over.
    pub(super) fn serve_delay(&mut self, seat: Seat) -> Millis {
        let served = self.world[seat].delay.min(TICK);
        self.world[seat].delay -= served;
        self.world[seat].eased_off &= served > 0;
        TICK - served
    }

    /// Moves towards `next`, by way of the zone's middle if the player is on another link.
    fn advance(&mut self, seat: Seat, next: Option<ZoneId>, stride: u32) {
        let player = &mut self.world[seat];
        player.work = 0;
        let along = match player.off_centre {
            Some((link, along)) if Some(link) == next => along + stride,
            Some((link, along)) if along > stride => {
                player.off_centre = Some((link, along - stride));
                return;
            }
            Some((_, along)) => stride - along,
            None => stride,
        };
        player.off_centre = match next {
            Some(next) if along >= HALF_LINK => {
                Some((std::mem::replace(&mut player.zone, next), LINK_MILLIMETRES - along))
            }
            next => next.map(|next| (next, along)),
        };
    }

    pub(super) fn leave_trail(&mut self, seat: Seat, from: ZoneId, running: bool) {
        let blood = self.world.health(seat) != Health::Healthy;
        if running || blood {
            let fades_at = self.world.now + self.config().stealth.trail_duration.thousandths();
            let trail = Trail { zone: from, toward: self.world[seat].zone, blood };
            self.world.trails.push((trail, fades_at));
        }
    }

    fn roaming_stride(&mut self, seat: Seat) -> u32 {
        let survivor = self.world.survivor(seat);
        if survivor.health.is_standing() && !survivor.careful {
            self.start_sprint(seat);
            self.running_stride(seat)
        } else {
            covered(TICK, self.roaming_speed(seat))
        }
    }

    /// A player's speed outside a chase, sprints aside.
    pub(in crate::dbd) fn roaming_speed(&self, seat: Seat) -> Share {
        if seat == KILLER {
            return self.killer_speed();
        }
        let (rules, survivor) = (self.config().survivors, self.world.survivor(seat));
        match survivor.health {
            Health::Downed => rules.crawl_speed.thousandths(),
            _ if survivor.careful => {
                scale(self.running_speed(seat), rules.sneak_speed.thousandths())
            }
            _ => self.running_speed(seat),
        }
    }

    pub(super) fn running_speed(&self, seat: Seat) -> Share {
        match self.world.health(seat) {
            Health::Healthy => WHOLE,
            _ => self.config().survivors.injured_speed.thousandths(),
        }
    }

    pub(super) fn start_sprint(&mut self, seat: Seat) {
        let now = self.world.now;
        let duration = self.config().sprint_duration.thousandths();
        let rest = self.config().sprint_cooldown.thousandths();
        let survivor = self.world.survivor_mut(seat);
        if now >= survivor.sprint_ready_at {
            survivor.sprint = duration;
            survivor.sprint_ready_at = now + duration + rest;
            self.trigger(Trigger::SprintStarted(seat));
        }
    }

    /// Millimetres run in a tick, which uses up any burst first and then any sprint.
    fn running_stride(&mut self, seat: Seat) -> u32 {
        let mut time = TICK;
        let speed = self.running_speed(seat);
        let sprint_speed = self.config().survivors.sprint_speed.thousandths();
        let survivor = self.world.survivor_mut(seat);
        let mut spend = |left: &mut Millis, boost: Share| {
            let spent = time.min(*left);
            *left -= spent;
            time -= spent;
            covered(spent, scale(speed, boost))
        };
        let burst = survivor.burst.as_mut().map_or(0, |burst| spend(&mut burst.left, burst.speed));
        let sprint = spend(&mut survivor.sprint, sprint_speed);
        survivor.burst.take_if(|burst| burst.left == 0);
        burst + sprint + covered(time, speed)
    }

    fn killer_stride(&mut self) -> u32 {
        let slowed = self.world.killer.slowed.min(TICK);
        self.world.killer.slowed -= slowed;
        covered(TICK - slowed / 2, self.killer_speed())
    }

    /// Outside a chase.
    fn killer_speed(&self) -> Share {
        match self.world.carried() {
            Some(_) => self.config().carry_speed.thousandths(),
            None => self.stat(Stat::ProwlSpeed, self.config().killer_speed.thousandths()),
        }
    }

    /// The speed that the killer has gained after so long with no hit.
    pub(super) fn bloodlust(&self, fruitless: Millis) -> Share {
        let tier = usize::from(self.bloodlust_tier(fruitless)).checked_sub(1);
        tier.map_or(0, |tier| self.config().chase.bloodlust[tier].thousandths())
    }

    pub(super) fn bloodlust_tier(&self, fruitless: Millis) -> u8 {
        let interval = self.config().chase.bloodlust_interval.thousandths();
        (fruitless / interval.max(1)).min(3) as u8
    }
}

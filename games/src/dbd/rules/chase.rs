//! A chase: how it starts, one exchange of secret choices a round, and how it ends.

use std::cmp::Reverse;

use rand::seq::IndexedRandom;

use super::sum::Clash;
use crate::Seat;
use crate::dbd::perks::Trigger;
use crate::dbd::units::{Millis, ROUND, TICK};
use crate::dbd::world::{Activity, Chase, Flight};
use crate::dbd::{
    Action, Attack, Event, Exchange, Guess, Health, KILLER, Loop, Moves, Order, Pallet, Tactic,
    Trial, Twist, ZoneId,
};

/// A run to the next zone.
const FLIGHT_TIME: Millis = 4000;

impl Trial {
    pub(super) fn look_for_chase(&mut self) {
        let world = &self.world;
        let killer = &world[KILLER];
        let picking_up = match killer.job {
            Some(Order::PickUp(seat)) => world[seat].zone == killer.zone,
            Some(Order::Hook(_)) => world.lying_by_killer().is_some(),
            _ => false,
        };
        let occupied = world.chase.is_some() || world.carried().is_some() || killer.delay > 0;
        if occupied || picking_up || !self.killer_has_entered() || self.waits_for_rescue() {
            return;
        }
        let easiest = world
            .survivors_who(Health::is_standing)
            .filter(|&seat| world[seat].zone == killer.zone && world.killer.ignores != Some(seat))
            .filter(|&seat| !world.survivor(seat).is_hidden())
            .min_by_key(|&seat| {
                (
                    world.survivor(seat).endurance_until.is_some(),
                    world.health(seat) == Health::Healthy,
                    Reverse(world.survivor(seat).hook_stage),
                )
            });
        if let Some(seat) = easiest {
            self.begin_chase(seat);
        }
    }

    /// A rescuer who has reached the hook finishes before any chase starts.
    pub(super) fn waits_for_rescue(&self) -> bool {
        let (world, zone) = (&self.world, self.world[KILLER].zone);
        let hangs_here = |ally| world.health(ally) == Health::Hooked && world[ally].zone == zone;
        world.survivors_who(Health::is_standing).any(|seat| {
            matches!(world[seat].job, Some(Order::Rescue(ally)) if hangs_here(ally))
                && world[seat].zone == zone
                && !world.survivor(seat).is_hidden()
        })
    }

    pub(in crate::dbd) fn begin_chase(&mut self, survivor: Seat) {
        let (zone, round, now) = (self.world[KILLER].zone, self.world.round, self.world.now);
        let was_repairing = self.world.survivor(survivor).activity == Activity::Repairing;
        let (config, hunted) = (self.config(), &self.world[survivor]);
        let is_ambush = hunted.memory.heartbeat.is_none()
            || (hunted.delay > 0 && !hunted.eased_off)
            || self.world.survivor(survivor).is_hidden();
        let gap = if is_ambush { config.loops.ambush_gap } else { config.chase.start_gap };
        self.world[survivor].delay = 0;
        self.world.chase = Some(Chase {
            survivor,
            gap: gap.thousandths(),
            fruitless: 0,
            running: false,
            flight: None,
            hit_at: None,
            interrupted: was_repairing.then_some(zone),
            last: None,
        });
        self.world.killer.facing = None;
        self.world[KILLER].memory.of(zone).lead_at = None;
        let hunted = self.world.survivor_mut(survivor);
        hunted.activity = Activity::Other;
        hunted.healing = 0;
        hunted.idled = 0;
        hunted.sprint_ready_at = now;
        for (seat, other) in [(KILLER, survivor), (survivor, KILLER)] {
            let player = &mut self.world[seat];
            player.place(zone);
            player.finish_job();
            player.memory.sightings[other.index()] = Some((zone, now));
            player
                .memory
                .forget(round, |event| matches!(event, Event::Spotted(who, _) if who == other));
        }
        self.announce(Event::Chased(survivor));
        self.tell_both(survivor, Event::ChaseBegan { survivor, zone });
        if self.is_worth_kicking(zone) {
            self.kick(zone);
        }
    }

    pub(super) fn begin_exchange(
        &mut self,
        chase: Chase,
        evasion: Option<Action>,
        attack: Option<Action>,
    ) {
        let (survivor, zone) = (chase.survivor, self.world[KILLER].zone);
        let Some(Action::Evade(tactic, to)) = evasion else { return };
        let Some(Action::Attack(attack)) = attack else {
            return self.give_up(survivor, tactic, to);
        };
        let moves = Moves { survivor, tactic, attack };
        let clash = self.clash(chase, moves, None);
        let exchange = Exchange { moves, sum: clash.sum };
        self.world.exchanges.push(moves);
        self.tell_both(survivor, Event::Exchanged(exchange));
        self.use_up(moves, &clash);
        let flight = Flight { to: to.unwrap_or(zone), arrives_at: self.world.now + FLIGHT_TIME };
        self.world.chase = Some(Chase {
            gap: clash.sum.after().saturating_mul(1000),
            running: true,
            flight: tactic.runs().then_some(flight),
            hit_at: self.time_of_hit(survivor, &clash),
            last: Some(exchange),
            ..chase
        });
        self.look();
    }

    /// Takes what the two choices cost: pallets, windows, traps, throws, breath and items.
    fn use_up(&mut self, Moves { survivor, tactic, attack }: Moves, clash: &Clash) {
        let zone = self.world[KILLER].zone;
        match tactic {
            Tactic::Vault => self.world[zone].vaults = self.world[zone].vaults.saturating_add(1),
            Tactic::Drop => self.world[zone].pallet = Some(Pallet::Dropped),
            Tactic::Dash => self.trigger(Trigger::Dashed(survivor)),
            Tactic::Blind => self.use_item(survivor),
            Tactic::Run | Tactic::Fake => {}
        }
        if clash.breaks_pallet {
            self.break_pallet(zone);
        }
        if matches!(clash.sum.twist, Some(Twist::Trapped | Twist::Uncovered)) {
            self.world.remove_trap(zone);
        }
        if tactic.runs() {
            self.start_sprint(survivor);
            // The rest begins only when the round's running is over.
            let rested_at = self.world.now + ROUND + self.config().sprint_cooldown.thousandths();
            let runner = self.world.survivor_mut(survivor);
            (runner.sprint, runner.burst, runner.sprint_ready_at) = (0, None, rested_at);
        }
        self.world.killer.thrown += u8::from(attack == Attack::Throw);
        self.world.killer.slowed = 0;
        self.trigger(Trigger::Attacked(attack));
    }

    /// A right guess hits at once. Otherwise speed has to close the gap, on a clear line.
    fn time_of_hit(
        &self,
        survivor: Seat,
        Clash { sum, killer_delay, .. }: &Clash,
    ) -> Option<Millis> {
        let closing = match sum.guess {
            _ if sum.after() > 0 => return None,
            Guess::Killer => 0,
            _ => (ROUND / sum.change().unsigned_abs().max(1) * sum.before).max(FLIGHT_TIME + TICK),
        };
        let world = &self.world;
        let at = (world.now + closing.max(killer_delay + TICK))
            .max(world.killer.attack_ready_at)
            .max(world.survivor(survivor).immune_until + TICK);
        Some(at.min(world.now + ROUND))
    }

    pub(super) fn chase_tick(&mut self) {
        let Some(mut chase) = self.world.chase.filter(|chase| chase.running) else { return };
        chase.fruitless += TICK;
        self.world.chase = Some(chase);
        if chase.hit_at.is_some_and(|at| self.world.now >= at) {
            self.hit(chase);
        } else if let Some(flight) = chase.flight.filter(|it| self.world.now >= it.arrives_at) {
            self.world.chase = Some(Chase { flight: None, interrupted: None, ..chase });
            self.flee_to(chase.survivor, flight.to);
        }
    }

    fn hit(&mut self, chase: Chase) {
        let (survivor, rules) = (chase.survivor, self.config().chase);
        self.world.killer.attack_ready_at =
            self.world.now + self.config().attack_cooldown.thousandths();
        self.world.killer.slowed = rules.hit_slowdown.thousandths();
        if let Some(zone) = chase.interrupted {
            self.set_back(zone, self.config().generators.hit_setback.thousandths());
        }
        let gap = rules.hit_gap.thousandths();
        self.world.chase =
            Some(Chase { gap, fruitless: 0, running: false, flight: None, hit_at: None, ..chase });
        self.wound(survivor);
        // A runner who has already reached the zone that they chose stays there.
        let has_arrived =
            chase.flight.is_none() && chase.last.is_some_and(|it| it.moves.tactic.runs());
        if self.world.health(survivor).is_standing() && !has_arrived {
            let to = chase.flight.map_or_else(|| self.refuge(survivor, None), |flight| flight.to);
            self.flee_to(survivor, to);
        }
    }

    /// Both move, and the survivor keeps going if there is a way out.
    fn flee_to(&mut self, survivor: Seat, zone: ZoneId) {
        self.world[survivor].place(zone);
        self.world[KILLER].place(zone);
        if self.world.has_open_exit(zone) {
            self.escape(survivor);
        }
    }

    /// The neighbouring zone that a survivor who has not chosen one makes for.
    fn refuge(&mut self, seat: Seat, not: Option<ZoneId>) -> ZoneId {
        let (map, player) = (&self.setup.layout, &self.world.players[seat.index()]);
        let appeal = |&zone: &ZoneId| {
            let gates = map.ids().filter(|&id| self.world.way_out.powered && map.zone(id).gate);
            let to_gate = gates.map(|gate| map.distance(zone, gate)).min();
            let (known, uses) =
                (player.memory.zones[zone.index()], self.config().loops.window_uses);
            let there = Loop::new(map.zone(zone), known.pallet, known.vaults, uses);
            (Some(zone) != not, Reverse(to_gate), there.is_usable(), there.strength)
        };
        let links = &map.zone(player.zone).links;
        let best = links.iter().map(appeal).max();
        let refuges: Vec<_> = links.iter().filter(|&zone| Some(appeal(zone)) == best).collect();
        **refuges.choose(&mut self.world.rng).expect("a connected map has no lone zone")
    }

    fn give_up(&mut self, survivor: Seat, tactic: Tactic, to: Option<ZoneId>) {
        let zone = self.world[survivor].zone;
        self.world.chase = None;
        self.world.killer.ignores = Some(survivor);
        self.announce(Event::ChaseGivenUp(survivor));
        if tactic == Tactic::Drop {
            self.world[zone].pallet = Some(Pallet::Dropped);
        }
        if self.world.has_open_exit(zone) && tactic.runs() && to.is_none() {
            return self.escape(survivor);
        }
        let to = to.unwrap_or_else(|| self.refuge(survivor, None));
        self.world[survivor].place(to);
        if self.world.has_open_exit(to) && tactic.runs() {
            return self.escape(survivor);
        }
        self.world[survivor].finish_job();
    }

    pub(super) fn end_exchange(&mut self) {
        let Some(chase) = self.world.chase.filter(|chase| chase.last.is_some()) else { return };
        let survivor = chase.survivor;
        if !chase.running || chase.gap < self.config().chase.escape_gap.thousandths() {
            self.world.chase = Some(Chase { running: false, interrupted: None, ..chase });
            return;
        }
        self.world.chase = None;
        self.announce(Event::ChaseLost(survivor));
        let lost_at = self.world[survivor].zone;
        for _ in 0..self.config().chase.escape_gap.zones() {
            let (from, to) = (self.world[survivor].zone, self.refuge(survivor, Some(lost_at)));
            self.world[survivor].place(to);
            self.leave_trail(survivor, from, true);
        }
        self.world[survivor].finish_job();
        self.world[KILLER].finish_job();
        self.listen();
    }
}

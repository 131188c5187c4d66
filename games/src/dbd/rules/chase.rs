//! A chase: how it starts, one exchange of secret choices a round, and how it ends.

use std::cmp::Reverse;

use rand::seq::IndexedRandom;

use crate::Seat;
use crate::dbd::perks::{Stat, Trigger};
use crate::dbd::units::{Millis, TICK, WHOLE, time_at_speed};
use crate::dbd::world::{Activity, Chase, Flight};
use crate::dbd::{
    Action, Attack, Event, Exchange, Health, Item, KILLER, Order, Pallet, Tactic, Trial, ZoneId,
};

/// A run to the next zone.
const FLIGHT_TIME: Millis = 4000;

/// What a pair of choices costs each side, before they run on.
#[derive(Clone, Copy, Default)]
pub(super) struct Clash {
    pub metres: i32,
    /// In millimetres, once `metres` is added.
    pub gap: u32,
    pub survivor_delay: Millis,
    pub killer_delay: Millis,
    /// Why the killer reels, if they do.
    setback: Option<Event>,
    breaks_pallet: bool,
}

impl Trial {
    pub(super) fn look_for_chase(&mut self) {
        let world = &self.world;
        let killer = &world[KILLER];
        let picking_up =
            matches!(killer.job, Some(Order::PickUp(seat)) if world[seat].zone == killer.zone);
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
        self.world.chase = Some(Chase {
            survivor,
            gap: self.config().chase.start_gap.thousandths(),
            fruitless: 0,
            running: false,
            flight: None,
            interrupted: was_repairing.then_some(zone),
            last: None,
        });
        self.world.killer.facing = None;
        self.world[KILLER].memory.of(zone).lead_at = None;
        let hunted = self.world.survivor_mut(survivor);
        hunted.activity = Activity::Other;
        hunted.healing = 0;
        hunted.idled = 0;
        for (seat, other) in [(KILLER, survivor), (survivor, KILLER)] {
            let player = &mut self.world[seat];
            player.place(zone);
            player.finish_job();
            player.memory.sightings[other.index()] = Some((zone, now));
            player
                .memory
                .forget(round, |event| matches!(event, Event::Spotted(who, _) if who == other));
        }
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
        match tactic {
            Tactic::Dash => self.trigger(Trigger::Dashed(survivor)),
            Tactic::Blind => self.use_item(survivor),
            _ => {}
        }
        let vault_speed = self.stat(Stat::VaultSpeed(survivor), WHOLE);
        let clash = self.clash(chase, tactic, attack, self.world.killer.leaves_pallets);
        let exchange = Exchange { survivor, tactic, attack, metres: clash.metres };
        let runs = tactic.runs();
        let flight = Flight { to: to.unwrap_or(zone), arrives_at: self.world.now + FLIGHT_TIME };
        self.world.chase = Some(Chase {
            gap: clash.gap,
            running: true,
            flight: runs.then_some(flight),
            last: Some(exchange),
            ..chase
        });
        self.world.exchanges.push(exchange);
        self.world[survivor].delay = time_at_speed(clash.survivor_delay, vault_speed);
        self.world[KILLER].delay = clash.killer_delay;
        self.tell_both(survivor, Event::Exchanged(exchange));
        if let Some(setback) = clash.setback {
            self.tell_both(survivor, setback);
        }
        if tactic == Tactic::Drop {
            self.world[zone].pallet = Some(Pallet::Dropped);
        }
        if clash.breaks_pallet {
            self.break_pallet(zone);
        }
        self.world.survivor_mut(survivor).sprint = 0;
        if runs {
            self.start_sprint(survivor);
        }
        self.look();
    }

    pub(super) fn clash(
        &self,
        chase: Chase,
        tactic: Tactic,
        attack: Attack,
        goes_round: bool,
    ) -> Clash {
        let (config, rules) = (self.config(), self.config().chase);
        let mut clash = Clash { metres: config.gap_change(tactic, attack), ..Clash::default() };
        let setback = match (tactic, attack) {
            (Tactic::Drop, Attack::Lunge) => Some((Event::Stunned, rules.stun)),
            (Tactic::Dash, Attack::Lunge) => {
                clash.metres = 0;
                Some((Event::Dodged, config.attack_cooldown))
            }
            (Tactic::Blind, Attack::Lunge | Attack::Wait) => {
                Some((Event::Blinded, config.item(Item::Flashlight).seconds))
            }
            _ => None,
        };
        if let Some((event, duration)) = setback {
            clash.setback = Some(event);
            clash.killer_delay = duration.thousandths();
        }
        clash.gap = chase.gap.saturating_add_signed(clash.metres * 1000);
        // A killer who has closed the gap is on the survivor's side of any window or pallet.
        if clash.gap == 0 {
            return clash;
        }
        let pallet_is_down = self.world[self.world[KILLER].zone].pallet == Some(Pallet::Dropped);
        if tactic == Tactic::Vault {
            let vault = if pallet_is_down { rules.pallet_vault } else { rules.window_vault };
            clash.survivor_delay = vault.thousandths();
        }
        let crossing = match tactic {
            Tactic::Vault if !pallet_is_down => rules.killer_vault,
            Tactic::Vault | Tactic::Drop if goes_round => rules.pallet_detour,
            Tactic::Vault | Tactic::Drop => {
                clash.breaks_pallet = true;
                config.times.break_pallet
            }
            _ => return clash,
        };
        clash.killer_delay += crossing.thousandths();
        clash
    }

    pub(super) fn chase_tick(&mut self) {
        let Some(mut chase) = self.world.chase.filter(|chase| chase.running) else { return };
        if !self.can_hit(chase) {
            let (fleeing, pursuing) = (self.serve_delay(chase.survivor), self.serve_delay(KILLER));
            let fled = self.running_stride(chase.survivor, fleeing);
            chase.gap = (chase.gap + fled).saturating_sub(self.killer_stride(pursuing));
            chase.fruitless += TICK;
            self.world.chase = Some(chase);
        }
        if self.can_hit(chase) {
            self.hit(chase);
        } else if let Some(flight) = chase.flight.filter(|it| self.world.now >= it.arrives_at) {
            self.world.chase = Some(Chase { flight: None, interrupted: None, ..chase });
            self.flee_to(chase.survivor, flight.to);
        }
    }

    fn can_hit(&self, chase: Chase) -> bool {
        let world = &self.world;
        let clear_line = world[KILLER].delay == 0;
        chase.gap == 0
            && clear_line
            && world.now >= world.killer.attack_ready_at
            && world.now > world.survivor(chase.survivor).immune_until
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
        self.world.chase = Some(Chase { gap, fruitless: 0, running: false, flight: None, ..chase });
        self.wound(survivor);
        if self.world.health(survivor).is_standing() {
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
            let pallet = player.memory.zones[zone.index()].pallet == Some(Pallet::Standing);
            (Some(zone) != not, Reverse(to_gate), pallet, map.zone(zone).window)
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
        self.tell_both(survivor, Event::ChaseGivenUp(survivor));
        if tactic == Tactic::Drop {
            self.world[zone].pallet = Some(Pallet::Dropped);
        }
        if self.world.has_open_exit(zone) && tactic == Tactic::Run && to.is_none() {
            return self.escape(survivor);
        }
        let to = to.unwrap_or_else(|| self.refuge(survivor, None));
        self.world[survivor].place(to);
        self.world[survivor].finish_job();
    }

    pub(super) fn end_exchange(&mut self) {
        let Some(chase) = self.world.chase.filter(|chase| chase.last.is_some()) else { return };
        let survivor = chase.survivor;
        self.world[survivor].delay = 0;
        if !chase.running || chase.gap < self.config().chase.escape_gap.thousandths() {
            self.world.chase = Some(Chase { running: false, interrupted: None, ..chase });
            return;
        }
        self.world.chase = None;
        self.tell_both(survivor, Event::ChaseLost(survivor));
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

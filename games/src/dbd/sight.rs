//! Makes a view from what is public, a player's own state and their memory.

use std::sync::Arc;

use super::memory::Recollection;
use super::perks::Stat;
use super::units::{Millis, Share, WHOLE, percent, seconds};
use super::{
    Event, Health, Job, KILLER, KillerView, Look, Order, PerkView, ResultCard, ResultRow, Role,
    SEATS, SURVIVORS, Sighting, Sound, SurvivorCard, SurvivorView, Trial, View, You, ZoneId,
    ZoneView,
};
use crate::Seat;

impl Trial {
    pub(super) fn board(&self) -> View {
        let world = &self.world;
        let is_open = |zone: &ZoneId| world[*zone].gate.is_some_and(|gate| gate.is_open());
        let entry = self.config().entry_delay.thousandths();
        View {
            seat: None,
            map: Arc::clone(&self.setup.layout),
            round: world.round,
            killer_enters_in: (!self.killer_has_entered()).then(|| self.seconds_until(entry)),
            killer: self.killer_has_entered().then(|| self.killer_card()),
            // A look would tell who sits where, and so who is the killer.
            looks: SEATS.map(|seat| {
                if self.killer_has_entered() { self.look_of(seat) } else { Look::default() }
            }),
            window_uses: self.config().loops.window_uses,
            generators_done: world.finished_generators().collect(),
            generators_needed: self.config().required_generators,
            gates_powered: world.way_out.powered,
            open_gates: self.map().ids().filter(is_open).collect(),
            collapse: world.way_out.collapse_at.map(|at| self.seconds_until(at)),
            survivors: SURVIVORS.map(|seat| self.card(seat)).to_vec(),
            events: world.announced.clone(),
            you: None,
            result: self.result(),
        }
    }

    /// A seat's view, before its choices are filled in.
    pub(super) fn sight(&self, seat: Seat) -> View {
        let mut view = View { seat: Some(seat), ..self.board() };
        let is_inside = SURVIVORS.contains(&seat) && self.world.health(seat).is_inside();
        if is_inside || (seat == KILLER && !self.world.is_over()) {
            view.events.clone_from(&self.world[seat].memory.events);
            view.you = Some(self.you(seat));
            view.looks[seat.index()] = self.look_of(seat);
            view.killer = view.killer.or_else(|| (seat == KILLER).then(|| self.killer_card()));
        }
        view
    }

    fn look_of(&self, seat: Seat) -> Look {
        let outfit = self.config().loadouts[seat.index()].and_then(|loadout| loadout.outfit);
        Look { outfit, is_ai: self.config().ai_seats[seat.index()] }
    }

    fn seconds_until(&self, time: Millis) -> u32 {
        seconds(time.saturating_sub(self.world.now))
    }

    fn seconds_since(&self, time: Millis) -> u32 {
        seconds(self.world.now - time)
    }

    fn card(&self, seat: Seat) -> SurvivorCard {
        let survivor = self.world.survivor(seat);
        let bleed_out = self.config().survivors.bleed_out.thousandths();
        let seconds_left = match survivor.health {
            Health::Hooked => Some(self.seconds_until(survivor.stage_ends_at)),
            Health::Downed => Some(seconds(bleed_out.saturating_sub(survivor.bled))),
            _ => None,
        };
        SurvivorCard {
            seat,
            health: survivor.health,
            hook_stage: survivor.hook_stage,
            seconds_left,
            chased: self.world.is_chased(seat),
        }
    }

    fn result(&self) -> Option<ResultCard> {
        let verdict = self.verdict()?;
        let row = |seat| ResultRow {
            seat,
            fate: (seat != KILLER).then(|| self.world.health(seat)),
            perks: self.perk_views(seat).map(|view| view.perk).collect(),
            score: self.world[seat].score,
        };
        Some(ResultCard { verdict, rows: SEATS.map(row).to_vec() })
    }

    fn you(&self, seat: Seat) -> You {
        let player = &self.world[seat];
        let memory = &player.memory;
        let sees_scourge = seat == KILLER && self.has_ability(Stat::ScourgeSight);
        let zone_view = |(zone, known): (ZoneId, &Recollection)| ZoneView {
            seen_ago: known.seen_at.map(|at| self.seconds_since(at)),
            lead_ago: known.lead_at.map(|at| self.seconds_since(at)),
            generator: known.generator,
            pallet: known.pallet,
            vaults: known.vaults,
            trap: self.world.trap_in(zone).filter(|_| seat == KILLER),
            hook: known.hook,
            scourge: sees_scourge && self.world[zone].hook.is_some_and(|hook| hook.scourge),
            totem: known.totem,
            chest: known.chest,
            gate: known.gate,
            hatch: known.hatch,
        };
        let sighting = |other: Seat| {
            let (zone, at) = memory.sightings[other.index()]?;
            let is_inside = other == KILLER || self.world.health(other).is_inside();
            is_inside.then(|| Sighting { seat: other, zone, seconds_ago: self.seconds_since(at) })
        };
        let sounds = memory.events.iter().filter_map(|noticed| match noticed.event {
            Event::Heard(kind, zone) => Some(Sound { kind, zone }),
            _ => None,
        });
        You {
            seat,
            zone: player.zone,
            role: if seat == KILLER { self.killer_role() } else { self.survivor_role(seat) },
            zones: self.map().ids().zip(&memory.zones).map(zone_view).collect(),
            sightings: SEATS.into_iter().filter_map(sighting).collect(),
            sounds: sounds.collect(),
            job: player.job.map(|order| self.job(seat, order)),
            chase: self.chase_view(seat),
            perks: self.perk_views(seat).collect(),
            add_on: self.add_on_of(seat),
            unaffordable: self.config().loadouts[seat.index()].and_then(|it| it.unaffordable),
            bloodpoints: player.score.bloodpoints,
            asked: player.asked,
            answer: player.answer,
            choices: Vec::new(),
            elsewhere: Vec::new(),
            advice: None,
            faces_newcomer: self
                .config()
                .newcomer
                .is_some_and(|it| (it == KILLER) != (seat == KILLER)),
        }
    }

    fn perk_views(&self, seat: Seat) -> impl Iterator<Item = PerkView> {
        self.world.perks.iter().filter(move |held| held.owner == seat).filter_map(|held| {
            let (cooldown, charges) = (self.seconds_until(held.ready_at), held.charges);
            Some(PerkView { perk: held.perk()?, cooldown, charges, spent: held.spent })
        })
    }

    fn killer_role(&self) -> Role {
        let (killer, carrying) = (&self.world.killer, self.world.carried());
        let grip = self.config().wiggle_duration.thousandths();
        Role::Killer(KillerView {
            carrying,
            grip: carrying
                .or(self.world.lying_by_killer())
                .map(|seat| seconds(grip.saturating_sub(self.world.survivor(seat).wiggled))),
            undetectable: self.is_undetectable(),
            most_traps: u8::try_from(self.stat(Stat::Traps, 0)).unwrap_or(u8::MAX),
            ammo: self.ammo(),
            trails: self.world[KILLER].memory.trails.clone(),
            leaves_pallets: killer.leaves_pallets,
            leaves_downed: killer.leaves_downed,
        })
    }

    fn survivor_role(&self, seat: Seat) -> Role {
        let (survivor, memory) = (self.world.survivor(seat), &self.world[seat].memory);
        let wiggled = survivor.wiggled * 100 / self.config().wiggle_duration.thousandths();
        Role::Survivor(SurvivorView {
            health: survivor.health,
            item: survivor.item,
            can_heal_self: self.heal_time(seat, seat).is_some(),
            can_sabotage: self.can_sabotage(seat),
            tended: (self.world.now < survivor.tended_until && survivor.healing > 0)
                .then(|| percent(survivor.healing)),
            careful: survivor.careful,
            hidden: survivor.is_hidden(),
            wiggles: survivor.wiggles,
            wiggle: (survivor.health == Health::Carried).then_some(wiggled as u8),
            endurance: survivor.endurance_until.is_some(),
            heartbeat: memory.heartbeat,
            stain: memory.stain,
            warned: memory.warned,
            skill_check: self.skill_check(seat),
            plight: self.plight(seat),
            signals: self.world.calls.clone(),
        })
    }

    fn job(&self, seat: Seat, order: Order) -> Job {
        let here = self.world[seat].zone;
        let zone = self.job_site(seat, order).unwrap_or(here);
        Job {
            order,
            zone,
            progress: self.progress(seat, order).filter(|_| zone == here).map(percent),
        }
    }

    /// As far as the player knows.
    pub(super) fn progress(&self, seat: Seat, order: Order) -> Option<Share> {
        let player = &self.world[seat];
        let known = |zone: ZoneId| player.memory.zones[zone.index()];
        let share = |percent: u8| Share::from(percent) * (WHOLE / 100);
        match order {
            Order::Repair(zone) => known(zone).generator.map(|it| share(it.progress)),
            Order::Gate(zone) => known(zone).gate.map(|it| share(it.progress)),
            Order::Heal(patient) => (self.world[patient].zone == player.zone)
                .then(|| self.world.survivor(patient).healing),
            _ => (player.job == Some(order) && player.work > 0).then_some(player.work),
        }
    }
}

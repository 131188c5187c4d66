//! Copies what each player sees and senses of the world into their memory.

use crate::Seat;
use crate::dbd::perks::Stat;
use crate::dbd::units::{TICK, percent};
use crate::dbd::world::Generator;
use crate::dbd::{
    Chest, Event, GateView, GeneratorView, Health, Heartbeat, Item, KILLER, SEATS, SURVIVORS,
    SoundKind, Stain, Totem, Trial, ZoneId, ZoneView,
};

/// The red stain shows from the next zone.
const STAIN_RANGE: u32 = 1;

impl Trial {
    /// What every player knows at the start, and for the killer where the generators stand.
    pub(super) fn learn_the_map(&mut self) {
        for zone in self.map().ids() {
            let site = self.world[zone].clone();
            for seat in SEATS {
                let known = self.world[seat].memory.of(zone);
                known.pallet = site.pallet;
                known.hook = site.hook.map(|hook| hook.state(0));
                known.gate = site.gate.map(|_| GateView::default());
                known.generator =
                    site.generator.filter(|_| seat == KILLER).map(|_| GeneratorView::default());
            }
        }
    }

    /// Brings what each player sees up to date. Looking twice is the same as looking once.
    pub(in crate::dbd) fn look(&mut self) {
        for seat in SEATS {
            if seat == KILLER || self.world.health(seat).is_inside() {
                self.look_at_zone(seat);
                self.look_afar(seat);
                self.look_at_players(seat);
            }
        }
    }

    fn look_at_zone(&mut self, seat: Seat) {
        let (now, zone) = (self.world.now, self.world[seat].zone);
        let ZoneView { generator, pallet, vaults, hook, totem, chest, gate, hatch, .. } =
            self.true_zone_view(zone);
        let known = self.world[seat].memory.of(zone);
        (known.seen_at, known.vaults) = (Some(now), vaults);
        (known.generator, known.pallet, known.hook) = (generator, pallet, hook);
        (known.totem, known.chest, known.gate, known.hatch) = (totem, chest, gate, hatch);
    }

    /// What anyone who stood there would see.
    pub(in crate::dbd) fn true_zone_view(&self, zone: ZoneId) -> ZoneView {
        let (now, site) = (self.world.now, &self.world[zone]);
        let blocked = now < self.world.way_out.gates_blocked_until;
        ZoneView {
            generator: site.generator.map(|generator| self.generator_view(generator)),
            pallet: site.pallet,
            vaults: site.vaults,
            hook: site.hook.map(|hook| hook.state(now)),
            totem: site.totem,
            chest: site.chest,
            gate: site.gate.map(|gate| GateView { progress: percent(gate.progress), blocked }),
            hatch: self.world.hatch_in(zone),
            ..ZoneView::default()
        }
    }

    fn generator_view(&self, generator: Generator) -> GeneratorView {
        let live = |until| self.world.now < until && !generator.is_done();
        GeneratorView {
            progress: percent(generator.progress),
            sparking: live(generator.sparking_until) && generator.progress > 0,
            blocked: live(generator.blocked_until),
        }
    }

    fn look_afar(&mut self, seat: Seat) {
        let now = self.world.now;
        let is_killer = seat == KILLER;
        let has_map = !is_killer && self.world.survivor(seat).holds(Item::Map);
        let sees_hatch = !is_killer && self.world.survivors_who(Health::is_inside).count() == 1;
        let sees_chests = is_killer && self.has_ability(Stat::ChestSight);
        for zone in self.map().ids() {
            let (site, hatch) = (self.world[zone].clone(), self.world.hatch_in(zone));
            let generator = site.generator.map(|generator| self.generator_view(generator));
            let known = self.world[seat].memory.of(zone);
            if has_map || site.generator.is_some_and(Generator::is_done) {
                known.generator = generator;
            }
            if site.gate.is_some_and(|gate| gate.is_open()) {
                known.gate = Some(GateView { progress: 100, blocked: false });
            }
            // Whether the hatch is open is public; where it is, is not.
            if sees_hatch || known.hatch.is_some() {
                known.hatch = hatch;
            }
            if sees_chests && (site.chest == Some(Chest::Shut) || known.chest.is_some()) {
                known.chest = site.chest;
            }
            if is_killer {
                known.hook = site.hook.map(|hook| hook.state(now));
                if site.totem == Some(Totem::Hex) || known.totem == Some(Totem::Hex) {
                    known.totem = site.totem;
                }
                if let (Some(known), Some(truth)) = (&mut known.generator, generator) {
                    known.blocked = truth.blocked;
                }
            }
        }
    }

    fn look_at_players(&mut self, seat: Seat) {
        if seat != KILLER {
            self.sense_killer(seat);
        }
        let now = self.world.now;
        for other in SEATS {
            if other == seat || !self.sees(seat, other) {
                continue;
            }
            let zone = self.world[other].zone;
            let earlier = self.world[seat].memory.sightings[other.index()].replace((zone, now));
            let is_prey = other != KILLER && self.world.health(other).is_standing();
            if seat == KILLER && is_prey && self.is_worth_following(other) {
                self.give_lead(zone);
            }
            let is_foe = other == KILLER || (seat == KILLER && is_prey);
            if is_foe && earlier.is_none_or(|(_, at)| at + TICK < now) {
                self.tell(seat, Event::Spotted(other, zone));
            }
        }
    }

    fn is_worth_following(&self, seat: Seat) -> bool {
        !self.world.is_chased(seat) && self.world.killer.ignores != Some(seat)
    }

    fn sees(&self, seat: Seat, other: Seat) -> bool {
        let together = self.world[seat].zone == self.world[other].zone;
        if other == KILLER {
            let stained = self.world[seat].memory.stain.is_some();
            return self.killer_has_entered()
                && (together || stained || self.has_ability(Stat::KillerSight));
        }
        let survivor = self.world.survivor(other);
        match survivor.health {
            Health::Dead | Health::Escaped => false,
            Health::Hooked => true,
            health if seat != KILLER => together || health == Health::Downed,
            _ => (together && !survivor.is_hidden()) || self.world.now < survivor.revealed_until,
        }
    }

    pub(in crate::dbd) fn is_undetectable(&self) -> bool {
        self.world.now < self.world.killer.undetectable_until || self.has_ability(Stat::Unseen)
    }

    fn sense_killer(&mut self, seat: Seat) {
        let (killer, zone) = (&self.world.killer, self.world[KILLER].zone);
        let detectable = self.killer_has_entered() && !self.is_undetectable();
        let distance = self.map().distance(self.world[seat].zone, zone);
        let audible = detectable && distance <= self.config().terror_radius.zones();
        let stain = Stain { zone, facing: killer.facing };
        let memory = &mut self.world[seat].memory;
        memory.heartbeat = audible.then_some(match distance {
            0 => Heartbeat::Here,
            1 => Heartbeat::Near,
            _ => Heartbeat::Far,
        });
        memory.loudest_heartbeat = memory.loudest_heartbeat.max(memory.heartbeat);
        memory.stain = (detectable && distance <= STAIN_RANGE).then_some(stain);
    }

    /// The killer picks up trails and groans.
    pub(super) fn listen(&mut self) {
        let (now, here) = (self.world.now, self.world[KILLER].zone);
        self.world.trails.retain(|&(_, fades_at)| now < fades_at);
        if !self.killer_has_entered() {
            return;
        }
        let found: Vec<_> =
            self.world.trails.extract_if(.., |(trail, _)| trail.zone == here).collect();
        for (trail, _) in found {
            let memory = &mut self.world[KILLER].memory;
            if !memory.trails.contains(&trail) {
                memory.trails.push(trail);
            }
            memory.of(here).lead_at = None;
            self.give_lead(trail.toward);
        }
        for seat in SURVIVORS {
            self.listen_for_groans(seat);
        }
    }

    fn listen_for_groans(&mut self, seat: Seat) {
        let (zone, health) = (self.world[seat].zone, self.world.health(seat));
        let distance = self.map().distance(zone, self.world[KILLER].zone);
        if distance > self.config().stealth.groan_range.zones() || self.sees(KILLER, seat) {
            return;
        }
        if health == Health::Downed {
            self.tell(KILLER, Event::Heard(SoundKind::Groans, zone));
            self.world[KILLER].memory.sightings[seat.index()] = Some((zone, self.world.now));
        } else if health == Health::Injured
            && self.is_worth_following(seat)
            && !self.has_ability(Stat::Silence(seat))
        {
            self.hear(KILLER, SoundKind::Groans, zone);
        }
    }
}

//! Changes all that a viewer cannot know, to test that nothing shown to them depends on it.
//!
//! What is secret is listed here by hand, apart from the senses, so that each checks the other.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::memory::Memory;
use super::perks::{Held, Source, Stat};
use super::setup::Setup;
use super::units::WHOLE;
use super::world::{Activity, Burst, Gate, Generator};
use super::{
    Action, AddOn, Chest, Health, Item, KILLER, KillerKind, Loadout, Order, Outfit, Pallet, Perk,
    SEATS, Spot, Totem, Trial, ZoneId,
};
use crate::{Rng, Seat, Viewer};

/// A trial that `viewer` cannot tell from this one. It is fit for their view, not for playing on.
pub fn scramble(trial: &Trial, viewer: Viewer, seed: u64) -> Trial {
    let me = match viewer {
        Viewer::Seat(seat) if trial.sight(seat).you.is_some() => Some(seat),
        _ => None,
    };
    let mut scrambler =
        Scrambler { truth: trial, fake: trial.clone(), me, rng: Rng::seed_from_u64(seed) };
    scrambler.fake.world.rng = Rng::seed_from_u64(seed);
    if !trial.world.is_over() {
        SEATS.into_iter().filter(|&seat| Some(seat) != me).for_each(|seat| scrambler.player(seat));
        let elsewhere = trial.map().ids().filter(|&zone| !scrambler.is_here(zone));
        elsewhere.collect::<Vec<_>>().into_iter().for_each(|zone| scrambler.site(zone));
        scrambler.the_rest();
        // The senses get their chance to leak the changes.
        scrambler.fake.look();
    }
    scrambler.fake
}

struct Scrambler<'a> {
    truth: &'a Trial,
    fake: Trial,
    /// `None` for a viewer who gets only the public board.
    me: Option<Seat>,
    rng: Rng,
}

impl Scrambler<'_> {
    fn is_killer(&self) -> bool {
        self.me == Some(KILLER)
    }

    fn survivor(&self) -> Option<Seat> {
        self.me.filter(|&seat| seat != KILLER)
    }

    fn distance(&self, zone: ZoneId) -> u32 {
        self.me.map_or(u32::MAX, |me| self.truth.map().distance(self.truth.world[me].zone, zone))
    }

    fn is_here(&self, zone: ZoneId) -> bool {
        self.distance(zone) == 0
    }

    fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        *options.choose(&mut self.rng).expect("there is an option")
    }

    /// Any zone at an `allowed` distance from the viewer.
    fn zone(&mut self, allowed: impl Fn(u32) -> bool) -> ZoneId {
        let zones = self.truth.map().ids().filter(|&zone| allowed(self.distance(zone)));
        self.one_of(&zones.collect::<Vec<_>>())
    }

    fn player(&mut self, seat: Seat) {
        let order = Order::Hide(self.zone(|_| true));
        let player = &mut self.fake.world[seat];
        player.memory = Memory::new(self.truth.world.sites.len());
        player.job = Some(order);
        player.answer = self.rng.random::<bool>().then_some(Action::Order(order));
        player.work = self.rng.random_range(0..WHOLE);
        player.score.bloodpoints = self.rng.random_range(0..10_000);

        // Kindred shows itself to allies.
        let perks: Vec<_> =
            Perk::of_side(seat).iter().copied().filter(|&it| it != Perk::Kindred).collect();
        for index in 0..self.fake.world.perks.len() {
            let Held { owner, source, .. } = self.fake.world.perks[index];
            let is_shown = seat == KILLER && self.truth.killer_has_entered();
            let other = match source {
                _ if owner != seat => continue,
                Source::Perk(Perk::Kindred) if self.survivor().is_some() => continue,
                Source::Perk(_) => Source::Perk(self.one_of(&perks)),
                _ if is_shown => continue,
                Source::Power(_) => Source::Power(self.one_of(&KillerKind::ALL)),
                Source::AddOn(_) if seat == KILLER => Source::AddOn(AddOn::LongBlade),
                Source::AddOn(_) => Source::AddOn(self.one_of(&[AddOn::Battery, AddOn::Chalk])),
            };
            self.fake.world.perks[index] = Held::new(other, seat);
        }
        if !self.truth.killer_has_entered() {
            self.disguise(seat);
        }
        if seat == KILLER { self.killer() } else { self.other_survivor(seat) }
    }

    /// Changes who seems to sit there.
    fn disguise(&mut self, seat: Seat) {
        let mut config = self.fake.config().clone();
        config.ai_seats[seat.index()] = self.rng.random();
        let outfit = Some(self.one_of(&Outfit::ALL));
        config.loadouts[seat.index()] = Some(Loadout { outfit, ..Loadout::SURVIVOR });
        self.fake.setup = Arc::new(Setup { config, layout: Arc::clone(&self.truth.setup.layout) });
    }

    fn killer(&mut self) {
        self.fake.world.killer.leaves_pallets = self.rng.random();
        self.fake.world.killer.leaves_downed = self.rng.random();
        self.fake.world.killer.goal = Some(self.zone(|_| true));
        let traps =
            (0..3).map(|_| (self.zone(|_| true), self.one_of(&[Spot::Loop, Spot::Generator])));
        self.fake.world.traps = traps.collect();
        if !self.me.is_some_and(|me| self.truth.world.is_chased(me)) {
            self.fake.world.killer.thrown = self.rng.random_range(0..3);
        }
        let distance = self.distance(self.truth.world[KILLER].zone);
        let is_silent = self.truth.is_undetectable();
        let sight = u32::from(!is_silent);
        if distance <= sight || (self.me.is_some() && self.truth.has_ability(Stat::KillerSight)) {
            return;
        }
        let earshot = self.truth.config().terror_radius.zones();
        let sounds_alike = |other: u32| {
            other > sight && (is_silent || (other <= earshot) == (distance <= earshot))
        };
        self.fake.world[KILLER].zone = self.zone(sounds_alike);
        self.fake.world.killer.facing = Some(self.zone(|_| true));
    }

    fn other_survivor(&mut self, seat: Seat) {
        let (world, truth) = (&self.truth.world, self.truth.world.survivor(seat));
        let is_here = self.is_here(world[seat].zone);
        let seen = match truth.health {
            Health::Hooked => self.me.is_some(),
            _ if self.is_killer() => {
                (is_here && !truth.is_hidden()) || world.now < truth.revealed_until
            }
            health => is_here || (health == Health::Downed && self.me.is_some()),
        };
        let item = Item::ALL.choose(&mut self.rng).map(|&item| self.truth.config().new_item(item));
        let activity = self.one_of(&[Activity::Hiding, Activity::Repairing, Activity::Other]);
        let zone = self.zone(|distance| distance > 0);
        let shows_item = self.is_killer() && world.is_chased(seat);

        let survivor = self.fake.world.survivor_mut(seat);
        survivor.careful = self.rng.random();
        survivor.wiggles = self.rng.random();
        survivor.check = None;
        let burst = Burst { speed: 2 * WHOLE, left: 3000 };
        survivor.burst = self.rng.random::<bool>().then_some(burst);
        survivor.endurance_until = self.rng.random::<bool>().then_some(world.now);
        if !shows_item {
            survivor.item = item;
        }
        if !seen {
            survivor.activity = activity;
            survivor.healing = self.rng.random_range(0..WHOLE);
            self.fake.world[seat].zone = zone;
        }
    }

    fn site(&mut self, zone: ZoneId) {
        let (truth, is_killer) = (self.truth, self.is_killer());
        let has_map = self.survivor().is_some_and(|me| truth.world.survivor(me).holds(Item::Map));
        let pallet = self.one_of(&[Pallet::Standing, Pallet::Dropped, Pallet::Broken]);
        let totem = self.one_of(&[None, Some(Totem::Dull), Some(Totem::Cleansed)]);
        let chest = self.one_of(&[None, Some(Chest::Shut), Some(Chest::Opened)]);
        let (site, rng) = (&mut self.fake.world[zone], &mut self.rng);

        if !has_map && !site.generator.is_some_and(Generator::is_done) {
            if !is_killer {
                site.generator = rng.random::<bool>().then(Generator::default);
            }
            if let Some(generator) = &mut site.generator {
                generator.progress = rng.random_range(0..WHOLE);
                generator.sparking_until = rng.random_range(0..=2 * truth.world.now);
            }
        }
        site.pallet = site.pallet.map(|_| pallet);
        site.vaults = rng.random_range(0..4);
        if !is_killer || site.totem != Some(Totem::Hex) {
            site.totem = totem;
        }
        if !(is_killer && truth.has_ability(Stat::ChestSight)) {
            site.chest = chest;
        }
        if site.gate.is_some_and(|gate| !gate.is_open()) {
            site.gate = Some(Gate { progress: rng.random_range(0..WHOLE) });
        }
        if let Some(hook) = &mut site.hook {
            hook.broken ^= !is_killer && rng.random();
            hook.scourge ^= !(is_killer && truth.has_ability(Stat::ScourgeSight)) && rng.random();
        }
    }

    fn the_rest(&mut self) {
        let world = &self.truth.world;
        let hatch = world.way_out.hatch_zone;
        let knows_hatch =
            self.me.is_some_and(|me| world[me].memory.zones[hatch.index()].hatch.is_some());
        if !knows_hatch {
            self.fake.world.way_out.hatch_zone = self.zone(|distance| distance > 0);
        }
        self.fake.world.trails.clear();
        if self.survivor().is_none() {
            self.fake.world.calls.clear();
        }
        if !self.is_killer() {
            let me = self.me;
            self.fake.world.exchanges.retain(|exchange| Some(exchange.survivor) == me);
            // That someone is chased is public, and all else about it is not.
            if let Some(chase) = self.fake.world.chase.as_mut().filter(|it| Some(it.survivor) != me)
            {
                (chase.gap, chase.last) = (self.rng.random_range(1..20_000), None);
                chase.fruitless = self.rng.random_range(0..60_000);
            }
        }
    }
}

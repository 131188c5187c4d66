//! Checks a config, and deals a trial from it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::seq::IndexedRandom;

use super::memory::Memory;
use super::perks::{Held, Source};
use super::world::{
    Gate, Generator, Hook, Killer, Player, PromptCount, Site, Survivor, WayOut, World,
};
use super::{
    Chest, Config, Decimal, HeldItem, Item, KILLER, KillerKind, Layout, Loadout, Map, Pallet,
    SEATS, Totem, Zone, ZoneId,
};
use crate::check::{Checked, check_positive, check_range, ensure};
use crate::{Rng, SetupError};

/// What never changes in a trial. The config holds only the map being played.
#[derive(Debug)]
pub(super) struct Setup {
    pub config: Config,
    pub layout: Arc<Layout>,
}

impl Config {
    /// Says why a trial could not start from this, whichever map the seed picked.
    pub fn check(&self) -> Result<(), SetupError> {
        self.check_settings()?;
        for (seat, loadout) in SEATS.into_iter().zip(&self.loadouts) {
            if let Some(Err(error)) = loadout.map(|loadout| loadout.check(seat)) {
                let error = error.under(format_args!("loadouts.{}", seat.0));
                return Err(error.context(format_args!("seat {}'s loadout", seat.0)));
            }
        }
        if self.playable_maps().is_empty() {
            let names = self.maps.iter().map(|map| map.name.as_str()).chain([Self::RANDOM_MAP]);
            let names = names.collect::<Vec<_>>().join(", ");
            return Err(SetupError::at(
                "map",
                format!("there is no map `{}`; try {names}", self.map),
            ));
        }
        let mut playable = (0..self.maps.len()).filter(|&index| self.may_play(&self.maps[index]));
        playable.try_for_each(|index| self.layout_at(index).map(drop))
    }

    /// Checks one map against these settings. The error's path starts at the map.
    pub fn check_map(&self, map: &Map) -> Result<Layout, SetupError> {
        let layout = map.layout()?;
        let needs = [
            ("generators", map.generators.len(), self.total_generators),
            ("totems", map.totems.len(), self.totems),
        ];
        for (key, sites, needed) in needs {
            ensure!(sites >= needed.into(), key => "it has sites for {sites} {key}, and needs {needed}");
        }
        Ok(layout)
    }

    fn may_play(&self, map: &Map) -> bool {
        self.map == Self::RANDOM_MAP || self.map == map.name
    }

    fn playable_maps(&self) -> Vec<&Map> {
        self.maps.iter().filter(|map| self.may_play(map)).collect()
    }

    fn check_settings(&self) -> Checked {
        let decimals: [(_, Decimal, RangeInclusive<u32>); 15] = [
            ("killer_speed", self.killer_speed, 50..=200),
            ("terror_radius", self.terror_radius, 0..=96),
            ("attack_cooldown", self.attack_cooldown, 0..=20),
            ("carry_speed", self.carry_speed, 25..=200),
            ("wiggle_duration", self.wiggle_duration, 1..=120),
            ("sprint_duration", self.sprint_duration, 0..=20),
            ("sprint_cooldown", self.sprint_cooldown, 0..=120),
            ("heal_self_time", self.heal_self_time, 1..=120),
            ("heal_other_time", self.heal_other_time, 1..=120),
            ("repair_time", self.repair_time, 5..=600),
            ("gen_coop_multiplier", self.gen_coop_multiplier, 1..=4),
            ("regression_rate", self.regression_rate, 0..=10),
            ("stage1_duration", self.stage1_duration, 5..=600),
            ("stage2_duration", self.stage2_duration, 5..=600),
            ("collapse_duration", self.collapse_duration, 20..=600),
        ];
        let counts = [
            ("total_generators", self.total_generators, 1..=16),
            ("required_generators", self.required_generators, 1..=self.total_generators.into()),
            ("max_hook_count", self.max_hook_count, 1..=9),
        ];
        for (key, value, range) in decimals {
            // A number is within whole bounds if it is so rounded both up and down.
            check_range(key, value.thousandths() / 1000, range.clone())?;
            check_range(key, value.thousandths().div_ceil(1000), range)?;
        }
        for (key, value, range) in counts {
            check_range(key, value.into(), range)?;
        }
        let [soonest, latest] = self.generators.check_interval;
        let key = "generators.check_interval";
        ensure!(soonest <= latest, key => "`{key}` must rise");
        let is_known = KillerKind::from_key(&self.killer).is_some();
        let (name, names) = (&self.killer, KillerKind::ALL.map(KillerKind::key).join(", "));
        ensure!(
            is_known || name == Self::RANDOM_KILLER,
            "killer" => "there is no killer `{name}`; try {names}, {}", Self::RANDOM_KILLER
        );
        let [worst, best] = self.wagers.odds;
        ensure!(worst <= best && best <= 100, "wagers.odds" => "`wagers.odds` must rise, up to 100");
        let has_loot = self.loot.values().any(|&weight| weight > 0);
        ensure!(has_loot, "loot" => "the loot table needs an item with some weight");
        for item in Item::ALL {
            if let Some(uses) = self.item(item).uses {
                check_positive(&format!("items.{}.uses", item.key()), uses.into())?;
            }
        }
        Ok(())
    }

    fn layout_at(&self, index: usize) -> Result<Layout, SetupError> {
        let map = &self.maps[index];
        self.check_map(map).map_err(|error| {
            let error = error.under(format_args!("maps.{index}"));
            error.context(format_args!("map `{}` cannot be played", map.name))
        })
    }

    pub(super) fn new_item(&self, item: Item) -> HeldItem {
        HeldItem { item, uses: self.item(item).uses }
    }
}

impl Setup {
    /// Settles which map is played.
    pub fn new(mut config: Config, rng: &mut Rng) -> Result<Self, SetupError> {
        config.check()?;
        let map = Map::clone(config.playable_maps().choose(rng).expect("the check found a map"));
        config.map.clone_from(&map.name);
        config.places.retain(|name, _| *name == map.name);
        config.maps = vec![map];
        Self::reopen(config)
    }

    /// Takes the config of a trial that has already begun.
    pub fn reopen(config: Config) -> Result<Self, SetupError> {
        let [map] = config.maps.as_slice() else {
            return Err(SetupError::new("a trial keeps exactly one map"));
        };
        let mut layout = config.layout_at(0)?;
        layout.places = config.places.get(&map.name).cloned().unwrap_or_default();
        Ok(Self { config, layout: Arc::new(layout) })
    }

    pub fn deal(&self, mut rng: Rng) -> World {
        let (config, map) = (&self.config, &self.config.maps[0]);
        let zone = |key: &str| -> ZoneId { map.find(key).expect("the map was checked") };
        let sites = self.deal_sites(map, &mut rng);
        let loadouts = SEATS.map(|seat| {
            // Drawn in any case, so that one player's loadout does not change another's.
            let drawn = Loadout::draw(seat, &mut rng);
            config.loadouts[seat.index()].unwrap_or(drawn)
        });
        let spawn = |index: usize| match index.checked_sub(1) {
            Some(survivor) => zone(&map.survivor_spawns[survivor]),
            None => zone(&map.killer_spawn),
        };
        let survivors = std::array::from_fn(|index| {
            let item = loadouts[index + 1].item.map(|item| config.new_item(item));
            Survivor::new(item, config.draw_check_interval(&mut rng))
        });
        let drawn = *KillerKind::ALL.choose(&mut rng).expect("there are killers");
        let killer = loadouts[0].killer.or(KillerKind::from_key(&config.killer)).unwrap_or(drawn);
        let held = |(seat, loadout): (_, Loadout)| {
            let power = (seat == KILLER).then_some(Source::Power(killer));
            let sources = loadout.perks.map(Source::Perk).into_iter().chain(power);
            sources.chain(loadout.add_on.map(Source::AddOn)).map(move |it| Held::new(it, seat))
        };
        World {
            now: 0,
            round: 1,
            ticks_left: 0,
            pauses: 0,
            players: std::array::from_fn(|seat| Player::new(spawn(seat), Memory::new(sites.len()))),
            killer: Killer::default(),
            survivors,
            perks: SEATS.into_iter().zip(loadouts).flat_map(held).collect(),
            sites,
            chase: None,
            exchanges: Vec::new(),
            traps: Vec::new(),
            prompts: PromptCount::default(),
            way_out: WayOut::new(zone(&map.hatch)),
            trails: Vec::new(),
            calls: Vec::new(),
            announced: Vec::new(),
            rng,
        }
    }

    fn deal_sites(&self, map: &Map, rng: &mut Rng) -> Vec<Site> {
        let generators: Vec<_> =
            map.generators.sample(rng, self.config.total_generators.into()).collect();
        let totems: Vec<_> = map.totems.sample(rng, self.config.totems.into()).collect();
        let site = |zone: &Zone| Site {
            generator: generators.contains(&&zone.key).then(Generator::default),
            pallet: zone.pallet.then_some(Pallet::Standing),
            vaults: 0,
            hook: zone.hook.then(|| Hook {
                scourge: map.scourge_hooks.contains(&zone.key),
                ..Hook::default()
            }),
            totem: totems.contains(&&zone.key).then_some(Totem::Dull),
            chest: map.chests.contains(&zone.key).then_some(Chest::Shut),
            gate: zone.gate.then(Gate::default),
        };
        self.layout.zones.iter().map(site).collect()
    }
}

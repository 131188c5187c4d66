//! Refuses content that a raid could not be played with, and says why.

use std::collections::BTreeSet;

use super::location::{Effect, Stage};
use super::{Config, Creature, Difficulty, Hoard, Id, Location, MAX_SEATS, Rank, Twist};
use crate::SetupError;
use crate::bestiary::DIFFICULTIES;
use crate::check::{Checked, check_positive, check_range, check_sizes, ensure};

const MOST_FIRST_WEAPONS: usize = 5;

impl Config {
    /// Checks the settings and all of the content, as the start of a raid does.
    pub fn check(&self) -> Result<(), SetupError> {
        check_sizes(self).and_then(|()| self.check_sense()).map_err(SetupError)
    }

    pub(super) fn check_sense(&self) -> Checked {
        let Some(site) = self.locations.iter().find(|each| each.id == self.location) else {
            let known: Vec<_> = self.locations.iter().map(|each| each.id.as_str()).collect();
            return Err(format!(
                "there is no location `{}`; try {}",
                self.location,
                known.join(", ")
            ));
        };
        let variations = site.variations.len();
        ensure!(self.variation < variations, "`variation` must be below {variations}");
        ensure!(self.party.len() <= MAX_SEATS.into(), "`party` has more than {MAX_SEATS} seats");
        self.check_rules()?;
        self.check_gear()?;
        for (id, creature) in &self.creatures {
            self.check_creature(creature).map_err(|why| format!("creature `{id}`: {why}"))?;
        }
        let mut ids = BTreeSet::new();
        for location in &self.locations {
            ensure!(ids.insert(location.id), "there are two locations `{}`", location.id);
            self.check_location(location)
                .map_err(|why| format!("location `{}`: {why}", location.id))?;
        }
        Ok(())
    }

    fn check_rules(&self) -> Checked {
        let Self { team, horde, waves, bonus, .. } = self;
        let positive = [
            ("team.health", team.health),
            ("horde.crowd", horde.crowd),
            ("horde.glow_every", horde.glow_every),
            ("horde.frenzy", horde.frenzy),
            ("waves.pack_every", waves.pack_every),
            ("waves.most_packs", waves.most_packs),
            ("waves.upgrade_every", waves.upgrade_every),
            ("waves.restock_every", waves.restock_every),
            ("waves.boss_every", waves.boss_every),
            ("waves.train_rounds", waves.train_rounds),
            ("bonus.pinata_rounds", bonus.pinata_rounds),
            ("bonus.pinata_prize_every", bonus.pinata_prize_every),
        ];
        for (key, value) in positive {
            check_positive(key, value)?;
        }
        let chances = [
            ("waves.crowbar_chance", waves.crowbar_chance),
            ("waves.rare_chance", waves.rare_chance),
            ("bonus.chance", bonus.chance),
            ("items.pry_chance", self.items.pry_chance),
        ];
        for (key, value) in chances {
            check_range(key, value, 0..=100)?;
        }
        for difficulty in Difficulty::ALL {
            ensure!(
                self.difficulties.contains_key(&difficulty),
                "`difficulties` lacks {difficulty:?}"
            );
        }
        for brood in [bonus.rain, bonus.tnt, bonus.pollution].iter().chain(&bonus.slaughterhouse) {
            self.check_kind(brood.kind, Rank::Common)?;
            ensure!(brood.count > 0, "a bonus wave needs at least one `{}`", brood.kind);
        }
        self.check_kind(waves.rare, Rank::Common)?;
        self.check_kind(bonus.pinata, Rank::Common)?;
        ensure!(!bonus.mini_bosses.is_empty(), "`bonus.mini_bosses` is empty");
        bonus.mini_bosses.iter().try_for_each(|&kind| self.check_kind(kind, Rank::MiniBoss))
    }

    fn check_gear(&self) -> Checked {
        let first = &self.team.weapons;
        let distinct = first.iter().collect::<BTreeSet<_>>().len();
        ensure!(
            distinct == first.len() && (1..=MOST_FIRST_WEAPONS).contains(&distinct),
            "`team.weapons` must name 1 to {MOST_FIRST_WEAPONS} different weapons"
        );
        for id in first {
            ensure!(self.weapons.contains_key(id), "there is no weapon `{id}`");
        }
        for (id, weapon) in &self.weapons {
            ensure!(
                weapon.damage > 0 && weapon.targets > 0,
                "weapon `{id}` needs damage and targets"
            );
        }
        let offered = self.upgrades.values().filter(|upgrade| upgrade.weight > 0).count();
        ensure!(offered >= 3, "an offer needs 3 upgrades with a weight, and there are {offered}");
        let dropped = self.creatures.values().filter_map(|creature| creature.drops);
        for hoard in dropped.chain([Hoard::Barrel, Hoard::Chest, Hoard::Vault]) {
            ensure!(self.loot.contains_key(&hoard), "`loot` lacks the table {hoard:?}");
        }
        Ok(())
    }

    fn check_kind(&self, kind: Id, rank: Rank) -> Checked {
        let creature =
            self.creatures.get(&kind).ok_or_else(|| format!("there is no creature `{kind}`"))?;
        ensure!(creature.rank == rank, "`{kind}` must be of rank {rank:?}");
        Ok(())
    }

    fn check_creature(&self, creature: &Creature) -> Checked {
        check_positive("health", creature.health)?;
        check_range("danger", creature.danger, DIFFICULTIES)?;
        let elusive = creature.lurks || creature.flees.is_some() || creature.steals;
        ensure!(creature.rank != Rank::Boss || !elusive, "a boss cannot lurk, flee or steal");
        let summoned = creature.specials.iter().filter_map(|special| match special.twist {
            Some(Twist::Summon(brood)) => Some(brood),
            _ => None,
        });
        for brood in summoned.chain(creature.summons).chain(creature.splits) {
            self.check_kind(brood.kind, Rank::Common)?;
            let young = &self.creatures[&brood.kind];
            let barren =
                young.summons.is_none() && young.splits.is_none() && young.specials.is_empty();
            ensure!(barren, "it brings `{}`, which could bring more in turn", brood.kind);
        }
        // Only growing damage makes sure that a fight ends.
        let stubborn = creature.rank != Rank::Common || !creature.specials.is_empty();
        ensure!(!stubborn || creature.damage > 0, "`damage` must be at least 1");
        let hurts =
            creature.specials.is_empty() || creature.specials.iter().any(|each| each.damage > 0);
        ensure!(
            hurts || creature.pause > 0,
            "it needs a `pause` to bite in, or a special that hurts"
        );
        Ok(())
    }

    fn check_location(&self, site: &Location) -> Checked {
        ensure!(site.variations.len() >= 2, "it needs at least 2 variations");
        ensure!(!site.stages.is_empty(), "it needs a stage");
        self.check_kind(site.boss, Rank::Boss)?;
        let opens = site.zombies.iter().any(|breed| breed.from <= 1 && breed.weight > 0);
        ensure!(opens, "none of its `zombies` can be in wave 1");
        for breed in
            site.zombies.iter().chain(site.variations.iter().flat_map(|each| &each.zombies))
        {
            self.check_kind(breed.kind, Rank::Common)?;
            ensure!(self.creatures[&breed.kind].cost > 0, "`{}` needs a `cost`", breed.kind);
        }
        for kind in
            site.stages.iter().flat_map(|stage| &stage.spawns).filter_map(|spawn| spawn.kind)
        {
            self.check_kind(kind, Rank::Common)?;
        }
        check_sector_names(site)?;
        for (number, stage) in (1..).zip(&site.stages) {
            check_stage(stage).map_err(|why| format!("stage {number}: {why}"))?;
        }
        site.flaw().map_or(Ok(()), |(stage, flaw)| Err(format!("stage {}: {flaw}", stage + 1)))
    }
}

fn check_sector_names(site: &Location) -> Checked {
    let links = (site.links.iter())
        .chain(site.variations.iter().flat_map(|variation| &variation.links))
        .chain(site.stages.iter().flat_map(|stage| &stage.build));
    let named = (links.flatten().copied())
        .chain(site.chests.iter().map(|spot| spot.sector))
        .chain(site.door_sectors())
        .chain(site.switches.iter().map(|spot| spot.sector))
        .chain(site.stages.iter().flat_map(|stage| stage.open.iter().copied()));
    for id in named {
        ensure!(site.sectors.iter().any(|place| place.id == id), "there is no sector `{id}`");
    }
    for id in site.sectors.iter().map(|place| place.id) {
        let doors = site.door_sectors().filter(|&sector| sector == id).count();
        let switches = site.switches.iter().filter(|spot| spot.sector == id).count();
        ensure!(doors <= 1 && switches <= 1, "`{id}` can have only one door and one switch");
    }
    Ok(())
}

fn check_stage(stage: &Stage) -> Checked {
    check_positive("waves", stage.waves)?;
    let endless_plaster = |effect: &Effect| matches!(effect, Effect::Plaster { every: 0, .. });
    ensure!(!stage.effects.iter().any(endless_plaster), "plaster's `every` must be at least 1");
    let warns = stage.collapses.iter().all(|collapse| collapse.after > 0);
    ensure!(warns, "a collapse's `after` must be at least 1");
    Ok(())
}

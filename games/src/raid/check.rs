//! Refuses content that a raid could not be played with, and says why.

use std::collections::BTreeSet;
use std::fmt::{Arguments, Display};

use super::location::{Breed, Effect, Stage};
use super::{
    Ability, Brood, Config, Creature, Difficulty, Hoard, Id, Location, MAX_SEATS, Power, Rank,
    Role, Twist,
};
use crate::SetupError;
use crate::bestiary::DIFFICULTIES;
use crate::check::{Checked, check_positive, check_range, check_sizes, ensure};

const MOST_FIRST_WEAPONS: usize = 5;
/// As many cards as an offer's picture holds.
const MOST_CARDS: usize = 4;
const MOST_WAVES_IN_A_STRETCH: u32 = 20;
pub(super) const MOST_TIME: u32 = 6;

impl Config {
    /// Checks the settings and all of the content, as the start of a raid does.
    pub fn check(&self) -> Result<(), SetupError> {
        check_sizes(self)?;
        self.check_sense()
    }

    /// Checks one location against this content. The error's path starts at the location.
    pub fn check_location(&self, site: &Location) -> Result<(), SetupError> {
        check_sizes(site)?;
        self.check_location_sense(site)
    }

    pub(super) fn check_sense(&self) -> Checked {
        let Some(site) = self.locations.iter().find(|each| each.id == self.location) else {
            let known: Vec<_> = self.locations.iter().map(|each| each.id.as_str()).collect();
            let why = format!("there is no location `{}`; try {}", self.location, known.join(", "));
            return Err(SetupError::at("location", why));
        };
        let (variations, seats) = (site.variations.len(), self.party.len());
        ensure!(self.variation < variations, "variation" => "`variation` must be below {variations}");
        ensure!(seats <= MAX_SEATS.into(), "party" => "`party` has more than {MAX_SEATS} seats");
        self.check_rules()?;
        self.check_gear()?;
        self.check_roles()?;
        self.check_families()?;
        for (id, creature) in &self.creatures {
            self.check_creature(creature)
                .map_err(|error| error.in_entry(format_args!("creatures.{id}"), "creature", id))?;
        }
        let mut ids = BTreeSet::new();
        for (index, site) in self.locations.iter().enumerate() {
            let (id, key) = (site.id, format_args!("locations.{index}"));
            ensure!(ids.insert(id), format!("{key}.id") => "there are two locations `{id}`");
            self.check_location_sense(site).map_err(|error| error.in_entry(key, "location", id))?;
        }
        Ok(())
    }

    fn check_rules(&self) -> Checked {
        let Self { team, horde, waves, bonus, .. } = self;
        let positive = [
            ("team.health", team.health),
            ("plan.barricade", self.plan.barricade),
            ("plan.trap_charges", self.plan.trap_charges),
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
        check_range("plan.stretch", self.plan.stretch, 1..=MOST_WAVES_IN_A_STRETCH)?;
        check_range("plan.time", self.plan.time, 0..=MOST_TIME)?;
        if let Some(twist) = self.twist {
            ensure!(self.twists.contains_key(&twist), "twist" => "there is no twist `{twist}`");
        }
        for (id, twist) in &self.twists {
            check_range(&format!("twists.{id}.time"), twist.time.unwrap_or(0), 0..=MOST_TIME)?;
            for (key, chance) in
                [("bonus_chance", twist.bonus_chance), ("crowbar_chance", twist.crowbar_chance)]
            {
                check_range(&format!("twists.{id}.{key}"), chance.unwrap_or(0), 0..=100)?;
            }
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
            let is_there = self.difficulties.contains_key(&difficulty);
            ensure!(is_there, "difficulties" => "`difficulties` lacks {difficulty:?}");
        }
        for (key, brood) in
            [("rain", bonus.rain), ("tnt", bonus.tnt), ("pollution", bonus.pollution)]
        {
            self.check_bonus_wave(format_args!("bonus.{key}"), brood)?;
        }
        for (index, &brood) in bonus.slaughterhouse.iter().enumerate() {
            self.check_bonus_wave(format_args!("bonus.slaughterhouse.{index}"), brood)?;
        }
        self.check_kind("waves.rare", waves.rare, Rank::Common)?;
        self.check_kind("bonus.pinata", bonus.pinata, Rank::Common)?;
        let key = "bonus.mini_bosses";
        ensure!(!bonus.mini_bosses.is_empty(), key => "`{key}` is empty");
        for (index, &kind) in bonus.mini_bosses.iter().enumerate() {
            self.check_kind(format_args!("{key}.{index}"), kind, Rank::MiniBoss)?;
        }
        Ok(())
    }

    fn check_bonus_wave(&self, key: impl Display, Brood { kind, count }: Brood) -> Checked {
        self.check_kind(format_args!("{key}.kind"), kind, Rank::Common)?;
        ensure!(count > 0, format!("{key}.count") => "a bonus wave needs at least one `{kind}`");
        Ok(())
    }

    fn check_gear(&self) -> Checked {
        let (key, first) = ("team.weapons", &self.team.weapons);
        let distinct = first.iter().collect::<BTreeSet<_>>().len();
        ensure!(
            distinct == first.len() && (1..=MOST_FIRST_WEAPONS).contains(&distinct),
            key => "`{key}` must name 1 to {MOST_FIRST_WEAPONS} different weapons"
        );
        if let Some(index) = first.iter().position(|id| !self.weapons.contains_key(id)) {
            let error = SetupError::no_such("weapon", "weapons", first[index]);
            return Err(error.under(format_args!("{key}.{index}")));
        }
        for (id, weapon) in &self.weapons {
            let works = weapon.damage > 0 && weapon.targets > 0;
            ensure!(works, format!("weapons.{id}") => "weapon `{id}` needs damage and targets");
        }
        let offered = self.upgrades.values().filter(|upgrade| upgrade.weight > 0).count();
        ensure!(
            offered >= 3,
            "upgrades" => "an offer needs 3 upgrades with a weight, and there are {offered}"
        );
        let dropped = self.creatures.values().filter_map(|creature| creature.drops);
        for hoard in dropped.chain([Hoard::Barrel, Hoard::Chest, Hoard::Vault]) {
            ensure!(self.loot.contains_key(&hoard), "loot" => "`loot` lacks the table {hoard:?}");
        }
        Ok(())
    }

    fn check_roles(&self) -> Checked {
        let fits = |count| (1..=MOST_CARDS).contains(&count);
        ensure!(fits(self.roles.len()), "roles" => "`roles` must hold 1 to {MOST_CARDS}");
        for (id, Role { abilities, .. }) in &self.roles {
            let key = format_args!("roles.{id}.abilities");
            let is_distinct = BTreeSet::from_iter(abilities).len() == abilities.len();
            ensure!(
                is_distinct && fits(abilities.len()),
                key => "`{key}` must name 1 to {MOST_CARDS} different abilities"
            );
            if let Some(index) = abilities.iter().position(|id| !self.abilities.contains_key(id)) {
                let error = SetupError::no_such("ability", "abilities", abilities[index]);
                return Err(error.under(format_args!("{key}.{index}")));
            }
        }
        // An ability that is always ready could keep a fight from ending.
        for (id, Ability { cooldown, power }) in &self.abilities {
            let lasts =
                if let Power::Shield(rounds) | Power::Stun(rounds) = *power { rounds } else { 0 };
            let (key, least) =
                (format_args!("abilities.{id}.cooldown"), lasts * u32::from(MAX_SEATS) + 1);
            ensure!(*cooldown >= least, key => "`{key}` must be at least {least}");
        }
        let role = self.ai.role.filter(|role| !self.roles.contains_key(role));
        role.map_or(Ok(()), |role| Err(SetupError::no_such("role", "roles", role).under("ai.role")))
    }

    fn check_families(&self) -> Checked {
        let mut ids = BTreeSet::new();
        for (name, family) in &self.families {
            for (id, upgrade) in &family.upgrades {
                let key = format_args!("families.{name}.upgrades.{id}");
                ensure!(ids.insert(id), key => "there are two upgrades `{id}`");
                if let Some(unlock) = upgrade.unlock.filter(|it| !self.roles.contains_key(&it.role))
                {
                    let error = SetupError::no_such("role", "roles", unlock.role);
                    return Err(error.under(format_args!("{key}.unlock.role")));
                }
            }
        }
        self.ai.family.map_or(Ok(()), |family| self.check_family("ai.family", family))
    }

    fn check_family(&self, key: impl Display, family: Id) -> Checked {
        match self.families.contains_key(&family) {
            true => Ok(()),
            false => Err(SetupError::no_such("family", "families", family).under(key)),
        }
    }

    /// Checks that the value at `key` names a creature of this rank.
    fn check_kind(&self, key: impl Display, kind: Id, rank: Rank) -> Checked {
        let Some(creature) = self.creatures.get(&kind) else {
            return Err(SetupError::no_such("creature", "creatures", kind).under(key));
        };
        ensure!(creature.rank == rank, key => "`{kind}` must be of rank {rank:?}");
        Ok(())
    }

    fn check_creature(&self, creature: &Creature) -> Checked {
        check_positive("health", creature.health)?;
        check_range("danger", creature.danger, DIFFICULTIES)?;
        let elusive = creature.lurks || creature.flees.is_some() || creature.steals;
        ensure!(creature.rank != Rank::Boss || !elusive, "a boss cannot lurk, flee or steal");
        for (index, special) in creature.specials.iter().enumerate() {
            if let Some(Twist::Summon(brood)) = special.twist {
                self.check_young(format_args!("specials.{index}.twist.summon.kind"), brood.kind)?;
            }
        }
        for (key, brood) in [("summons.kind", creature.summons), ("splits.kind", creature.splits)] {
            brood.map_or(Ok(()), |brood| self.check_young(key, brood.kind))?;
        }
        // Only growing damage makes sure that a fight ends.
        if creature.rank != Rank::Common || !creature.specials.is_empty() {
            check_positive("damage", creature.damage)?;
        }
        let hurts =
            creature.specials.is_empty() || creature.specials.iter().any(|each| each.damage > 0);
        ensure!(
            hurts || creature.pause > 0,
            "pause" => "it needs a `pause` to bite in, or a special that hurts"
        );
        Ok(())
    }

    /// Checks a creature that another one summons or splits into.
    fn check_young(&self, key: impl Display, kind: Id) -> Checked {
        self.check_kind(&key, kind, Rank::Common)?;
        let young = &self.creatures[&kind];
        let barren = young.summons.is_none() && young.splits.is_none() && young.specials.is_empty();
        ensure!(barren, key => "it brings `{kind}`, which could bring more in turn");
        Ok(())
    }

    fn check_location_sense(&self, site: &Location) -> Checked {
        ensure!(site.variations.len() >= 2, "variations" => "it needs at least 2 variations");
        ensure!(!site.stages.is_empty(), "stages" => "it needs a stage");
        for &family in site.affinity.keys() {
            self.check_family(format_args!("affinity.{family}"), family)?;
        }
        self.check_kind("boss", site.boss, Rank::Boss)?;
        let opens = site.zombies.iter().any(|breed| breed.from <= 1 && breed.weight > 0);
        ensure!(opens, "zombies" => "none of its `zombies` can be in wave 1");
        self.check_zombies("zombies", &site.zombies)?;
        for (index, variation) in site.variations.iter().enumerate() {
            self.check_zombies(format_args!("variations.{index}.zombies"), &variation.zombies)?;
        }
        for (number, stage) in site.stages.iter().enumerate() {
            for (index, spawn) in stage.spawns.iter().enumerate() {
                let key = format_args!("stages.{number}.spawns.{index}.kind");
                spawn.kind.map_or(Ok(()), |kind| self.check_kind(key, kind, Rank::Common))?;
            }
        }
        check_sector_names(site)?;
        let in_stage =
            |error: SetupError, index| error.context(format_args!("stage {}", index + 1));
        for (index, stage) in site.stages.iter().enumerate() {
            check_stage(stage)
                .map_err(|error| in_stage(error.under(format_args!("stages.{index}")), index))?;
        }
        let Some((stage, flaw)) = site.flaw() else { return Ok(()) };
        Err(in_stage(SetupError::at(site.key_of(stage, flaw), flaw), stage))
    }

    fn check_zombies(&self, key: impl Display, zombies: &[Breed]) -> Checked {
        for (index, &Breed { kind, .. }) in zombies.iter().enumerate() {
            let key = format_args!("{key}.{index}.kind");
            self.check_kind(key, kind, Rank::Common)?;
            ensure!(self.creatures[&kind].cost > 0, key => "`{kind}` needs a `cost`");
        }
        Ok(())
    }
}

fn check_sector_names(site: &Location) -> Checked {
    let check = |key: Arguments<'_>, id: Id| -> Checked {
        let exists = site.sectors.iter().any(|place| place.id == id);
        ensure!(exists, key => "there is no sector `{id}`");
        Ok(())
    };
    let check_links = |key: Arguments<'_>, links: &[[Id; 2]]| {
        let mut ends = links.as_flattened().iter().enumerate();
        ends.try_for_each(|(end, &id)| check(format_args!("{key}.{}.{}", end / 2, end % 2), id))
    };
    check_links(format_args!("links"), &site.links)?;
    for (index, variation) in site.variations.iter().enumerate() {
        check_links(format_args!("variations.{index}.links"), &variation.links)?;
    }
    for (index, stage) in site.stages.iter().enumerate() {
        check_links(format_args!("stages.{index}.build"), &stage.build)?;
    }
    for (index, spot) in site.chests.iter().enumerate() {
        check(format_args!("chests.{index}.sector"), spot.sector)?;
    }
    let doors: Vec<_> = site.door_sectors().collect();
    let switches: Vec<_> = site.switches.iter().map(|spot| spot.sector).collect();
    let fixtures = [("doors", doors), ("switches", switches)];
    for (list, sectors) in &fixtures {
        for (index, &id) in sectors.iter().enumerate() {
            check(format_args!("{list}.{index}.sector"), id)?;
        }
    }
    for (number, stage) in site.stages.iter().enumerate() {
        for (index, &id) in stage.open.iter().enumerate() {
            check(format_args!("stages.{number}.open.{index}"), id)?;
        }
    }
    for (list, sectors) in &fixtures {
        for (index, id) in sectors.iter().enumerate() {
            let key = format_args!("{list}.{index}.sector");
            let is_first = !sectors[..index].contains(id);
            ensure!(is_first, key => "`{id}` can have only one door and one switch");
        }
    }
    Ok(())
}

fn check_stage(stage: &Stage) -> Checked {
    check_positive("waves", stage.waves)?;
    for (index, effect) in stage.effects.iter().enumerate() {
        ensure!(
            !matches!(effect, Effect::Plaster { every: 0, .. }),
            format!("effects.{index}.plaster.every") => "plaster's `every` must be at least 1"
        );
    }
    for (index, collapse) in stage.collapses.iter().enumerate() {
        ensure!(
            collapse.after > 0,
            format!("collapses.{index}.after") => "a collapse's `after` must be at least 1"
        );
    }
    Ok(())
}

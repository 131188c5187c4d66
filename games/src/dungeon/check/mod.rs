//! Refuses content that a run could not be played with, and says why.

mod caves;
mod rewards;

use std::ops::RangeInclusive;

use super::config::SkillRules;
use super::terrain::{CAVES, Terrain};
use super::{
    Affliction, Build, Config, Content, Creature, Effect, ITEM_SLOTS, Id, Item, Key, Kit,
    MAX_SEATS, Power, Skill, Stat, WIDTH, Work,
};
use crate::SetupError;
use crate::bestiary::DIFFICULTIES;
use crate::check::{Checked, check_positive, check_range, check_sizes, ensure};

const MOST_PARTS: usize = 4;
const MOST_IN_A_PACK: u32 = 9;
const MOST_DASHES: u32 = 9;
const INFLICTS: &str =
    "it can inflict only stun, slow, fear, root, bleed, burn, exposed, weak or silence";
const LAST_LEVEL: u32 = 100;
const REACHES: RangeInclusive<u32> = 1..=WIDTH as u32;

impl Config {
    /// Checks the settings and all of the content, as the start of a run does.
    pub fn check(&self) -> Result<(), SetupError> {
        check_sizes(self)?;
        self.check_sense()
    }

    pub(super) fn check_sense(&self) -> Checked {
        let seats = self.party.len();
        ensure!(seats <= MAX_SEATS.into(), "party" => "`party` has more than {MAX_SEATS} seats");
        let hardest = self.content.difficulties.len() as u32;
        check_range("difficulty", self.difficulty, 0..=hardest)?;
        self.content.check().map_err(|error| error.under("content"))
    }
}

impl Content {
    fn check(&self) -> Checked {
        self.check_settings()?;
        self.check_surface()?;
        for kit in Kit::ALL {
            let name = kit.name();
            self.check_kit(kit)
                .map_err(|error| error.in_entry(format_args!("kits.{name}"), "kit", name))?;
            self.check_skills(kit).map_err(|error| error.context(format_args!("kit `{name}`")))?;
        }
        for (id, creature) in &self.creatures {
            self.check_creature(creature)
                .map_err(|error| error.in_entry(format_args!("creatures.{id}"), "creature", id))?;
        }
        ensure!(!self.items.is_empty(), "items" => "the shop needs at least one of `items`");
        for (id, item) in &self.items {
            self.check_item(item)
                .map_err(|error| error.in_entry(format_args!("items.{id}"), "item", id))?;
        }
        for build in Build::ALL {
            let name = build.name();
            self.check_build(build)
                .map_err(|error| error.in_entry(format_args!("builds.{name}"), "build", name))?;
        }
        self.check_regions()?;
        self.check_rewards()?;
        let has_open = self.artifacts.values().any(|artifact| artifact.feat.is_none());
        ensure!(has_open, "artifacts" => "`artifacts` needs one that is open from the start");
        ensure!(self.aspects.len() >= 2, "aspects" => "a rolled artifact needs 2 `aspects`");
        Ok(())
    }

    fn check_settings(&self) -> Checked {
        let Self { heroes, floors, allies, .. } = self;
        let ranges = [
            ("heroes.sight", heroes.sight, 2, WIDTH as u32),
            ("heroes.critical", heroes.critical, 100, 1000),
            ("heroes.last_level", heroes.last_level, 1, LAST_LEVEL),
            ("heroes.resale", heroes.resale, 0, 100),
            ("floors.packs", floors.packs, 1, CAVES as u32 - 1),
            ("floors.largest_pack", floors.largest_pack, 2, MOST_IN_A_PACK),
            ("floors.pack_size", floors.pack_size, 1, MOST_IN_A_PACK),
            ("floors.piles", floors.piles, 0, 20),
            ("floors.artifact_chance", floors.artifact_chance, 0, 100),
            ("floors.named_chance", floors.named_chance, 0, 100),
            ("stops.harmless", self.stops.harmless, 0, 100),
            ("allies.rise_health", allies.rise_health, 1, 100),
        ];
        for (key, value, least, most) in ranges {
            check_range(key, value, least..=most)?;
        }
        let positive = [
            ("heroes.level_cost", heroes.level_cost),
            ("floors.pack_grows_every", floors.pack_grows_every),
            ("floors.region_floors", floors.region_floors),
            ("floors.levels_per_floor", floors.levels_per_floor),
            ("floors.heavier_every", floors.heavier_every),
            ("surface.level", self.surface.level),
        ];
        for (key, value) in positive {
            check_positive(key, value)?;
        }
        let key = "floors.backs_off_every";
        ensure!(floors.backs_off_every >= 2, key => "`{key}` must be at least 2");
        Ok(())
    }

    fn check_surface(&self) -> Checked {
        let (key, crew, posts) = ("surface.crew", &self.surface.crew, Terrain::posts().len());
        ensure!((1..=posts).contains(&crew.len()), key => "`{key}` must name 1 to {posts} orcs");
        for (index, &kind) in crew.iter().enumerate() {
            let path = format_args!("{key}.{index}");
            let creature = (self.creature(kind))
                .map_err(|error| error.under(path).context(format_args!("`{key}`")))?;
            ensure!(creature.orc, path => "`{key}`: `{kind}` is not an orc");
        }
        check_range("surface.alert", self.surface.alert, 1..=self.heroes.sight)
    }

    fn check_kit(&self, kit: Kit) -> Checked {
        let rules = self.kits.get(&kit).ok_or_else(absent)?;
        ensure!(rules.build != Build::Auto, "build" => "`build` must be tank or cannon");
        let is_complete = Key::ALL.iter().all(|key| rules.order.contains(key));
        ensure!(is_complete, "order" => "`order` must name q, w, e and r");
        let has_health = rules.stats.get(&Stat::Health).is_some_and(|it| it.0 > 0);
        ensure!(has_health, "stats.health" => "it needs `health`");
        Ok(())
    }

    fn check_skills(&self, kit: Kit) -> Checked {
        Key::ALL.into_iter().try_for_each(|key| {
            let skill = kit.skill(key);
            let (name, rules) = (skill.name(), self.skills.get(&skill).ok_or_else(absent));
            (rules.and_then(|rules| self.check_skill(key, skill, rules)))
                .map_err(|error| error.in_entry(format_args!("skills.{name}"), "skill", name))
        })
    }

    fn check_skill(&self, key: Key, skill: Skill, rules: &SkillRules) -> Checked {
        use Skill::*;
        ensure!(!rules.ranks.is_empty(), "ranks" => "it needs a rank");
        let levels = self.heroes.ultimate_levels.len();
        ensure!(
            key != Key::R || rules.ranks.len() == levels,
            "ranks" => "it needs {levels} ranks, as many as `heroes.ultimate_levels`"
        );
        let reaches = matches!(skill, Snare | Whirl | Vault | Dash | Rend | Howl | Execute);
        if reaches {
            check_range("reach", rules.reach, REACHES)?;
        }
        if matches!(skill, Stagger | Rhythm) {
            check_positive("every", rules.every)?;
        }
        if matches!(skill, Vault | Dash | Howl) {
            check_positive("window", rules.window)?;
        }
        ensure!(rules.lasts.is_sorted(), "lasts" => "`lasts` must be in order of level");
        let pools = [Stat::Health, Stat::Mana, Stat::MoveSpeed];
        for (key, stats) in [("doubled", &rules.doubled), ("halved", &rules.halved)] {
            ensure!(
                !stats.iter().any(|stat| pools.contains(stat)),
                key => "health, mana and move speed cannot be doubled or halved"
            );
        }
        let powers = match skill {
            Dash => 1..=MOST_DASHES,
            Evade | Whirl => 0..=100,
            _ => return Ok(()),
        };
        rules.ranks.iter().enumerate().try_for_each(|(index, rank)| {
            check_range("power", rank.power, powers.clone())
                .map_err(|error| error.under(format_args!("ranks.{index}")))
        })
    }

    fn creature(&self, kind: Id) -> Result<&Creature, SetupError> {
        self.creatures.get(&kind).ok_or_else(|| SetupError::no_such("creature", "creatures", kind))
    }

    fn check_creature(&self, creature: &Creature) -> Checked {
        let has = |stat| creature.stats.get(&stat).is_some_and(|growth| growth.0 > 0);
        ensure!(has(Stat::Health), "stats.health" => "it needs `health`");
        let hurts = has(Stat::PhysicalDamage) || has(Stat::MagicDamage);
        ensure!(hurts, "stats" => "it needs some damage");
        check_range("difficulty", creature.difficulty, DIFFICULTIES)?;
        check_range("range", creature.range, REACHES)?;
        check_affliction(creature.inflicts)?;
        match creature.on_death {
            Some(Work::Strike(_)) => {
                return Err(SetupError::at("on_death", "the dead cannot strike"));
            }
            Some(Work::Summon { kind, count }) => {
                self.check_summon(kind, count).map_err(|error| error.under("on_death.summon"))?;
            }
            _ => {}
        }
        for (index, power) in creature.powers.iter().enumerate() {
            let (id, key) = (power.id, format_args!("powers.{index}"));
            let twice = creature.powers[..index].iter().any(|other| other.id == id);
            ensure!(!twice, key => "it has two powers `{id}`");
            self.check_power(power).map_err(|error| error.in_entry(key, "power", id))?;
        }
        Ok(())
    }

    fn check_power(&self, power: &Power) -> Checked {
        ensure!(power.cooldown >= 2, "cooldown" => "`cooldown` must be at least 2");
        check_range("range", power.range, REACHES)?;
        match power.work {
            Work::Strike(strike) => {
                check_affliction(strike.inflicts).map_err(|error| error.under("work.strike"))
            }
            Work::Summon { kind, count } => {
                self.check_summon(kind, count).map_err(|error| error.under("work.summon"))
            }
            Work::Heal { .. } | Work::Rally { .. } | Work::Ward { .. } => Ok(()),
        }
    }

    fn check_summon(&self, kind: Id, count: u32) -> Checked {
        check_range("count", count, 1..=MOST_IN_A_PACK)?;
        let summoned = self.creature(kind).map_err(|error| error.under("kind"))?;
        let mut works = summoned.powers.iter().map(|power| power.work).chain(summoned.on_death);
        let breeds = works.any(|work| matches!(work, Work::Summon { .. }));
        ensure!(!breeds, "kind" => "it summons `{kind}`, which could summon more in turn");
        Ok(())
    }

    /// The total price of a list of items, each of which must exist.
    fn checked_price(&self, list: &[Id]) -> Result<u64, SetupError> {
        let price = |(index, id)| match self.items.get(id) {
            Some(item) => Ok(u64::from(item.price)),
            None => Err(SetupError::no_such("item", "items", id).under(index)),
        };
        list.iter().enumerate().map(price).sum()
    }

    fn check_item(&self, item: &Item) -> Checked {
        ensure!(item.parts.len() <= MOST_PARTS, "parts" => "it has more than {MOST_PARTS} `parts`");
        let parts = self.checked_price(&item.parts).map_err(|error| error.under("parts"))?;
        // This also keeps an item from being a part of itself.
        let is_dearer = u64::from(item.price) > parts;
        ensure!(is_dearer, "price" => "`price` must be above the {parts} of its parts");
        Ok(())
    }

    fn check_build(&self, build: Build) -> Checked {
        let list = self.builds.get(&build).ok_or_else(absent)?;
        ensure!(list.len() <= ITEM_SLOTS, "it has more than {ITEM_SLOTS} items");
        self.checked_price(list).map(drop)
    }
}

fn absent() -> SetupError {
    SetupError::new("it is missing")
}

fn check_affliction(affliction: Option<Affliction>) -> Checked {
    let Some(Affliction { effect, turns, period, .. }) = affliction else { return Ok(()) };
    ensure!(
        effect.is_harmful() && effect != Effect::Recoil,
        "inflicts.effect" => "{INFLICTS}"
    );
    ensure!(
        (1..=turns).contains(&period),
        "inflicts.turns" => "`turns` must be at least `period`, and that at least 1"
    );
    Ok(())
}

//! Refuses content that a run could not be played with, and says why.

use std::ops::RangeInclusive;

use super::config::SkillRules;
use super::terrain::{CAVES, Terrain};
use super::{
    Affliction, Build, Class, Config, Content, Creature, Effect, ITEM_SLOTS, Id, Item, Key, Kit,
    MAX_SEATS, Skill, Stat, WIDTH, Work,
};
use crate::SetupError;
use crate::bestiary::DIFFICULTIES;
use crate::check::{Checked, check_positive, check_range, check_sizes, ensure};

const MOST_PARTS: usize = 4;
const MOST_IN_A_PACK: u32 = 9;
const MOST_DASHES: u32 = 9;
const LAST_LEVEL: u32 = 100;
const REACHES: RangeInclusive<u32> = 1..=WIDTH as u32;

impl Config {
    /// Checks the settings and all of the content, as the start of a run does.
    pub fn check(&self) -> Result<(), SetupError> {
        check_sizes(self).and_then(|()| self.check_sense()).map_err(SetupError)
    }

    pub(super) fn check_sense(&self) -> Checked {
        ensure!(self.party.len() <= MAX_SEATS.into(), "`party` has more than {MAX_SEATS} seats");
        let content = &self.content;
        content.check_settings()?;
        content.check_surface()?;
        for kit in Kit::ALL {
            content.check_kit(kit).map_err(|why| format!("kit `{}`: {why}", kit.name()))?;
        }
        for (id, creature) in &content.creatures {
            content.check_creature(creature).map_err(|why| format!("creature `{id}`: {why}"))?;
        }
        for (id, item) in &content.items {
            content.check_item(item).map_err(|why| format!("item `{id}`: {why}"))?;
        }
        for build in Build::ALL {
            content.check_build(build).map_err(|why| format!("build `{}`: {why}", build.name()))?;
        }
        ensure!(!content.artifacts.is_empty(), "`artifacts` is empty");
        ensure!(content.aspects.len() >= 2, "a rolled artifact needs 2 `aspects`");
        Ok(())
    }
}

impl Content {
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
            ("allies.rise_health", allies.rise_health, 1, 100),
        ];
        for (key, value, least, most) in ranges {
            check_range(key, value, least..=most)?;
        }
        let positive = [
            ("heroes.level_cost", heroes.level_cost),
            ("floors.pack_grows_every", floors.pack_grows_every),
            ("floors.hero_every", floors.hero_every),
            ("floors.heavier_every", floors.heavier_every),
            ("surface.level", self.surface.level),
        ];
        for (key, value) in positive {
            check_positive(key, value)?;
        }
        ensure!(floors.backs_off_every >= 2, "`floors.backs_off_every` must be at least 2");
        let opens =
            |it: &Creature| it.class == Class::Minion && !it.orc && it.from <= 1 && it.weight > 0;
        ensure!(self.creatures.values().any(opens), "no minion lives at depth 1");
        Ok(())
    }

    fn check_surface(&self) -> Checked {
        let (crew, posts) = (&self.surface.crew, Terrain::posts().len());
        ensure!((1..=posts).contains(&crew.len()), "`surface.crew` must name 1 to {posts} orcs");
        for &kind in crew {
            let creature = self.creature(kind).map_err(|why| format!("`surface.crew`: {why}"))?;
            ensure!(creature.orc, "`surface.crew`: `{kind}` is not an orc");
        }
        check_range("surface.alert", self.surface.alert, 1..=self.heroes.sight)
    }

    fn check_kit(&self, kit: Kit) -> Checked {
        let rules = self.kits.get(&kit).ok_or("it is missing")?;
        ensure!(rules.build != Build::Auto, "`build` must be tank or cannon");
        ensure!(
            Key::ALL.iter().all(|key| rules.order.contains(key)),
            "`order` must name q, w, e and r"
        );
        ensure!(rules.stats.get(&Stat::Health).is_some_and(|it| it.0 > 0), "it needs `health`");
        Key::ALL.into_iter().try_for_each(|key| {
            let skill = kit.skill(key);
            let rules = self.skills.get(&skill).ok_or_else(|| "it is missing".to_owned());
            (rules.and_then(|rules| self.check_skill(key, skill, rules)))
                .map_err(|why| format!("skill `{}`: {why}", skill.name()))
        })
    }

    fn check_skill(&self, key: Key, skill: Skill, rules: &SkillRules) -> Checked {
        use Skill::*;
        ensure!(!rules.ranks.is_empty(), "it needs a rank");
        let levels = self.heroes.ultimate_levels.len();
        ensure!(
            key != Key::R || rules.ranks.len() == levels,
            "it needs {levels} ranks, as many as `heroes.ultimate_levels`"
        );
        let reaches = matches!(skill, Snare | Whirl | Vault | Dash | Rend | Howl | Execute);
        if reaches {
            check_range("reach", rules.reach, REACHES)?;
        }
        ensure!(
            !matches!(skill, Stagger | Rhythm) || rules.every > 0,
            "`every` must be at least 1"
        );
        ensure!(
            !matches!(skill, Vault | Dash | Howl) || rules.window > 0,
            "`window` must be at least 1"
        );
        ensure!(rules.lasts.is_sorted(), "`lasts` must be in order of level");
        let pools = [Stat::Health, Stat::Mana, Stat::MoveSpeed];
        ensure!(
            !rules.doubled.iter().chain(&rules.halved).any(|stat| pools.contains(stat)),
            "health, mana and move speed cannot be doubled or halved"
        );
        let powers = match skill {
            Dash => 1..=MOST_DASHES,
            Evade | Whirl => 0..=100,
            _ => return Ok(()),
        };
        rules.ranks.iter().try_for_each(|rank| check_range("power", rank.power, powers.clone()))
    }

    fn creature(&self, kind: Id) -> Result<&Creature, String> {
        self.creatures.get(&kind).ok_or_else(|| format!("there is no creature `{kind}`"))
    }

    fn check_creature(&self, creature: &Creature) -> Checked {
        let has = |stat| creature.stats.get(&stat).is_some_and(|growth| growth.0 > 0);
        ensure!(has(Stat::Health), "it needs `health`");
        ensure!(has(Stat::PhysicalDamage) || has(Stat::MagicDamage), "it needs some damage");
        check_range("difficulty", creature.difficulty, DIFFICULTIES)?;
        check_range("range", creature.range, REACHES)?;
        check_affliction(creature.inflicts)?;
        for (index, power) in creature.powers.iter().enumerate() {
            let id = power.id;
            let twice = creature.powers[..index].iter().any(|other| other.id == id);
            ensure!(!twice, "it has two powers `{id}`");
            ensure!(power.cooldown >= 2, "power `{id}`: `cooldown` must be at least 2");
            check_range("range", power.range, REACHES)
                .and_then(|()| self.check_work(power.work))
                .map_err(|why| format!("power `{id}`: {why}"))?;
        }
        Ok(())
    }

    fn check_work(&self, work: Work) -> Checked {
        match work {
            Work::Strike(strike) => check_affliction(strike.inflicts),
            Work::Summon { kind, count } => {
                check_range("count", count, 1..=MOST_IN_A_PACK)?;
                let mut works = self.creature(kind)?.powers.iter().map(|power| power.work);
                let breeds = works.any(|work| matches!(work, Work::Summon { .. }));
                ensure!(!breeds, "it summons `{kind}`, which could summon more in turn");
                Ok(())
            }
            Work::Heal { .. } | Work::Rally { .. } | Work::Ward { .. } => Ok(()),
        }
    }

    fn item(&self, id: Id) -> Result<&Item, String> {
        self.items.get(&id).ok_or_else(|| format!("there is no item `{id}`"))
    }

    fn check_item(&self, item: &Item) -> Checked {
        ensure!(item.parts.len() <= MOST_PARTS, "it has more than {MOST_PARTS} `parts`");
        let prices = item.parts.iter().map(|&part| self.item(part).map(|it| u64::from(it.price)));
        let parts = prices.sum::<Result<u64, _>>()?;
        // This also keeps an item from being a part of itself.
        ensure!(u64::from(item.price) > parts, "`price` must be above the {parts} of its parts");
        Ok(())
    }

    fn check_build(&self, build: Build) -> Checked {
        let list = self.builds.get(&build).ok_or("it is missing")?;
        ensure!(list.len() <= ITEM_SLOTS, "it has more than {ITEM_SLOTS} items");
        list.iter().try_for_each(|&id| self.item(id).map(drop))
    }
}

fn check_affliction(affliction: Option<Affliction>) -> Checked {
    let Some(Affliction { effect, turns, period, .. }) = affliction else { return Ok(()) };
    ensure!(
        effect.is_harmful() && effect != Effect::Recoil,
        "it can inflict only stun, slow, fear, root, bleed or burn"
    );
    ensure!(
        (1..=turns).contains(&period),
        "`turns` must be at least `period`, and that at least 1"
    );
    Ok(())
}

//! Which talents and artifacts are worth having.

use rand::RngExt;

use crate::Rng;
use crate::dungeon::{Action, Boosts, Build, Hero, Id, Perk, Relic, Stat, View};

/// An artifact must be worth this much more than what it replaces.
const MARGIN: i64 = 3;

/// What the AI takes a trigger to be worth.
const TRIGGER: i64 = 18;

/// It leans towards the skills that it has raised and already has talents for.
pub(super) fn talent(view: &View, on_offer: &[Id], rng: &mut Rng) -> Option<Id> {
    let (hero, talents) = (view.hero(), &view.content.talents);
    let appeal = |id: &Id| {
        let skill = talents[id].skill;
        let siblings = hero.talents.iter().filter(|held| talents[held].skill == skill).count();
        hero.abilities[skill.key() as usize].rank + siblings as u32 + rng.random_range(0..8)
    };
    on_offer.iter().copied().max_by_key(appeal)
}

pub(super) fn bargain(view: &View) -> Option<Action> {
    let (hero, offer) = (view.hero(), view.own.as_ref()?.offer.as_ref()?);
    let worth = |relic: &Relic| worth(hero, &relic.boon) + worth(hero, &relic.curse);
    let (action, to_beat) = if offer.full {
        let (place, worst) = (0..).zip(hero.artifacts.iter().map(worth)).min_by_key(|it| it.1)?;
        (Action::Exchange(place), worst)
    } else {
        (Action::Wear, 0)
    };
    (worth(&offer.relic) >= to_beat + MARGIN).then_some(action)
}

/// Roughly by how many percent the boosts make the hero stronger.
pub(super) fn worth(hero: &Hero, boosts: &Boosts) -> i64 {
    let tank = hero.build == Build::Tank;
    let max = |stat| i64::from(hero.stats[stat].max());
    let gain = |stat, points: i64| match stat {
        Stat::Health => 100 * points / max(stat).max(1),
        Stat::PhysicalArmour => 70 * points / (100 + max(stat)),
        Stat::MagicArmour => 30 * points / (100 + max(stat)),
        Stat::PhysicalDamage | Stat::MagicDamage => {
            let all = max(Stat::PhysicalDamage) + max(Stat::MagicDamage);
            (if tank { 55 } else { 100 }) * points / all.max(1)
        }
        Stat::CritChance => (if tank { 50 } else { 80 }) * points / (100 + max(stat)),
        Stat::HealthRegen | Stat::Mana | Stat::ManaRegen => 8 * points / max(stat).max(1),
        Stat::MoveSpeed => 5 * points,
    };
    let perk = |perk, number: i64| match perk {
        Perk::Guard | Perk::Lifesteal => number,
        Perk::Feast => 2 * number,
        Perk::Embers | Perk::Heft => (if tank { 12 } else { 5 }) * number,
        Perk::Cleave | Perk::Pierce | Perk::Thorns | Perk::Haste | Perk::Greed => number / 3,
        Perk::Wisdom => number / 5,
        Perk::Rebirth => number / 2,
        Perk::Chill => number,
        Perk::TrueDamage => 25,
        Perk::Recoil => -max(Stat::PhysicalArmour),
        Perk::Drain => -2000 * number / max(Stat::Health).max(1),
    };
    let flat = boosts.flat.iter().map(|(&stat, &points)| gain(stat, points.into()));
    let percent =
        boosts.percent.iter().map(|(&stat, &it)| gain(stat, max(stat) * i64::from(it) / 100));
    let perks = boosts.perks.iter().map(|(&kind, &number)| perk(kind, number.into()));
    flat.chain(percent).chain(perks).sum::<i64>() + TRIGGER * boosts.triggers.len() as i64
}

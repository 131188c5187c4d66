//! What gear and facilities give, and what achievements ask, with the content's own numbers.

use turnstone_games::Id;
use turnstone_games::raid::base::{Goal, Progression};
use turnstone_games::raid::{Boosts, Config, Feat, Item, Location, Stat, Weapon};

use super::terms::item_name;
use super::{Thing, count, difficulty_name, joined, say, title_at};
use crate::Lang;
use crate::words::capitalised;

/// One line on a weapon, an upgrade or an artifact. Empty if `config` has no such thing.
pub(in crate::raid) fn gear_text(id: Id, config: &Config, lang: Lang) -> String {
    let charm = config.upgrades.get(&id).or(config.artifacts.get(&id));
    let weapon = config.weapons.get(&id).map(|&weapon| weapon_facts(weapon, lang));
    let facts = weapon.or_else(|| charm.map(|charm| boost_facts(&charm.boosts, lang)));
    capitalised(&facts.unwrap_or_default())
}

pub fn item_text(item: Item, lang: Lang) -> String {
    say(lang, &format!("does-{}", item.name()), &[])
}

/// What each rank gives. Empty if `rules` have no such facility.
pub fn facility_text(id: Id, rules: &Progression, lang: Lang) -> String {
    let Some(facility) = rules.upgrades.get(&id) else { return String::new() };
    let supplies = facility.items.iter().map(|(&item, &n)| {
        let item = item_name(item, lang).to_lowercase();
        say(lang, "gear-supply", &[("item", (&item).into()), ("n", n.into())])
    });
    let gain = joined(gains(&facility.boosts, lang).chain(supplies), ", ");
    if facility.ranks == 1 || gain.is_empty() {
        return capitalised(&gain);
    }
    capitalised(&say(lang, "gear-per-rank", &[("gain", (&gain).into())]))
}

/// What it takes. Empty if `rules` have no such achievement.
pub fn achievement_text(sites: &[Location], id: Id, rules: &Progression, lang: Lang) -> String {
    let title = |thing, id| title_at(sites, thing, id, lang);
    let Some(&goal) = rules.achievements.get(&id) else { return String::new() };
    match goal {
        Goal::Kills(n) => count(lang, "goal-kills", n),
        Goal::KillsOf(kind, n) => {
            let kind = title(Thing::Creature, kind);
            say(lang, "goal-kills-of", &[("kind", (&kind).into()), ("n", n.into())])
        }
        Goal::Feat(feat, n) => count(lang, feat_key(feat), n),
        Goal::Clears(n) => count(lang, "goal-clears", n),
        Goal::Location(id) => {
            say(lang, "goal-location", &[("location", (&title(Thing::Location, id)).into())])
        }
        Goal::Difficulty(difficulty) => {
            let difficulty = difficulty_name(difficulty, lang);
            say(lang, "goal-difficulty", &[("difficulty", (&difficulty).into())])
        }
        Goal::BestStars(n) => count(lang, "goal-stars", n),
        Goal::EndlessWave(n) => count(lang, "goal-endless", n),
    }
}

pub(super) fn weapon_facts(weapon: Weapon, lang: Lang) -> String {
    let hit = [("damage", weapon.damage.into()), ("n", weapon.targets.into())];
    let reloading = weapon.ammo.filter(|_| weapon.reload > 0).map(|ammo| {
        let key = if weapon.reload == 1 { "gear-ammo" } else { "gear-slow-ammo" };
        say(lang, key, &[("n", ammo.into()), ("rounds", weapon.reload.into())])
    });
    let facts = [
        Some(say(lang, "gear-hit", &hit)),
        Some(count(
            lang,
            if weapon.reach == 0 { "gear-melee" } else { "gear-reach" },
            weapon.reach,
        )),
        weapon.pierces.then(|| say(lang, stat_key(Stat::Pierce), &[])),
        reloading,
    ];
    joined(facts, ", ")
}

pub(super) fn boost_facts(boosts: &Boosts, lang: Lang) -> String {
    joined(gains(boosts, lang), ", ")
}

fn gains(boosts: &Boosts, lang: Lang) -> impl Iterator<Item = String> {
    let raised = boosts.0.iter().filter(|&(_, &amount)| amount > 0);
    raised.map(move |(&stat, &amount)| count(lang, stat_key(stat), amount))
}

fn stat_key(stat: Stat) -> &'static str {
    match stat {
        Stat::Damage => "stat-damage",
        Stat::Slayer => "stat-slayer",
        Stat::Rage => "stat-rage",
        Stat::Targets => "stat-targets",
        Stat::Reach => "stat-reach",
        Stat::Ammo => "stat-ammo",
        Stat::Pierce => "stat-pierce",
        Stat::Health => "stat-health",
        Stat::Armour => "stat-armour",
        Stat::Reflexes => "stat-reflexes",
        Stat::Leech => "stat-leech",
        Stat::Thorns => "stat-thorns",
        Stat::Recovery => "stat-recovery",
        Stat::Medicine => "stat-medicine",
        Stat::Blast => "stat-blast",
        Stat::Stride => "stat-stride",
        Stat::Lantern => "stat-lantern",
        Stat::Greed => "stat-greed",
    }
}

fn feat_key(feat: Feat) -> &'static str {
    match feat {
        Feat::ChestLooted => "goal-chests",
        Feat::DoorOpened => "goal-doors",
        Feat::ArtifactFound => "goal-artifacts",
        Feat::BonusWave => "goal-bonus-waves",
        Feat::PollutionCleaned => "goal-pollution",
        Feat::MiniBossKilled => "goal-mini-bosses",
        Feat::HitGuarded => "goal-guards",
    }
}

//! What gear, roles, twists and facilities give, and what achievements ask, with the content's own
//! numbers.

use std::cmp::Reverse;

use turnstone_games::Id;
use turnstone_games::raid::base::{Goal, Progression};
use turnstone_games::raid::{
    Ability, Boosts, Config, Feat, Item, Location, Power, Stat, Unlock, Weapon, WeeklyTwist,
};

use super::terms::item_name;
use super::{Thing, count, difficulty_name, joined, say, title_at};
use crate::Lang;
use crate::words::capitalised;

/// What some boosts give, as a sentence without its full stop.
pub(in crate::raid) fn boosts_text(boosts: &Boosts, lang: Lang) -> String {
    capitalised(&boost_facts(boosts, lang))
}

/// What an ability does, and how often.
pub(in crate::raid) fn ability_text(Ability { cooldown, power }: Ability, lang: Lang) -> String {
    let (key, n) = match power {
        Power::Heal(n) => ("power-heal", n),
        Power::Rally(n) => ("power-rally", n),
        Power::Shield(n) => ("power-shield", n),
        Power::Stun(n) => ("power-stun", n),
        Power::Barrage(n) => ("power-barrage", n),
        Power::Snipe(n) => ("power-snipe", n),
        Power::Blast(n) => ("power-blast", n),
        Power::Fortify(n) => ("power-fortify", n),
    };
    format!("{}, {}", count(lang, key, n), count(lang, "power-cooldown", cooldown))
}

/// What a twist of the week changes, with its pay last.
pub fn twist_text(twist: &WeeklyTwist, lang: Lang) -> String {
    let changes = [
        ("size", twist.size),
        ("health", twist.health),
        ("damage", twist.damage),
        ("haste", twist.haste),
        ("lives", twist.lives),
        ("time", twist.time),
        ("recovery", twist.recovery),
        ("bonus", twist.bonus_chance),
        ("crowbar", twist.crowbar_chance),
    ];
    let changes = changes.map(|(key, n)| n.map(|n| count(lang, &format!("weekly-{key}"), n)));
    let gift = boost_facts(&twist.boosts, lang);
    let gift = (!gift.is_empty()).then(|| say(lang, "weekly-gift", &[("gain", (&gift).into())]));
    let pay = twist.pay.map(|n| count(lang, "weekly-pay", n));
    joined(changes.into_iter().chain([gift, pay]), ", ")
}

/// Which families a location strengthens or weakens. `None` if it treats all alike.
pub fn affinity_text(site: &Location, lang: Lang) -> Option<String> {
    let mut changed: Vec<_> = site.affinity.iter().filter(|&(_, &it)| it != 100).collect();
    changed.sort_by_key(|&(_, percent)| Reverse(percent));
    let sites = std::slice::from_ref(site);
    let entry = |(&id, percent)| format!("{} {percent}%", title_at(sites, Thing::Family, id, lang));
    let families = joined(changed.into_iter().map(entry), ", ");
    (!families.is_empty()).then(|| say(lang, "affinity", &[("families", (&families).into())]))
}

/// What a rank of a role opens. Empty if it opens nothing.
pub fn rank_text(role: Id, rank: u32, config: &Config, lang: Lang) -> String {
    let named = |key, thing, id| {
        say(lang, key, &[("what", (&title_at(&config.locations, thing, id, lang)).into())])
    };
    let upgrades = config.families.values().flat_map(|family| &family.upgrades);
    let upgrades = upgrades.filter(|(_, it)| it.unlock == Some(Unlock { role, rank }));
    let upgrades = upgrades.map(|(&id, _)| named("rank-upgrade", Thing::Upgrade, id));
    let abilities = config.roles.get(&role).filter(|_| rank == config.ranks.second_ability);
    let abilities = abilities.into_iter().flat_map(|role| role.abilities.iter().skip(1));
    let abilities = abilities.map(|&id| named("rank-ability", Thing::Ability, id));
    let head_start = (rank == config.ranks.head_start).then(|| say(lang, "rank-head-start", &[]));
    joined(upgrades.chain(abilities).chain(head_start), ", ")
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
    capitalised(&joined(gains(&facility.boosts, lang).chain(supplies), ", "))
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
        Stat::Aid => "stat-aid",
        Stat::Cover => "stat-cover",
        Stat::Spotting => "stat-spotting",
        Stat::Craft => "stat-craft",
        Stat::Ignite => "stat-ignite",
        Stat::Spread => "stat-spread",
        Stat::Embers => "stat-embers",
        Stat::Kindling => "stat-kindling",
        Stat::Panic => "stat-panic",
        Stat::Oil => "stat-oil",
        Stat::Warmth => "stat-warmth",
        Stat::Firebomb => "stat-firebomb",
        Stat::Grenades => "stat-grenades",
        Stat::Thrift => "stat-thrift",
        Stat::Chain => "stat-chain",
        Stat::Opener => "stat-opener",
        Stat::Tracer => "stat-tracer",
        Stat::Stagger => "stat-stagger",
        Stat::Execute => "stat-execute",
        Stat::Tempo => "stat-tempo",
        Stat::Barbs => "stat-barbs",
        Stat::Rearm => "stat-rearm",
        Stat::Snare => "stat-snare",
        Stat::Mending => "stat-mending",
        Stat::Turret => "stat-turret",
        Stat::Loopholes => "stat-loopholes",
        Stat::Shrapnel => "stat-shrapnel",
        Stat::Time => "stat-time",
        Stat::Transfusion => "stat-transfusion",
        Stat::Defiance => "stat-defiance",
        Stat::Cleave => "stat-cleave",
        Stat::Taunt => "stat-taunt",
        Stat::Growth => "stat-growth",
        Stat::Brawl => "stat-brawl",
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

//! What things are called.

use turnstone_games::dungeon::{Ability, Build, Effect, FoeId, Key, Kit, Run, Skill, Stat, View};
use turnstone_games::{Game, Id};

use super::{CATALOG, word};
use crate::Lang;
use crate::words::{capitalised, creature_words, letter, readable};

/// Without I and O, which pass for digits, and the skills' Q, W, E and R.
const LETTERS: &[u8] = b"ABCDFGHJKLMNPSTUVXYZ";

pub fn is_built_in_creature(id: Id) -> bool {
    CATALOG.find(Lang::En, &format!("creature-{id}"), &[]).is_some()
}

pub(super) fn words_for(prefix: &str, id: Id, lang: Lang) -> Option<String> {
    creature_words(Run::ID, prefix, id, lang)
        .or_else(|| CATALOG.find(lang, &format!("{prefix}-{id}"), &[]))
}

/// Content that an operator added has no words, and reads as its id: `cave_troll` is "cave troll".
pub(super) fn term(prefix: &str, id: Id, lang: Lang) -> String {
    words_for(prefix, id, lang).or_else(|| readable(id.as_str())).unwrap_or_else(|| id.to_string())
}

pub(super) fn title(prefix: &str, id: Id, lang: Lang) -> String {
    capitalised(&term(prefix, id, lang))
}

pub(crate) fn creature_name(id: Id, lang: Lang) -> String {
    title("creature", id, lang)
}

/// What it does, and what to do about it.
pub(crate) fn creature_abilities(id: Id, lang: Lang) -> String {
    words_for("abilities", id, lang).unwrap_or_else(|| word(lang, "abilities"))
}

pub(crate) fn creature_lore(id: Id, lang: Lang) -> String {
    words_for("lore", id, lang).unwrap_or_else(|| word(lang, "lore"))
}

/// A creature's skill.
pub(in crate::dungeon) fn power_name(id: Id, lang: Lang) -> String {
    title("power", id, lang)
}

pub fn kit_name(kit: Kit, lang: Lang) -> String {
    word(lang, &format!("kit-{}", kit.name()))
}

/// One line on how it plays.
pub fn kit_text(kit: Kit, lang: Lang) -> String {
    word(lang, &format!("plays-{}", kit.name()))
}

pub(in crate::dungeon) fn skill_name(skill: Skill, lang: Lang) -> String {
    word(lang, &format!("skill-{}", skill.name()))
}

pub(super) fn key_name(key: Key) -> String {
    key.name().to_uppercase()
}

/// Such as "Q Evade".
pub(super) fn ability_name(ability: &Ability, lang: Lang) -> String {
    format!("{} {}", key_name(ability.key), skill_name(ability.skill, lang))
}

pub fn build_name(build: Build, lang: Lang) -> String {
    word(lang, &format!("build-{}", build.name()))
}

pub(in crate::dungeon) fn effect_name(effect: Effect, lang: Lang) -> String {
    use Effect::*;
    let is_skill = matches!(effect, Evade | Stagger | Rush | Whirl | Rage);
    word(lang, &format!("{}-{}", if is_skill { "skill" } else { "effect" }, effect_key(effect)))
}

/// Also the name of its art.
pub(in crate::dungeon) fn effect_key(effect: Effect) -> &'static str {
    match effect {
        Effect::Stun => "stun",
        Effect::Slow => "slow",
        Effect::Fear => "fear",
        Effect::Root => "root",
        Effect::Shield => "shield",
        Effect::Bleed => "bleed",
        Effect::Burn => "burn",
        Effect::Recoil => "recoil",
        Effect::Evade => "evade",
        Effect::Stagger => "stagger",
        Effect::Rush => "rush",
        Effect::Whirl => "whirl",
        Effect::Rage => "rage",
        Effect::Fury => "fury",
        Effect::Rallied => "rallied",
        Effect::Exposed => "exposed",
        Effect::Weak => "weak",
        Effect::Silence => "silence",
    }
}

pub(super) fn stat_name(stat: Stat, lang: Lang) -> String {
    word(lang, &format!("stat-{}", stat_key(stat)))
}

pub(super) fn stat_key(stat: Stat) -> &'static str {
    match stat {
        Stat::Health => "health",
        Stat::HealthRegen => "health-regen",
        Stat::Mana => "mana",
        Stat::ManaRegen => "mana-regen",
        Stat::PhysicalArmour => "armour",
        Stat::MagicArmour => "magic-armour",
        Stat::PhysicalDamage => "damage",
        Stat::MagicDamage => "magic-damage",
        Stat::CritChance => "crit",
        Stat::MoveSpeed => "speed",
    }
}

pub(in crate::dungeon) fn foe_letter(view: &View, foe: FoeId) -> char {
    letter(LETTERS, foe.0, &Vec::from_iter(view.foes.iter().map(|foe| foe.id.0)))
}

//! What killers, add-ons and outfits are called, and what they do.

use turnstone_games::dbd::{AddOn, Config, Gear, KillerKind, Outfit};

use super::terms::effect_text;
use super::{item_name, say};
use crate::Lang;

pub fn killer_name(killer: KillerKind, lang: Lang) -> String {
    say(lang, &format!("killer-{}", killer.key()), &[])
}

/// What a killer's power does, with the numbers of `config`.
pub fn power_text(killer: KillerKind, config: &Config, lang: Lang) -> String {
    effect_text(killer.key(), config.power(killer), lang)
}

/// How survivors beat this killer.
pub fn counter_text(killer: KillerKind, lang: Lang) -> String {
    say(lang, &format!("counter-{}", killer.key()), &[])
}

pub fn add_on_name(add_on: AddOn, lang: Lang) -> String {
    say(lang, &format!("add-on-{}", add_on.key()), &[])
}

pub fn add_on_text(add_on: AddOn, config: &Config, lang: Lang) -> String {
    effect_text(add_on.key(), config.add_on(add_on), lang)
}

pub fn outfit_name(outfit: Outfit, lang: Lang) -> String {
    say(lang, &format!("outfit-{}", outfit.key()), &[])
}

pub(super) fn gear_name(gear: Gear, lang: Lang) -> String {
    match gear {
        Gear::Item(item) => item_name(item, lang),
        Gear::AddOn(add_on) => add_on_name(add_on, lang),
    }
}

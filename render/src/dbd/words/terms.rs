//! What places, perks, items and moves are called.

use std::collections::BTreeMap;

use turnstone_games::Words;
use turnstone_games::dbd::{
    Attack, Config, Decimal, Health, Heartbeat, Item, Landmark, Order, Perk, PerkNumbers, Signal,
    SoundKind, Spot, Tactic,
};

use super::{capitalised, say};
use crate::words::{in_language, readable};
use crate::{Arg, Lang};

/// The zone keys that have names and art of their own.
#[rustfmt::skip]
pub const PLACES: [&str; 30] = [
    "barn", "boathouse", "bridge", "camp", "chapel", "cornfield", "crane", "farmhouse", "furnace",
    "graveyard", "lighthouse", "market", "marsh", "mill", "mine", "orchard", "pier", "pond",
    "ruins", "sawmill", "shack", "silo", "stable", "tavern", "tower", "warehouse", "well", "woods",
    "wreck", "yard",
];

/// The tactics that need no perk or item.
pub const PLAIN_TACTICS: [Tactic; 4] = [Tactic::Run, Tactic::Vault, Tactic::Fake, Tactic::Drop];

pub fn perk_name(perk: Perk, lang: Lang) -> String {
    say(lang, &format!("perk-{}", perk.key()), &[])
}

/// What a perk does, with the numbers of `config`.
pub fn perk_text(perk: Perk, config: &Config, lang: Lang) -> String {
    effect_text(perk.key(), config.perk(perk), lang)
}

/// What the perk, power or add-on with this key does.
pub(super) fn effect_text(key: &str, numbers: PerkNumbers, lang: Lang) -> String {
    let [seconds, percent, metres, cooldown] =
        [numbers.seconds, numbers.percent, numbers.metres, numbers.cooldown]
            .map(|number| decimal(number, lang));
    let args = [
        ("seconds", Arg::from(&seconds)),
        ("percent", Arg::from(&percent)),
        ("metres", Arg::from(&metres)),
        ("cooldown", Arg::from(&cooldown)),
        ("n", numbers.count.into()),
    ];
    say(lang, &format!("does-{key}"), &args)
}

pub fn item_name(item: Item, lang: Lang) -> String {
    say(lang, &format!("item-{}", item.key()), &[])
}

/// What an item does and how often, with the numbers of `config`.
pub fn item_text(item: Item, config: &Config, lang: Lang) -> String {
    let numbers = config.item(item);
    let seconds = if item == Item::MedKit { config.heal_self_time } else { numbers.seconds };
    let [seconds, percent] = [seconds, numbers.percent].map(|number| decimal(number, lang));
    let args = [("seconds", Arg::from(&seconds)), ("percent", Arg::from(&percent))];
    let effect = say(lang, &format!("does-{}", item.key()), &args);
    match numbers.uses {
        Some(uses) => format!("{effect} {}.", say(lang, "uses", &[("n", uses.into())])),
        None => effect,
    }
}

/// The metres that each pair of chase choices adds to the gap, for a monospace font.
pub fn chase_table(config: &Config, lang: Lang) -> String {
    let row = |head: &str, [lunge, wait, cut_off]: [String; 3]| {
        format!("{head:<7}{lunge:>6}{wait:>7}{cut_off:>9}")
    };
    let rows = PLAIN_TACTICS.map(|tactic| {
        let changes = Attack::PLAIN.map(|attack| signed(config.gap_change(tactic, attack)));
        row(&tactic_name(tactic, lang), changes)
    });
    let heads = row("", Attack::PLAIN.map(|attack| attack_name(attack, lang)));
    format!("{heads}\n{}", rows.join("\n"))
}

/// `title` is the one that the map's file gives.
pub fn map_name(name: &str, title: Option<&Words>, lang: Lang) -> String {
    match (title, name) {
        (Some(title), _) => in_language(title, lang),
        (None, "farm" | "harbour" | "quarry") => say(lang, &format!("survey-map-{name}"), &[]),
        (None, _) => capitalised(&name.replace('_', " ")),
    }
}

/// `places` are those of its map.
pub fn zone_name(key: &str, places: &BTreeMap<String, Landmark>, lang: Lang) -> String {
    places.get(key).map_or_else(|| place_name(key, lang), |place| in_language(&place.title, lang))
}

pub fn place_name(key: &str, lang: Lang) -> String {
    match readable(key) {
        _ if PLACES.contains(&key) => say(lang, &format!("place-{key}"), &[]),
        Some(words) => capitalised(&words),
        None => say(lang, "place-unknown", &[]),
    }
}

pub fn place_phrase(key: &str, lang: Lang) -> String {
    if PLACES.contains(&key) {
        say(lang, &format!("at-{key}"), &[])
    } else {
        say(lang, "at-unknown", &[("place", (&place_name(key, lang)).into())])
    }
}

pub fn tactic_name(tactic: Tactic, lang: Lang) -> String {
    let key = match tactic {
        Tactic::Run => "tactic-run",
        Tactic::Vault => "tactic-vault",
        Tactic::Fake => "tactic-fake",
        Tactic::Drop => "tactic-drop",
        Tactic::Dash => "tactic-dash",
        Tactic::Blind => "tactic-blind",
    };
    say(lang, key, &[])
}

pub fn attack_name(attack: Attack, lang: Lang) -> String {
    say(lang, &format!("attack-{}", attack_key(attack)), &[])
}

fn attack_key(attack: Attack) -> &'static str {
    match attack {
        Attack::Lunge => "lunge",
        Attack::Wait => "wait",
        Attack::CutOff => "cut-off",
        Attack::Throw => "throw",
        Attack::Fade => "fade",
    }
}

pub fn order_key(order: Order) -> &'static str {
    match order {
        Order::Explore => "explore",
        Order::Scout(_) => "scout",
        Order::Repair(_) => "repair",
        Order::Hide(_) => "hide",
        Order::Rescue(_) => "rescue",
        Order::Lift(_) => "lift",
        Order::Heal(_) => "heal",
        Order::Cleanse(_) => "cleanse",
        Order::Loot(_) => "loot",
        Order::Sabotage(_) => "sabotage",
        Order::Gate(_) => "gate",
        Order::Hatch(_) => "hatch",
        Order::Crawl(_) => "crawl",
        Order::Patrol => "patrol",
        Order::Search(_) => "search",
        Order::Guard(_) => "guard",
        Order::PickUp(_) => "pick-up",
        Order::Hook(_) => "hook",
        Order::Break(_) => "break",
        Order::CloseHatch(_) => "close-hatch",
        Order::Trap(_, Spot::Loop) => "trap-loop",
        Order::Trap(_, Spot::Generator) => "trap-generator",
        Order::Restock(_) => "restock",
    }
}

pub fn health_key(health: Health) -> &'static str {
    match health {
        Health::Healthy => "health-healthy",
        Health::Injured => "health-injured",
        Health::Downed => "health-downed",
        Health::Carried => "health-carried",
        Health::Hooked => "health-hooked",
        Health::Dead => "health-dead",
        Health::Escaped => "health-escaped",
    }
}

pub fn heartbeat_key(heartbeat: Heartbeat) -> &'static str {
    match heartbeat {
        Heartbeat::Far => "heartbeat-far",
        Heartbeat::Near => "heartbeat-near",
        Heartbeat::Here => "heartbeat-here",
    }
}

pub fn sound_key(kind: SoundKind) -> &'static str {
    match kind {
        SoundKind::Blast => "sound-blast",
        SoundKind::Groans => "sound-groans",
        SoundKind::Rescue => "sound-rescue",
        SoundKind::Gate => "sound-gate",
        SoundKind::Hatch => "sound-hatch",
        SoundKind::Crows => "sound-crows",
        SoundKind::Chest => "sound-chest",
        SoundKind::Generator => "sound-generator",
        SoundKind::Totem => "sound-totem",
    }
}

pub fn signal_key(signal: Signal) -> &'static str {
    match signal {
        Signal::KillerHere => "signal-killer-here",
        Signal::Rescuing => "signal-rescuing",
        Signal::Come => "signal-come",
    }
}

/// With a true minus, which is as wide as the plus.
pub fn signed(number: i32) -> String {
    match number {
        0 => "0".to_owned(),
        1.. => format!("+{number}"),
        _ => format!("−{}", number.unsigned_abs()),
    }
}

fn decimal(number: Decimal, lang: Lang) -> String {
    number.to_string().replace('.', &say(lang, "decimal-mark", &[]))
}

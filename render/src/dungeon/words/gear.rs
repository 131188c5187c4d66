//! Items and artifacts, with the content's own numbers.

use turnstone_games::Id;
use turnstone_games::dungeon::{Artifact, Boosts, Content, Perk, Relic, Stat};

use super::terms::{stat_key, term, title};
use super::triggers::trigger_text;
use super::{fill, listed, say, word};
use crate::Lang;
use crate::words::{capitalised, joined};

pub fn item_name(id: Id, lang: Lang) -> String {
    title("item", id, lang)
}

/// Empty if `content` has no such item.
pub fn item_gives(id: Id, content: &Content, lang: Lang) -> String {
    content.items.get(&id).map(|it| capitalised(&boosts_text(&it.boosts, lang))).unwrap_or_default()
}

/// What it gives and what it is made of. Empty if `content` has no such item.
pub fn item_text(id: Id, content: &Content, lang: Lang) -> String {
    let Some(item) = content.items.get(&id) else { return String::new() };
    let gives = item_gives(id, content, lang);
    if item.parts.is_empty() {
        return gives;
    }
    let parts = tally(item.parts.iter().map(|&part| item_name(part, lang)));
    say(lang, "made-of", &[("gives", (&gives).into()), ("parts", (&parts).into())])
}

pub(in crate::dungeon) fn artifact_name(artifact: Artifact, lang: Lang) -> String {
    match artifact {
        Artifact::Named(id) => title("artifact", id, lang),
        Artifact::Rolled { boon, curse, weight } => {
            let (boon, curse) = (term("boon", boon, lang), term("curse", curse, lang));
            let args =
                [("boon", (&boon).into()), ("curse", (&curse).into()), ("weight", weight.into())];
            say(lang, "rolled", &args)
        }
    }
}

/// Its boon and its curse.
pub(in crate::dungeon) fn artifact_text(relic: &Relic, lang: Lang) -> String {
    let (boon, curse) = (boosts_text(&relic.boon, lang), boosts_text(&relic.curse, lang));
    say(lang, "bargain", &[("boon", (&boon).into()), ("curse", (&curse).into())])
}

/// Such as "+7 damage, +8% crit chance", with no capital.
pub(super) fn boosts_text(boosts: &Boosts, lang: Lang) -> String {
    let boost = |stat, amount: i32, unit| {
        let key = format!("boost-{}", stat_key(stat));
        fill(lang, &key, &(signed(amount.into()) + unit))
    };
    let flat = boosts.flat.iter().map(|(&stat, &amount)| boost(stat, amount, unit(stat)));
    let percent = boosts.percent.iter().map(|(&stat, &amount)| boost(stat, amount, "%"));
    let perks = boosts.perks.iter().map(|(&perk, &amount)| perk_text(perk, amount.into(), lang));
    let numbers = Some(listed(flat.chain(percent).chain(perks))).filter(|text| !text.is_empty());
    let triggers = boosts.triggers.iter().map(|trigger| trigger_text(trigger, lang));
    let text = joined(numbers.into_iter().chain(triggers), "; ");
    if text.is_empty() { word(lang, "nothing") } else { text }
}

fn perk_text(perk: Perk, amount: i64, lang: Lang) -> String {
    let key = format!("perk-{}", perk_key(perk));
    match perk {
        Perk::Greed | Perk::Wisdom => fill(lang, &key, &signed(amount)),
        Perk::Haste | Perk::Guard => fill(lang, &key, &signed(-amount)),
        _ => fill(lang, &key, amount),
    }
}

fn perk_key(perk: Perk) -> &'static str {
    match perk {
        Perk::Lifesteal => "lifesteal",
        Perk::Thorns => "thorns",
        Perk::Cleave => "cleave",
        Perk::Embers => "embers",
        Perk::Heft => "heft",
        Perk::Pierce => "pierce",
        Perk::Chill => "chill",
        Perk::Haste => "haste",
        Perk::Guard => "guard",
        Perk::Greed => "greed",
        Perk::Wisdom => "wisdom",
        Perk::Feast => "feast",
        Perk::Rebirth => "rebirth",
        Perk::TrueDamage => "true-damage",
        Perk::Recoil => "recoil",
        Perk::Drain => "drain",
    }
}

pub(super) fn unit(stat: Stat) -> &'static str {
    if stat == Stat::CritChance { "%" } else { "" }
}

pub(super) fn signed(amount: i64) -> String {
    format!("{}{}", if amount < 0 { '−' } else { '+' }, amount.unsigned_abs())
}

/// Such as "Ruby ×2, Moss", in the order in which each first comes.
pub(super) fn tally(names: impl IntoIterator<Item = String>) -> String {
    let mut counts: Vec<(String, u32)> = Vec::new();
    for name in names {
        match counts.iter_mut().find(|(seen, _)| *seen == name) {
            Some((_, count)) => *count += 1,
            None => counts.push((name, 1)),
        }
    }
    listed(counts.into_iter().map(|(name, count)| several(name, count)))
}

pub(super) fn several(name: String, count: u32) -> String {
    if count > 1 { format!("{name} ×{count}") } else { name }
}

//! What skills are called, and what they do.

use turnstone_games::duel::{Charm, Skill, SkillCard, SkillState};

use super::terms::{energy_amount, say, say_if_known};
use crate::Lang;
use crate::words::joined;

/// A skill's name: at most 14 characters, so that it fits a button.
pub fn skill_title(skill: Skill, lang: Lang) -> String {
    say(lang, &format!("skill-{}", skill.name()), &[])
}

/// What a skill does at the card's rank, in a sentence or two.
pub fn skill_effect(card: &SkillCard, lang: Lang) -> String {
    let numbers = [("power", card.power.into()), ("turns", card.duration.into())];
    say(lang, &format!("does-{}", card.skill.name()), &numbers)
}

/// One line with a skill's kind, cost, cooldown and duration, and whether it ends the turn.
pub fn skill_facts(card: &SkillCard, lang: Lang) -> String {
    let Some(cost) = card.cost else { return say(lang, "fact-passive", &[]) };
    let lasting = |key, turns: u8| (turns > 0).then(|| say(lang, key, &[("turns", turns.into())]));
    let facts = [
        Some(say(lang, "fact-active", &[])),
        Some(energy_amount(cost.energy, cost.amount, lang)),
        lasting("fact-cooldown", card.cooldown),
        lasting("fact-duration", card.duration),
        card.ends_turn.then(|| say(lang, "fact-ends-turn", &[])),
    ];
    joined(facts, " · ")
}

/// A skill's cost, effect and cooldown, and whether it ends the turn.
pub fn skill_text(card: &SkillCard, lang: Lang) -> String {
    let mut sentences = vec![
        match card.cost {
            Some(cost) => {
                let cost = energy_amount(cost.energy, cost.amount, lang);
                say(lang, "skill-cost", &[("cost", (&cost).into())])
            }
            None => say(lang, "skill-passive", &[]),
        },
        skill_effect(card, lang),
    ];
    if card.cooldown > 0 {
        sentences.push(say(lang, "skill-cooldown", &[("turns", card.cooldown.into())]));
    }
    if card.ends_turn {
        sentences.push(say(lang, "skill-ends-turn", &[]));
    }
    sentences.join(" ")
}

/// A few words in lower case.
pub fn skill_state(state: SkillState, lang: Lang) -> String {
    match state {
        SkillState::Ready => say(lang, "state-ready", &[]),
        SkillState::Short { missing } => say(lang, "state-short", &[("missing", missing.into())]),
        SkillState::Running { turns } => say(lang, "state-running", &[("turns", turns.into())]),
        SkillState::Cooling { turns } => say(lang, "state-cooling", &[("turns", turns.into())]),
        SkillState::Blocked => say(lang, "state-blocked", &[]),
        SkillState::Passive => say(lang, "state-passive", &[]),
    }
}

/// Such as "Open Wound (3 turns: −4 health a turn)".
pub(super) fn charm_text(charm: &Charm, lang: Lang) -> String {
    let title = skill_title(charm.skill, lang);
    let turns = say(lang, "turns", &[("turns", charm.turns.into())]);
    match charm_effect(charm, lang) {
        Some(does) => format!("{title} ({turns}: {does})"),
        None => format!("{title} ({turns})"),
    }
}

/// What a lasting effect does to its bearer, in a few words.
pub fn charm_effect(charm: &Charm, lang: Lang) -> Option<String> {
    say_if_known(lang, &format!("charm-{}", charm.skill.name()), &[("power", charm.power.into())])
}

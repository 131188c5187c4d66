//! What runes, energies and skills are called.

use std::sync::LazyLock;

use turnstone_games::Seat;
use turnstone_games::duel::{Energy, Rune, SkillId, SkillState, SkillView};

use crate::{Arg, Catalog, Lang, Name};

pub(super) const SOURCES: [(Lang, &str); 2] =
    [(Lang::En, include_str!("en.ftl")), (Lang::Ru, include_str!("ru.ftl"))];

pub(super) const RUNES: [Rune; 6] =
    [Rune::Attack, Rune::Heal, Rune::Wild, Rune::Blood, Rune::Moon, Rune::Shade];

pub(super) const SKILLS: [SkillId; 6] = [
    SkillId::BloodLance,
    SkillId::FrostSeal,
    SkillId::Hush,
    SkillId::Reaping,
    SkillId::LastVigil,
    SkillId::WildPact,
];

/// One word in lower case.
pub fn rune_name(rune: Rune, lang: Lang) -> String {
    say(lang, &format!("rune-{}", rune_key(rune)), &[])
}

/// At most 14 characters, so that it fits a button.
pub fn skill_name(id: SkillId, lang: Lang) -> String {
    say(lang, &format!("skill-{}", skill_key(id)), &[])
}

/// A skill's cost, effect and cooldown, and whether it ends the turn.
pub fn skill_text(skill: &SkillView, lang: Lang) -> String {
    let mut sentences = vec![
        match skill.cost {
            Some(cost) => {
                let cost = energy_amount(cost.energy, cost.amount, lang);
                say(lang, "skill-cost", &[("cost", (&cost).into())])
            }
            None => say(lang, "skill-passive", &[]),
        },
        say(
            lang,
            &format!("does-{}", skill_key(skill.id)),
            &[("power", skill.power.into()), ("turns", skill.duration.into())],
        ),
    ];
    if skill.cooldown > 0 {
        sentences.push(say(lang, "skill-cooldown", &[("turns", skill.cooldown.into())]));
    }
    if skill.ends_turn {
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

pub(super) fn say(lang: Lang, key: &str, args: &[(&str, Arg<'_>)]) -> String {
    static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::new(&SOURCES));
    CATALOG.get(lang, key, args)
}

/// Such as "4 moon". `None` is sigma energy.
pub(super) fn energy_amount(energy: Option<Energy>, amount: u32, lang: Lang) -> String {
    let key = energy.map_or("sigma", |energy| rune_key(rune_of(energy)));
    say(lang, &format!("energy-{key}"), &[("amount", amount.into())])
}

/// The name at `seat`, or a numbered one if `names` is too short.
pub(super) fn name_at(seat: Seat, names: &[Name], lang: Lang) -> Name {
    names.get(seat.index()).cloned().unwrap_or_else(|| {
        let numbered = say(lang, "unnamed", &[("number", (seat.index() + 1).into())]);
        Name { given: numbered.clone(), fallback: numbered }
    })
}

pub(super) fn rune_of(energy: Energy) -> Rune {
    match energy {
        Energy::Blood => Rune::Blood,
        Energy::Moon => Rune::Moon,
        Energy::Shade => Rune::Shade,
    }
}

pub(super) fn rune_key(rune: Rune) -> &'static str {
    match rune {
        Rune::Attack => "attack",
        Rune::Heal => "heal",
        Rune::Wild => "wild",
        Rune::Blood => "blood",
        Rune::Moon => "moon",
        Rune::Shade => "shade",
    }
}

fn skill_key(id: SkillId) -> &'static str {
    match id {
        SkillId::BloodLance => "blood-lance",
        SkillId::FrostSeal => "frost-seal",
        SkillId::Hush => "hush",
        SkillId::Reaping => "reaping",
        SkillId::LastVigil => "last-vigil",
        SkillId::WildPact => "wild-pact",
    }
}

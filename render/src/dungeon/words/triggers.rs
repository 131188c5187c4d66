//! What talents and triggers do, with the content's own numbers.

use turnstone_games::Id;
use turnstone_games::dungeon::{Content, Reaction, Source, Trigger, When};

use super::gear::signed;
use super::terms::{effect_key, key_name, title};
use super::{effect_name, fill, item_name, listed, say, skill_name, spaced, word};
use crate::Lang;
use crate::words::capitalised;

pub(in crate::dungeon) fn talent_name(id: Id, lang: Lang) -> String {
    title("talent", id, lang)
}

pub(super) fn source_name(source: Source, lang: Lang) -> String {
    match source {
        Source::Talent(id) => talent_name(id, lang),
        Source::Item(id) => item_name(id, lang),
        Source::Artifact(id) => title("artifact", id, lang),
    }
}

/// Empty if `content` has no such talent.
pub(in crate::dungeon) fn talent_text(id: Id, content: &Content, lang: Lang) -> String {
    let Some(talent) = content.talents.get(&id) else { return String::new() };
    let numbers = [
        ("change-of-reach", i64::from(talent.reach)),
        ("change-of-power", talent.power.into()),
        ("change-of-damage", talent.damage.into()),
        ("change-of-mana", talent.mana.into()),
    ];
    let skill = skill_name(talent.skill, lang);
    let numbers = numbers.into_iter().filter(|&(_, amount)| amount != 0).map(|(key, amount)| {
        say(lang, key, &[("n", (&signed(amount)).into()), ("id", talent.skill.name().into())])
    });
    let changes =
        listed(talent.instant.then(|| word(lang, "takes-no-time")).into_iter().chain(numbers));
    let changes = (!changes.is_empty()).then(|| format!("{skill}: {changes}."));
    let triggers = talent.triggers.iter();
    let triggers = triggers.map(|it| Some(capitalised(&trigger_text(it, lang)) + "."));
    spaced([changes].into_iter().chain(triggers))
}

/// Such as "on a kill: heal 12%", with no capital.
pub(super) fn trigger_text(trigger: &Trigger, lang: Lang) -> String {
    let when = match trigger.when {
        When::Cast(skill) => fill(lang, "when-cast", &skill_name(skill, lang)),
        When::Hit(skill) => fill(lang, "when-hit", &skill_name(skill, lang)),
        When::Crit => word(lang, "when-crit"),
        When::Kill => word(lang, "when-kill"),
        When::Dodge => word(lang, "when-dodge"),
        When::Stun => word(lang, "when-stun"),
        When::Interrupt => word(lang, "when-interrupt"),
        When::Wounded => word(lang, "when-wounded"),
        When::Use { mana } => fill(lang, "when-use", mana),
    };
    let during = trigger.during.map(|effect| fill(lang, "during", &effect_name(effect, lang)));
    let reactions = listed(trigger.then.iter().map(|&reaction| reaction_text(reaction, lang)));
    format!("{}: {reactions}", spaced([Some(when), during]))
}

fn reaction_text(reaction: Reaction, lang: Lang) -> String {
    let tell = |key: &str, number: u32, turns: u32, reach: u32| {
        say(lang, key, &[("n", number.into()), ("turns", turns.into()), ("reach", reach.into())])
    };
    match reaction {
        Reaction::Damage { percent, reach } => tell("then-damage", percent, 0, reach),
        Reaction::Inflict { effect, turns, strength, reach } => {
            tell(&format!("then-{}", effect_key(effect)), strength, turns, reach)
        }
        Reaction::Push { tiles, reach } => tell("then-push", tiles, 0, reach),
        Reaction::Pull { reach } => tell("then-pull", 0, 0, reach),
        Reaction::Gain { effect, turns, strength } => {
            tell(&format!("then-{}", effect_key(effect)), strength, turns, 0)
        }
        Reaction::Prolong { effect, turns } => {
            let effect = effect_name(effect, lang);
            say(lang, "then-prolong", &[("n", (&effect).into()), ("turns", turns.into())])
        }
        Reaction::Cleanse => word(lang, "then-cleanse"),
        Reaction::Heal(percent) => fill(lang, "then-heal", percent),
        Reaction::Mana(percent) => fill(lang, "then-mana", percent),
        Reaction::Hurry(turns) => tell("then-hurry", 0, turns, 0),
        Reaction::Reset(key) => fill(lang, "then-reset", &key_name(key)),
    }
}

//! Feats and difficulties, with the content's own numbers.

use turnstone_games::Id;
use turnstone_games::dungeon::{Content, Difficulty, Feat, Hardship};

use super::terms::title;
use super::{creature_name, fill, kit_name, listed, say, spaced, talent_name};
use crate::Lang;

pub fn feat_name(id: Id, lang: Lang) -> String {
    title("feat", id, lang)
}

/// What it takes. Empty if `content` has no such feat.
pub fn feat_text(id: Id, content: &Content, lang: Lang) -> String {
    match content.feats.get(&id) {
        None => String::new(),
        Some(&Feat::Slay(kind)) => fill(lang, "goal-slay", &creature_name(kind, lang)),
        Some(&Feat::Streak(count)) => fill(lang, "goal-streak", count),
        Some(&Feat::HazardKills(count)) => fill(lang, "goal-hazard-kills", count),
        Some(&Feat::Interrupts(count)) => fill(lang, "goal-interrupts", count),
        Some(&Feat::Events(count)) => fill(lang, "goal-events", count),
        Some(&Feat::Unrested(depth)) => fill(lang, "goal-unrested", depth),
    }
}

/// The talents and artifacts that a feat opens, if any.
pub fn feat_reward(id: Id, content: &Content, lang: Lang) -> Option<String> {
    let talents = content.talents.iter().filter(|(_, talent)| talent.feat == Some(id));
    let talents = talents.map(|(&id, talent)| {
        format!("🌟 {} ({})", talent_name(id, lang), kit_name(talent.skill.kit(), lang))
    });
    let artifacts = content.artifacts.iter().filter(|(_, artifact)| artifact.feat == Some(id));
    let artifacts = artifacts.map(|(&id, _)| format!("🔮 {}", title("artifact", id, lang)));
    let opened = listed(talents.chain(artifacts));
    (!opened.is_empty()).then(|| fill(lang, "opens", &opened))
}

/// Its name, and the rule that it adds.
pub fn difficulty_text(&Difficulty { id, rule }: &Difficulty, lang: Lang) -> String {
    let with = |key, number: u32| say(lang, key, &[("n", number.into()), ("turns", number.into())]);
    let rule = match rule {
        Hardship::FewerSupplies(count) => with("rule-supplies", count),
        Hardship::OrcLevels(levels) => with("rule-orc-levels", levels),
        Hardship::LessGold(percent) => with("rule-gold", percent),
        Hardship::MoreHealth(percent) => with("rule-health", percent),
        Hardship::HeroEvery(floors) => with("rule-heroes", floors),
        Hardship::MoreHazards(count) => with("rule-hazards", count),
        Hardship::QuickerPowers(turns) => with("rule-powers", turns),
        Hardship::LessHealing(percent) => with("rule-healing", percent),
        Hardship::MoreGuards(count) => with("rule-guards", count),
        Hardship::ExtraOrc(kind) => fill(lang, "rule-orc", &creature_name(kind, lang)),
    };
    spaced([Some(title("difficulty", id, lang) + ":"), Some(rule)])
}

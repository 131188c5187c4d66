//! Rivals, their feats and their stars in words.

use turnstone_games::duel::{Career, Config, Feat, FeatKind, FeatView, Rival, STARS, View};

use crate::Lang;
use crate::duel::house::rule_text;
use crate::duel::skills::skill_title;
use crate::duel::terms::say;
use crate::words::{in_language, joined};

pub fn rival_name(rival: &Rival, lang: Lang) -> String {
    in_language(&rival.name, lang)
}

/// All about one rival: who it is, its talk, house rules and skills, and each star.
pub fn rival_lines(career: &Career, rival: &Rival, lang: Lang) -> Vec<String> {
    let skills = joined(rival.loadout.iter().map(|&skill| skill_title(skill, lang)), ", ");
    let mut lines = vec![
        format!("{}. {}", full_name(rival, lang), strength(rival, lang)),
        talk(rival, lang),
        house(rival, lang),
        say(lang, "skills", &[("skills", (&skills).into())]),
    ];
    let stars = career.stars(rival).into_iter().zip(star_texts(rival, lang));
    lines.extend(stars.map(|(is_won, text)| format!("{} {text}", star(is_won))));
    lines.push(pay(rival, lang));
    lines
}

/// The rivals of [`ladder_picture`](super::ladder_picture) as text.
pub fn ladder_lines(career: &Career, rules: &Config, lang: Lang) -> Vec<String> {
    let entry = |(index, rival): (usize, &Rival)| {
        let stars = match career.may_fight(index, rules) {
            true => career.stars(rival).map(star).concat(),
            false => "🔒".to_owned(),
        };
        format!("{}. {} {stars}", index + 1, rival_name(rival, lang))
    };
    let entries: Vec<_> = rules.rivals().iter().enumerate().map(entry).collect();
    entries.chunks(3).map(|row| row.join(" · ")).collect()
}

/// What a duel of the ladder adds to its story: the talk in the first round, the house rules and
/// how the feats stand, or at the end the stars. Empty for any other duel.
pub fn bout_lines(view: &View, lang: Lang) -> Vec<String> {
    let Some(rival) = view.opponent().map(|opponent| &opponent.rival) else { return Vec::new() };
    if view.ending.is_some() {
        let stars = view.stars().into_iter().zip(star_texts(rival, lang));
        return stars.map(|(is_won, text)| format!("{} {text}", star(is_won))).collect();
    }
    let feat = |&feat: &FeatView| {
        let is_open = feat.feat.is_limit() || feat.feat.kind == FeatKind::Health || !feat.holds();
        let mark = match (feat.is_lost(), is_open) {
            (true, _) => "✗",
            (_, true) => star(false),
            (_, false) => "✓",
        };
        let text = feat_text(feat.feat, lang);
        // The round and the health are on the board already.
        match feat.feat.kind {
            FeatKind::Rounds | FeatKind::Health => format!("{mark} {text}"),
            _ if feat.feat.count == 0 => format!("{mark} {text}"),
            _ => format!("{mark} {text} ({}/{})", feat.so_far, feat.feat.count),
        }
    };
    let talk = (view.round == 1).then(|| talk(rival, lang));
    talk.into_iter().chain([house(rival, lang)]).chain(view.feats.iter().map(feat)).collect()
}

pub(super) fn full_name(rival: &Rival, lang: Lang) -> String {
    let (name, title) = (rival_name(rival, lang), in_language(&rival.title, lang));
    say(lang, "rival-full-name", &[("name", (&name).into()), ("title", (&title).into())])
}

pub(super) fn strength(rival: &Rival, lang: Lang) -> String {
    say(lang, "rival-strength", &[("level", rival.level.into()), ("health", rival.health.into())])
}

pub(super) fn rules_text(rival: &Rival, lang: Lang) -> String {
    joined(rival.house.iter().map(|rule| rule_text(rule, lang)), " ")
}

pub(super) fn star_texts(rival: &Rival, lang: Lang) -> [String; STARS] {
    let [first, second] = rival.feats.map(|feat| feat_text(feat, lang));
    [say(lang, "star-win", &[]), first, second]
}

fn pay(rival: &Rival, lang: Lang) -> String {
    let args = [("experience", rival.pay.experience.into()), ("gold", rival.pay.gold.into())];
    say(lang, "rival-pay", &args)
}

fn talk(rival: &Rival, lang: Lang) -> String {
    format!("💬 {}", in_language(&rival.talk, lang))
}

fn house(rival: &Rival, lang: Lang) -> String {
    format!("🏠 {}", rules_text(rival, lang))
}

fn feat_text(Feat { kind, count }: Feat, lang: Lang) -> String {
    let key = match kind {
        FeatKind::Rounds => "feat-rounds",
        FeatKind::Health => "feat-health",
        FeatKind::Cascades => "feat-cascades",
        FeatKind::Blow => "feat-blow",
        FeatKind::Casts => "feat-casts",
        FeatKind::FewCasts => "feat-few-casts",
        FeatKind::ExtraTurns => "feat-extra-turns",
        FeatKind::FewBurns => "feat-few-burns",
        FeatKind::Smites => "feat-smites",
    };
    say(lang, key, &[("count", count.into())])
}

fn star(is_won: bool) -> &'static str {
    if is_won { "★" } else { "☆" }
}

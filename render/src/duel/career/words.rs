//! A career in words.

use turnstone_games::duel::{Career, Class, Config, Denial, SkillCard, Stat};

use super::outlook::{Node, Prestige, branches, highest_rank};
use crate::Lang;
use crate::duel::art::frame_of;
use crate::duel::skills::skill_title;
use crate::duel::terms::say;
use crate::words::joined;

/// One word, capitalised.
pub fn class_name(class: Class, lang: Lang) -> String {
    say(lang, &format!("class-{}", class_key(class)), &[])
}

/// A word or two, capitalised.
pub fn stat_name(stat: Stat, lang: Lang) -> String {
    say(lang, &format!("stat-{}", stat.name()), &[])
}

/// Why a change to a career was turned down, in a sentence or two.
pub fn denial_text(denial: Denial, lang: Lang) -> String {
    let word = |key| say(lang, key, &[]);
    match denial {
        Denial::Unknown => word("denial-unknown"),
        Denial::Maxed => word("denial-maxed"),
        Denial::Stale => word("denial-stale"),
        Denial::Requires(skill) => {
            say(lang, "denial-requires", &[("skill", (&skill_title(skill, lang)).into())])
        }
        Denial::ShortOfMastery { missing } => {
            say(lang, "denial-mastery", &[("points", missing.into())])
        }
        Denial::ShortOfGold { missing } => say(lang, "denial-gold", &[("gold", missing.into())]),
        Denial::NotLearned => word("denial-not-learned"),
        Denial::Equipped => word("denial-equipped"),
        Denial::NotEquipped => word("denial-not-equipped"),
        Denial::SlotsFull => word("denial-slots-full"),
        Denial::NothingToReset => word("denial-nothing-to-reset"),
        Denial::NotEarned { level } => say(lang, "denial-not-earned", &[("level", level.into())]),
    }
}

/// [`tree_picture`](super::tree_picture) as text, without the selected skill: the mage's level and
/// purse, the class, a line for each branch, and the loadout.
pub fn tree_lines(career: &Career, rules: &Config, class: Class, lang: Lang) -> Vec<String> {
    let heading = format!("{}. {}", class_name(class, lang), about_class(class, lang));
    let mut lines = vec![purse_line(career, rules, lang), heading];
    for (number, branch) in (1_u32..).zip(branches(career, rules, class)) {
        let skills = joined(branch.iter().map(|node| node_text(node, lang)), " → ");
        lines.push(say(lang, "branch", &[("branch", number.into()), ("skills", (&skills).into())]));
    }
    let loadout = career.loadout(rules).into_iter().map(|skill| skill_title(skill, lang));
    let loadout = loadout.reduce(|all, next| format!("{all}, {next}")).unwrap_or("—".into());
    lines.push(say(lang, "loadout", &[("skills", (&loadout).into())]));
    lines
}

/// [`mage_picture`](super::mage_picture) as text: the mage's level and purse, the rating, a line
/// for each stat, and the next prestige.
pub fn sheet_lines(career: &Career, rules: &Config, lang: Lang) -> Vec<String> {
    let mut lines = vec![purse_line(career, rules, lang), format!("{}.", rating(career, lang))];
    for &stat in Stat::ALL {
        let ranks = highest_rank(stat, career, rules);
        let trained = [("rank", career.trained(stat).into()), ("ranks", ranks.into())];
        let mut line = format!(
            "{} {} ({}): {}",
            stat_name(stat, lang),
            amount_of(stat, career.stat(stat, rules)),
            about_stat(stat, lang),
            say(lang, "trained", &trained),
        );
        if let Some(lesson) = career.lesson(stat, rules) {
            let step = amount_of(stat, lesson.step);
            let offer = [("step", (&step).into()), ("gold", lesson.gold.into())];
            line += &format!(", {}", say(lang, "lesson", &offer));
        }
        lines.push(line + ".");
    }
    let [heading, gains, terms] = prestige_texts(&Prestige::after(career, rules), lang);
    let parts = [heading + ".", gains, terms].into_iter().filter(|part| !part.is_empty());
    lines.push(joined(parts, " "));
    lines
}

pub(super) fn about_class(class: Class, lang: Lang) -> String {
    say(lang, &format!("about-{}", class_key(class)), &[])
}

pub(super) fn about_stat(stat: Stat, lang: Lang) -> String {
    say(lang, &format!("about-{}", stat.name()), &[])
}

pub(super) fn amount_of(stat: Stat, amount: u32) -> String {
    let chance = matches!(stat, Stat::Rage | Stat::Luck | Stat::Block);
    format!("{amount}{}", if chance { "%" } else { "" })
}

pub(super) fn rating(career: &Career, lang: Lang) -> String {
    let (value, duels) = (career.rating.value.round() as i64, career.rating.duels);
    if duels == 0 {
        return say(lang, "unrated", &[]);
    }
    say(lang, "rating", &[("rating", value.into()), ("duels", duels.into())])
}

pub(super) fn rank_text(node: &Node, lang: Lang) -> String {
    say(lang, "rank-of", &[("rank", node.rank.into()), ("ranks", node.ranks.into())])
}

/// What the next rank changes, or what stands in the way of the first.
pub(super) fn prospect(node: &Node, lang: Lang) -> String {
    match (node.next, node.denial) {
        (Some(next), _) if node.rank > 0 => {
            let changes = changes(&node.card, &next, lang);
            say(lang, "next-rank", &[("rank", next.rank.into()), ("changes", (&changes).into())])
        }
        (_, Some(denial)) => denial_text(denial, lang),
        (_, None) => say(lang, "unlock-for", &[("points", node.card.mastery.into())]),
    }
}

/// A heading, what the prestige gives (which may be nothing), and what it takes.
pub(super) fn prestige_texts(next: &Prestige, lang: Lang) -> [String; 3] {
    let rank = say(lang, "prestige-rank", &[("rank", next.rank.into())]);
    let when = match next.awaited_level {
        Some(level) => say(lang, "prestige-closed", &[("level", level.into())]),
        None => say(lang, "prestige-open", &[]),
    };
    let gains = [
        (frame_of(next.rank) != frame_of(next.rank - 1)).then(|| say(lang, "prestige-frame", &[])),
        (next.health > 0).then(|| say(lang, "prestige-health", &[("health", next.health.into())])),
    ];
    let gains = joined(gains, " ");
    [format!("{rank}: {when}"), gains, say(lang, "prestige-terms", &[])]
}

fn changes(now: &SkillCard, next: &SkillCard, lang: Lang) -> String {
    let numbers = |card: &SkillCard| {
        let cost = card.cost.map_or(0, |cost| cost.amount);
        [card.power, cost, card.duration.into(), card.cooldown.into()]
    };
    let keys = ["change-power", "change-cost", "change-duration", "change-cooldown"];
    let pairs = keys.into_iter().zip(numbers(now).into_iter().zip(numbers(next)));
    let changed = pairs.filter(|(_, (now, next))| now != next);
    let told = changed.map(|(key, (now, next))| format!("{} {now}→{next}", say(lang, key, &[])));
    joined(told, ", ")
}

fn node_text(node: &Node, lang: Lang) -> String {
    let price = |next: SkillCard| say(lang, "node-price", &[("points", next.mastery.into())]);
    let notes = [
        Some(if node.locked() { say(lang, "node-locked", &[]) } else { rank_text(node, lang) }),
        node.equipped.then(|| say(lang, "node-equipped", &[])),
        node.next.filter(|_| !node.locked()).map(price),
    ];
    let notes = joined(notes, ", ");
    format!("{} ({notes})", skill_title(node.card.skill, lang))
}

fn purse_line(career: &Career, rules: &Config, lang: Lang) -> String {
    let experience = match career.progress(rules) {
        Some((gathered, needed)) => {
            say(lang, "experience", &[("gathered", gathered.into()), ("needed", needed.into())])
        }
        None => say(lang, "level-top", &[]),
    };
    let args = [
        ("level", career.level(rules).into()),
        ("experience", (&experience).into()),
        ("mastery", career.mastery(rules).into()),
        ("gold", career.gold.into()),
    ];
    let purse = say(lang, "purse", &args);
    match career.prestige {
        0 => purse,
        rank => format!("{}. {purse}", say(lang, "prestige-rank", &[("rank", rank.into())])),
    }
}

fn class_key(class: Class) -> &'static str {
    match class {
        Class::Reaver => "reaver",
        Class::Warden => "warden",
        Class::Occultist => "occultist",
    }
}

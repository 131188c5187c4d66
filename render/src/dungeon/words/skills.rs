//! What skills do and what a hero is made of, with the content's own numbers.

use std::sync::Arc;

use turnstone_games::dungeon::{
    Ability, Config, Content, Kit, Run, Skill, SkillRank, Stat, StatLine, View,
};
use turnstone_games::{Game, Viewer};

use super::gear::{signed, tally, unit};
use super::terms::ability_name;
use super::{
    artifact_name, artifact_text, build_name, fill, item_name, kit_name, listed, say, spaced,
    stat_name, word,
};
use crate::Lang;

/// The passive, then Q, W, E and R as a new hero would learn them. Only the passive if no run can
/// be played with `content`.
pub fn kit_lines(kit: Kit, content: &Content, lang: Lang) -> Vec<String> {
    let config = Config { kit, content: Arc::new(content.clone()), ..Config::default() };
    let view = Run::start(config, 1, 0).ok().map(|run| run.view(Viewer::Public));
    let skills = view.iter().flat_map(|view| &view.hero().abilities).map(|ability| {
        let sentences = [Some(does(ability, lang)), unlock(ability, 1, lang)];
        format!("{}: {}", ability_name(ability, lang), spaced(sentences))
    });
    [passive(kit, 1, content, lang)].into_iter().chain(skills).collect()
}

/// Its key, name and rank, what it does now, and what the next rank changes.
pub fn ability_line(ability: &Ability, view: &View, lang: Lang) -> String {
    let next = ability.next.filter(|_| ability.rank > 0);
    let changes = next.map(|next| changes(ability, next, lang)).filter(|it| !it.is_empty());
    let sentences = [
        Some(does(ability, lang)),
        changes.map(|changes| fill(lang, "next-rank", &changes)),
        unlock(ability, view.hero().level, lang),
    ];
    let (name, Ability { rank, max_rank, .. }) = (ability_name(ability, lang), ability);
    format!("{name} {rank}/{max_rank}: {}", spaced(sentences))
}

/// The focus hero's level, stats, passive, items and artifacts.
pub fn hero_lines(view: &View, lang: Lang) -> Vec<String> {
    let hero = view.hero();
    let (kit, build) = (kit_name(hero.kit, lang), build_name(hero.build, lang));
    let args = [
        ("kit", (&kit).into()),
        ("level", hero.level.into()),
        ("build", (&build).into()),
        ("gold", hero.gold.into()),
    ];
    let experience = hero.next_level.map(|cost| {
        say(lang, "sheet-experience", &[("n", hero.experience.into()), ("cost", cost.into())])
    });
    let mut lines = vec![spaced([Some(say(lang, "sheet", &args)), experience])];
    lines.extend(Stat::ALL.map(|stat| stat_line(stat, hero.stats[stat], lang)));
    lines.push(passive(hero.kit, hero.level, &view.content, lang));
    lines.push(match tally(hero.items.iter().map(|&item| item_name(item, lang))) {
        items if items.is_empty() => word(lang, "sheet-no-items"),
        items => fill(lang, "sheet-items", &items),
    });
    lines.extend(hero.artifacts.iter().map(|relic| {
        format!("🔮 {}. {}", artifact_name(relic.artifact, lang), artifact_text(relic, lang))
    }));
    lines
}

/// Such as "Armour: 44, blocks 30% (14 base +30, +2 a level)".
fn stat_line(stat: Stat, line: StatLine, lang: Lang) -> String {
    let most = line.max();
    let value = match stat {
        Stat::Health | Stat::Mana => format!("{}/{most}", line.current),
        Stat::HealthRegen | Stat::ManaRegen => fill(lang, "sheet-regen", most),
        Stat::PhysicalArmour | Stat::MagicArmour => {
            let blocked = u64::from(most) * 100 / (u64::from(most) + 100);
            say(lang, "sheet-armour", &[("n", most.into()), ("blocked", blocked.into())])
        }
        _ => format!("{most}{}", unit(stat)),
    };
    let bonus = signed(line.bonus.into());
    let parts = [
        (line.bonus != 0).then(|| {
            say(lang, "sheet-bonus", &[("n", line.base.into()), ("bonus", (&bonus).into())])
        }),
        (line.per_level > 0).then(|| fill(lang, "sheet-growth", line.per_level)),
    ];
    match listed(parts.into_iter().flatten()) {
        parts if parts.is_empty() => format!("{}: {value}", stat_name(stat, lang)),
        parts => format!("{}: {value} ({parts})", stat_name(stat, lang)),
    }
}

fn passive(kit: Kit, level: u32, content: &Content, lang: Lang) -> String {
    let rules = content.passives;
    let turns = if kit == Kit::Reaver { rules.bleed_turns } else { rules.kill_turns };
    let args = [
        ("heal", rules.kill_heal.into()),
        ("shield", rules.kill_shield.at(level).into()),
        ("damage", rules.kill_damage.at(level).into()),
        ("bleed", rules.bleed.into()),
        ("thirst", rules.thirst.into()),
        ("turns", turns.into()),
    ];
    say(lang, &format!("passive-{}", kit.name()), &args)
}

fn does(ability: &Ability, lang: Lang) -> String {
    let SkillRank { mana, cooldown, turns, power, damage } = ability.numbers;
    let args = [("turns", turns.into()), ("power", power.into()), ("damage", damage.into())];
    let does = say(lang, &format!("does-{}", ability.skill.name()), &args);
    format!("{does} {}", say(lang, "costs", &[("mana", mana.into()), ("turns", cooldown.into())]))
}

fn changes(ability: &Ability, next: SkillRank, lang: Lang) -> String {
    let now = ability.numbers;
    let power = match ability.skill {
        Skill::Evade => "change-dodge",
        Skill::Stagger => "change-stun",
        Skill::Rush => "change-speed",
        Skill::Whirl => "change-guard",
        Skill::Rhythm => "change-heal",
        Skill::Dash => "change-dashes",
        Skill::Rend => "change-bleed",
        Skill::Howl => "change-shield",
        Skill::Execute | Skill::Snare | Skill::Vault | Skill::Rage => "change-bonus",
    };
    let numbers = [
        ("change-damage", now.damage, next.damage),
        (power, now.power, next.power),
        ("change-turns", now.turns, next.turns),
        ("change-cooldown", now.cooldown, next.cooldown),
        ("change-mana", now.mana, next.mana),
    ];
    let changed = numbers.into_iter().filter(|(_, now, next)| now != next);
    listed(changed.map(|(key, now, next)| fill(lang, key, &format!("{now}→{next}"))))
}

/// The level that the next rank waits for.
fn unlock(ability: &Ability, level: u32, lang: Lang) -> Option<String> {
    (ability.next.is_some() && ability.next_at > level)
        .then(|| fill(lang, "needs-level", ability.next_at))
}

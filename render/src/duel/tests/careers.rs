use std::collections::{BTreeSet, HashSet};

use turnstone_games::duel::{Career, Class, Config, Denial, Stat};

use super::*;
use crate::Lang;
use crate::duel::art::{SKILLS, classed_skills, medal};
use crate::duel::career::{sheet, tree};
use crate::duel::{
    class_name, denial_text, mage_picture, sheet_lines, skill_effect, skill_facts, skill_title,
    stat_name, tree_lines, tree_picture,
};
use crate::paint::{AtlasBuilder, Canvas};
use crate::words::length;

/// At the highest level, with much to spend.
fn veteran() -> Career {
    let mut career = Career::default();
    (career.experience, career.gold, career.prestige) = (u64::MAX, u64::MAX, 12);
    (career.rating.value, career.rating.duels) = (2345.6, 1234);
    career
}

#[test]
fn every_skill_has_an_icon_and_words_of_its_own() {
    let (rules, mut builder) = (Config::default(), AtlasBuilder::default());
    let icons = classed_skills().map(|(skill, _)| builder.add(medal(skill, Class::Reaver, 24)));
    let icons: Vec<_> = icons.collect();
    let atlas = builder.build(&[]);
    let drawn: HashSet<_> = icons.iter().map(|&icon| Canvas::new(&atlas, icon).png()).collect();
    assert_eq!(drawn.len(), Skill::ALL.len());

    let mut words = BTreeSet::new();
    for &skill in Skill::ALL {
        assert!(SKILLS.has(skill.name()), "{skill:?}");
        for &lang in Lang::BUILT_IN {
            let title = skill_title(skill, lang);
            assert!(length(&title) <= 14 && words.insert(title), "{skill:?}");
            assert!(words.insert(skill_effect(&rules.card(skill, 1).unwrap(), lang)), "{skill:?}");
        }
    }
}

#[test]
fn a_skills_words_give_its_numbers_at_every_rank() {
    let rules = Config::default();
    for (&skill, &lang) in
        Skill::ALL.iter().flat_map(|s| Lang::BUILT_IN.iter().map(move |l| (s, l)))
    {
        for card in (1..=3).map(|rank| rules.card(skill, rank).unwrap()) {
            let (effect, facts) = (skill_effect(&card, lang), skill_facts(&card, lang));
            let holds = |text: &str, number: u32| {
                let mut numbers = text.split(|c: char| !c.is_ascii_digit());
                number == 0 || numbers.any(|written| written == number.to_string())
            };
            assert!(holds(&effect, card.power), "{effect}");
            assert!(card.duration == 1 || holds(&effect, card.duration.into()), "{effect}");
            let cost = card.cost.map_or(0, |cost| cost.amount);
            for number in [cost, card.cooldown.into(), card.duration.into()] {
                assert!(holds(&facts, number), "{facts}");
            }
        }
    }
}

#[test]
fn every_skills_card_fits_at_every_rank() {
    let rules = Config::default();
    let mut career = Career::default();
    for card in rules.tree() {
        if card.step == 1 {
            career = veteran();
        }
        let check = |career: &Career| {
            for &lang in Lang::BUILT_IN {
                let canvas = tree::paint(career, &rules, card.class, Some(card.skill), lang);
                assert_eq!(canvas.cut, [""; 0], "{:?}", card.skill);
            }
        };
        check(&Career::default());
        check(&career);
        while let Ok(rank) = career.next_rank(card.skill, &rules) {
            career.learn(card.skill, rank, &rules).unwrap();
            check(&career);
        }
        assert_eq!(career.rank(card.skill, &rules), 3);
    }
}

#[test]
fn each_step_of_a_career_shows_in_its_pictures_and_their_text() {
    let (rules, [name, _]) = (Config::default(), long_names());
    let steps: [&dyn Fn(&mut Career); 9] = [
        &|_| {},
        &|career| career.experience = 2000,
        &|career| career.gold = 5000,
        &|career| career.learn(Skill::Bloodlust, 1, &rules).unwrap(),
        &|career| career.unequip(Skill::WildPact, &rules).unwrap(),
        &|career| career.equip(Skill::Bloodlust, &rules).unwrap(),
        &|career| career.train(Stat::BloodGain, 1, &rules).unwrap(),
        &|career| *career = veteran(),
        &|career| career.gold = 0,
    ];
    for &lang in Lang::BUILT_IN {
        let mut career = Career::default();
        let (mut pictures, mut texts) = (HashSet::new(), HashSet::new());
        for (nth, step) in steps.iter().enumerate() {
            step(&mut career);
            assert_eq!(sheet::paint(&career, &rules, &name, lang).cut, [""; 0]);
            for &class in Class::ALL {
                assert_eq!(tree::paint(&career, &rules, class, None, lang).cut, [""; 0]);
            }
            let tree = tree_picture(&career, &rules, Class::Reaver, None, lang);
            let sheet = mage_picture(&career, &rules, &name, lang);
            assert!(tree.len().max(sheet.len()) <= BYTE_BUDGET);
            assert!(pictures.insert(tree), "step {nth}");
            assert!(texts.insert(tree_lines(&career, &rules, Class::Reaver, lang)), "step {nth}");
        }
    }
}

#[test]
fn the_sheet_tells_training_and_prestige_with_the_rules_numbers() {
    let (rules, [name, _]) = (Config::default(), names("Ann", ""));
    let mut career = Career::default();
    career.gold = 40;
    let before = mage_picture(&career, &rules, &name, Lang::En);
    career.train(Stat::Health, 1, &rules).unwrap();
    career.gold = 40;
    assert!(mage_picture(&career, &rules, &name, Lang::En) != before);

    let lines = sheet_lines(&career, &rules, Lang::En);
    let (health, lesson) = (career.stat(Stat::Health, &rules), career.lesson(Stat::Health, &rules));
    let offer = lesson.map(|lesson| format!("+{} for {} gold.", lesson.step, lesson.gold)).unwrap();
    assert!(lines[2].starts_with(&format!("Health {health} ")) && lines[2].ends_with(&offer));
    assert!(lines.last().unwrap().starts_with("Prestige 1: at level 30. A grander frame. +"));
    let last = sheet_lines(&veteran(), &rules, Lang::En).pop().unwrap();
    assert!(last.starts_with("Prestige 13: open now. Level and tree"), "{last}");
}

#[test]
fn classes_stats_and_denials_have_words_of_their_own() {
    let denials = [
        Denial::Unknown,
        Denial::Maxed,
        Denial::Stale,
        Denial::Requires(Skill::Doom),
        Denial::ShortOfMastery { missing: 2 },
        Denial::ShortOfGold { missing: 2 },
        Denial::NotLearned,
        Denial::Equipped,
        Denial::NotEquipped,
        Denial::SlotsFull,
        Denial::NothingToReset,
        Denial::NotEarned { level: 30 },
    ];
    let mut words = BTreeSet::new();
    for &lang in Lang::BUILT_IN {
        let names = (Class::ALL.iter().map(|&class| class_name(class, lang)))
            .chain(Stat::ALL.iter().map(|&stat| stat_name(stat, lang)));
        for text in names.chain(denials.map(|denial| denial_text(denial, lang))) {
            assert!(words.insert(text.clone()), "{text}");
        }
    }
}

use std::collections::BTreeSet;

use super::*;

pub(super) fn career(level: u32, gold: u64) -> Career {
    let mut career = Career::default();
    (career.experience, career.gold) = (Config::default().career.experience_for(level), gold);
    career
}

pub(super) fn denial(
    career: &Career,
    change: impl Fn(&mut Career) -> Result<(), Denial>,
) -> Denial {
    let mut tried = career.clone();
    let denial = change(&mut tried).unwrap_err();
    assert_eq!(&tried, career, "a refusal changes nothing");
    denial
}

#[test]
fn a_newcomer_fights_as_a_seat_with_no_entrant_does() {
    let career: Career = serde_json::from_str("{}").unwrap();
    let mut entered = Config::default();
    entered.enter(FOE, career.entrant(&entered));
    let mages = |config| Duel::start(config, 2, 0).unwrap().seen().mages;
    assert_eq!(mages(entered), mages(Config::default()));
}

#[test]
fn a_first_win_gives_a_level_and_a_skill_and_a_loss_gives_less() {
    let (rules, mut career) = (Config::default(), Career::default());
    let lost = career.clone().reward(Finish::Lost, &rules);
    assert_eq!(lost, Gains { experience: 40, gold: 20, levels: 0 });
    let won = career.reward(Finish::Won, &rules);
    assert_eq!(won, Gains { experience: 100, gold: 50, levels: 1 });
    assert_eq!(career.mastery(&rules), 2);
    assert_eq!((career.level(&rules), career.progress(&rules)), (2, Some((0, 120))));
    assert_eq!(career.learn(Skill::Cleave, 1, &rules), Ok(()));
}

#[test]
fn resigning_pays_nothing_and_pays_the_winner_only_from_round_five() {
    let rules = Config::default();
    for (round, paid) in [(4, 0), (5, 100)] {
        let mut duel = duel(&[], HEAL);
        duel.state.position.round = round;
        assert_eq!(duel.seen().finish(ME), None);
        duel.leave(FOE);
        let pay = |seat| Career::default().reward(duel.seen().finish(seat).unwrap(), &rules);
        assert_eq!((pay(ME).experience, pay(FOE)), (paid, Gains::default()));
    }
}

#[test]
fn experience_stops_at_level_30_and_gold_does_not() {
    let (rules, mut career) = (Config::default(), career(30, 0));
    assert_eq!((career.experience, career.mastery(&rules)), (11_020, 58));
    assert_eq!(career.reward(Finish::Won, &rules), Gains { gold: 50, ..Gains::default() });
    assert_eq!((career.level(&rules), career.progress(&rules)), (30, None));
}

#[test]
fn gold_trains_a_stat_one_rank_at_a_time() {
    let (rules, mut career) = (Config::default(), career(1, 1000));
    career.train(Stat::Armour, 1, &rules).unwrap();
    assert_eq!((career.gold, career.stat(Stat::Armour, &rules)), (650, 2));
    assert_eq!(denial(&career, |career| career.train(Stat::Armour, 1, &rules)), Denial::Stale);
    let second = |career: &mut Career| career.train(Stat::Armour, 2, &rules);
    assert_eq!(denial(&career, second), Denial::ShortOfGold { missing: 50 });
    career.gold = 5000;
    second(&mut career).unwrap();
    assert_eq!(denial(&career, |career| career.train(Stat::Armour, 3, &rules)), Denial::Maxed);
}

#[test]
fn each_training_reaches_its_own_stat_in_a_duel() {
    let rules = Config::default();
    let listed = |career: &Career| {
        let (health, stats) = career.entrant(&rules).stats(&rules);
        let mut listed = serde_json::to_value(stats).unwrap();
        listed["health"] = health.into();
        listed.as_object().unwrap().clone()
    };
    let before = listed(&Career::default());
    for &stat in Stat::ALL {
        assert_eq!(serde_json::to_value(stat).unwrap(), stat.name());
        assert_eq!(Stat::named(stat.name()), Some(stat));
        let mut career = career(1, 1000);
        career.train(stat, 1, &rules).unwrap();
        let changed = listed(&career).into_iter().filter(|(key, value)| before[key] != *value);
        let changed: Vec<_> = changed.map(|(key, _)| key.replace("_percent", "")).collect();
        assert_eq!(changed, [stat.name()]);
    }
}

#[test]
fn prestige_resets_level_and_tree_and_leaves_a_lasting_bonus() {
    let rules = Config::default();
    let first = |career: &mut Career| career.take_prestige(1, &rules);
    assert_eq!(denial(&career(29, 0), first), Denial::NotEarned { level: 30 });
    let mut career = career(30, 100);
    career.learn(Skill::Cleave, 1, &rules).unwrap();
    career.replace(Skill::WarPaint, Skill::Cleave, &rules).unwrap();
    career.train(Stat::Health, 1, &rules).unwrap();
    first(&mut career).unwrap();
    assert_eq!(denial(&career, first), Denial::Stale);
    assert_eq!((career.level(&rules), career.mastery(&rules), career.gold), (1, 0, 80));
    assert_eq!(career.loadout(&rules), Career::default().loadout(&rules));
    assert_eq!((career.rank(Skill::Cleave, &rules), career.stat(Stat::Health, &rules)), (0, 107));
    career.prestige = 50;
    assert_eq!(career.stat(Stat::Health, &rules), 115);
}

#[test]
fn linking_keeps_all_of_both_careers() {
    let rules = Config::default();
    let (mut one, mut other) = (career(10, 100), career(12, 300));
    for career in [&mut one, &mut other] {
        career.learn(Skill::Cleave, 1, &rules).unwrap();
        career.train(Stat::Health, 1, &rules).unwrap();
    }
    one.learn(Skill::Hush, 2, &rules).unwrap();
    one.rating = one.rating.rate(&[other.rating], true);
    other.replace(Skill::WarPaint, Skill::Cleave, &rules).unwrap();
    other.prestige = 1;

    let [mut merged, mut mirrored] = [one.clone(), other.clone()];
    merged.merge(other.clone(), &rules);
    mirrored.merge(one.clone(), &rules);
    assert_eq!(merged, mirrored);
    assert_eq!(merged.experience, one.experience + other.experience);
    // What both had bought is paid back once.
    assert_eq!(merged.gold, one.gold + other.gold + 20);
    assert_eq!(merged.mastery(&rules), one.mastery(&rules) + other.mastery(&rules) + 1);
    assert_eq!((merged.rank(Skill::Hush, &rules), merged.trained(Stat::Health)), (2, 1));
    assert_eq!((merged.prestige, merged.rating), (1, one.rating));
    assert_eq!(merged.loadout(&rules), other.loadout(&rules));
}

#[test]
fn experience_that_linking_puts_past_level_30_counts_after_a_prestige() {
    let (rules, mut merged) = (Config::default(), career(30, 0));
    merged.merge(career(7, 0), &rules);
    merged.take_prestige(1, &rules).unwrap();
    assert_eq!((merged.level(&rules), merged.mastery(&rules)), (7, 12));
}

#[test]
fn a_damaged_career_still_enters_a_duel() {
    let json = r#"{"experience": 18446744073709551615, "gold": 18446744073709551615,
        "prestige": 4294967295, "ranks": {"doom": 255}, "training": {"luck": 255, "health": 255},
        "loadout": ["doom", "doom", "omen"]}"#;
    let (mut rules, mut career) =
        (Config::default(), serde_json::from_str::<Career>(json).unwrap());
    career.merge(career.clone(), &rules);
    career.reward(Finish::Won, &rules);
    assert_eq!(career.entrant(&rules).loadout, Some(vec![(Skill::Doom, 3)]));
    rules.enter(ME, career.entrant(&rules));
    assert_eq!(Duel::start(rules, 2, 0).unwrap().seen().mages[0].max_health, 160);
}

#[test]
fn made_up_names_are_short_in_the_language_s_letters_and_seldom_the_same() {
    for (tag, is_latin) in [("en", true), ("ru", false)] {
        let mut rng = Rng::seed_from_u64(1);
        let names: BTreeSet<_> = (0..10_000).map(|_| made_up_name(tag, &mut rng)).collect();
        assert!(names.len() > 7500, "{}", names.len());
        for name in names {
            assert!((5..=12).contains(&name.chars().count()), "{name}");
            assert!(
                name.chars().all(|it| it.is_alphabetic() && it.is_ascii() == is_latin),
                "{name}"
            );
        }
    }
}

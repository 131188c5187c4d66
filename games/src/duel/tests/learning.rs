use super::Skill::*;
use super::career::{career, denial};
use super::*;

#[test]
fn the_tree_has_three_classes_of_three_branches_of_four_skills() {
    let tree = Config::default().tree();
    let places: Vec<_> = tree.iter().map(|card| (card.class, card.branch, card.step)).collect();
    let branches = Class::ALL.iter().flat_map(|&class| (1..=3).map(move |branch| (class, branch)));
    let expected =
        branches.flat_map(|(class, branch)| (1..=4).map(move |step| (class, branch, step)));
    assert_eq!(places, expected.collect::<Vec<_>>());
    assert!(tree.iter().all(|card| Skill::ALL[usize::from(card.number) - 1] == card.skill));
}

#[test]
fn every_rank_changes_a_number() {
    let rules = Config::default();
    for &skill in Skill::ALL {
        let [first, second, third] = [1, 2, 3].map(|rank| {
            let card = rules.card(skill, rank).unwrap();
            (card.cost, card.power, card.duration, card.cooldown)
        });
        assert!(first != second && second != third, "{skill:?}");
        assert_eq!((rules.card(skill, 0), rules.card(skill, 4)), (None, None));
    }
}

#[test]
fn a_skill_unlocks_only_after_all_before_it_on_its_branch() {
    let (rules, mut career) = (Config::default(), career(4, 0));
    for before in [Bloodlust, OpenWound] {
        let last = |career: &mut Career| career.learn(Execution, 1, &rules);
        assert_eq!(denial(&career, last), Denial::Requires(before));
        career.learn(before, 1, &rules).unwrap();
    }
    career.learn(Execution, 1, &rules).unwrap();
    assert_eq!(career.mastery(&rules), 6 - 1 - 2 - 3);
}

#[test]
fn each_of_three_ranks_is_bought_once_with_mastery() {
    let (rules, mut career) = (Config::default(), career(3, 0));
    career.learn(Hush, 2, &rules).unwrap();
    assert_eq!(denial(&career, |career| career.learn(Hush, 2, &rules)), Denial::Stale);
    let third = |career: &mut Career| career.learn(Hush, 3, &rules);
    assert_eq!(denial(&career, third), Denial::ShortOfMastery { missing: 1 });
    career.experience *= 2;
    third(&mut career).unwrap();
    assert_eq!(denial(&career, |career| career.learn(Hush, 4, &rules)), Denial::Maxed);
    career.replace(WarPaint, Hush, &rules).unwrap();
    assert!(career.entrant(&rules).loadout.unwrap().contains(&(Hush, 3)));
}

#[test]
fn a_loadout_holds_four_actives_and_two_passives_that_are_unlocked() {
    let (rules, mut career) = (Config::default(), career(2, 0));
    assert_eq!(denial(&career, |career| career.equip(Cleave, &rules)), Denial::NotLearned);
    for (old, new) in [(CrookedBlade, Cleave), (WildPact, Bloodlust)] {
        career.learn(new, 1, &rules).unwrap();
        assert_eq!(denial(&career, |career| career.equip(new, &rules)), Denial::SlotsFull);
        career.unequip(old, &rules).unwrap();
        assert_eq!(denial(&career, |career| career.unequip(old, &rules)), Denial::NotEquipped);
        career.equip(new, &rules).unwrap();
        assert_eq!(denial(&career, |career| career.equip(new, &rules)), Denial::Equipped);
    }
    let across_kinds = |career: &mut Career| career.replace(Cleave, WildPact, &rules);
    assert_eq!(denial(&career, across_kinds), Denial::SlotsFull);
    career.replace(WarPaint, Hush, &rules).unwrap();
    assert_eq!(career.loadout(&rules), [BloodLance, Hush, Reaping, Cleave, LastVigil, Bloodlust]);
    assert_eq!(serde_json::from_value::<Career>(serde_json::json!(career)).unwrap(), career);
}

#[test]
fn a_reset_gives_all_mastery_back_for_200_gold() {
    let (rules, mut career) = (Config::default(), career(5, 150));
    let reset = |career: &mut Career| career.reset_tree(&rules);
    career.learn(Cleave, 1, &rules).unwrap();
    career.replace(WarPaint, Cleave, &rules).unwrap();
    assert_eq!(denial(&career, reset), Denial::ShortOfGold { missing: 50 });
    career.gold = 400;
    reset(&mut career).unwrap();
    assert_eq!(career, super::career::career(5, 200));
    assert_eq!(denial(&career, reset), Denial::NothingToReset);
}

#[test]
fn the_ais_builds_are_full_loadouts_of_one_class_and_hold_every_skill() {
    let rules = Config::default();
    let mut unused = Skill::ALL.to_vec();
    for (&class, builds) in &rules.builds {
        for build in builds {
            let ranked: Vec<_> = build.iter().map(|&skill| (skill, 1)).collect();
            rules.validate_loadout("builds", &ranked).unwrap();
            assert_eq!(
                build.iter().filter(|&&skill| rules.skills[skill].class == class).count(),
                6
            );
            unused.retain(|skill| !build.contains(skill));
        }
    }
    assert_eq!(unused, []);
}

#[test]
fn an_ai_mage_grows_from_a_newcomer_into_one_of_the_builds() {
    let rules = Config::default();
    for seed in 0..12 {
        let [new, young, old] =
            [1, 5, 99].map(|level| Entrant::grown_to(level, &rules, &mut Rng::seed_from_u64(seed)));
        let skills = |entrant: &Entrant| {
            let mut skills: Vec<_> =
                entrant.skills(&rules).iter().map(|&(skill, _)| skill).collect();
            skills.sort();
            skills
        };
        let starters = vec![BloodLance, Reaping, LastVigil, WildPact, WarPaint, CrookedBlade];
        assert_eq!((skills(&new), new.training.len()), (starters, 0));
        assert!(skills(&young).len() == 6 && skills(&young) != skills(&new), "{young:?}");
        let is_its = |build: &Vec<Skill>| build.iter().all(|skill| skills(&old).contains(skill));
        assert!(old.level == 30 && rules.builds.values().flatten().any(is_its), "{old:?}");
        assert!(old.stat(Stat::Health, &rules) > young.stat(Stat::Health, &rules));
    }
}

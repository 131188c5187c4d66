use std::collections::BTreeSet;

use super::career::career;
use super::*;

#[test]
fn the_ladder_has_24_rivals_each_with_a_face_and_a_house_of_its_own() {
    let rules = Config::default();
    let distinct =
        |of: fn(&Rival) -> String| BTreeSet::from_iter(rules.rivals().iter().map(of)).len();
    assert_eq!(distinct(|rival| rival.face.to_string()), 24);
    assert_eq!(distinct(|rival| rival.house.iter().map(|rule| rule.kind.name()).collect()), 24);
    let used: Vec<_> = rules.rivals().iter().flat_map(|it| &it.house).map(|it| it.kind).collect();
    assert_eq!(HouseKind::ALL.iter().find(|kind| !used.contains(kind)), None);
}

#[test]
fn a_new_mage_and_the_rivals_who_teach_neither_silence_nor_lock() {
    let rules = Config::default();
    let teachers: Vec<_> = rules.rivals().iter().take_while(|rival| rival.teaches).collect();
    assert_eq!(teachers.len(), 4);
    for skill in
        teachers.into_iter().flat_map(|it| it.loadout.clone()).chain(rules.loadout.skills())
    {
        let results = armed(&[skill], &["AA.A.H"]).seen().forecast(skill);
        assert!(!results.iter().any(|it| matches!(it, Forecast::Lock(..) | Forecast::Silence(_))));
    }
}

#[test]
fn a_rival_brings_a_fixed_level_health_and_loadout_and_the_match_stores_no_other() {
    let mut rules = Config::default();
    let rival = rules.rivals()[12].clone();
    rules.enter(ME, career(30, 0).entrant(&rules));
    rules.set_ai_level(30);
    rules.set_rival(13);
    let duel = Duel::load(&Duel::start(rules, 2, 0).unwrap().save()).unwrap();
    let mage = &duel.seen().mages[1];
    let skills: Vec<_> =
        mage.loadout.iter().map(|slot| (slot.card.skill, slot.card.rank)).collect();
    assert_eq!((mage.level, mage.max_health), (rival.level, rival.health));
    assert_eq!(skills, Vec::from_iter(rival.loadout.iter().map(|&skill| (skill, 2))));
    assert!(!duel.save().parts.values().any(|part| part.contains("morgrim")));
}

#[test]
fn the_simulators_mage_has_the_level_that_one_win_over_each_earlier_rival_gives() {
    let (rules, mut career) = (Config::default(), Career::default());
    for (number, rival) in (1..).zip(rules.rivals()) {
        let view = Duel::start(config(&[&format!("rival={number}")]), 2, 0).unwrap().seen();
        assert_eq!(view.mages[0].level, career.level(&rules));
        career.reward(Finish::Won, &rules);
        career.award(rival, [true, false, false], &rules);
    }
}

#[test]
fn each_feat_counts_its_own_thing_and_only_in_a_win() {
    for (kind, met, missed) in [
        ("rounds", 1, 0),
        ("health", 93, 94),
        ("cascades", 1, 2),
        ("blow", 15, 16),
        ("casts", 1, 2),
        ("few_casts", 1, 0),
        ("extra_turns", 1, 2),
        ("few_burns", 1, 0),
        ("smites", 1, 2),
    ] {
        let feats = format!(
            "rivals.0.feats=[{{ kind = '{kind}', count = {met} }}, \
             {{ kind = '{kind}', count = {missed} }}]"
        );
        let house =
            "rivals.0.house=[{ kind = 'brittle', power = 7 }, { kind = 'altar', power = 5 }]";
        let mut duel = duel(&["rival=1", &feats, house], &["AA.A..", "......", "......"]);
        duel.state.position.extra_turn = true;
        let only_energy_follows = |events: &[Event]| {
            let changes_health =
                |it: &&Event| matches!(it, Event::Hit { .. } | Event::Healed { .. });
            steps(events) == 2 && events.iter().filter(changes_health).count() == 1
        };
        duel.play_until("c1d1", only_energy_follows);
        assert_eq!(duel.seen().stars(), [false; 3]);
        (duel.mage(ME).energy, duel.mage(FOE).health) = ([15; 3], 1);
        duel.play("blood_lance");
        assert_eq!(duel.seen().stars(), [true, true, false], "{kind}");
    }
}

#[test]
fn each_star_pays_once_and_a_win_opens_the_next_rival() {
    let (rules, mut career) = (Config::default(), Career::default());
    let first = &rules.rivals()[0];
    let award = |career: &mut Career, stars| {
        let (new, gains) = career.award(first, stars, &rules);
        (new, gains.experience, gains.gold)
    };
    assert_eq!(award(&mut career, [false; 3]), (0, 0, 0));
    assert_eq!((career.next_rival(&rules), career.may_fight(1, &rules)), (Some(0), false));
    assert_eq!(award(&mut career, [true, true, false]), (2, 50, 50));
    assert_eq!(award(&mut career, [true, false, true]), (1, 25, 25));
    assert_eq!(award(&mut career, [true; 3]), (0, 0, 0));
    assert_eq!((career.next_rival(&rules), career.star_count(&rules)), (Some(1), 3));
    assert_eq!([0, 1, 2].map(|index| career.may_fight(index, &rules)), [true, true, false]);
}

#[test]
fn after_the_last_rival_the_next_is_the_first_with_a_star_left_and_a_prestige_keeps_them() {
    let (rules, mut career) = (Config::default(), career(30, 0));
    for (index, rival) in rules.rivals().iter().enumerate() {
        career.award(rival, [true, true, index != 6], &rules);
    }
    career.take_prestige(1, &rules).unwrap();
    assert_eq!((career.next_rival(&rules), career.star_count(&rules)), (Some(6), 71));
}

#[test]
fn linking_keeps_both_careers_stars_and_pays_a_shared_one_once() {
    let (rules, mut one, mut other) = (Config::default(), Career::default(), Career::default());
    one.award(&rules.rivals()[0], [true, true, false], &rules);
    other.award(&rules.rivals()[0], [true, false, true], &rules);
    one.merge(other, &rules);
    assert_eq!((one.star_count(&rules), one.experience, one.gold), (3, 75, 75));
}

#[test]
fn a_rival_who_would_break_the_rules_is_refused_by_name() {
    for setting in [
        "rival=25",
        "rivals.3.id=pip",
        "rivals.0.health=0",
        "rivals.0.rank=4",
        "rivals.0.loadout=['hush', 'hush']",
        "rivals.0.house=[]",
        "rivals.0.house.0.power=1001",
        "rivals.0.house.0.runes=['moon']",
        "rivals.4.house.0.runes=[]",
        "rivals.4.house.0.runes=['wild']",
    ] {
        let error = Duel::start(config(&[setting]), 2, 0).unwrap_err().to_string();
        let (key, _) = setting.split_once('=').unwrap();
        assert!(error.starts_with(&format!("`{key}` ")), "{setting}: {error}");
    }
    assert!(Duel::start(config(&["rival=1", "rated=true"]), 2, 0).is_err());
}

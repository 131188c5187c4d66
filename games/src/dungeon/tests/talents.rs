//! Talents, and the triggers that they share with gear.

use super::*;

fn with_talent(talent: &str, rank: u32) -> (Scene, Key) {
    let skill = Config::default().content.talents[&id(talent)].skill;
    let mut scene = Scene::skilled(skill.kit(), skill.key(), rank);
    scene.run.world[ANN].talents = vec![id(talent)];
    (scene, skill.key())
}

#[test]
fn levels_4_8_12_and_16_each_offer_three_of_at_least_12_talents_of_the_kit() {
    for kit in Kit::ALL {
        let mut scene = Scene::new(kit);
        let content = scene.view().content;
        let open = content.talents.values().filter(|it| it.skill.kit() == kit && it.feat.is_none());
        assert!(open.count() >= 12);
        let offers = |&level: &u32| {
            scene.me().level = level;
            let talents = scene.view().own.unwrap().talents;
            let Some(&first) = talents.first() else { return false };
            assert_eq!(talents.len(), 3);
            assert!(talents.iter().all(|it| content.talents[it].skill.kit() == kit));
            scene.act(Action::Talent(first));
            true
        };
        assert_eq!((1..=20).filter(offers).collect::<Vec<_>>(), [4, 8, 12, 16]);
    }
}

#[test]
fn a_talent_makes_a_skill_instant_cheaper_longer_or_gives_it_another_dash() {
    let (mut scene, key) = with_talent("light_feet", 1);
    scene.spawn("dummy", at(1, 0));
    scene.cast(key);
    assert!(scene.me().has(Effect::Evade));
    assert_eq!((scene.view().time, scene.stat(Stat::Mana)), (0, 985));
    assert_eq!(with_talent("wide_arms", 1).0.hero().abilities[0].reach, 2);
    assert_eq!(with_talent("fourth_step", 1).0.hero().abilities[0].numbers.power, 4);
}

#[test]
fn triggers_pull_push_hurt_heal_and_reset() {
    let after_a_cast = |talent, distance| {
        let (mut scene, key) = with_talent(talent, 1);
        let foe = scene.spawn("dummy", at(distance, 0));
        scene.afflict(Unit::Foe(foe), Effect::Root, 9, 1);
        scene.me().health = 5000;
        scene.run.world[ANN].ready_at[Key::E as usize] = if key == Key::E { 0 } else { 9 };
        scene.cast(key);
        assert!(scene.told(Event::Triggered { seat: ANN, source: Source::Talent(id(talent)) }));
        (scene.foe(foe).clone(), scene)
    };
    assert_eq!(after_a_cast("long_chain", 4).0.pos, at(1, 0));
    assert_eq!(after_a_cast("backwash", 1).0.pos, at(3, 0));
    assert_eq!(after_a_cast("shockwave", 2).0.missing_health(), 90);
    assert_eq!(after_a_cast("second_wind", 3).1.stat(Stat::Health), 6200);
    assert_eq!(after_a_cast("full_sail", 3).1.hero().abilities[2].ready_in, 0);
    assert_eq!(after_a_cast("blood_howl", 3).1.stat(Stat::PhysicalDamage), 145);
}

#[test]
fn a_trigger_that_needs_an_effect_works_only_during_it() {
    for (rages, health) in [(false, 5000), (true, 6200)] {
        let (mut scene, key) = with_talent("bloodlust", 1);
        scene.spawn("whelp", at(2, 0));
        scene.me().health = 5000;
        scene.act(if rages { Action::Cast(key, None) } else { Action::Wait });
        assert_eq!(scene.stat(Stat::Health), health);
    }
}

#[test]
fn low_health_sets_a_trigger_off_once_in_a_fight() {
    let mut scene = Scene::new(Kit::Jor).besieged();
    scene.run.world[ANN].items = vec![id("giant_heart")];
    for is_healed in [true, false] {
        scene.me().health = 100;
        scene.wait(1);
        assert_eq!(scene.told(Event::Healed { target: Who::Hero(ANN), amount: 2090 }), is_healed);
    }
}

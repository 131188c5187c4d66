//! Effects, damage, the order of a step, and levels.

use super::*;

#[test]
fn an_effect_ends_when_time_reaches_its_start_plus_its_duration() {
    let mut scene = Scene::new(Kit::Jor);
    scene.wait(4);
    scene.afflict(ME, Effect::Root, 3, 1);
    while scene.view().time < 7 {
        assert!(!scene.can(Action::Step(Dir::N)));
        scene.wait(1);
    }
    assert!(scene.can(Action::Step(Dir::N)));
}

#[test]
fn damage_over_time_has_an_amount_and_a_period() {
    for effect in [Effect::Bleed, Effect::Burn] {
        let mut scene = Scene::new(Kit::Jor);
        scene.me().put(Active { period: 2, ..Active::new(effect, 6, 7, ME) }, 0);
        let taken = [(); 8].map(|()| {
            scene.wait(1);
            scene.dealt(Cause::Effect(effect))
        });
        assert_eq!(taken, [0, 7, 0, 7, 0, 7, 0, 0]);
    }
}

#[test]
fn a_slow_waits_its_strength_after_each_move() {
    let mut scene = Scene::new(Kit::Jor);
    let foe = scene.spawn("dummy", at(6, 0));
    scene.afflict(Unit::Foe(foe), Effect::Slow, 9, 2);
    let distances = [(); 7].map(|()| {
        scene.wait(1);
        scene.foe(foe).pos.distance(MIDDLE)
    });
    assert_eq!(distances, [5, 5, 5, 4, 4, 4, 3]);
}

#[test]
fn the_stunned_do_nothing_and_the_rooted_still_strike() {
    for (effect, taken) in [(Effect::Stun, 10), (Effect::Root, 40)] {
        let mut scene = Scene::new(Kit::Jor);
        let foes = [at(1, 0), at(-5, 0)].map(|pos| scene.spawn("dummy", pos));
        foes.into_iter().for_each(|foe| scene.afflict(Unit::Foe(foe), effect, 3, 3));
        scene.wait(4);
        assert_eq!((scene.me().missing_health(), scene.foe(foes[1]).pos), (taken, at(-4, 0)));
    }
}

#[test]
fn a_frightened_hero_runs_from_the_source_and_is_not_asked_meanwhile() {
    let mut scene = Scene::new(Kit::Jor);
    let foe = scene.spawn("dummy", at(1, 0));
    scene.afflict(Unit::Foe(foe), Effect::Root, 9, 1);
    scene.me().put(Active::new(Effect::Fear, 3, 1, Unit::Foe(foe)), 0);
    assert_eq!(scene.run.act(ANN, &Action::Fight), Err(Refusal::Helpless));
    scene.wait(1);
    assert_eq!((scene.view().time, scene.hero().pos.distance(at(1, 0))), (3, 4));
    assert_eq!(scene.foe(foe).missing_health(), 0);
}

#[test]
fn armour_stops_its_own_kind_of_damage_and_none_stops_true_damage() {
    let kinds = [Effect::Bleed, Effect::Burn, Effect::Recoil];
    for (armour, taken) in
        [(Stat::PhysicalArmour, [50, 100, 100]), (Stat::MagicArmour, [100, 50, 100])]
    {
        let mut scene = Scene::with_stat(Kit::Jor, armour, 100);
        kinds.into_iter().for_each(|effect| scene.afflict(ME, effect, 1, 100));
        scene.wait(1);
        assert_eq!(kinds.map(|effect| scene.dealt(Cause::Effect(effect))), taken);
    }
}

#[test]
fn a_critical_hit_deals_200_percent() {
    let mut scene = Scene::with_stat(Kit::Jor, Stat::CritChance, 100);
    scene.spawn("dummy", at(1, 0));
    scene.wait(1);
    assert_eq!(scene.dealt(MY_ATTACK), 200);
}

#[test]
fn regeneration_is_spread_over_10_turns() {
    for (regen, pool, after) in
        [(Stat::HealthRegen, Stat::Health, 126), (Stat::ManaRegen, Stat::Mana, 126)]
    {
        let mut scene = Scene::with_stat(Kit::Jor, regen, 13).besieged();
        (scene.me().health, scene.me().mana) = (100, 100);
        scene.wait(20);
        assert_eq!(scene.stat(pool), after);
    }
}

#[test]
fn a_step_adds_bonuses_then_moves_then_attacks_then_hurts_by_effects() {
    let mut scene = Scene::skilled(Kit::Jor, Key::R, 1);
    let foe = scene.spawn("dummy", at(2, 0));
    scene.afflict(Unit::Foe(foe), Effect::Burn, 9, 5);
    for _ in 0..2 {
        scene.act(if scene.view().time == 0 { Action::Cast(Key::R, None) } else { Action::Wait });
        let hurts = scene.view().recap.events.into_iter().filter_map(|event| match event {
            Event::Hurt { target: Who::Foe(_), cause, amount, .. } => Some((cause, amount)),
            _ => None,
        });
        // The dummy had to move to be hit, and the bonus counts at once and never twice.
        assert_eq!(hurts.collect::<Vec<_>>(), [(MY_ATTACK, 120), (Cause::Effect(Effect::Burn), 5)]);
    }
}

#[test]
fn shields_absorb_what_armour_lets_through_and_the_killed_still_strike() {
    let mut scene = Scene::with_stat(Kit::Reaver, Stat::PhysicalArmour, 100);
    let foe = scene.spawn("dummy", at(1, 0));
    scene.afflict(ME, Effect::Shield, 9, 7);
    scene.wait(1);
    assert_eq!((scene.me().missing_health(), scene.me().strength(Effect::Shield)), (0, 2));
    scene.foe(foe).health = 1;
    scene.wait(1);
    assert_eq!((scene.me().missing_health(), scene.me().has(Effect::Shield)), (3, false));
    assert!(scene.view().foes.is_empty() && scene.view().recap.marks.iter().any(|mark| mark.died));
}

#[test]
fn levels_cost_100_more_each_up_to_20_and_give_points_up_to_18() {
    let mut run = Run::start(Config::default(), 1, 1).unwrap();
    let hero = |run: &Run| run.view(Viewer::Public).hero().clone();
    let points = |run: &Run| run.world[ANN].ranks.iter().sum::<u32>();
    let totals = [100, 300, 600, 1000, 1500, 2100, 2800, 3600, 4500, 5500, 6600, 7800, 9100];
    let totals = totals.into_iter().chain([10_500, 12_000, 13_600, 15_300, 17_100, 19_000]);
    let mut given = 0;
    for (level, total) in (2..).zip(totals) {
        run.referee().reward(0, total - 1 - given);
        assert_eq!(hero(&run).level, level - 1);
        run.referee().reward(0, 1);
        assert_eq!((hero(&run).level, points(&run)), (level, level.min(18)));
        given = total;
    }
    run.referee().reward(0, 1_000_000);
    run.act(ANN, &Action::Buy(id("ruby"))).unwrap();
    let hero = hero(&run);
    assert_eq!((hero.level, hero.next_level), (20, None));
    assert_eq!(hero.abilities.map(|ability| ability.rank), [5, 5, 5, 3]);
    let base = 220 + 19 * 37;
    assert_eq!(
        hero.stats[Stat::Health],
        StatLine { current: base + 55, base, bonus: 55, per_level: 37 }
    );
}

#[test]
fn the_ranks_of_r_come_at_levels_6_11_and_16() {
    let mut scene = Scene::new(Kit::Jor);
    let learns = |&level: &u32| {
        let before = scene.run.world[ANN].rank(Key::R);
        scene.me().level = level;
        scene.run.referee().spend_all_points();
        scene.run.world[ANN].rank(Key::R) > before
    };
    assert_eq!((1..=20).filter(learns).collect::<Vec<_>>(), [6, 11, 16]);
}

#[test]
fn points_give_every_skill_a_rank_and_then_go_to_the_favoured_one() {
    for (favoured, ranks) in [(None, [1, 1, 3, 0]), (Some(Key::Q), [3, 1, 1, 0])] {
        let mut scene = Scene::new(Kit::Jor);
        favoured.into_iter().for_each(|key| scene.act(Action::Learn(key)));
        scene.run.referee().reward(0, 1000);
        assert_eq!(scene.run.world[ANN].ranks, ranks);
    }
}

#[test]
fn exposure_adds_to_damage_weakness_takes_from_it_and_silence_stops_skills() {
    let mut scene = Scene::skilled(Kit::Jor, Key::Q, 1);
    let foe = scene.spawn("dummy", at(1, 0));
    scene.afflict(Unit::Foe(foe), Effect::Exposed, 9, 50);
    scene.afflict(Unit::Foe(foe), Effect::Weak, 9, 30);
    scene.afflict(ME, Effect::Silence, 9, 1);
    scene.wait(1);
    assert_eq!((scene.dealt(MY_ATTACK), scene.me().missing_health()), (150, 7));
    assert_eq!(scene.run.act(ANN, &Action::Cast(Key::Q, None)), Err(Refusal::Silenced));
}

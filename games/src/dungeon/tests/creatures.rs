use super::*;

/// Deep enough for creatures to outlive a few blows.
fn deep() -> Scene {
    let mut scene = Scene::new(Kit::Reaver);
    scene.run.world.floor.depth = 30;
    scene
}

#[test]
fn a_heavy_attack_is_marked_a_turn_ahead_and_misses_one_who_steps_aside() {
    let mut scene = deep();
    scene.spawn("basher", at(1, 0));
    let (danger, hero) = (scene.view().dangers[0].clone(), scene.hero());
    assert_eq!(
        (danger.tiles, hero.forecast, hero.avoidable),
        (vec![MIDDLE], danger.damage, danger.damage)
    );
    let mut nimble = Scene { run: scene.run.clone() };
    nimble.act(Action::Step(Dir::N));
    assert_eq!((nimble.me().missing_health(), nimble.dealt(MY_ATTACK) > 0), (0, true));
    scene.wait(1);
    assert_eq!(scene.dealt(Cause::Power { kind: id("basher"), power: id("smash") }), danger.damage);
    assert!(scene.told(Event::Afflicted { target: Who::Hero(ANN), effect: Effect::Stun }));
}

#[test]
fn every_heavy_attack_but_a_wide_one_can_be_escaped_with_one_step_on_open_ground() {
    for (kind, creature) in &Config::default().content.creatures {
        let is_narrow = |it: &&Power| matches!(it.work, Work::Strike(_)) && !it.is_wide();
        for power in creature.powers.iter().filter(is_narrow) {
            let mut scene = Scene::of(Kit::Jor, 1, |content| {
                content.creatures.get_mut(kind).unwrap().powers = vec![*power];
            });
            scene.spawn(kind.as_str(), at(power.range as i32, 0));
            let tiles = scene.view().dangers[0].tiles.clone();
            let safe = |pos| !tiles.contains(&pos) && scene.run.world.is_free(pos);
            assert!(tiles.contains(&MIDDLE) && MIDDLE.around().any(safe), "{kind}: {}", power.id);
        }
    }
}

#[test]
fn a_slinger_shoots_from_afar_and_backs_away() {
    let mut scene = deep();
    let foe = scene.spawn("slinger", at(2, 0));
    scene.act(Action::Step(Dir::E));
    assert!(scene.me().missing_health() > 0);
    scene.wait(1);
    assert_eq!(scene.foe(foe).pos.distance(at(1, 0)), 2);
}

#[test]
fn a_bomber_blows_up_itself_and_its_friends() {
    let mut scene = deep();
    let [_, friend] =
        [("bomber", at(1, 0)), ("dummy", at(2, 0))].map(|(kind, pos)| scene.spawn(kind, pos));
    scene.afflict(Unit::Foe(friend), Effect::Root, 9, 1);
    scene.act(Action::Step(Dir::W));
    assert!(scene.told(Event::Killed { kind: id("bomber"), count: 1 }));
    assert!(scene.me().missing_health() == 0 && scene.foe(friend).missing_health() > 0);
}

#[test]
fn supporters_heal_rally_shield_and_summon() {
    let beside = |kind: &str| {
        let mut scene = deep();
        let friend = scene.spawn("dummy", at(5, 0));
        scene.foe(friend).health = 5000;
        scene.spawn(kind, at(3, 1));
        scene.wait(1);
        (scene.foe(friend).clone(), scene.view().foes.len())
    };
    assert_eq!(beside("shaman").0.health, 8500);
    assert_eq!(beside("drummer").0.max(Stat::PhysicalDamage), 14);
    assert_eq!(beside("boar_knight").0.strength(Effect::Shield), 2000);
    assert_eq!(beside("chieftain").1, 4);
}

#[test]
fn a_hook_drags_and_a_charge_closes_in() {
    for (kind, end) in [("butcher", at(3, 0)), ("wolf_rider", MIDDLE)] {
        let mut scene = deep();
        let foe = scene.spawn(kind, at(4, 0));
        scene.wait(1);
        assert_eq!((scene.hero().pos, scene.foe(foe).pos.distance(end)), (end, 1));
    }
}

#[test]
fn a_lurker_is_unseen_until_it_is_close_and_never_strikes_unseen() {
    let mut scene = deep();
    scene.spawn("lurker", at(5, 0));
    scene.wait(2);
    assert!(scene.view().foes.is_empty());
    scene.wait(1);
    assert!(scene.told(Event::Ambushed { kind: id("lurker") }) && scene.me().missing_health() == 0);
    scene.wait(2);
    assert!(scene.me().has(Effect::Bleed));
}

#[test]
fn the_orcs_are_out_of_reach_until_a_hero_comes_near_and_then_there_is_no_way_back() {
    let mut scene = Scene { run: Run::start(Config::default(), 1, 1).unwrap() };
    scene.wait(30);
    assert!(scene.view().foes.is_empty() && !scene.can(Action::Ascend));
    while !scene.view().barred {
        assert!(scene.can(Action::Descend) && scene.me().missing_health() == 0);
        let warned = scene.view().own.unwrap().is_risky(Action::Step(Dir::E));
        scene.act(Action::Step(Dir::E));
        assert_eq!(scene.told(Event::Roused), warned);
    }
    assert!(!scene.can(Action::Descend));
}

#[test]
fn a_wide_attack_counts_down_from_the_start_of_the_fight_and_takes_65_percent_of_any_health() {
    let mut scene = deep();
    let king = scene.spawn("warren_king", at(1, 0));
    scene.run.world.floor.monster_mut(king).unwrap().ready_at[1] = 99;
    scene.settle();
    let power = id("belly_flop");
    for turns in (1..=6).rev() {
        assert_eq!(scene.view().foes[0].coming(), Some((power, turns)));
        scene.wait(1);
    }
    assert_eq!((scene.view().escapes(), scene.hero().can_sidestep), (vec![], false));
    let blow = scene.foe(king).max(Stat::PhysicalDamage);
    scene.wait(1);
    assert_eq!(scene.dealt(Cause::Power { kind: id("warren_king"), power }), 6500 + blow * 3 / 2);
}

#[test]
fn each_kit_has_an_answer_to_a_wide_attack_which_leaves_its_maker_exposed() {
    let answers =
        [(Kit::Jor, Key::E), (Kit::Brawler, Key::Q), (Kit::Reaver, Key::Q), (Kit::Reaver, Key::E)];
    for (kit, key) in answers {
        let mut scene = Scene::skilled(kit, key, 1);
        scene.run.world.floor.depth = 30;
        let king = scene.under_wide_attack("warren_king");
        assert!(kit.skill(key).meets_wide_attacks());
        assert_eq!(scene.view().own.unwrap().answers, [Action::Cast(key, None)]);
        scene.cast(key);
        assert!(
            scene.told(Event::Interrupted { kind: id("warren_king"), power: id("belly_flop") })
        );
        assert_eq!(
            (scene.me().missing_health(), scene.foe(king).strength(Effect::Exposed)),
            (0, 50)
        );
    }
}

#[test]
fn some_deaths_heal_enrage_or_breed() {
    let after_killing = |kind: &str| {
        let mut scene = Scene::new(Kit::Reaver);
        let friend = scene.spawn("dummy", at(5, 0));
        scene.foe(friend).health = 5000;
        let victim = scene.spawn(kind, at(1, 0));
        scene.foe(victim).health = 1;
        scene.wait(1);
        (scene.foe(friend).clone(), scene.view().foes.len())
    };
    assert_eq!(after_killing("sporeling").0.health, 7500);
    assert_eq!(after_killing("smith").0.max(Stat::PhysicalDamage), 15);
    assert_eq!(after_killing("puffball").1, 3);
}

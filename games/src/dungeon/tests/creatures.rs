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
fn every_heavy_attack_can_be_escaped_with_one_step_on_open_ground() {
    for (kind, creature) in &Config::default().content.creatures {
        for power in creature.powers.iter().filter(|power| matches!(power.work, Work::Strike(_))) {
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

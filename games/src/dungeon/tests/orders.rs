//! Standing orders, and why they stop.

use super::*;

fn stop_after(scene: &mut Scene, action: Action) -> Option<Stop> {
    scene.act(action);
    scene.hero().stop
}

#[test]
fn a_trivial_fight_costs_one_tap() {
    let mut scene = Scene::skilled(Kit::Jor, Key::E, 1);
    for pos in [at(5, 0), at(4, 3), at(-5, 0)] {
        scene.spawn("stabber", pos);
    }
    assert_eq!(stop_after(&mut scene, Action::Fight), Some(Stop::Cleared));
    assert!(scene.told(Event::Killed { kind: id("stabber"), count: 3 }));
}

#[test]
fn a_fight_stops_when_it_hurts_badly_below_30_percent_and_before_a_turn_that_could_kill() {
    let cases =
        [(HEALTH, Stop::BadlyHurt, 7450), (3200, Stop::LowHealth, 2690), (1000, Stop::Peril, 490)];
    for (health, stop, left) in cases {
        let mut scene = Scene::new(Kit::Jor);
        scene.spawn("dummy", at(1, 0));
        scene.afflict(ME, Effect::Burn, 99, 500);
        scene.me().health = health;
        assert_eq!((stop_after(&mut scene, Action::Fight), scene.me().health), (Some(stop), left));
    }
}

#[test]
fn a_fight_stops_for_a_skill_only_against_a_dangerous_enemy() {
    for (kind, stop) in [("champion", Stop::Ready(Key::Q)), ("dummy", Stop::Stuck)] {
        let mut scene = Scene::skilled(Kit::Jor, Key::Q, 1);
        scene.spawn(kind, at(1, 0));
        scene.cast(Key::Q);
        assert_eq!(stop_after(&mut scene, Action::Fight), Some(stop));
    }
}

#[test]
fn a_fight_stops_on_a_marked_tile_and_for_a_new_pack() {
    let mut scene = Scene::with_stat(Kit::Jor, Stat::Health, 2000);
    scene.run.world.floor.depth = 30;
    scene.spawn("basher", at(3, 0));
    assert_eq!(stop_after(&mut scene, Action::Fight), Some(Stop::Marked));

    let mut scene = Scene::new(Kit::Jor);
    scene.spawn("dummy", at(5, 0));
    scene.spawn("stabber", at(8, 0));
    assert_eq!(stop_after(&mut scene, Action::Fight), Some(Stop::Sighted(id("stabber"))));
}

#[test]
fn rest_goes_on_until_all_is_well_or_an_enemy_comes() {
    let mut scene = Scene::with_stat(Kit::Jor, Stat::HealthRegen, 100);
    assert!(!scene.can(Action::Rest));
    scene.me().health -= 500;
    let mut hunted = Scene { run: scene.run.clone() };
    assert_eq!((stop_after(&mut scene, Action::Rest), scene.view().time), (Some(Stop::Rested), 50));
    let foe = hunted.spawn("dummy", at(9, 0));
    hunted.run.referee().wake(foe);
    assert_eq!(stop_after(&mut hunted, Action::Rest), Some(Stop::Sighted(id("dummy"))));
    assert_eq!(hunted.run.act(ANN, &Action::Rest), Err(Refusal::EnemyInSight));
}

#[test]
fn going_to_the_surface_is_risky_below_level_10() {
    let mut scene = Scene::new(Kit::Jor);
    for (level, risky) in [(9, vec![Action::Ascend, Action::Surface]), (10, Vec::new())] {
        scene.me().level = level;
        assert_eq!(scene.view().own.unwrap().risky, risky);
    }
}

#[test]
fn a_view_tells_where_each_step_ends_at_any_speed() {
    for (speed, escapes) in [(1, 0), (3, 7)] {
        let mut scene = Scene::with_stat(Kit::Jor, Stat::MoveSpeed, speed);
        scene.run.world.floor.depth = 20;
        scene.spawn("basher", at(1, 0));
        scene.run.world.floor.monsters[0].marked = MIDDLE.around().chain([MIDDLE]).collect();
        let view = scene.view();
        assert_eq!(view.escapes().len(), escapes);
        for dir in Dir::ALL {
            let mut after = Scene { run: scene.run.clone() };
            after.act(Action::Step(dir));
            assert_eq!(after.hero().pos, view.step_end(dir), "{dir:?} at speed {speed}");
        }
    }
}

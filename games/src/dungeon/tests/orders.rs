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
fn a_declined_skill_is_not_asked_about_again() {
    let mut scene = Scene::skilled(Kit::Jor, Key::Q, 1);
    scene.spawn("champion", at(3, 0));
    assert_eq!(stop_after(&mut scene, Action::Fight), Some(Stop::Ready(Key::Q)));
    assert_eq!(stop_after(&mut scene, Action::Fight), Some(Stop::Stuck));
}

#[test]
fn a_fight_steps_out_of_a_heavy_attack_and_stops_for_a_wide_one_and_for_a_new_pack() {
    let mut scene = Scene::new(Kit::Jor);
    scene.run.world.floor.depth = 20;
    let mut cornered = scene.clone();
    scene.spawn("basher", at(3, 0));
    assert_eq!(stop_after(&mut scene, Action::Fight), Some(Stop::Cleared));
    assert!(scene.told(Event::Missed { kind: id("basher"), power: id("smash") }));

    cornered.spawn("gem_tyrant", at(1, 0));
    assert_eq!(stop_after(&mut cornered, Action::Fight), Some(Stop::Marked));

    let mut scene = Scene::new(Kit::Jor);
    scene.spawn("dummy", at(5, 0));
    scene.spawn("stabber", at(8, 0));
    assert_eq!(stop_after(&mut scene, Action::Fight), Some(Stop::Sighted(id("stabber"))));
}

#[test]
fn an_attack_passes_the_nearest_enemy_by_for_the_picked_one() {
    let mut scene = Scene::new(Kit::Jor);
    scene.spawn("dummy", at(-1, 0));
    scene.spawn("champion", at(-2, 0));
    let shaman = scene.spawn("shaman", at(4, 0));
    let others = Vec::from_iter(scene.view().other_victims().iter().map(|foe| foe.kind));
    assert_eq!(others, [id("shaman"), id("champion")]);
    assert_eq!(stop_after(&mut scene, Action::Attack(shaman)), Some(Stop::Slain));
    assert!(scene.told(Event::Killed { kind: id("shaman"), count: 1 }));
}

#[test]
fn holding_a_corner_lets_fewer_enemies_reach_the_hero() {
    let taken = |action| {
        let mut scene = Scene::new(Kit::Reaver);
        scene.run.referee().place(ANN, Pos { x: 3, y: 11 });
        scene.run.world.floor.hazards.insert(Pos { x: 2, y: 12 });
        for (x, y) in [(8, 11), (8, 10), (8, 12), (7, 9), (8, 9)] {
            let foe = scene.spawn("dummy", Pos { x, y });
            scene.foe(foe).health = 500;
        }
        let stand = scene.view().own.unwrap().stand.unwrap();
        assert_eq!((stand.pos, stand.fronts), (Pos { x: 2, y: 13 }, 2));
        scene.act(action);
        while scene.view().in_combat() {
            scene.act(Action::Fight);
        }
        scene.me().missing_health()
    };
    assert!(taken(Action::Hold) < taken(Action::Fight));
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

//! What happens by itself, and what time costs.

use super::super::floor::Pile;
use super::*;

#[test]
fn explore_wins_a_harmless_fight_picks_up_gold_and_walks_to_the_ways_down() {
    let mut scene = Scene::new(Kit::Jor);
    scene.run.world[ANN].gold = 0;
    scene.run.world.floor.piles.push(Pile::new(Pos { x: 2, y: 12 }, Find::Gold(30)));
    scene.spawn("stabber", Pos { x: 1, y: 13 });
    scene.act(Action::Explore);
    let hero = scene.hero();
    assert_eq!((hero.kills, hero.gold, scene.view().decision), (1, 38, Decision::Way));
    assert_eq!(hero.pos, scene.run.world.floor.terrain.down);
}

#[test]
fn explore_closes_in_on_a_real_fight_and_stops_once_there_is_a_choice() {
    let mut scene = Scene::new(Kit::Jor);
    scene.spawn("champion", Pos { x: 19, y: 3 });
    scene.act(Action::Explore);
    let view = scene.view();
    assert_eq!((view.decision, view.hero().stats[Stat::Health].current), (Decision::Fight, HEALTH));
    assert!(view.foes[0].pos.distance(view.hero().pos) <= 2);
}

#[test]
fn mana_and_skills_come_back_after_a_fight_and_health_does_not() {
    let mut scene = Scene::with_stat(Kit::Reaver, Stat::HealthRegen, 100);
    scene.run.world[ANN].ranks[Key::W as usize] = 1;
    scene.spawn("whelp", at(3, 0));
    scene.me().health = 5000;
    scene.cast(Key::W);
    let health = scene.stat(Stat::Health);
    assert!(
        scene.told(Event::Prevailed { kind: id("whelp"), cause: Cause::Skill(ANN, Skill::Rend) })
    );
    assert_eq!((scene.stat(Stat::Mana), scene.hero().abilities[1].ready_in), (1000, 0));
    scene.wait(20);
    assert_eq!(scene.stat(Stat::Health), health);
}

#[test]
fn a_party_has_2_rests_which_heal_70_percent_and_take_2_days() {
    let mut scene = Scene::new(Kit::Jor);
    scene.run.world[ANN].gold = 0;
    assert!(!scene.can(Action::Rest));
    for (supplies, days) in [(1, 3), (0, 5)] {
        scene.me().health = 1000;
        scene.act(Action::Rest);
        let view = scene.view();
        assert_eq!((scene.stat(Stat::Health), view.supplies, view.days), (8000, supplies, days));
    }
    assert_eq!(scene.run.act(ANN, &Action::Rest), Err(Refusal::NoSupplies));
}

#[test]
fn a_new_floor_restores_15_percent_of_health_and_a_known_one_nothing() {
    let mut scene = Scene::new(Kit::Jor);
    scene.me().health = 1000;
    for depth in [2, 1, 2] {
        scene.run.referee().enter(depth, None);
        assert_eq!(scene.stat(Stat::Health), 2500);
    }
}

#[test]
fn a_fight_is_harmless_while_it_would_cost_under_15_percent_of_health() {
    for (turns, is_harmless) in [(149, true), (150, false)] {
        let mut scene = Scene::new(Kit::Jor);
        let dummy = scene.spawn("dummy", at(1, 0));
        scene.foe(dummy).health = 100 * turns;
        assert_eq!(scene.run.field().is_harmless(), is_harmless);
    }
}

#[test]
fn the_orcs_gain_a_level_every_day_and_a_new_floor_or_a_flight_takes_one() {
    let mut scene = Scene::new(Kit::Jor);
    assert_eq!((scene.view().days, scene.view().orc_level), (1, 17));
    scene.spawn("dummy", at(3, 0));
    while scene.view().depth == 1 {
        scene.act(Action::Ascend);
    }
    assert!(scene.told(Event::OrcsGrew { level: 18 }));
    assert!(scene.run.world.floor.monsters.iter().all(|orc| orc.body.level == 18));
}

#[test]
fn the_odds_are_those_of_this_hero_and_put_the_way_up_on_offer() {
    for (damage, odds) in [(1, Odds::Hopeless), (5000, Odds::Good)] {
        let mut scene = Scene::with_stat(Kit::Jor, Stat::PhysicalDamage, damage);
        scene.run.world[ANN].saving = true;
        scene.act(Action::Explore);
        assert_eq!((scene.view().odds, scene.view().may_climb()), (None, false));
        scene.me().level = 10;
        scene.run.world[ANN].talents = vec![id("riposte"), id("pommel")];
        let dice = scene.run.world.dice.clone();
        scene.act(Action::Learn(Key::Q));
        assert_eq!((scene.view().odds, scene.view().may_climb()), (Some(odds), odds == Odds::Good));
        assert_eq!(scene.run.world.dice, dice);
    }
}

#[test]
fn the_last_fight_starts_at_full_health() {
    let mut scene = Scene { run: Run::start(Config::default(), 1, 1).unwrap() };
    scene.me().health = 1;
    while !scene.view().barred {
        scene.act(Action::Step(Dir::E));
    }
    assert_eq!(scene.me().missing_health(), 0);
}

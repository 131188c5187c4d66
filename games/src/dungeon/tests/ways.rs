//! The two ways down, regions and their hazards.

use std::collections::BTreeSet;

use super::super::floor::Floor;
use super::super::generation::Origin;
use super::*;

#[test]
fn the_ways_promise_different_things_and_every_third_floor_offers_two_new_regions() {
    let content = Config::default().content;
    for seed in 0..50 {
        let mut visited = Vec::new();
        for depth in 1..=12 {
            let [first, second] = content.ways(seed, depth, &visited);
            assert_ne!(first.prize, second.prize);
            if depth % 3 == 1 {
                assert_ne!(first.region, second.region);
                assert!(!visited.contains(&first.region) && !visited.contains(&second.region));
                visited.push(second.region);
            } else {
                assert_eq!([first.region, second.region], [visited[visited.len() - 1]; 2]);
            }
        }
    }
}

#[test]
fn a_floor_holds_what_its_way_promised_and_only_the_goblins_of_its_region() {
    let content = Config::default().content;
    let mut seen = BTreeSet::new();
    for (seed, (&region, rules)) in (0..20).zip(content.regions.iter().cycle()) {
        for (depth, prize) in [8, 9].into_iter().flat_map(|it| Prize::ALL.map(|prize| (it, prize)))
        {
            let way = Way { region, prize: Some(prize) };
            let floor = Floor::generate(&content, Origin { seed, depth, way, heroes: 1, days: 0 });
            let kinds: Vec<Id> = floor.monsters.iter().map(|monster| monster.kind).collect();
            let is_kept = floor.piles.iter().any(|pile| match (prize, pile.find) {
                (Prize::Hero, Find::Artifact(Artifact::Named(_))) => {
                    content.creatures[&kinds[0]].class == Class::Hero
                }
                (Prize::Hoard, Find::Gold(gold)) => gold == 7 * content.gold_in(1, depth),
                (_, Find::Event(event)) => content.events[&event].place == prize,
                _ => false,
            });
            assert!(is_kept, "{way:?}");
            assert_eq!(Some(kinds[0]) == rules.boss, depth == 9);
            assert!(
                kinds.iter().all(|&it| rules.creatures.contains(&it) || Some(it) == rules.boss)
            );
            seen.extend(kinds);
        }
    }
    assert_eq!(seen.len(), 35);
}

#[test]
fn each_way_leads_where_it_says() {
    let start = Run::start(Config::default(), 1, 1).unwrap();
    for exit in start.view(Viewer::Public).exits {
        let mut run = start.clone();
        run.act(ANN, &exit.action).unwrap();
        assert_eq!((run.world.floor.depth, run.world.floor.way), (1, exit.way));
    }
}

#[test]
fn a_hazard_harms_heroes_and_goblins_in_a_fight_and_an_order_to_fight_goes_round_it() {
    let (mut scene, spikes) = (Scene::new(Kit::Reaver), Cause::Hazard(id("spikes")));
    scene.run.world.floor.hazards = [MIDDLE, at(1, 0)].into_iter().collect();
    scene.wait(1);
    assert_eq!(scene.dealt(spikes), 0);
    let foe = scene.spawn("dummy", at(1, 0));
    scene.wait(1);
    assert_eq!((scene.me().missing_health(), scene.foe(foe).missing_health()), (10 + 16, 100 + 16));
    scene.foe(foe).health = 300;
    scene.act(Action::Fight);
    assert!(scene.hero().pos != MIDDLE && scene.run.world.tally.hazard_kills == 1);
}

#[test]
fn explore_goes_round_hazards_unless_there_is_no_other_way() {
    let mut scene = Scene::new(Kit::Jor);
    scene.run.world.floor.hazards = (1..13).map(|y| Pos { x: 12, y }).collect();
    let walk = scene.run.field().way(&scene.run.world[ANN], Action::Explore).unwrap();
    assert!(walk.contains(&Pos { x: 12, y: 13 }));
    scene.run.world.floor.hazards = Pos::all().filter(|pos| pos.x == 12).collect();
    assert!(scene.run.field().way(&scene.run.world[ANN], Action::Explore).is_some());
}

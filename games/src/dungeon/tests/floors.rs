//! Generated floors, and what is stored of them.

use super::super::floor::Floor;
use super::super::generation::Origin;
use super::*;
use crate::Snapshot;

#[test]
fn floors_to_depth_1000_and_far_beyond_are_connected_have_both_stairs_and_get_harder() {
    let content = Config::default().content;
    for depth in (1..=1000).chain([100_000, 50_000_000, u32::MAX]) {
        let seed = u64::from(depth % 7);
        let way = content.ways(seed, depth, &[])[0];
        let floor = Floor::generate(&content, Origin { seed, depth, way, heroes: 4, days: 0 });
        let (terrain, up) = (&floor.terrain, floor.terrain.up.unwrap());
        let ground = Pos::all().filter(|&pos| terrain.is_walkable(pos));
        let safe = terrain.flood(&[up], u32::MAX, |pos| !floor.hazards.contains(pos));
        let hazards = Pos::all().filter(|&pos| floor.hazards.contains(pos)).count();
        assert_eq!((safe.len() + hazards, hazards), (ground.count(), 12), "depth {depth}");
        assert!(terrain.branch != terrain.down && terrain.tile(terrain.branch) == Tile::StairsDown);
        assert_eq!(
            [up, terrain.down].map(|pos| terrain.tile(pos)),
            [Tile::StairsUp, Tile::StairsDown]
        );
        assert!(floor.monsters.len() >= 3 && floor.piles.len() >= 2, "depth {depth}");
        let landing = terrain.sight(up, content.heroes.sight);
        for monster in &floor.monsters {
            assert!(terrain.is_walkable(monster.body.pos) && !landing.contains(monster.body.pos));
            assert!(monster.body.health > 5 * depth.min(1_000_000), "depth {depth}");
        }
    }
}

#[test]
fn no_number_overflows_in_a_fight_at_any_depth() {
    for depth in [1000, 1_000_000, u32::MAX] {
        for kind in Config::default().content.creatures.keys() {
            let mut scene = Scene::new(Kit::Reaver);
            scene.run.world.floor.depth = depth;
            scene.run.world[ANN].artifacts = vec![Artifact::Named(id("truth_shard"))];
            let foes = [at(1, 0), at(0, 1), at(-1, 0)].map(|pos| scene.spawn(kind.as_str(), pos));
            scene.foe(foes[0]).health = 1;
            for _ in 0..9 {
                if scene.view().verdict.is_none() {
                    scene.act(Action::Wait);
                }
            }
            assert_eq!(scene.run.verdict(), Some(Verdict::Died), "{kind} at {depth}");
        }
    }
}

#[test]
fn a_floor_comes_from_the_seed_its_depth_and_its_way_alone() {
    let contents = |seats, seed, wander: &[u32]| {
        let mut run = Run::start(Config::default(), seats, seed).unwrap();
        wander.iter().chain(&[7]).for_each(|&depth| run.referee().enter(depth, None));
        let floor = run.world.floor;
        let monsters: Vec<_> = floor.monsters.iter().map(|it| (it.kind, it.body.pos)).collect();
        (Pos::all().map(|pos| floor.terrain.tile(pos)).collect::<Vec<_>>(), monsters, floor.piles)
    };
    assert_eq!(contents(1, 5, &[]), contents(3, 5, &[1, 2, 9]));
    assert_ne!(contents(1, 5, &[]), contents(1, 6, &[]));
}

#[test]
fn a_floor_stays_as_it_was_left() {
    let mut scene = Scene { run: Run::start(Config::default(), 1, 3).unwrap() };
    scene.act(Action::Descend);
    let floor = &mut scene.run.world.floor;
    floor.piles.pop();
    let survivor = floor.monsters.last().unwrap().id;
    scene.run.referee().wake(survivor);
    scene.foe(survivor).health = 3;
    let state = |run: &Run| {
        serde_json::to_string(&(&run.world.floor.monsters, &run.world.floor.piles)).unwrap()
    };
    let (before, seen) = (state(&scene.run), scene.run.world.floor.seen);
    scene.run.referee().enter(0, None);
    let mut run = Run::load(&scene.run.save()).unwrap();
    run.referee().enter(1, None);
    assert_eq!((state(&run), run.world.floor.seen), (before, seen));
}

/// A run that has cleared and seen every floor above this one.
fn down_to(depth: u32) -> Scene {
    let mut run = Run::start(Config::default(), 1, 1).unwrap();
    for next in 1..=depth {
        run.referee().enter(next, None);
        let floor = &mut run.world.floor;
        floor.seen = Pos::all().collect();
        if next < depth {
            floor.monsters.clear();
        }
    }
    Scene { run }
}

fn changed(before: &Snapshot, after: &Snapshot) -> usize {
    let parts = after.parts.iter().filter(|(name, text)| before.parts.get(*name) != Some(text));
    parts.map(|(_, text)| text.len()).sum()
}

#[test]
fn a_tap_at_depth_100_writes_about_as_much_as_one_at_depth_10() {
    let [shallow, deep] = [10, 100].map(|depth| {
        let mut scene = down_to(depth);
        [Action::Wait, Action::Ascend].map(|action| {
            let before = scene.run.save();
            scene.act(action);
            changed(&before, &scene.run.save())
        })
    });
    assert!(
        deep.iter().zip(shallow).all(|(&deep, shallow)| 2 * deep < 3 * shallow),
        "{deep:?} {shallow:?}"
    );
    let stored = down_to(100).run.save().parts;
    let floors: usize =
        stored.iter().filter(|it| it.0.starts_with("floors")).map(|it| it.1.len()).sum();
    assert!(floors < 100 * 250, "{floors}");
}

#[test]
fn the_way_up_and_the_way_back_down_are_one_tap_each() {
    let mut scene = down_to(20);
    scene.act(Action::Surface);
    assert_eq!((scene.view().depth, scene.hero().stop), (0, Some(Stop::Arrived)));
    assert!(scene.view().own.unwrap().shop.open);
    scene.act(Action::Return);
    assert_eq!((scene.view().depth, scene.view().days), (20, 20));
}

#[test]
fn the_view_holds_only_what_has_been_seen() {
    for (seed, depth) in (0..).zip([1, 2, 7, 30, 500, 1000]) {
        let mut run = Run::start(Config::default(), 1, seed).unwrap();
        run.referee().enter(depth, None);
        let mut seen = std::collections::BTreeSet::new();
        for _ in 0..60 {
            let (view, floor) = (run.view(Viewer::Seat(ANN)), &run.world.floor);
            let sight = floor.terrain.sight(view.hero().pos, 6);
            seen.extend(Pos::all().filter(|&pos| sight.contains(pos)));
            assert!(
                Pos::all().all(|pos| view.map.cell(pos).tile().is_some() == seen.contains(&pos))
            );
            assert!(view.foes.iter().all(|foe| sight.contains(foe.pos)));
            assert!(view.loot.iter().all(|loot| seen.contains(&loot.pos)));

            assert!(view.hazards.iter().all(|pos| seen.contains(pos)));
            assert!(view.exits.iter().all(|exit| seen.contains(&exit.pos)));

            let mut other = run.clone();
            other.world.dice = rand::SeedableRng::seed_from_u64(99);
            other
                .world
                .floor
                .monsters
                .retain(|monster| sight.contains(monster.body.pos) || monster.awake);
            other
                .world
                .floor
                .monsters
                .iter_mut()
                .filter(|it| !it.met)
                .for_each(|it| it.body.health = 1);
            assert_eq!(other.view(Viewer::Seat(ANN)), view);

            let way = run.field().way(&run.world[ANN], Action::Explore);
            let step = way.and_then(|way| view.hero().pos.towards(*way.first()?)).map(Action::Step);
            if step.is_none_or(|step| run.act(ANN, &step).is_err()) || run.world.recap.turns > 1 {
                break;
            }
        }
    }
}

#[test]
fn the_camp_is_known_from_the_cave_mouth_until_the_orcs_are_roused() {
    let mut scene = Scene { run: Run::start(Config::default(), 1, 1).unwrap() };
    let orcs = scene.run.world.floor.monsters.iter().map(|orc| (orc.kind, orc.body.pos));
    assert_eq!(scene.view().camp(), Vec::from_iter(orcs));
    while !scene.view().barred {
        scene.act(Action::Fight);
    }
    assert_eq!(scene.view().camp(), []);
}

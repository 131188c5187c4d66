//! Feats, difficulties and the first run.

use std::collections::BTreeSet;

use super::*;
use crate::{Level, Rng};

fn content_of(config: Config) -> Arc<Content> {
    Run::start(config, 1, 1).unwrap().config.content
}

#[test]
fn each_of_10_difficulties_adds_one_rule_to_those_below_it() {
    let at = |difficulty| content_of(Config { difficulty, ..Config::default() });
    assert_eq!(at(0).difficulties.len(), 10);
    assert!((1..=10).all(|difficulty| at(difficulty) != at(difficulty - 1)));
    let (plain, hardest) = (at(0), at(10));
    assert_eq!([&plain, &at(1), &hardest].map(|it| it.rest.supplies), [2, 1, 1]);
    assert_eq!(
        [&plain, &hardest].map(|it| (it.surface.level, it.surface.crew.len())),
        [(16, 6), (20, 7)]
    );
    let (before, after) = (&plain.floors, &hardest.floors);
    assert_eq!([after.hazards - before.hazards, after.guards - before.guards], [12, 1]);
    assert_eq!([after.gold, after.hero_every, hardest.rest.stairs], [before.gold * 85 / 100, 3, 0]);
    assert_eq!(hardest.strength.health, plain.strength.health * 135 / 100);
    let refused = Run::start(Config { difficulty: 11, ..Config::default() }, 1, 1).unwrap_err();
    assert_eq!(refused.to_string(), "`difficulty` must be from 0 to 10");
}

#[test]
fn a_first_run_is_eased_unless_it_is_the_daily_or_a_veteran_is_along() {
    let damage = |config| content_of(config).strength.damage;
    let (plain, newcomer) = (Config::default(), Config { newcomer: true, ..Config::default() });
    assert!(damage(newcomer.clone()) < damage(plain.clone()));
    assert_eq!(damage(Config { daily: true, ..newcomer.clone() }), damage(plain.clone()));
    let mixed = Run::start(Config { party: vec![Entrant::default()], ..newcomer }, 2, 1).unwrap();
    assert_eq!(mixed.config.content.strength.damage, damage(plain));
}

#[test]
fn a_feat_opens_its_talent_and_its_artifact_and_the_daily_has_them_all() {
    let has_both = |config: Config| {
        let is_offered = (0..40).any(|seed| {
            let mut run = Run::start(config.clone(), 1, seed).unwrap();
            run.world[ANN].body.level = 4;
            run.legal(ANN).contains(&Action::Talent(id("reckoning")))
        });
        [is_offered, content_of(config).artifacts.contains_key(&id("widow_veil"))]
    };
    let feats = [id("spoilsport"), id("sleepless")].into();
    let party = vec![Entrant { feats, ..Entrant::default() }];
    assert_eq!(has_both(Config::default()), [false; 2]);
    assert_eq!(has_both(Config { party, ..Config::default() }), [true; 2]);
    assert_eq!(has_both(Config { daily: true, ..Config::default() }), [true; 2]);
}

#[test]
fn feats_count_in_a_lost_run_and_each_opens_something() {
    let mut scene = Scene::skilled(Kit::Jor, Key::E, 1);
    for pos in MIDDLE.around().take(4) {
        scene.spawn("whelp", pos);
    }
    let king = scene.spawn("warren_king", at(2, 2));
    scene.foe(king).health = 1;
    scene.cast(Key::E);
    scene.act(Action::GiveUp);
    assert_eq!(scene.run.deeds(ANN).feats, [id("massacre"), id("regicide")].into());

    let content = Config::default().content;
    let talents = content.talents.values().filter_map(|talent| talent.feat);
    let opening: BTreeSet<_> =
        talents.chain(content.artifacts.values().filter_map(|it| it.feat)).collect();
    assert!(opening.iter().eq(content.feats.keys()));
}

#[test]
fn a_rest_ends_the_count_of_floors_without_one() {
    for (rests, is_done) in [(false, true), (true, false)] {
        let mut scene = Scene::new(Kit::Jor);
        if rests {
            scene.me().health = 1;
            scene.act(Action::Rest);
        }
        scene.run.referee().enter(8, None);
        assert_eq!(scene.run.deeds(ANN).feats.contains(&id("sleepless")), is_done);
    }
}

#[test]
fn a_short_run_has_no_climb_is_won_by_its_second_boss_and_opens_no_difficulty() {
    let play = |seed| {
        let config = Config { bosses_to_win: Some(2), ..Config::default() };
        let mut run = Run::start(config, 1, seed).unwrap();
        let mut rng = <Rng as rand::SeedableRng>::seed_from_u64(seed);
        while matches!(run.status(), Status::Waiting(_)) {
            let (view, legal) = (run.view(Viewer::Seat(ANN)), run.legal(ANN));
            assert!(!legal.contains(&Action::Surface));
            run.act(ANN, &Run::ai(&view, &legal, Level::Normal, &mut rng)).unwrap();
        }
        run
    };
    let won = (0..10).map(play).find(|run| run.world.verdict == Some(Verdict::Won)).unwrap();
    assert_eq!(won.world.floor.depth, 6);
    assert!(!won.deeds(ANN).won);
}

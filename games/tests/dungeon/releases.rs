//! Runs that earlier releases stored.

use turnstone_games::Snapshot;
use turnstone_games::dungeon::Event;

use super::*;
use crate::support::{damaged_part, fixture};

macro_rules! version_1 {
    ($name:literal) => {
        fixture(
            1,
            &[
                ("config", include_str!(concat!("../fixtures/", $name, "-config.json"))),
                ("floors-0", include_str!(concat!("../fixtures/", $name, "-floors-0.json"))),
                ("world", include_str!(concat!("../fixtures/", $name, "-world.json"))),
            ],
        )
    };
}

fn snapshots() -> [Snapshot; 3] {
    [version_1!("dungeon-v1"), version_1!("dungeon-v1-party"), version_1!("dungeon-v1-shore")]
}

#[test]
fn a_version_1_run_keeps_all_that_its_heroes_own_and_plays_to_its_end() {
    for snapshot in snapshots() {
        let run = Run::load(&snapshot).unwrap();
        let world: serde_json::Value = snapshot.part("world").unwrap();
        let upgraded: serde_json::Value = run.save().part("world").unwrap();
        for (seat, player) in world["players"].as_array().unwrap().iter().enumerate() {
            for key in ["kit", "gold", "items", "artifacts", "experience", "kills", "body"] {
                assert_eq!(upgraded["players"][seat][key], player[key], "{key}");
            }
            let ranks = [player, &upgraded["players"][seat]].map(|it| &it["ranks"]);
            assert!((0..4).all(|key| ranks[0][key].as_u64() <= ranks[1][key].as_u64()));
        }
        assert_eq!(Run::load(&run.save()).unwrap().save(), run.save());
        let mut rng = Rng::seed_from_u64(1);
        let end = play(run, |_, view, legal| Run::ai(view, legal, Level::Normal, &mut rng));
        assert!(!end.view(Viewer::Seat(ANN)).hero().talents.is_empty());
    }
}

#[test]
fn a_version_1_run_opens_in_mid_fight_and_its_floors_are_as_they_were_left() {
    let (mut rng, mut climbed) = (Rng::seed_from_u64(1), false);
    let run = Run::load(&snapshots()[0]).unwrap();
    let view = run.view(Viewer::Public);
    assert!(view.depth == 5 && view.in_combat());
    play(run, |_, view, legal| {
        climbed |= view.recap.events.contains(&Event::Arrived { depth: 0 });
        match view.depth {
            0 => Action::GiveUp,
            5 if view.in_combat() => Run::ai(view, legal, Level::Hard, &mut rng),
            5 => Action::Surface,
            depth => panic!("the climb stopped at depth {depth}, which had been cleared"),
        }
    });
    assert!(climbed);
}

#[test]
fn a_world_from_another_run_is_refused() {
    let mut snapshot = Run::start(Config::default(), 2, 1).unwrap().save();
    let other = Run::load(&snapshots()[0]).unwrap().save();
    snapshot.parts.insert("world".into(), other.parts["world"].clone());
    assert_eq!(damaged_part::<Run>(&snapshot).unwrap(), "world");
}

#[test]
fn the_actions_of_old_logs_and_buttons_are_still_read() {
    for text in ["auto", "autolearn", "autobuy", "rest", "learn.q", "down", "build.tank"] {
        assert!(text.parse::<Action>().is_ok(), "{text}");
    }
}

//! Editing a location's script.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::Rng;
use crate::simulate::{Plan, run};

fn site(name: &str) -> Location {
    Config::default().locations.into_iter().find(|site| site.id == id(name)).unwrap()
}

#[test]
fn a_stage_given_its_own_changes_stays_as_it_is() {
    for site in Config::default().locations {
        for stage in 0..site.stage_count() {
            let mut edited = site.clone();
            edited.set_changes(stage, site.changes(stage));
            assert_eq!(edited, site);
        }
    }
}

#[test]
fn later_stages_follow_a_sector_that_opens_early_or_never() {
    let mut hospital = site("hospital");
    let open = vec![id("wards"), id("theatre")];
    hospital.set_changes(1, Changes { open, ..Changes::default() });
    assert_eq!(hospital.flaw(), None);
    assert_eq!(hospital.changes(2).open, []);
    let ground = hospital.ground(2);
    let spawners = ground.ids().filter(|&sector| ground[sector].spawner);
    assert!(spawners.eq(["lobby", "emergency", "theatre"].map(id)));
}

#[test]
fn a_flaw_names_its_stage_and_sectors() {
    let flaw = |open: &[&str], close: &[&str]| {
        let [open, close] = [open, close].map(|names| names.iter().map(|it| id(it)).collect());
        let mut hospital = site("hospital");
        hospital.set_changes(1, Changes { open, close, build: Vec::new() });
        hospital.flaw()
    };
    let floor = ["wards", "laboratory"];
    assert_eq!(flaw(&floor, &["reception"]), Some((1, Flaw::CutOff(id("lobby"), id("emergency")))));
    assert_eq!(flaw(&[], &["lobby"]), Some((1, Flaw::Size(2))));
    assert_eq!(flaw(&["wards", "theatre"], &["emergency", "lobby"]), Some((1, Flaw::NoSpawner)));
    assert_eq!(flaw(&floor, &["lobby"]), None);
}

#[test]
fn every_edit_without_a_flaw_can_be_played_to_its_end() {
    let (mut rng, mut kept) = (Rng::seed_from_u64(1), 0);
    for site in Config::default().locations {
        let mut config = Config::default();
        (config.location, config.locations) = (site.id, vec![site]);
        configure(&mut config, "team.health", "5000").unwrap();
        for stage in 0..config.locations[0].stage_count() {
            configure(&mut config, &format!("locations.0.stages.{stage}.waves"), "1").unwrap();
        }
        let mut site = config.locations[0].clone();
        let ids: Vec<_> = site.sectors.iter().map(|place| place.id).collect();
        for _ in 0..4 {
            for _ in 0..30 {
                let stage = rng.random_range(1..site.stage_count());
                let [a, b] = [0, 1].map(|_| *ids.choose(&mut rng).unwrap());
                let (mut edited, mut changes) = (site.clone(), site.changes(stage));
                changes.open.retain(|&each| each != a);
                changes.close.retain(|&each| each != a);
                if rng.random() { &mut changes.open } else { &mut changes.close }.push(a);
                changes.build.extend((a != b && rng.random()).then_some([a, b]));
                edited.set_changes(stage, changes);
                edited.set_spawner(stage, b, rng.random());
                if edited.flaw().is_none() && edited != site {
                    (site, kept) = (edited, kept + 1);
                }
            }
            config.locations = vec![site.clone()];
            let plan = Plan { matches: 2, seed: kept, seats: vec!["random".parse().unwrap(); 2] };
            let mut last = 0;
            run::<Raid>(&config, &plan, |_, raid| last = last.max(raid.view(Viewer::Public).stage))
                .unwrap();
            assert_eq!(last + 1, site.stage_count());
        }
    }
    assert!(kept > 100, "{kept}");
}

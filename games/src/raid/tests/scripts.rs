//! Each location from its first wave to its boss, and endless mode.

use std::collections::BTreeSet;

use super::*;

/// What happened, each with the last wave that was over by then.
fn script(location: &str, variation: &str) -> Vec<(u32, Event)> {
    let mut raid = start(1, 1, &[("location", location), ("variation", variation)]);
    let mut story = Vec::new();
    while raid.world.current != Wave::Boss {
        let wave = raid.world.wave;
        raid.world.events.clear();
        raid.skip_wave();
        // Lets collapses run their course within the wave that follows.
        while raid.world.ground.sectors.iter().any(Sector::is_doomed) {
            raid.world.packs.iter_mut().for_each(|pack| (pack.stunned, pack.lurking) = (9, false));
            raid.disarm();
            raid.play(1);
        }
        assert!((3..=6).contains(&raid.world.ground.sectors.len()));
        story.extend(raid.world.events.iter().map(|&event| (wave, event)));
    }
    story.retain(|(_, event)| {
        use Event::*;
        matches!(event, Opened(_) | Closed(_) | BigWave | TrainLeft { .. } | BossCame(_))
    });
    story
}

fn assert_script(location: &str, expected: &[(u32, Event)]) {
    assert_eq!(script(location, "0"), expected);
    assert_eq!(script(location, "1"), expected);
}

fn opened(sector: &str) -> Event {
    Event::Opened(id(sector))
}

fn closed(sector: &str) -> Event {
    Event::Closed(id(sector))
}

fn boss(kind: &str) -> Event {
    Event::BossCame(id(kind))
}

#[test]
fn the_hospital_opens_its_floors() {
    let floors = [(15, opened("wards")), (15, opened("laboratory")), (25, opened("theatre"))];
    assert_script("hospital", &[&floors[..], &[(30, boss("surgeon"))]].concat());
}

#[test]
fn the_mall_comes_down_edges_first() {
    let expected = [
        (7, closed("cinema")),
        (15, opened("car_park")),
        (15, closed("west_wing")),
        (15, closed("east_wing")),
        (15, closed("gallery")),
        (30, opened("basement")),
        (30, opened("loading_bay")),
        (30, closed("market")),
        (40, boss("mannequin")),
    ];
    assert_script("mall", &expected);
}

#[test]
fn plaster_falls_in_every_stage_of_the_mall() {
    let mut raid = start(1, 1, &[("location", "mall"), ("locations.1.stages.1.waves", "11")]);
    let mut stages = BTreeSet::new();
    while raid.world.current != Wave::Boss {
        raid.world.round = 10;
        raid.skip_wave();
        let mut falls = raid.world.ground.sectors.iter().filter_map(|sector| sector.fall);
        stages.extend(falls.any(|fall| !fall.collapse).then_some(raid.world.stage));
    }
    assert_eq!(stages, [0, 1, 2, 3].into());
}

#[test]
fn the_garages_send_big_waves() {
    let big = [10, 20, 30, 40].map(|wave| (wave, Event::BigWave));
    assert_script("garages", &[&big[..], &[(47, boss("wrecker"))]].concat());
}

#[test]
fn the_factory_opens_its_4_buildings() {
    let buildings = [(15, opened("racks")), (30, opened("conveyor")), (40, opened("furnace"))];
    assert_script("factory", &[&buildings[..], &[(50, boss("smelter"))]].concat());
    let areas: BTreeSet<_> =
        Config::default().locations[3].sectors.iter().map(|place| place.area).collect();
    assert_eq!(areas.len(), 4);
}

#[test]
fn the_metro_goes_round_its_4_stations() {
    let mut story = script("metro", "0");
    story.retain(|(_, event)| !matches!(event, Event::Opened(_)));
    let rides = [(10, "bazaar"), (20, "campus"), (30, "depot"), (40, "park")]
        .map(|(wave, station)| (wave, Event::TrainLeft { to: id(&format!("{station}_platform")) }));
    assert_eq!(story, [&rides[..], &[(50, boss("conductor"))]].concat());
}

#[test]
fn whoever_misses_the_train_dies() {
    let mut raid = start(2, 1, &[("location", "metro")]);
    while raid.world.current == Wave::Ordinary {
        raid.skip_wave();
    }
    raid.world.packs.clear();
    raid.world[BOB].sector = id("park_hall");
    let clinger = raid.put(1, "clinger", "park_hall");
    (raid.world[clinger].health, raid.world[clinger].stunned) = (1000, 9);
    raid.play(4);
    assert!(raid.world[BOB].alerts.contains(&Alert::Train));
    raid.play(2);
    assert!(raid.told(Event::MissedTrain(BOB)) && !raid.told(Event::MissedTrain(ANN)));
    assert_eq!((raid.world.lives, raid.world[BOB].sector), (1, id("bazaar_platform")));
}

#[test]
fn a_clear_pays_the_drop_money_and_crystals() {
    let mut raid = start(1, 1, &[]);
    while raid.world.current != Wave::Boss {
        raid.skip_wave();
    }
    assert_eq!(raid.board().progress, 96);
    raid.skip_wave();
    let earnings = &raid.world[ANN].earnings;
    assert_eq!((earnings.money, earnings.crystals, raid.board().progress), (30 * 5 + 500, 3, 100));
    assert_eq!(
        earnings.clear.map(|clear| (clear.drop, clear.stars)),
        Some((id("golden_scalpel"), 3))
    );
}

#[test]
fn waves_grow_with_the_party_the_difficulty_and_the_factor() {
    let walkers = |seats, settings: &[_]| start(seats, 1, settings).world.zombies_left();
    assert!(walkers(1, &[]) < walkers(3, &[]));
    assert!(walkers(3, &[("difficulty", "easy")]) < walkers(3, &[]));
    assert!(walkers(3, &[]) < walkers(3, &[("difficulty", "hard")]));
    assert!(walkers(3, &[]) < walkers(3, &[("locations.0.factor", "150")]));
}

#[test]
fn after_wave_25_zombies_also_outgrow_traps() {
    let config = Config::default();
    let ratio = |wave| {
        100 * config.zombie_health(&config.creatures[&id("pinata")], wave)
            / config.grown(1000, wave)
    };
    assert_eq!([1, 25, 35].map(ratio), [100, 100, 100 + 10 * config.waves.late_growth]);
}

/// A round's work grows with the packs on the board, and with nothing else.
#[test]
fn endless_wave_500_is_no_more_work_than_wave_50() {
    let mut raid = start(6, 1, &[("mode", "endless"), ("difficulty", "nightmare")]);
    let (mut bosses, mut work) = (Vec::new(), Vec::new());
    while raid.world.wave <= 500 {
        if raid.world.current == Wave::Boss {
            bosses.push(raid.world.wave);
        } else if matches!(raid.world.wave, 26..=75 | 451..=500) {
            let (mut fight, mut pack_rounds) = (raid.clone(), 0);
            // Strong enough to fight the wave out, as a party that got this far would be.
            let health =
                raid.config.zombie_health(&raid.config.creatures[&id("walker")], raid.world.wave);
            let damage = 20 * health;
            let boosts = [(Stat::Damage, damage), (Stat::Targets, 30), (Stat::Health, 1_000_000)];
            fight.world.players.iter_mut().for_each(|each| each.strengthen(&Boosts(boosts.into())));
            while fight.world.wave == raid.world.wave && fight.world.current == Wave::Ordinary {
                assert_eq!(fight.board().verdict, None);
                pack_rounds += fight.world.packs.len();
                fight.play(1);
            }
            work.push(pack_rounds);
        }
        raid.skip_wave();
    }
    let [early, late] = [&work[..50], &work[50..]].map(|waves| waves.iter().sum::<usize>());
    println!("packs times rounds: {early} in waves 26 to 75, {late} in waves 451 to 500");
    assert!(late <= early * 3 / 2);
    assert_eq!(bosses[..3], [30, 55, 80]);
    assert_eq!((raid.world[ANN].earnings.endless_wave, raid.board().verdict), (500, None));
}

//! The dungeon as its users see it: whole runs, their targets, content and snapshots.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use turnstone_games::bestiary::Rank;
use turnstone_games::dungeon::{
    Action, Build, Class, Config, Entrant, Event, Kit, Run, Stat, Verdict, View,
};
use turnstone_games::simulate::{self, Plan, Player};
use turnstone_games::{Game, Level, Rng, Seat, Snapshot, Status, Viewer, configure};

use crate::support::{damaged_part, fixture};

const ANN: Seat = Seat(0);
const MOST_INPUTS: usize = 5000;

/// Plays a run to its end.
fn play(mut run: Run, mut choose: impl FnMut(&Run, &View, &[Action]) -> Action) -> Run {
    for _ in 0..MOST_INPUTS {
        let Status::Waiting(prompt) = run.status() else { return run };
        let view = run.view(Viewer::Seat(prompt.seats[0]));
        let action = choose(&run, &view, &view.own.as_ref().unwrap().choices);
        run.act(prompt.seats[0], &action).unwrap();
    }
    panic!("the run does not end");
}

fn solo(kit: Kit, build: Build, seed: u64) -> Run {
    Run::start(Config { kit, build, ..Config::default() }, 1, seed).unwrap()
}

fn median(mut values: Vec<u32>) -> u32 {
    values.sort_unstable();
    values[values.len() / 2]
}

/// A sample this small can only catch a large shift. docs/dungeon.md has a larger one.
fn check_targets(kit: Kit) {
    const RUNS: u64 = 20;
    for build in Build::ALL {
        let (mut floors, mut wins) = (Vec::new(), Vec::new());
        for seed in 0..RUNS {
            let (mut rng, mut taps) = (Rng::seed_from_u64(seed), BTreeMap::<u32, u32>::new());
            let run = play(solo(kit, build, seed), |_, view, legal| {
                *taps.entry(view.depth).or_default() += 1;
                Run::ai(view, legal, Level::Normal, &mut rng)
            });
            wins.extend(run.deeds(ANN).won.then(|| taps.values().sum::<u32>()));
            floors.extend(taps.range(1..).map(|(_, &count)| count));
        }
        let percent = 100 * wins.len() as u64 / RUNS;
        assert!((15..=60).contains(&percent), "{kit:?} as {build:?} wins {percent}%");
        assert!((8..=30).contains(&median(floors)), "{kit:?} as {build:?}");
        assert!(median(wins) <= 400, "{kit:?} as {build:?}");
    }
}

#[test]
fn jor_meets_the_targets() {
    check_targets(Kit::Jor);
}

#[test]
fn the_brawler_meets_the_targets() {
    check_targets(Kit::Brawler);
}

#[test]
fn the_reaver_meets_the_targets() {
    check_targets(Kit::Reaver);
}

fn every_hero() -> impl Iterator<Item = (Kit, Build)> + Clone {
    Kit::ALL.into_iter().flat_map(|kit| Build::ALL.map(|build| (kit, build)))
}

#[test]
fn random_play_loses_even_if_it_never_gives_up() {
    for (seed, (kit, build)) in (0..102).zip(every_hero().cycle()) {
        let mut rng = Rng::seed_from_u64(seed);
        let run = play(solo(kit, build, seed), |_, _, legal| {
            let persistent: Vec<_> = legal.iter().filter(|&&it| it != Action::GiveUp).collect();
            **persistent.choose(&mut rng).unwrap()
        });
        assert_eq!(run.verdict(), Some(Verdict::Died));
    }
}

#[test]
fn a_hero_of_level_9_loses_to_the_orcs() {
    let mut fights = 0;
    for (seed, (kit, build)) in (0..12).zip(every_hero().cycle()) {
        let mut rng = Rng::seed_from_u64(seed);
        let run = play(solo(kit, build, seed), |_, view, legal| {
            match Run::ai(view, legal, Level::Hard, &mut rng) {
                Action::Explore | Action::Descend | Action::Return if view.hero().level >= 9 => {
                    if view.depth > 0 {
                        Action::Surface
                    } else {
                        Action::Fight
                    }
                }
                action => action,
            }
        });
        assert_eq!(run.verdict(), Some(Verdict::Died));
        fights += u32::from(run.view(Viewer::Public).barred);
    }
    assert!(fights >= 9, "only {fights} reached the orcs");
}

#[test]
fn the_first_fight_comes_within_three_taps() {
    for seed in 0..40 {
        let mut run = solo(Kit::Jor, Build::Auto, seed);
        for action in [Action::Descend, Action::Explore] {
            run.act(ANN, &action).unwrap();
        }
        assert!(run.legal(ANN).contains(&Action::Fight), "seed {seed}");
    }
}

/// Mixes sense with whims, so that it gets far and tries everything.
fn whimsical(view: &View, legal: &[Action], rng: &mut Rng) -> Action {
    let whim = *legal.choose(rng).unwrap();
    let fatal = whim == Action::GiveUp || view.own.as_ref().unwrap().is_risky(whim);
    if !fatal && rng.random_ratio(1, 5) { whim } else { Run::ai(view, legal, Level::Easy, rng) }
}

#[test]
fn no_turn_takes_more_than_the_view_warned_of_and_no_death_comes_unwarned() {
    let mut deaths = 0;
    for (seed, (kit, build)) in (0..).zip(every_hero()) {
        let mut rng = Rng::seed_from_u64(seed);
        play(solo(kit, build, seed), |run, view, legal| {
            let hero = view.hero();
            let health = hero.stats[Stat::Health].current;
            let after = |action| {
                let mut run = run.clone();
                run.act(ANN, &action).ok().map(|()| run.view(Viewer::Public))
            };
            let waited = after(Action::Wait).unwrap();
            let left = waited.hero().stats[Stat::Health].current;
            assert!(waited.recap.turns > 1 || health.saturating_sub(left) <= hero.forecast);
            if after(Action::Fight).is_some_and(|view| view.verdict == Some(Verdict::Died)) {
                assert!(hero.forecast >= health, "seed {seed}: an unwarned death");
                deaths += 1;
            }
            whimsical(view, legal, &mut rng)
        });
    }
    assert!(deaths > 0);
}

#[test]
fn a_party_run_survives_being_stored_and_its_deeds_never_fall() {
    let kits = [Kit::Jor, Kit::Brawler, Kit::Reaver, Kit::Reaver];
    let party = (0..).zip(kits).map(|(seat, kit)| Entrant { kit, companion: seat == 3 }).collect();
    let start = Run::start(Config { party, ..Config::default() }, 4, 1).unwrap();
    let (mut rng, mut twin, mut last) = (Rng::seed_from_u64(1), start.clone(), start.deeds(ANN));
    let end = play(start, |run, view, legal| {
        if rng.random_ratio(1, 8) {
            assert_eq!(twin.save(), run.save());
            twin = Run::load(&run.save()).unwrap();
            assert_eq!(twin.view(Viewer::Seat(view.focus)), *view);
        }
        let deeds = run.deeds(ANN);
        assert!(deeds.level >= last.level && deeds.deepest >= last.deepest);
        assert!(last.kills.iter().all(|(kind, count)| deeds.kills[kind] >= *count));
        last = deeds;
        let action = whimsical(view, legal, &mut rng);
        twin.act(view.focus, &action).unwrap();
        action
    });
    assert!(end.deeds(ANN).deepest >= 3);
}

#[test]
fn a_passive_run_ends() {
    for seats in [1, 2] {
        let plan = Plan { matches: 2, seed: 1, seats: vec![Player::Passive; seats] };
        assert_eq!(
            simulate::run::<Run>(&Config::default(), &plan, |_, _| {}).unwrap().wins[0],
            0.0
        );
    }
}

#[test]
fn the_kit_and_the_build_can_be_set_for_seats_that_the_party_does_not_list() {
    let mut config = Config { party: vec![Entrant::default()], ..Config::default() };
    configure(&mut config, "kit", "reaver").unwrap();
    configure(&mut config, "build", "tank").unwrap();
    let heroes = Run::start(config, 2, 1).unwrap().view(Viewer::Public).heroes;
    let chosen: Vec<_> = heroes.iter().map(|hero| (hero.kit, hero.build)).collect();
    assert_eq!(chosen, [(Kit::Jor, Build::Tank), (Kit::Reaver, Build::Tank)]);
    assert!(Run::start(Config::default(), 5, 1).is_err());
}

#[test]
fn bad_content_is_refused_with_its_place() {
    let cases = [
        ("floors.hero_every", "0", "`floors.hero_every` must be at least 1"),
        ("items.orb.parts.0", "orb", "item `orb`: `price` must be above the 360 of its parts"),
        ("builds.tank.0", "hat", "build `tank`: there is no item `hat`"),
        ("skills.dash.reach", "0", "kit `reaver`: skill `dash`: `reach` must be from 1 to 21"),
        ("surface.crew.0", "whelp", "`surface.crew`: `whelp` is not an orc"),
        (
            "creatures.chieftain.powers.0.work.summon.kind",
            "imp",
            "creature `chieftain`: power `call_whelps`: there is no creature `imp`",
        ),
        (
            "items.ruby.boosts.flat.health",
            "-2000000000",
            "`content.items.ruby.boosts.flat.health` must be at most 100000",
        ),
    ];
    for (key, value, why) in cases {
        let mut config = Config::default();
        configure(&mut config, &format!("content.{key}"), value).unwrap();
        assert_eq!(config.check().unwrap_err().to_string(), why);
    }
}

#[test]
fn the_content_is_all_there_and_the_bestiary_lists_every_creature() {
    let config = Config::default();
    let content = &config.content;
    assert!(content.items.len() >= 20 && content.artifacts.len() >= 10);
    let pages = config.bestiary(&[("hexer".parse().unwrap(), 3)].into());
    let count = |rank| pages.iter().filter(|page| page.rank == rank).count();
    assert_eq!([Rank::Common, Rank::MiniBoss, Rank::Boss].map(count), [13, 5, 3]);
    assert_eq!(pages.iter().map(|page| page.kills).sum::<u64>(), 3);
    let mut heroes = content.creatures.values().filter(|it| it.class == Class::Hero);
    assert!(heroes.all(|hero| hero.powers.len() >= 2));
}

fn version_1() -> Snapshot {
    let parts = [
        ("config", include_str!("fixtures/dungeon-v1-config.json")),
        ("floors-0", include_str!("fixtures/dungeon-v1-floors-0.json")),
        ("world", include_str!("fixtures/dungeon-v1-world.json")),
    ];
    fixture(1, &parts)
}

#[test]
fn a_version_1_snapshot_opens_in_mid_fight_and_its_floors_are_as_they_were_left() {
    let (mut rng, mut climbed) = (Rng::seed_from_u64(1), false);
    let run = Run::load(&version_1()).unwrap();
    let view = run.view(Viewer::Public);
    assert!(view.depth == 5 && view.in_combat());
    let end = play(run, |_, view, legal| {
        climbed |= view.recap.events.contains(&Event::Arrived { depth: 0 });
        match view.depth {
            0 => Action::GiveUp,
            5 if view.in_combat() => Run::ai(view, legal, Level::Hard, &mut rng),
            5 => Action::Surface,
            depth => panic!("the climb stopped at depth {depth}, which had been cleared"),
        }
    });
    assert!(climbed);
    assert_eq!(end.save().parts["config"], version_1().parts["config"]);
}

#[test]
fn a_world_from_another_run_is_refused() {
    let mut snapshot = Run::start(Config::default(), 2, 1).unwrap().save();
    snapshot.parts.insert("world".into(), version_1().parts["world"].clone());
    assert_eq!(damaged_part::<Run>(&snapshot).unwrap(), "world");
}

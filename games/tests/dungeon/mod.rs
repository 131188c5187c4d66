//! The dungeon as its users see it: whole runs and their content.

mod habits;
mod releases;
mod targets;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use turnstone_games::bestiary::Rank;
use turnstone_games::dungeon::{
    Action, Build, Class, Config, Decision, Entrant, Kit, Run, Stat, Verdict, View,
};
use turnstone_games::simulate::{self, Plan, Player};
use turnstone_games::{Game, Level, Rng, Seat, Status, Viewer, configure};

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

fn every_hero() -> impl Iterator<Item = (Kit, Build)> + Clone {
    Kit::ALL.into_iter().flat_map(|kit| Build::ALL.map(|build| (kit, build)))
}

#[test]
fn the_first_tap_leads_to_a_fight_or_a_choice() {
    for seed in 0..40 {
        let mut run = solo(Kit::Jor, Build::Auto, seed);
        run.act(ANN, &Action::Descend).unwrap();
        let view = run.view(Viewer::Seat(ANN));
        assert!(view.depth == 1 && view.decision != Decision::Onward, "seed {seed}");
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
    let party = (0..)
        .zip(kits)
        .map(|(seat, kit)| Entrant { kit, companion: seat == 3, ..Entrant::default() })
        .collect();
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
        ("floors.region_floors", "0", "`floors.region_floors` must be at least 1"),
        ("regions.furnace.boss", "imp", "region `furnace`: there is no creature `imp`"),
        ("talents.reckoning.feat", "luck", "talent `reckoning`: there is no feat `luck`"),
        ("events.dice.place", "hoard", "event `dice`: `place` must be shrine, stranger or camp"),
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
    assert!(content.regions.len() == 5 && content.events.len() >= 15);
    let pages = config.bestiary(&[("hexer".parse().unwrap(), 3)].into());
    let count = |rank| pages.iter().filter(|page| page.rank == rank).count();
    assert_eq!([Rank::Common, Rank::MiniBoss, Rank::Boss].map(count), [28, 5, 8]);
    assert_eq!(pages.iter().map(|page| page.kills).sum::<u64>(), 3);
    let mut heroes = content.creatures.values().filter(|it| it.class == Class::Hero);
    assert!(heroes.all(|hero| hero.powers.len() >= 2));
}

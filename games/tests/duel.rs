//! The duel's balance, and its stored matches.

use std::collections::BTreeSet;

use rand::SeedableRng;
use turnstone_games::duel::{Action, Career, Config, Duel, Event, Finish, Format, Skill, Stat};
use turnstone_games::simulate::{Report, run};
use turnstone_games::{Game, Level, LoadError, Rng, Seat, Snapshot, Status, Viewer};

use crate::contract::check_match;
use crate::duel_habits;
use crate::support::{self, damaged_part, fixture, plan, play_to_the_end};

/// The built-in config with `settings`, each written as for `--set`.
fn config(settings: &[&str]) -> Config {
    let pairs: Vec<_> = settings.iter().map(|setting| setting.split_once('=').unwrap()).collect();
    support::config(&pairs)
}

fn simulate(matches: u32, seats: &[&str], settings: &[&str]) -> Report {
    run::<Duel>(&config(settings), &plan(matches, seats), |_, _| {}).unwrap()
}

/// The winner between two normal AIs that take only the actions that `allowed` lets through.
fn play_out(mut duel: Duel, allowed: impl Fn(Seat, Action) -> bool) -> Seat {
    let mut rng = Rng::seed_from_u64(1);
    loop {
        let seat = match duel.status() {
            Status::Waiting(prompt) => prompt.seats[0],
            Status::Over(outcome) => return outcome.winners[0],
        };
        let mut legal = duel.legal(seat);
        legal.retain(|&action| allowed(seat, action));
        let action = Duel::ai(&duel.view(Viewer::Seat(seat)), &legal, Level::Normal, &mut rng);
        duel.act(seat, &action).unwrap();
    }
}

#[test]
fn every_format_and_build_keeps_the_contract() {
    let tables =
        [(Format::Single, 2), (Format::Teams, 4), (Format::Champion, 3), (Format::Champion, 4)];
    for (seed, (format, seats)) in (0..6).zip(tables.into_iter().cycle()) {
        let mut config = Config::default();
        config.set_format(format);
        config.set_rated(seed % 3 == 0);
        config.set_ai_level(30);
        check_match::<Duel>(&config, seats, seed);
    }
}

#[test]
fn equal_mages_fight_a_fair_and_lively_duel() {
    let report = simulate(1000, &["ai", "ai"], &[]);
    assert!((12..=35).contains(&report.rounds_median), "{report:?}");
    assert!((16.0..=22.0).contains(&report.figures["moves_per_mage"]), "{report:?}");
    assert!((0.45..=0.55).contains(&report.figures["first_mover_wins"]), "{report:?}");
    assert!(report.figures["fatigue_endings"] < 0.1, "{report:?}");
    assert!(report.figures["comebacks"] > 0.25, "{report:?}");
}

#[test]
fn each_level_beats_the_one_below() {
    for (matches, seats, share) in [
        (200, ["easy", "random"], 0.65),
        (200, ["ai", "random"], 0.85),
        (200, ["ai", "easy"], 0.75),
        (60, ["hard", "ai"], 0.6),
    ] {
        let report = simulate(matches, &seats, &[]);
        assert!(report.wins[0] >= share, "{seats:?}: {report:?}");
    }
}

#[test]
fn a_mage_that_shuns_any_one_active_loses_more_often() {
    const MATCHES: u64 = 1000;
    for skill in [Skill::BloodLance, Skill::WarPaint, Skill::CrookedBlade, Skill::Reaping] {
        let allowed = |seat, action| (seat, action) != (Seat(1), Action::Cast(skill));
        let duels = (0..MATCHES).map(|seed| Duel::start(Config::default(), 2, seed).unwrap());
        let losses: u64 = duels.map(|duel| u64::from(play_out(duel, allowed) == Seat(0))).sum();
        assert!(losses * 100 > MATCHES * 53, "without {skill:?} it lost only {losses}");
    }
}

#[test]
fn the_ais_own_loadouts_fight_a_fair_duel_of_the_right_length() {
    for level in ["ai_level=10", "ai_level=30"] {
        let report = simulate(600, &["ai", "ai"], &[level]);
        assert!((12..=35).contains(&report.rounds_median), "{report:?}");
        assert!((0.45..=0.55).contains(&report.figures["first_mover_wins"]), "{report:?}");
    }
}

#[test]
fn better_play_wins_with_the_ais_own_loadouts_too() {
    for (matches, seats, share) in [(100, ["ai", "random"], 0.85), (40, ["hard", "ai"], 0.6)] {
        let report = simulate(matches, &seats, &["ai_level=15"]);
        assert!(report.wins[0] >= share, "{seats:?}: {report:?}");
    }
}

#[test]
fn each_classs_best_loadout_is_a_match_for_the_other_two() {
    for pair in ["'reaver', 'warden'", "'warden', 'occultist'", "'occultist', 'reaver'"] {
        let report = simulate(400, &["ai", "ai"], &[&format!("classes=[{pair}]")]);
        assert!((0.4..=0.6).contains(&report.wins[0]), "{pair}: {report:?}");
        assert!((12..=35).contains(&report.rounds_median), "{pair}: {report:?}");
    }
}

#[test]
fn larger_formats_are_even() {
    let teams = simulate(200, &["ai"; 4], &["format=teams"]);
    assert!((0.4..=0.6).contains(&teams.figures["first_mover_wins"]), "{teams:?}");
    for seats in [3, 4] {
        let report = simulate(200, &vec!["ai"; seats], &["format=champion"]);
        assert!((0.4..=0.6).contains(&report.wins[0]), "{seats} seats: {report:?}");
    }
}

#[test]
fn the_ai_casts_every_active() {
    let (config, mut cast) = (config(&["ai_level=30"]), BTreeSet::new());
    let note_casts = |_, duel: &Duel| {
        for event in duel.view(Viewer::Public).events {
            if let Event::Cast { skill, .. } = event {
                cast.insert(skill);
            }
        }
    };
    run::<Duel>(&config, &plan(40, &["ai", "ai"]), note_casts).unwrap();
    let actives = config.tree().into_iter().filter(|card| card.cost.is_some());
    assert_eq!(cast, actives.map(|card| card.skill).collect());
}

#[test]
fn the_rivals_grow_steadily_harder() {
    let wins = |number| simulate(120, &["ai", "ai"], &[&format!("rival={number}")]).wins[0];
    let wins: Vec<f64> = (1..=24).map(wins).collect();
    assert!(wins[0] >= 0.84 && (0.22..=0.42).contains(&wins[23]), "{wins:?}");
    let tiers: Vec<f64> = wins.chunks(6).map(|tier| tier.iter().sum::<f64>() / 6.0).collect();
    assert!(tiers.windows(2).all(|pair| pair[0] > pair[1] + 0.08), "{tiers:?}");
}

/// So few duels cannot hold each rival to the bound. The example `duel_habits` plays more.
#[test]
fn no_fixed_habit_wins_a_tenth_of_its_duels_past_the_fourth_rival() {
    let rules = Config::default();
    for (name, habit) in duel_habits::ALL {
        let wins: Vec<_> =
            (5..=24).map(|number| duel_habits::wins(&rules, number, habit, 0..25)).collect();
        assert!(
            wins.iter().sum::<usize>() <= 50 && wins.iter().all(|&it| it <= 6),
            "{name}: {wins:?}"
        );
    }
}

#[test]
fn a_duel_against_a_rival_keeps_the_contract() {
    for number in [4, 12, 15, 24] {
        check_match::<Duel>(&config(&[&format!("rival={number}")]), 2, number);
    }
}

/// The digests are those of the release before the ladder. No skill here locks, because the lines
/// that an opening lock frees used to stand.
#[test]
fn a_duel_with_no_locks_plays_move_for_move_as_it_always_has() {
    for (seats, digest) in [
        (["ai", "ai"], "81c8741e12f8cc54"),
        (["easy", "random"], "c1280b83e1b01b64"),
        (["hard", "passive"], "dca2742012b53147"),
    ] {
        assert_eq!(
            simulate(20, &seats, &["loadout.actives=['blood_lance', 'hush', 'reaping']"]).digest,
            digest
        );
    }
}

fn version_1() -> Snapshot {
    let parts = [
        ("rules", include_str!("fixtures/duel-v1-rules.json")),
        ("state", include_str!("fixtures/duel-v1-state.json")),
    ];
    fixture(1, &parts)
}

#[test]
fn a_version_1_snapshot_opens_and_plays_on() {
    let mut duel = Duel::load(&version_1()).unwrap();
    let view = duel.view(Viewer::Public);
    assert_eq!((view.round, view.mages[0].health, view.mages[1].health), (15, 84, 47));
    assert!(view.tiles.iter().any(|tile| tile.locked > 0));
    assert!(view.mages.iter().any(|mage| !mage.charms.is_empty()));

    while let Status::Waiting(prompt) = duel.status() {
        let seat = prompt.seats[0];
        duel.act(seat, duel.legal(seat).last().unwrap()).unwrap();
    }
    assert!(duel.view(Viewer::Public).mages.iter().any(|mage| mage.health == 0));
}

#[test]
fn version_1_rules_start_a_duel_for_a_mage_with_skills_that_they_lack() {
    let mut rules: Config = serde_json::from_str(&version_1().parts["rules"]).unwrap();
    rules.enter(Seat(0), stored_career().entrant(&rules));
    rules.set_ai_level(30);
    let view = Duel::start(rules, 2, 0).unwrap().view(Viewer::Public);
    assert_eq!((view.mages[0].loadout.len(), view.mages[1].loadout.len()), (5, 6));
}

#[test]
fn a_version_2_snapshot_opens_and_plays_on() {
    let parts = [
        ("rules", include_str!("fixtures/duel-v2-rules.json")),
        ("state", include_str!("fixtures/duel-v2-state.json")),
    ];
    let mut duel = Duel::load(&fixture(2, &parts)).unwrap();
    let view = duel.view(Viewer::Public);
    assert_eq!((view.mages.len(), view.mages[0].prestige, view.mages[1].level), (4, 1, 30));
    assert!(view.gravity_turns > 0 && view.mages.iter().any(|mage| mage.health == 0));
    assert!(view.mages.iter().flat_map(|mage| &mage.charms).any(|charm| charm.curse));

    assert!(!view.boards.is_empty() && view.boards.iter().all(Option::is_none));
    play_to_the_end(&mut duel);
    assert!(duel.view(Viewer::Public).ending.is_some());
}

fn stored_career() -> Career {
    serde_json::from_str(include_str!("fixtures/duel-career.json")).unwrap()
}

#[test]
fn a_stored_career_opens() {
    let (career, rules) = (stored_career(), Config::default());
    assert_eq!((career.level(&rules), career.mastery(&rules), career.gold), (5, 7, 130));
    assert_eq!((career.prestige, career.trained(Stat::Health), career.rating.duels), (1, 2, 1));
    assert_eq!((career.loadout(&rules)[2], career.rank(Skill::Cleave, &rules)), (Skill::Cleave, 2));
}

#[test]
fn a_mage_who_fought_with_the_former_starting_skills_keeps_them_and_a_new_one_can_equip_them() {
    let (rules, stored) = (Config::default(), include_str!("fixtures/duel-career-unchosen.json"));
    let again =
        |career: Career| serde_json::from_value::<Career>(serde_json::json!(career)).unwrap();
    let old = again(serde_json::from_str(stored).unwrap());
    assert_eq!(old.loadout(&rules)[1..3], [Skill::FrostSeal, Skill::Hush]);

    let mut new: Career = serde_json::from_str("{}").unwrap();
    new.reward(Finish::Won, &rules);
    let mut new = again(new);
    assert_eq!(new.loadout(&rules)[1..3], [Skill::WarPaint, Skill::CrookedBlade]);
    assert_eq!(new.replace(Skill::WarPaint, Skill::Hush, &rules), Ok(()));
}

#[test]
fn a_broken_snapshot_names_the_part_at_fault() {
    let mut snapshot = version_1();
    snapshot.parts.insert("state".into(), "{}".into());
    assert_eq!(damaged_part::<Duel>(&snapshot).unwrap(), "state");
    snapshot.parts.remove("rules");
    assert!(matches!(Duel::load(&snapshot), Err(LoadError::Missing(part)) if part == "rules"));
}

//! The duel's balance, and its stored matches.

use rand::SeedableRng;
use turnstone_games::duel::{Action, Config, Duel, SkillId};
use turnstone_games::simulate::{Plan, Report, run};
use turnstone_games::{Game, Level, LoadError, Rng, Seat, Snapshot, Status, Viewer};

fn simulate(matches: u32, seats: [&str; 2]) -> Report {
    let plan = Plan { matches, seed: 1, seats: seats.map(|seat| seat.parse().unwrap()).into() };
    run::<Duel>(&Config::default(), &plan, |_, _| {}).unwrap()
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
fn equal_mages_fight_a_fair_and_lively_duel() {
    let report = simulate(1000, ["ai", "ai"]);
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
        let report = simulate(matches, seats);
        assert!(report.wins[0] >= share, "{seats:?}: {report:?}");
    }
}

#[test]
fn a_mage_that_shuns_any_one_active_loses_more_often() {
    const MATCHES: u64 = 1000;
    for skill in [SkillId::BloodLance, SkillId::FrostSeal, SkillId::Hush, SkillId::Reaping] {
        let allowed = |seat, action| (seat, action) != (Seat(1), Action::Cast(skill));
        let duels = (0..MATCHES).map(|seed| Duel::start(Config::default(), 2, seed).unwrap());
        let losses: u64 = duels.map(|duel| u64::from(play_out(duel, allowed) == Seat(0))).sum();
        assert!(losses * 100 > MATCHES * 53, "without {skill:?} it lost only {losses}");
    }
}

/// It stands for the matches in users' databases, so it is never regenerated.
fn version_1() -> Snapshot {
    let parts = [
        ("rules", include_str!("fixtures/duel-v1-rules.json")),
        ("state", include_str!("fixtures/duel-v1-state.json")),
    ];
    Snapshot { version: 1, parts: parts.map(|(name, json)| (name.into(), json.into())).into() }
}

#[test]
fn a_version_1_snapshot_opens_and_plays_on() {
    let mut duel = Duel::load(&version_1()).unwrap();
    let view = duel.view(Viewer::Public);
    assert_eq!((view.round, view.mages[0].health, view.mages[1].health), (15, 84, 47));
    assert!(view.tiles.iter().any(|tile| tile.locked > 0));
    assert!(view.mages.iter().any(|mage| !mage.effects.is_empty()));

    while let Status::Waiting(prompt) = duel.status() {
        let seat = prompt.seats[0];
        duel.act(seat, duel.legal(seat).last().unwrap()).unwrap();
    }
    assert!(duel.view(Viewer::Public).mages.iter().any(|mage| mage.health == 0));
}

#[test]
fn a_broken_snapshot_names_the_part_at_fault() {
    let mut snapshot = version_1();
    snapshot.parts.insert("state".into(), "{}".into());
    assert!(matches!(Duel::load(&snapshot), Err(LoadError::Damaged(part, _)) if part == "state"));
    snapshot.parts.remove("rules");
    assert!(matches!(Duel::load(&snapshot), Err(LoadError::Missing(part)) if part == "rules"));
}

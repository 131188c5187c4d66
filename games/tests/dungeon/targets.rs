//! The balance targets. A sample this small can only catch a large shift, and docs/dungeon.md has
//! larger ones.

use super::habits::HABITS;
use super::*;
use crate::support::{config, plan};

fn report(settings: &[(&str, &str)], matches: u32, seats: &[&str]) -> simulate::Report {
    simulate::run::<Run>(&config(settings), &plan(matches, seats), |_, _| {}).unwrap()
}

#[test]
fn the_ai_wins_some_short_runs_with_every_kit_and_is_told_the_truth_about_the_orcs() {
    for kit in Kit::ALL {
        let report = report(&[("kit", kit.name())], 30, &["ai"]);
        assert!((0.15..=0.65).contains(&report.wins[0]), "{kit:?}: {report:?}");
        assert!(report.winning_decisions_median.unwrap() <= 150, "{kit:?}: {report:?}");
        assert!(report.figures["won_when_a_match"] >= 0.65, "{kit:?}: {report:?}");
        assert!(report.figures["kinds_met_in_a_win"] <= 0.6, "{kit:?}: {report:?}");
    }
}

#[test]
fn a_first_run_is_usually_won_and_the_last_difficulty_seldom() {
    assert!(report(&[("newcomer", "true")], 15, &["ai"]).wins[0] > 0.5);
    assert!(report(&[("difficulty", "10")], 30, &["ai"]).wins[0] < 0.15);
}

/// `HABIT_RUNS` plays more runs, and `--nocapture` shows each habit's wins.
#[test]
fn a_fixed_habit_hardly_ever_wins() {
    let runs = std::env::var("HABIT_RUNS").map_or(24, |runs| runs.parse().unwrap());
    for (name, habit) in HABITS {
        let wins = (0..runs).zip(every_hero().cycle()).filter(|&(number, (kit, build))| {
            let run = solo(kit, build, 70_000 + number);
            play(run, |_, view, legal| habit.choose(view, legal)).deeds(ANN).won
        });
        let wins = wins.count() as u64;
        println!("{name}: {wins} of {runs}");
        assert!(wins * 10 <= runs, "{name}");
    }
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
fn a_hero_below_level_10_loses_to_the_orcs() {
    let mut fights = 0;
    for (seed, (kit, build)) in (0..24).zip(every_hero().cycle()) {
        let mut rng = Rng::seed_from_u64(seed);
        let run = play(solo(kit, build, seed), |_, view, legal| match view.decision {
            Decision::Way if view.hero().level >= 8 => Action::Surface,
            Decision::Orcs => Action::Fight,
            _ => Run::ai(view, legal, Level::Hard, &mut rng),
        });
        assert_eq!(run.verdict(), Some(Verdict::Died));
        fights += u32::from(run.view(Viewer::Public).barred);
    }
    assert!(fights >= 12, "only {fights} reached the orcs");
}

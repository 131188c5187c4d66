//! Nothing hidden shows, checked at every step of whole trials.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::stage::*;
use crate::{Level, Rng};

const TRIALS: u64 = 60;

fn viewers() -> impl Iterator<Item = Viewer> {
    SEATS.into_iter().map(Viewer::Seat).chain([Viewer::Public])
}

/// Gives the killer and one survivor an add-on and an outfit, and names the others as AI.
fn dress(config: &mut Config, killer: KillerKind) {
    let add_on = AddOn::ALL.into_iter().find(|it| it.fits() == Fits::Killer(killer));
    let (outfit, item) = (Some(Outfit::Crown), Some(Item::Flashlight));
    config.loadouts[0] = Some(Loadout { killer: Some(killer), add_on, outfit, ..Loadout::KILLER });
    config.loadouts[2] =
        Some(Loadout { item, add_on: Some(AddOn::Battery), outfit, ..Loadout::SURVIVOR });
    config.ai_seats = config.loadouts.map(|loadout| loadout.is_none());
}

/// Plays mostly like the AI, so as to reach the endgame, and sometimes at random.
fn at_each_step(check: impl Fn(&Trial, Seat, Action, &mut Rng)) {
    for seed in 0..TRIALS {
        let hatch_rule = [HatchRule::LastSurvivor, HatchRule::ByGenerators][seed as usize % 2];
        let killer = KillerKind::ALL[seed as usize / 2 % KillerKind::ALL.len()];
        let mut config = Config { hatch_rule, killer: killer.key().into(), ..Config::default() };
        if seed % 3 == 0 {
            dress(&mut config, killer);
        }
        let mut trial = Trial::start(config, 5, seed).unwrap();
        let mut rng = Rng::seed_from_u64(seed);
        while let Status::Waiting(prompt) = trial.status() {
            let seat = *prompt.seats.choose(&mut rng).unwrap();
            let (view, legal) = (trial.view(Viewer::Seat(seat)), trial.legal(seat));
            let action = if rng.random_ratio(1, 8) {
                *legal.choose(&mut rng).unwrap()
            } else {
                Trial::ai(&view, &legal, Level::Normal, &mut rng)
            };
            check(&trial, seat, action, &mut rng);
            trial.act(seat, &action).unwrap();
        }
    }
}

#[test]
fn changing_what_a_viewer_cannot_know_changes_nothing_that_they_get() {
    at_each_step(|trial, _, _, rng| {
        for viewer in viewers() {
            let other = scramble(trial, viewer, rng.random());
            assert_eq!(other.view(viewer), trial.view(viewer));
            if let Viewer::Seat(seat) = viewer {
                assert_eq!(other.legal(seat), trial.legal(seat));
            }
        }
    });
}

#[test]
fn the_scrambler_changes_what_everyone_else_knows() {
    let trial = Trial::start(Config::default(), 5, 1).unwrap();
    let other = scramble(&trial, Viewer::Seat(ANN), 1);
    for seat in [KILLER, BEN, CAT, DAN] {
        assert_ne!(other.view(Viewer::Seat(seat)), trial.view(Viewer::Seat(seat)));
    }
}

#[test]
fn until_the_round_resolves_only_a_signal_shows_to_anyone_else() {
    at_each_step(|trial, seat, action, _| {
        let mut after = trial.clone();
        after.act(seat, &action).unwrap();
        if after.world.now > trial.world.now || after.world.is_over() {
            return;
        }
        for viewer in viewers().filter(|&viewer| viewer != Viewer::Seat(seat)) {
            let is_ally = matches!(viewer, Viewer::Seat(other) if other != KILLER);
            if !(is_ally && matches!(action, Action::Signal(_))) {
                assert_eq!(after.view(viewer), trial.view(viewer));
            }
        }
    });
}

#[test]
fn the_menu_is_short_and_with_the_rest_holds_every_answer() {
    at_each_step(|trial, seat, _, _| {
        let you = trial.view(Viewer::Seat(seat)).you.unwrap();
        let most = if you.chase.is_some() { 9 } else { 6 };
        assert!((1..=most).contains(&you.choices.len()), "{:?}", you.choices);
        let shown: Vec<_> = you.choices.iter().chain(&you.elsewhere).map(|it| it.action).collect();
        let answers: Vec<_> = trial.legal(seat).into_iter().filter(|it| it.is_answer()).collect();
        assert!(shown.len() == answers.len() && answers.iter().all(|it| shown.contains(it)));
    });
}

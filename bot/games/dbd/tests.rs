//! Tests a trial's text, buttons and pictures, over seeded trials between AI players.

use std::collections::BTreeSet;

use rand::SeedableRng;
use turnstone_games::dbd::{Action, Config, KillerKind, Signal, Trial, scramble};
use turnstone_games::{Game, Level, Rng, Seat, Status, Viewer};
use turnstone_render::Lang;
use turnstone_render::dbd::chronicle;

use super::mode::Mode;
use crate::game_api::testing::{KEYBOARDS, assert_fits, moments, names};
use crate::game_api::{DynMatch, Entrant, Key, RenderContext};

const SEATS: [Seat; 5] = [Seat(0), Seat(1), Seat(2), Seat(3), Seat(4)];

/// The trial's state at each prompt. Seeds take the killers in turn.
fn rounds(seed: u64) -> Vec<Trial> {
    let mut config = Config::default();
    config.killer = KillerKind::ALL[seed as usize % KillerKind::ALL.len()].key().into();
    config.ai_seats = [true, false, true, true, false];
    let mut rounds = moments::<Trial>(config, 5, seed);
    rounds.pop();
    rounds
}

/// Each page that the seat's buttons lead to.
fn pages(trial: &Trial, seat: Seat, context: &RenderContext<'_>) -> Vec<Vec<Vec<Key>>> {
    let (mut drafts, mut pages) = (vec!["+0".to_owned()], Vec::new());
    while let Some(draft) = drafts.get(pages.len()) {
        let page = trial.keys(seat, draft, "{}", context);
        for key in page.iter().flatten().filter(|key| key.code.starts_with('+')) {
            if !drafts.contains(&key.code) {
                drafts.push(key.code.clone());
            }
        }
        pages.push(page);
    }
    pages
}

fn words_and_buttons(trial: &Trial, viewer: Viewer, context: &RenderContext<'_>) -> String {
    let board = trial.board(viewer, context);
    let own = match viewer {
        Viewer::Seat(seat) => Some((pages(trial, seat, context), trial.hints(seat))),
        Viewer::Public => None,
    };
    format!("{:?}", (board.headline, board.story, board.alt, board.text_form, own))
}

#[test]
fn what_a_viewer_cannot_know_changes_no_word_button_or_pixel() {
    let names = names();
    for (seed, &lang) in (0..4).zip(Lang::BUILT_IN.iter().cycle()) {
        let context = RenderContext::new(&names, lang, KEYBOARDS[0]);
        for (round, trial) in (0..).zip(rounds(seed)) {
            for viewer in SEATS.map(Viewer::Seat).into_iter().chain([Viewer::Public]) {
                let twin = scramble(&trial, viewer, round);
                let at = format!("seed {seed}, round {round}, {viewer:?}");
                assert_ne!(Game::save(&twin), Game::save(&trial), "{at}");
                assert_eq!(
                    words_and_buttons(&twin, viewer, &context),
                    words_and_buttons(&trial, viewer, &context),
                    "{at}"
                );
                assert!(twin.picture(viewer, &context) == trial.picture(viewer, &context), "{at}");
            }
        }
    }
}

#[test]
fn every_legal_action_has_one_button_and_every_page_fits() {
    let names = names();
    for trial in (0..6).flat_map(rounds) {
        for (seat, keyboard) in
            SEATS.into_iter().flat_map(|seat| KEYBOARDS.map(|keyboard| (seat, keyboard)))
        {
            let pages = pages(&trial, seat, &RenderContext::new(&names, Lang::Ru, keyboard));
            pages.iter().for_each(|page| assert_fits(page, keyboard));
            let codes = pages.into_iter().flatten().flatten().map(|key| key.code);
            let mut offered: Vec<_> = codes.filter(|code| !code.starts_with('+')).collect();
            offered.sort();
            let legal: BTreeSet<_> = trial.legal(seat).iter().map(ToString::to_string).collect();
            assert_eq!(offered, Vec::from_iter(legal));
        }
    }
}

#[test]
fn a_chronicle_has_a_line_for_every_event_and_signal_in_each_language() {
    let start = Trial::start(Config::default(), 5, 3).unwrap();
    let (mut trial, mut rng) = (start.clone(), Rng::seed_from_u64(3));
    let mut actions = vec![(SEATS[1], Action::Signal(Signal::Come))];
    Game::act(&mut trial, SEATS[1], &actions[0].1).unwrap();
    while let Status::Waiting(prompt) = Game::status(&trial) {
        let seat = prompt.seats[0];
        let action = trial.ai_action(seat, Level::Normal, &mut rng);
        assert!(DynMatch::act(&mut trial, seat, &action));
        actions.push((seat, action.parse().unwrap()));
    }
    let hindsight = start.hindsight(&actions).unwrap();
    for (lang, signal) in [(Lang::En, "Come to me"), (Lang::Ru, "Ко мне")] {
        let lines = chronicle(&hindsight, &names().drawn, lang);
        let told = lines.iter().filter(|line| line.starts_with("  ★") || line.starts_with("  →"));
        assert_eq!(told.count(), hindsight.events.len());
        assert!(lines.iter().any(|line| line.starts_with("  Bo —") && line.ends_with(signal)));
    }
}

#[test]
fn a_chase_names_the_habit_of_a_normal_ai_and_none_for_a_hard_one() {
    for (level, is_named) in [(Level::Normal, true), (Level::Hard, false)] {
        let mut entrants = [0, 1, 2, 3, 4].map(|number| Entrant { level, ..Entrant::ai(number) });
        let mut config = Config::default();
        super::profile::seat(&mut config, &mut entrants, Mode::Drawn, &mut Rng::seed_from_u64(1));
        let chase_in = |trial: &Trial| trial.view(Viewer::Seat(SEATS[0])).you?.chase;
        let chase = moments::<Trial>(config, 5, 1).iter().find_map(chase_in).unwrap();
        assert_eq!([chase.survivor_habit.is_some(), chase.killer_habit.is_some()], [is_named; 2]);
    }
}

//! What chat shows of a trial, over seeded trials between AI players.

use std::collections::BTreeSet;

use turnstone_games::dbd::{Config, Trial, scramble};
use turnstone_games::{Game, Seat, Viewer};
use turnstone_render::Lang;

use crate::games::testing::{ROOMS, assert_fits, moments, names};
use crate::games::{Frame, Key, Live};

const SEATS: [Seat; 5] = [Seat(0), Seat(1), Seat(2), Seat(3), Seat(4)];

/// The trial as each round begins.
fn rounds(seed: u64) -> Vec<Trial> {
    let mut rounds = moments::<Trial>(Config::default(), 5, seed);
    rounds.pop();
    rounds
}

/// Each page that the seat's buttons lead to.
fn pages(trial: &Trial, seat: Seat, frame: &Frame<'_>) -> Vec<Vec<Vec<Key>>> {
    let (mut drafts, mut pages) = (vec!["+0".to_owned()], Vec::new());
    while let Some(draft) = drafts.get(pages.len()) {
        let page = trial.keys(seat, draft, "{}", frame);
        for key in page.iter().flatten().filter(|key| key.code.starts_with('+')) {
            if !drafts.contains(&key.code) {
                drafts.push(key.code.clone());
            }
        }
        pages.push(page);
    }
    pages
}

fn words_and_buttons(trial: &Trial, viewer: Viewer, frame: &Frame<'_>) -> String {
    let board = trial.board(viewer, frame);
    let own = match viewer {
        Viewer::Seat(seat) => Some((pages(trial, seat, frame), trial.hints(seat))),
        Viewer::Public => None,
    };
    format!("{:?}", (board.headline, board.story, board.alt, board.text_form, own))
}

#[test]
fn what_a_viewer_cannot_know_changes_no_word_button_or_pixel() {
    let names = names();
    for (seed, &lang) in (0..).zip(Lang::ALL) {
        let frame = Frame { names: &names, lang, room: ROOMS[0] };
        for (round, trial) in (0..).zip(rounds(seed)) {
            for viewer in SEATS.map(Viewer::Seat).into_iter().chain([Viewer::Public]) {
                let twin = scramble(&trial, viewer, round);
                let at = format!("seed {seed}, round {round}, {viewer:?}");
                assert_ne!(Game::save(&twin), Game::save(&trial), "{at}");
                assert_eq!(
                    words_and_buttons(&twin, viewer, &frame),
                    words_and_buttons(&trial, viewer, &frame),
                    "{at}"
                );
                assert!(twin.picture(viewer, &frame) == trial.picture(viewer, &frame), "{at}");
            }
        }
    }
}

#[test]
fn every_legal_action_has_one_button_and_every_page_fits() {
    let names = names();
    for trial in (0..6).flat_map(rounds) {
        for (seat, room) in SEATS.into_iter().flat_map(|seat| ROOMS.map(|room| (seat, room))) {
            let pages = pages(&trial, seat, &Frame { names: &names, lang: Lang::Ru, room });
            pages.iter().for_each(|page| assert_fits(page, room));
            let codes = pages.into_iter().flatten().flatten().map(|key| key.code);
            let mut offered: Vec<_> = codes.filter(|code| !code.starts_with('+')).collect();
            offered.sort();
            let legal: BTreeSet<_> = trial.legal(seat).iter().map(ToString::to_string).collect();
            assert_eq!(offered, Vec::from_iter(legal));
        }
    }
}

//! Helpers for the tests of each game's chat interface.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use turnstone_games::{Game, Level, Rng, Seat, Status, Viewer};
use turnstone_render::{Lang, Name};

use super::ui::MatchUi;
use super::{ChatGame, DynMatch, Key, Names, RenderContext};
use crate::chat::KeyboardLimits;

/// The keyboard limits of Discord and of Telegram, in that order.
pub const KEYBOARDS: [KeyboardLimits; 2] = [KeyboardLimits::SMALL, KeyboardLimits::LARGE];

/// Plays a match between AI players, and returns its state at each prompt and at its end.
pub fn moments<G: ChatGame>(config: G::Config, seats: u8, seed: u64) -> Vec<G> {
    let (mut game, mut rng) = (G::start(config, seats, seed).unwrap(), Rng::seed_from_u64(seed));
    let (mut moments, mut last) = (Vec::new(), None);
    while let Status::Waiting(prompt) = Game::status(&game) {
        if last.replace(prompt.id) != Some(prompt.id) {
            moments.push(game.clone());
        }
        let action = game.ai_action(prompt.seats[0], Level::Normal, &mut rng);
        assert!(DynMatch::act(&mut game, prompt.seats[0], &action));
    }
    moments.push(game);
    moments
}

/// Plays the first moves of a match, and then saves, reopens and draws it.
pub fn play_briefly<G: ChatGame>(config: G::Config, seats: u8, rng: &mut Rng) {
    let mut game = G::start(config, seats, rng.random()).expect("accepted content starts");
    for _ in 0..30 {
        let Status::Waiting(prompt) = Game::status(&game) else { break };
        let action = game.ai_action(prompt.seats[0], Level::Easy, rng);
        assert!(DynMatch::act(&mut game, prompt.seats[0], &action));
    }
    G::load(&Game::save(&game)).expect("its snapshot opens");
    let (names, view) = (names(), game.view(Viewer::Seat(Seat(0))));
    let context = RenderContext::new(&names, Lang::Ru, KEYBOARDS[0]);
    G::Ui::board(&view, &context);
    DynMatch::keys(&game, Seat(0), "", "{}", &context);
    G::Ui::picture(&view, &names.drawn, Lang::Ru);
}

pub fn names() -> Names {
    let name = |it: &str| Name::new(it, it);
    let names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"].map(name);
    Names { drawn: names.to_vec(), written: names.to_vec() }
}

#[track_caller]
pub fn assert_fits(keys: &[Vec<Key>], keyboard: KeyboardLimits) {
    assert!(
        keyboard.shown_rows(keys, |key| key.menu.as_ref()).count() <= keyboard.rows
            && keys.iter().all(|row| row.len() <= keyboard.columns),
        "{keys:?}"
    );
    let codes: BTreeSet<_> = keys.iter().flatten().map(|key| &key.code).collect();
    assert_eq!(
        codes.len(),
        keys.iter().flatten().count(),
        "Discord refuses a code twice: {keys:?}"
    );
    assert!(keys.last().is_none_or(|row| row.len() + 2 <= keyboard.columns), "the host adds two");
}

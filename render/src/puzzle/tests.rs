use turnstone_games::puzzle::{Action, Config, Puzzle, Twist, View};
use turnstone_games::{Game, Seat, Viewer};

use super::*;
use crate::Lang;
use crate::testing::{Variations, assert_made_for_a_phone};

/// The view at the start of the par's solution, and after each of its swaps.
fn solved(twist: Twist) -> Vec<View> {
    let mut puzzle = Puzzle::start(Config { twist }, 1, 3).unwrap();
    let mut views = vec![puzzle.view(Viewer::Public)];
    for swap in puzzle.solution().to_vec() {
        puzzle.act(Seat(0), &Action(swap)).unwrap();
        views.push(puzzle.view(Viewer::Public));
    }
    views
}

#[test]
fn every_twist_fits_a_phone_in_every_language() {
    for (twist, &lang) in
        Twist::WEEK.into_iter().flat_map(|it| Lang::BUILT_IN.iter().map(move |l| (it, l)))
    {
        let views = solved(twist);
        let frames = [0, 5, 10].map(|moves| scene::paint(&views[moves], lang));
        for canvas in frames.into_iter().chain([solution::paint(&views, lang)]) {
            assert_eq!(canvas.cut, [""; 0], "{twist:?}");
            assert_made_for_a_phone(canvas.png(), 130_000);
        }
        assert_eq!(text_board(&views[0], lang).lines().count(), 9);
        assert!(story(&views[10], lang).contains(&strip(&views[10])));
    }
}

#[test]
fn the_picture_shows_all_that_a_choice_depends_on() {
    let mut variations =
        Variations::drawn(solved(Twist::Rainbow).swap_remove(2), |it| draw(it, Lang::En));
    variations.shows(|view| view.coming.reverse());
    variations.shows(|view| view.scoring.rainbow[4] ^= true);
    variations.shows(|view| view.par += 10);
    variations.shows(|view| view.moves[1].steps[0].runes += 1);
    variations.shows(|view| _ = view.choices.pop());
}

#[test]
fn the_text_form_tells_how_far_each_twist_has_got() {
    let state = |twist, moves: usize| text_lines(&solved(twist)[moves], Lang::En).pop().unwrap();
    assert!(state(Twist::Chain, 1).ends_with("×1"));
    assert_eq!(state(Twist::Gilded, 0).split(", ").count(), 5);
    assert!(state(Twist::Rainbow, 0).ends_with("attack, heal, blood, moon, shade"));
}

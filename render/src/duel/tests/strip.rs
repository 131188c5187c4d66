use turnstone_games::duel::Tile;

use super::*;
use crate::Lang;
use crate::duel::{draw, scene};

fn destroyed(cells: &[&str]) -> Event {
    Event::Destroyed { cells: cells.iter().map(|name| cell(name)).collect(), collected: Vec::new() }
}

/// A view after these events, in which every move has the present board.
fn with_boards(events: &[Event]) -> View {
    let mut view = after(events);
    let moves = events.iter().filter_map(Event::opens_move).count();
    view.boards = vec![Some(view.tiles.clone()); moves];
    view
}

/// Whether the board of the move with this index is in the picture.
fn shows_board(view: &View, index: usize) -> bool {
    let mut changed = view.clone();
    changed.boards[index] = Some(vec![Tile { rune: Rune::Wild, locked: 0 }; 36]);
    draw(&changed, &[], Lang::En) != draw(view, &[], Lang::En)
}

#[test]
fn a_move_and_its_reply_each_show_a_board_a_line_and_what_they_gave() {
    let events = |line| {
        let burn = Event::Ruled { target: RIGHT, damage: 24 };
        let own = [
            swapped(LEFT, "C3", "D3"),
            destroyed(line),
            hit(4),
            destroyed(&[]),
            destroyed(&[]),
            hit(5),
        ];
        [&own[..], &[swapped(RIGHT, "A1", "A2"), destroyed(&["A1"]), burn]].concat()
    };
    let view = with_boards(&events(&["A3", "B3", "C3"]));
    assert!(shows_board(&view, 0) && shows_board(&view, 1));
    let other_line = with_boards(&events(&["C1", "C2", "C3"]));
    assert!(draw(&other_line, &[], Lang::En) != draw(&view, &[], Lang::En));
    let written = scene::paint(&view, &names("Ann", "Bob"), Lang::En).written;
    let told = ["Ann", "C3→", "2 cascades", "9 damage", "Bob", "A1↓", "burnt for 24"];
    assert_eq!(written[written.len() - told.len()..], told);
}

#[test]
fn however_long_the_reply_each_mages_last_move_keeps_its_board() {
    let mut events = vec![Event::Cast { seat: LEFT, skill: Skill::Reaping }, destroyed(&["A1"])];
    for _ in 0..4 {
        let cast = Event::Cast { seat: RIGHT, skill: Skill::Cleave };
        events.extend([cast, destroyed(&["A1"]), swapped(RIGHT, "A1", "A2")]);
        let view = with_boards(&events);
        assert!(shows_board(&view, 0) && shows_board(&view, view.boards.len() - 1));
        assert_eq!(scene::paint(&view, &long_names(), Lang::Ru).cut, [""; 0]);
    }
}

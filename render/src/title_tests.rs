//! The gold frame of a player who wears a title, in every picture that has one.

use turnstone_games::dbd::Trial;
use turnstone_games::duel::Duel;
use turnstone_games::dungeon::Run;
use turnstone_games::raid::Raid;
use turnstone_games::{Game, Seat, Status, Viewer};

use crate::{Lang, Name, dbd, duel, dungeon, raid, stats};

/// Whether the second seat's title changes the public picture after this many prompts.
fn shows<G: Game<Config: Default>>(
    seats: u8,
    prompts: usize,
    draw: fn(&G::View, &[Name], Lang) -> Vec<u8>,
) -> bool {
    let mut game = G::start(G::Config::default(), seats, 1).unwrap();
    for _ in 0..prompts {
        let Status::Waiting(prompt) = game.status() else { break };
        for seat in prompt.seats {
            game.act(seat, &game.legal(seat)[0]).unwrap();
        }
    }
    let picture = |titled: Option<Seat>| {
        let name = |seat| Name { has_title: titled == Some(Seat(seat)), ..Name::new("Ann", "") };
        draw(&game.view(Viewer::Public), &Vec::from_iter((0..seats).map(name)), Lang::En)
    };
    picture(None) != picture(Some(Seat(1)))
}

#[test]
fn a_title_shows_on_every_board_and_on_the_card() {
    assert!(shows::<Duel>(2, 0, duel::draw));
    assert!(shows::<Raid>(2, 3, raid::draw));
    assert!(shows::<Run>(2, 3, dungeon::draw));
    assert!(shows::<Trial>(5, 4, dbd::draw));
    let card = |has_title| stats::draw(&Name { has_title, ..Name::new("Ann", "") }, &[], Lang::En);
    assert!(card(true) != card(false));
}

#[test]
fn a_title_does_not_tell_who_is_a_survivor_before_the_killer_enters() {
    assert!(!shows::<Trial>(5, 0, dbd::draw));
}

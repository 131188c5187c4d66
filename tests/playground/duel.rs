//! Whole duels over HTTP, on each database.

use std::io::Cursor;

use super::client::{Message, Player, Playground};
use super::on_each_database;
use super::seat::is_result;

/// What marks a ready skill and the two kinds of swap, in the order that ends a duel soonest.
pub const MOVE_MARKS: [&str; 3] = ["✨", "→", "↓"];
/// Far more than any duel takes.
pub const MOST_MOVES: usize = 1000;

on_each_database!(against_the_ai);
async fn against_the_ai(playground: &mut Playground) {
    let wren = playground.player("Wren");
    wren.say("/duel ai").await;
    let board = next_board(&wren, None).await;
    let picture = png::Decoder::new(Cursor::new(wren.picture(&board).await)).read_info();
    assert!(picture.expect("the picture is a PNG").info().width >= 360);

    let result = play_out(playground, board.clone()).await;
    assert_eq!(result.id, board.id, "the board turns into the result card");
    assert_recorded(&result, &["Wren"]);
}

on_each_database!(between_two_humans);
async fn between_two_humans(playground: &mut Playground) {
    let [wren, rook, finch] = ["Wren", "Rook", "Finch"].map(|name| playground.player(name));
    wren.say("/duel").await;
    rook.tap(&rook.wait_for_text("lobby, 1 of 2").await, "Join").await;
    let lobby = wren.wait_for_text("lobby, 2 of 2").await;
    // Or a busy machine could lose a turn on time.
    wren.tap(&lobby, "No clock").await;
    wren.tap(&lobby, "Start").await;

    let board = next_board(&wren, None).await;
    let waiting = if mover(&board) == "Wren" { &rook } else { &wren };
    for (player, refusal) in [(waiting, "not your turn"), (&finch, "not in this match")] {
        let toast = player.tap(&board, best_move(&board).expect("a move")).await;
        assert!(toast.as_ref().is_some_and(|toast| toast.contains(refusal)), "{toast:?}");
    }
    assert_recorded(&play_out(playground, board).await, &["Wren", "Rook"]);
}

on_each_database!(survives_sigkill);
async fn survives_sigkill(playground: &mut Playground) {
    let wren = playground.player("Wren");
    wren.say("/duel ai").await;
    let mut old = next_board(&wren, None).await;
    for _ in 0..2 {
        old = make_move(playground, &old).await;
    }

    playground.restart().await;
    let back = next_board(&playground.player("Wren"), None).await;
    assert_eq!((back.text(), &back.alt, &back.buttons), (old.text(), &old.alt, &old.buttons));
    let moved = make_move(playground, &old).await;
    assert_recorded(&play_out(playground, moved).await, &["Wren"]);
}

on_each_database!(a_new_mage_climbs_the_first_rivals);
async fn a_new_mage_climbs_the_first_rivals(playground: &mut Playground) {
    let wren = playground.player("Wren").direct();
    wren.say("/duel ladder 1 advice on").await;
    let (mut card, mut label) = (wren.wait_for_text("Pip the Apprentice").await, "Fight");
    while card.button("Next rival: Burdock").is_none() {
        wren.tap(&card, label).await;
        let id = wren.wait_for("a board", |it| it.id > card.id && it.prompt().is_some()).await.id;
        let mut last = Vec::new();
        card = loop {
            let is_new = |it: &Message| {
                it.id == id && it.buttons != last && (it.prompt().is_some() || is_result(it))
            };
            let board = wren.wait_for("the next board", is_new).await;
            if is_result(&board) {
                break board;
            }
            let label = if board.button("👍").is_some() { "👍" } else { "More" };
            assert_eq!(wren.tap(&board, label).await, None, "{board:#?}");
            last = board.buttons;
        };
        label = if card.button("Next rival").is_some() { "Next rival" } else { "Rematch" };
    }
    wren.say("/duel ladder").await;
    let ladder = wren.wait_for_text("Burdock the Scarecrow").await;
    assert!(ladder.alt.is_some_and(|alt| alt.contains("Pip ★") && alt.contains("Marta ★")));
}

async fn play_out(playground: &Playground, mut board: Message) -> Message {
    for _ in 0..MOST_MOVES {
        if is_result(&board) {
            return board;
        }
        board = make_move(playground, &board).await;
    }
    panic!("the duel does not end: {board:#?}");
}

async fn make_move(playground: &Playground, board: &Message) -> Message {
    let player = playground.player(&mover(board));
    let toast = player.tap(board, best_move(board).expect("a move")).await;
    assert_eq!(toast, None, "the move was refused on {board:#?}");
    next_board(&player, Some(board)).await
}

/// Waits until a human is asked for another move than on `last`, or the duel is over.
async fn next_board(player: &Player<'_>, last: Option<&Message>) -> Message {
    let is_new = |board: &Message| last.is_none_or(|last| last.buttons != board.buttons);
    let fits = |board: &Message| is_result(board) || (best_move(board).is_some() && is_new(board));
    player.wait_for("the next board", fits).await
}

fn best_move(board: &Message) -> Option<&'static str> {
    MOVE_MARKS.into_iter().find(|mark| board.button(mark).is_some())
}

fn mover(board: &Message) -> String {
    board.text().split_once(" to move").expect("the headline names the mover").0.to_owned()
}

/// The card has a picture, and counts this duel as each human's first.
fn assert_recorded(result: &Message, humans: &[&str]) {
    assert!(result.alt.is_some(), "{result:#?}");
    let text = result.text();
    for name in humans {
        let won = text.starts_with(&format!("🏆 {name} wins"));
        let record = format!("{name}: {}", if won { "victory" } else { "defeat" });
        assert!(text.contains(&record), "no {record:?} in {text:?}");
    }
}

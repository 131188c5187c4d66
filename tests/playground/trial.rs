//! Whole trials over HTTP, on each database.

use futures::future::join_all;

use super::client::Playground;
use super::on_each_database;
use super::seat::{is_result, play_own_seat};

on_each_database!(five_humans);
async fn five_humans(playground: &mut Playground) {
    play(playground, &["Wren", "Rook", "Finch", "Heron", "Plover"]).await;
}

on_each_database!(one_human_on_each_side);
async fn one_human_on_each_side(playground: &mut Playground) {
    play(playground, &["Wren", "Rook"]).await;
}

async fn play(playground: &Playground, names: &[&str]) {
    let players: Vec<_> = names.iter().map(|name| playground.player(name)).collect();
    players[0].say("/dbd").await;
    let lobby = players[0].wait_for_text("lobby, 1 of 5").await;
    for player in &players[1..] {
        assert_eq!(player.tap(&lobby, "Join").await, None);
    }
    players[0].tap(&lobby, "No clock").await;
    players[0].tap(&lobby, "Start").await;

    let results = join_all(players.iter().map(play_own_seat)).await;
    assert!(results.iter().all(|result| result.text().contains("out of 1")), "{results:?}");
    let public =
        players[0].wait_for("the public result", |m| m.id == lobby.id && is_result(m)).await;
    assert!(public.alt.is_some());
}

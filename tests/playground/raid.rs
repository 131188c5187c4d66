//! A party's whole raid over HTTP, on each database.

use futures::future::join_all;

use super::client::Playground;
use super::on_each_database;
use super::seat::{is_result, play_own_seat};

on_each_database!(a_party_of_three);
async fn a_party_of_three(playground: &mut Playground) {
    for (size, guest) in [(2, "Rook"), (3, "Finch")] {
        playground.player("Wren").say(&format!("/party invite @{guest}")).await;
        let guest = playground.player(guest);
        guest.tap(&guest.wait_for_text("invites you").await, "Accept").await;
        guest.wait_for_text(&format!("It has {size} members")).await;
    }
    playground.restart().await;

    let players = ["Wren", "Rook", "Finch"].map(|name| playground.player(name));
    players[0].say("/launch").await;
    let lobby = players[0].wait_for_text("lobby, 3 of 6").await;
    players[0].tap(&lobby, "No clock").await;
    players[0].tap(&lobby, "Start").await;
    join_all(players.iter().map(play_own_seat)).await;
    let result = players[0].wait_for("the result", |m| m.id == lobby.id && is_result(m)).await;
    assert!(result.alt.is_some() && result.text().contains("Finch: "), "{result:?}");
}

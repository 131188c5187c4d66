//! Whole dungeon runs over HTTP.

use futures::future::join_all;

use super::client::{Message, Playground};
use super::seat::play_by;

/// Fights with no skills and otherwise presses the first button, which is soon fatal.
fn reckless(view: &Message) -> &str {
    view.key("fight").unwrap_or_else(|| view.first_move())
}

#[tokio::test]
async fn alone_and_as_a_party() {
    let playground = Playground::start().await;
    let players = ["Wren", "Rook"].map(|name| playground.player(name));
    let alone = players[0].direct();
    alone.say("/dungeon").await;
    assert!(play_by(&alone, reckless).await.text().contains("the run is over"));

    players[0].say("/dungeon party").await;
    let lobby = players[0].wait_for_text("lobby, 1 of 4").await;
    players[1].tap(&lobby, "Join").await;
    players[0].tap(&lobby, "No clock").await;
    players[0].tap(&lobby, "Start").await;
    for result in join_all(players.iter().map(|player| play_by(player, reckless))).await {
        assert!(result.text().contains("Rook: defeat"), "{result:?}");
    }
}

//! Whole trials over HTTP, on each database.

use std::fs;

use futures::future::join_all;
use tempfile::TempDir;

use super::client::Playground;
use super::on_each_database;
use super::seat::{is_result, play_own_seat};
use crate::support::process::Environment;

on_each_database!(five_humans);
async fn five_humans(playground: &mut Playground) {
    play(playground, &["Wren", "Rook", "Finch", "Heron", "Plover"]).await;
}

on_each_database!(one_human_on_each_side);
async fn one_human_on_each_side(playground: &mut Playground) {
    play(playground, &["Wren", "Rook"]).await;
}

#[tokio::test]
async fn five_humans_play_with_each_killer() {
    let names = ["Wren", "Rook", "Finch", "Heron", "Plover"];
    for killer in ["Stalker", "Poacher", "Phantom", "Hurler"] {
        let playground = with_free_killers().await;
        // Any of them may be drawn as the killer.
        for name in names {
            let player = playground.player(name).direct();
            player.say("/dbd shop").await;
            player.tap(&player.wait_for_text("Killers").await, killer).await;
            player.wait_for("the pick", |m| m.button(&format!("✓ {killer}")).is_some()).await;
        }
        play(&playground, &names).await;
        let wren = playground.player("Wren");
        let result = wren.wait_for("the result", |m| m.only_for.is_none() && is_result(m)).await;
        assert!(result.alt.as_ref().is_some_and(|alt| alt.contains(killer)), "{result:?}");
    }
}

async fn with_free_killers() -> Playground {
    let folder = TempDir::new().unwrap();
    let content = folder.path().join("content/dbd");
    fs::create_dir_all(&content).unwrap();
    let prices = "[killer_prices]\npoacher = 0\nphantom = 0\nhurler = 0\n";
    fs::write(content.join("shop.toml"), prices).unwrap();
    let environment = Environment::from([("TURNSTONE_PACING", "off".to_owned())]);
    Playground::start_in(folder, environment).await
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

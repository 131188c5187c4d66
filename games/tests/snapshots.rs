//! Matches that were stored in the middle, with their content apart from their own keys.

use rand::SeedableRng;
use serde::Deserialize;
use turnstone_games::{
    Game, Level, Rng, Snapshot, Status, Viewer, dbd, duel, dungeon, puzzle, raid,
};

#[derive(Deserialize)]
struct Stored {
    version: u32,
    parts: std::collections::BTreeMap<String, String>,
}

fn plays_on<G: Game>(json: &str) {
    let Stored { version, parts } = serde_json::from_str(json).unwrap();
    let (mut game, mut rng) =
        (G::load(&Snapshot { version, parts }).unwrap(), Rng::seed_from_u64(1));
    let round = game.round();
    for _ in 0..60 {
        let Status::Waiting(prompt) = game.status() else { break };
        let seat = prompt.seats[0];
        let action =
            G::ai(&game.view(Viewer::Seat(seat)), &game.legal(seat), Level::Easy, &mut rng);
        assert!(game.act(seat, &action).is_ok(), "{action}");
    }
    assert!(game.round() > round, "{}", G::ID);
    assert_eq!(G::load(&game.save()).unwrap().save(), game.save());
}

#[test]
fn each_game_s_snapshot_from_schema_14_loads_and_plays_on() {
    plays_on::<dbd::Trial>(include_str!("fixtures/schema-14/dbd.json"));
    plays_on::<duel::Duel>(include_str!("fixtures/schema-14/duel.json"));
    plays_on::<dungeon::Run>(include_str!("fixtures/schema-14/dungeon.json"));
    plays_on::<puzzle::Puzzle>(include_str!("fixtures/schema-14/puzzle.json"));
    plays_on::<raid::Raid>(include_str!("fixtures/schema-14/raid.json"));
}

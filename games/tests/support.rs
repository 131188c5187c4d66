//! What the tests of several games share.

use serde::Serialize;
use serde::de::DeserializeOwned;
use turnstone_games::simulate::Plan;
use turnstone_games::{Game, LoadError, Snapshot, Status, configure};

/// The built-in config with each key set to its value.
pub fn config<C: Default + Serialize + DeserializeOwned>(settings: &[(&str, &str)]) -> C {
    let mut config = C::default();
    settings.iter().for_each(|(key, value)| configure(&mut config, key, value).unwrap());
    config
}

/// A plan with seed 1. `seats` names the players as the simulator's command line does.
pub fn plan(matches: u32, seats: &[&str]) -> Plan {
    Plan { matches, seed: 1, seats: seats.iter().map(|seat| seat.parse().unwrap()).collect() }
}

/// Builds a snapshot from fixture files. They stand for the matches in users' databases, so they
/// are never regenerated.
pub fn fixture(version: u32, parts: &[(&str, &str)]) -> Snapshot {
    let parts = parts.iter().map(|&(name, json)| (name.into(), json.into())).collect();
    Snapshot { version, parts }
}

/// Takes the first legal action until the match is over.
pub fn play_to_the_end(game: &mut impl Game) {
    while let Status::Waiting(prompt) = game.status() {
        let seat = prompt.seats[0];
        game.act(seat, &game.legal(seat)[0]).unwrap();
    }
}

/// The name of the damaged part, if that is why the snapshot does not load.
pub fn damaged_part<G: Game>(snapshot: &Snapshot) -> Option<String> {
    match G::load(snapshot) {
        Err(LoadError::Damaged(part, _)) => Some(part),
        _ => None,
    }
}

//! A match played again from its log, by the rules alone.

use std::collections::BTreeMap;

use serde_json::Value;
use turnstone_games::dbd::Trial;
use turnstone_games::duel::Duel;
use turnstone_games::dungeon::Run;
use turnstone_games::puzzle::Puzzle;
use turnstone_games::raid::Raid;
use turnstone_games::{Game, Id, Seat, Status};

pub struct Replayed {
    pub parts: BTreeMap<String, String>,
    /// The seat, the prompt and the action of each that a human made.
    pub moves: Vec<(Seat, u32, String)>,
    /// By seat, in the games that pay for them as they are made.
    pub kills: Vec<u64>,
}

pub fn replay(game: &str, log: &[Value]) -> Replayed {
    let sum = |kills: &BTreeMap<Id, u64>| kills.values().sum();
    match game {
        Duel::ID => play::<Duel>(log, |_, _| 0),
        Puzzle::ID => play::<Puzzle>(log, |_, _| 0),
        Trial::ID => play::<Trial>(log, |_, _| 0),
        Run::ID => play::<Run>(log, |run, seat| sum(&run.deeds(seat).kills)),
        Raid::ID => play::<Raid>(log, |raid, seat| {
            raid.earnings().nth(seat.index()).map_or(0, |earned| sum(&earned.kills))
        }),
        _ => panic!("no game {game}"),
    }
}

fn play<G: Game>(log: &[Value], kills: impl Fn(&G, Seat) -> u64) -> Replayed {
    let number = |value: &Value| value.as_u64().expect("a number");
    let start = &log[0]["start"];
    let config = serde_json::from_str(&start["config"].to_string()).expect("a config");
    let seats = number(&start["seats"]) as u8;
    let (mut game, mut moves) = (G::start(config, seats, number(&start["seed"])).unwrap(), vec![]);
    for input in &log[1..] {
        if let Some(change) = input.get("presence") {
            let presence = serde_json::from_value(change["presence"].clone()).unwrap();
            assert!(game.set_presence(Seat(number(&change["seat"]) as u8), presence), "{change}");
            continue;
        }
        let act = &input["act"];
        let (seat, text) = (Seat(number(&act["seat"]) as u8), act["action"].as_str().unwrap());
        let Status::Waiting(prompt) = game.status() else { panic!("{act} comes after the end") };
        let played = text.parse().is_ok_and(|action| game.act(seat, &action).is_ok());
        assert!(played, "{act} does not follow from the log before it");
        moves.extend((act["by_ai"] == false).then(|| (seat, prompt.id, text.to_owned())));
    }
    let kills = (0..seats).map(|seat| kills(&game, Seat(seat))).collect();
    Replayed { parts: game.save().parts, moves, kills }
}

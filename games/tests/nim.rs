//! A tiny game for the simulator's tests, written with only the crate's public items.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use turnstone_games::{
    Game, Level, LoadError, Outcome, Prompt, Rng, Seat, SetupError, Snapshot, Status,
    UnknownAction, Viewer,
};

/// Two seats take one to three stones in turn, and whoever takes the last stone wins.
#[derive(Clone, Serialize, Deserialize)]
pub struct Nim {
    stones: u8,
    turn: u32,
}

impl Nim {
    fn mover(&self) -> Seat {
        Seat((self.turn % 2) as u8)
    }
}

impl Game for Nim {
    const ID: &'static str = "nim";

    type Config = ();
    type Action = u8;
    type View = u8;
    type Refusal = UnknownAction;

    fn start((): (), seats: u8, _seed: u64) -> Result<Self, SetupError> {
        match seats {
            2 => Ok(Self { stones: 21, turn: 0 }),
            _ => Err(SetupError::new("nim has 2 seats")),
        }
    }

    fn status(&self) -> Status {
        match self.stones {
            0 => Status::Over(Outcome { winners: vec![Seat(1 - self.mover().0)] }),
            _ => Status::Waiting(Prompt::whole_turn(self.turn, vec![self.mover()])),
        }
    }

    fn view(&self, _: Viewer) -> u8 {
        self.stones
    }

    fn legal(&self, seat: Seat) -> Vec<u8> {
        (1..=self.stones.min(3)).filter(|_| seat == self.mover()).collect()
    }

    fn act(&mut self, seat: Seat, taken: &u8) -> Result<(), UnknownAction> {
        if !self.legal(seat).contains(taken) {
            return Err(UnknownAction);
        }
        self.stones -= taken;
        self.turn += 1;
        Ok(())
    }

    fn ai(_: &u8, legal: &[u8], _: Level, rng: &mut Rng) -> u8 {
        *legal.choose(rng).unwrap()
    }

    fn round(&self) -> u32 {
        self.turn / 2 + 1
    }

    fn figures(&self) -> Vec<(&'static str, f64)> {
        Vec::new()
    }

    fn picks(&self, seat: Seat) -> Vec<(&'static str, String)> {
        vec![("side", ["first", "second"][seat.index()].to_owned()), ("tool", "hand".to_owned())]
    }

    fn save(&self) -> Snapshot {
        Snapshot::new(1).with("state", self)
    }

    fn load(snapshot: &Snapshot) -> Result<Self, LoadError> {
        snapshot.require(1)?;
        snapshot.part("state")
    }
}

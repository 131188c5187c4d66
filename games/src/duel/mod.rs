//! The rune duel: two mages fight over one match-3 board.

mod action;
mod ai;
mod board;
mod cell;
mod cells;
mod config;
mod history;
mod layout;
mod mage;
mod position;
mod referee;
mod skills;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

pub use action::{Action, Pick, Refusal};
pub use cell::{Cell, SIDE, Swap};
pub use config::Config;
pub use view::{
    Cost, Effect, Ending, Energy, Event, MageView, Rune, SkillId, SkillState, SkillView, Tile, View,
};

use self::history::History;
use self::position::{Position, SEATS};
use crate::{
    Game, Level, LoadError, Outcome, Prompt, Rng, Seat, SetupError, Snapshot, Status, Viewer,
};

const SNAPSHOT_VERSION: u32 = 1;

/// A duel of one mage against another.
#[derive(Clone, Debug)]
pub struct Duel {
    rules: Arc<Config>,
    state: State,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct State {
    position: Position,
    prompt: u32,
    history: History,
    /// The duel's one secret: the runes and rolls to come.
    rng: Rng,
}

impl Game for Duel {
    const ID: &'static str = "duel";

    type Config = Config;
    type Action = Action;
    type View = View;
    type Refusal = Refusal;

    fn start(config: Config, seats: u8, seed: u64) -> Result<Self, SetupError> {
        if seats != SEATS {
            return Err(SetupError(format!("a duel takes {SEATS} seats, not {seats}")));
        }
        config.validate()?;
        let mut rng = Rng::seed_from_u64(seed);
        let position = Position::new(&config, &mut rng);
        let state = State { position, prompt: 1, history: History::new(seats), rng };
        Ok(Self { rules: Arc::new(config), state })
    }

    fn status(&self) -> Status {
        let position = &self.state.position;
        match position.winner() {
            Some(winner) => Status::Over(Outcome { winners: vec![winner] }),
            None => Status::Waiting(Prompt {
                id: self.state.prompt,
                turn: position.turn,
                seats: vec![position.mover],
                limit: Duration::from_secs(self.rules.turn_seconds.into()),
            }),
        }
    }

    fn view(&self, _: Viewer) -> View {
        let position = &self.state.position;
        View {
            tiles: position.board.tiles(),
            mages: position.mages.iter().map(|mage| mage.view(&self.rules)).collect(),
            round: position.round,
            mover: position.mover,
            swaps: match position.ending {
                None => position.board.layout().swaps().collect(),
                Some(_) => Vec::new(),
            },
            recent: self.state.history.recent().cloned().collect(),
            ending: position.ending,
            rules: Arc::clone(&self.rules),
            position: position.clone(),
        }
    }

    fn legal(&self, seat: Seat) -> Vec<Action> {
        let position = &self.state.position;
        if seat == position.mover { position.legal(&self.rules) } else { Vec::new() }
    }

    fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let State { position, prompt, history, rng } = &mut self.state;
        if position.ending.is_some() {
            return Err(Refusal::Over);
        }
        if seat != position.mover {
            return Err(Refusal::NotYourTurn);
        }
        let events = referee::play(&self.rules, position, *action, rng)?;
        history.record(seat, events, position);
        *prompt += 1;
        Ok(())
    }

    /// Resigns, whoever's turn it is.
    fn leave(&mut self, seat: Seat) {
        let State { position, history, .. } = &mut self.state;
        if position.ending.is_none() && seat.0 < SEATS {
            position.ending = Some(Ending::Resigned { winner: position.enemy_of(seat) });
            history.record(seat, vec![Event::Resigned { seat }], position);
        }
    }

    fn ai(view: &View, legal: &[Action], level: Level, rng: &mut Rng) -> Action {
        ai::choose(&view.rules, &view.position, legal, level, rng)
    }

    fn passive(view: &View, legal: &[Action]) -> Action {
        ai::weakest(&view.rules, &view.position, legal)
    }

    fn round(&self) -> u32 {
        self.state.position.round
    }

    fn figures(&self) -> Vec<(&'static str, f64)> {
        self.state.history.figures(&self.state.position)
    }

    fn save(&self) -> Snapshot {
        Snapshot::new(SNAPSHOT_VERSION).with("rules", &*self.rules).with("state", &self.state)
    }

    fn load(snapshot: &Snapshot) -> Result<Self, LoadError> {
        if snapshot.version != SNAPSHOT_VERSION {
            return Err(LoadError::Version(snapshot.version));
        }
        Ok(Self { rules: Arc::new(snapshot.part("rules")?), state: snapshot.part("state")? })
    }
}

//! The duel as a [`Game`].

use std::sync::Arc;
use std::time::Duration;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::history::History;
use super::ladder::CHALLENGER;
use super::position::Position;
use super::{Action, Config, FeatView, Refusal, View, ai, referee};
use crate::split_config::SplitConfig;
use crate::{
    Game, Level, LoadError, Outcome, Prompt, Rng, Seat, SetupError, Snapshot, Status, Viewer,
};

/// Versions 1 and 2 lack only fields that have defaults.
const SNAPSHOT_VERSION: u32 = 3;

/// A duel in any format, with any skills.
#[derive(Clone, Debug)]
pub struct Duel {
    rules: Arc<Config>,
    pub(super) state: State,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct State {
    pub position: Position,
    prompt: u32,
    history: History,
    /// The duel's one secret: the runes and rolls to come.
    pub rng: Rng,
}

impl Duel {
    fn feats(&self) -> Vec<FeatView> {
        let State { position, history, .. } = &self.state;
        let feats = self.rules.opponent.iter().flat_map(|opponent| opponent.rival.feats);
        feats.map(|feat| feat.view(history.tally(CHALLENGER), position)).collect()
    }
}

impl Game for Duel {
    const ID: &'static str = "duel";
    const MATCH_KEYS: &[&str] = Config::MATCH_KEYS;

    type Config = Config;
    type Action = Action;
    type View = View;
    type Refusal = Refusal;

    fn start(mut config: Config, seats: u8, seed: u64) -> Result<Self, SetupError> {
        config.validate(seats)?;
        if config.opponent.is_none() {
            config.set_rival(config.rival);
        }
        let mut rng = Rng::seed_from_u64(seed);
        let position = Position::new(&config, seats, &mut rng)?;
        let state = State { position, prompt: 1, history: History::new(seats), rng };
        Ok(Self { rules: Arc::new(config), state })
    }

    fn status(&self) -> Status {
        let position = &self.state.position;
        match position.winner() {
            Some(winner) => Status::Over(Outcome { winners: position.side_of(winner).collect() }),
            None => Status::Waiting(Prompt {
                id: self.state.prompt,
                turn: position.turn,
                seats: vec![position.mover],
                limit: Duration::from_secs(self.rules.turn_seconds.into()),
            }),
        }
    }

    fn view(&self, _: Viewer) -> View {
        let Self { rules, state: State { position, history, .. } } = self;
        let open = position.ending.is_none();
        let laws = position.mage(position.mover).laws(rules);
        let (gravity, gravity_turns) = position.board.gravity();
        let mage = |seat| {
            position.mage(seat).view(rules, position.format.side(seat), position.target_of(seat))
        };
        View {
            tiles: position.board.tiles(),
            mages: position.seats().map(mage).collect(),
            round: position.round,
            mover: position.mover,
            swaps: if open { position.swaps(rules).iter().collect() } else { Vec::new() },
            events: history.recent().cloned().collect(),
            boards: history.boards().collect(),
            decrees: if open { position.decrees(rules) } else { Vec::new() },
            feats: self.feats(),
            ending: position.ending,
            format: position.format,
            rated: rules.rated,
            gravity,
            gravity_turns,
            diagonal_swaps: open && laws.diagonal_swaps,
            free_swap: open && laws.free_swap,
            extra_turn: open && position.extra_turn,
            rules: Arc::clone(rules),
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
        let played = referee::play(&self.rules, position, *action, rng)?;
        history.record(seat, played, position);
        *prompt += 1;
        Ok(())
    }

    /// Resigns, whoever's turn it is. A mage who has fallen has nothing to give up, and still
    /// shares the side's result.
    fn leave(&mut self, seat: Seat) {
        let State { position, prompt, history, rng } = &mut self.state;
        if position.ending.is_some() || !position.standing().any(|other| other == seat) {
            return;
        }
        let question = |position: &Position| {
            (position.mover, position.target_of(position.mover), position.board.tiles())
        };
        let before = question(position);
        let played = referee::resign(&self.rules, position, seat, rng);
        if question(position) != before {
            *prompt += 1;
        }
        history.record(seat, played, position);
    }

    /// A rival plays at the level that the ladder gives.
    fn answers_at_once(&self, seat: Seat, level: Level) -> bool {
        self.rules.rival_at(seat).map_or(level, |rival| rival.ai) != Level::Hard
    }

    fn ai(view: &View, legal: &[Action], level: Level, rng: &mut Rng) -> Action {
        let level = view.rules.rival_at(view.mover).map_or(level, |rival| rival.ai);
        ai::choose(&view.rules, &view.position, legal, level, rng)
    }

    /// The pass of a rated duel, or else the swap that gains least.
    fn passive(view: &View, legal: &[Action]) -> Action {
        if legal.contains(&Action::Pass) {
            return Action::Pass;
        }
        ai::weakest(&view.rules, &view.position, legal)
    }

    fn round(&self) -> u32 {
        self.state.position.round
    }

    fn figures(&self) -> Vec<(&'static str, f64)> {
        let mut figures = self.state.history.figures(&self.state.position);
        if self.state.position.winner() == Some(CHALLENGER) {
            let done = self.feats().into_iter().map(|feat| f64::from(feat.holds()));
            figures.extend(["first_feat_in_wins", "second_feat_in_wins"].into_iter().zip(done));
        }
        figures
    }

    fn save(&self) -> Snapshot {
        Snapshot::new(SNAPSHOT_VERSION)
            .with_config("rules", &*self.rules)
            .with("state", &self.state)
    }

    fn load(snapshot: &Snapshot) -> Result<Self, LoadError> {
        if !(1..=SNAPSHOT_VERSION).contains(&snapshot.version) {
            return Err(LoadError::Version(snapshot.version));
        }
        let rules = Arc::new(snapshot.config("rules")?);
        let mut state: State = snapshot.part("state")?;
        state.position.mark_who_resigned();
        Ok(Self { rules, state })
    }
}

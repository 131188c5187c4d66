//! One try at a puzzle.

use std::fmt;
use std::str::FromStr;

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::position::Position;
use super::search::{best_swap, biggest_match};
use super::supply::Supply;
use super::{Move, Rune, SWAPS, Scoring, Swap, Twist, View};
use crate::{
    Game, Level, LoadError, Outcome, Prompt, Rng, Seat, SetupError, Snapshot, Status,
    UnknownAction, Viewer,
};

/// How many swaps ahead the search for the par looks.
const PAR_DEPTH: usize = 2;
/// A deal is passed over if taking the biggest match each time scores this percent of its par.
const DULL_PERCENT: u32 = 70;
/// A deal is also passed over if one swap makes this percent of its par, which takes luck.
const LUCKY_PERCENT: u32 = 30;
const MOST_DEALS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    pub twist: Twist,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Action(pub Swap);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the puzzle is over")]
    Over,
    #[error("the swap makes no line")]
    NoLine,
}

#[derive(Clone)]
pub struct Puzzle {
    supply: Supply,
    state: State,
}

#[derive(Clone, Serialize, Deserialize)]
struct State {
    /// The seed of the falling runes.
    deal: u64,
    position: Position,
    par: u32,
    /// The swaps that score the par.
    solution: Vec<Swap>,
    moves: Vec<Move>,
}

impl Puzzle {
    /// The swaps that score the par.
    pub fn solution(&self) -> &[Swap] {
        &self.state.solution
    }

    fn deal(twist: Twist, deal: u64) -> Self {
        let rng = &mut Rng::seed_from_u64(deal);
        let supply = Supply::draw(twist.wild_percent(), rng);
        let position = Position::deal(Scoring::draw(twist, rng), &supply);
        let state = State { deal, position, par: 0, solution: Vec::new(), moves: Vec::new() };
        let mut puzzle = Self { supply, state };
        let solved = puzzle.played_by(|view| best_swap(view, PAR_DEPTH));
        puzzle.state.par = solved.score();
        puzzle.state.solution = solved.moves.iter().map(|played| played.swap).collect();
        puzzle
    }

    /// The last view of a try in which `choose` picks every swap.
    pub(super) fn played_by(&self, choose: impl Fn(&View) -> Option<Swap>) -> View {
        let mut puzzle = self.clone();
        loop {
            let view = puzzle.view(Viewer::Public);
            match choose(&view).filter(|_| !puzzle.is_over()) {
                Some(swap) => puzzle.play(swap),
                None => return view,
            }
        }
    }

    fn rewards_thought(&self) -> bool {
        let solved = self.played_by(|view| self.state.solution.get(view.moves.len()).copied());
        let is_under = |percent, points: u32| points * 100 < self.state.par * percent;
        solved.moves.iter().all(|played| is_under(LUCKY_PERCENT, played.points()))
            && is_under(DULL_PERCENT, self.played_by(biggest_match).score())
    }

    fn is_over(&self) -> bool {
        self.state.moves.len() >= SWAPS
    }

    fn play(&mut self, swap: Swap) {
        let played = self.state.position.play(swap, &self.supply);
        self.state.moves.push(played);
    }
}

impl Game for Puzzle {
    const ID: &'static str = "puzzle";
    type Config = Config;
    type Action = Action;
    type View = View;
    type Refusal = Refusal;

    fn start(config: Config, seats: u8, seed: u64) -> Result<Self, SetupError> {
        if seats != 1 {
            return Err(SetupError::new("the puzzle has 1 seat"));
        }
        let mut rng = Rng::seed_from_u64(seed);
        let mut deal = || Self::deal(config.twist, rng.random());
        let good =
            std::iter::repeat_with(&mut deal).take(MOST_DEALS - 1).find(Self::rewards_thought);
        Ok(good.unwrap_or_else(deal))
    }

    fn status(&self) -> Status {
        let played = self.state.moves.len() as u32;
        if !self.is_over() {
            return Status::Waiting(Prompt::whole_turn(played, vec![Seat(0)]));
        }
        let made_par = self.state.moves.iter().map(Move::points).sum::<u32>() >= self.state.par;
        Status::Over(Outcome { winners: Vec::from_iter(made_par.then_some(Seat(0))) })
    }

    fn view(&self, _: Viewer) -> View {
        let State { position, par, moves, .. } = &self.state;
        let known = |rune: Option<Rune>| rune.expect("the whole supply leaves no cell blank");
        let coming = |column| {
            std::array::from_fn(|nth| known(self.supply.get(column, position.fallen[column] + nth)))
        };
        View {
            rows: position.rows.map(|row| row.map(known)),
            coming: std::array::from_fn(coming),
            scoring: position.scoring,
            par: *par,
            moves: moves.clone(),
            choices: if self.is_over() { Vec::new() } else { position.choices() },
        }
    }

    fn legal(&self, _: Seat) -> Vec<Action> {
        self.state.position.swaps().filter(|_| !self.is_over()).map(Action).collect()
    }

    fn act(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        if !self.legal(seat).contains(action) {
            return Err(if self.is_over() { Refusal::Over } else { Refusal::NoLine });
        }
        self.play(action.0);
        Ok(())
    }

    fn ai(view: &View, legal: &[Action], level: Level, _: &mut Rng) -> Action {
        let swap = match level {
            Level::Easy => biggest_match(view),
            Level::Normal => best_swap(view, 1),
            Level::Hard => best_swap(view, PAR_DEPTH),
        };
        swap.map_or(legal[0], Action)
    }

    fn round(&self) -> u32 {
        (self.state.moves.len() + 1).min(SWAPS) as u32
    }

    fn figures(&self) -> Vec<(&'static str, f64)> {
        let view = self.view(Viewer::Public);
        let (score, par) = (f64::from(view.score()), f64::from(view.par));
        vec![("par", par), ("share_of_par", score / par)]
    }

    fn save(&self) -> Snapshot {
        Snapshot::new(1).with("state", &self.state)
    }

    fn load(snapshot: &Snapshot) -> Result<Self, LoadError> {
        snapshot.require(1)?;
        let state: State = snapshot.part("state")?;
        if state.position.rows.as_flattened().contains(&None) || state.moves.len() > SWAPS {
            return Err(LoadError::damaged("state", "it has a blank cell or too many swaps"));
        }
        let wilds = state.position.scoring.twist.wild_percent();
        Ok(Self { supply: Supply::draw(wilds, &mut Rng::seed_from_u64(state.deal)), state })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.code())
    }
}

impl FromStr for Action {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, UnknownAction> {
        Swap::from_code(text).map(Self).ok_or(UnknownAction)
    }
}

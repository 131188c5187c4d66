//! Plays many matches of any game through its real rules, and sums them up.

use std::collections::BTreeMap;
use std::str::FromStr;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use crate::{Game, Level, Outcome, Rng, Seat, SetupError, Status, Viewer};

/// Who answers for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Ai(Level),
    /// Takes any legal action.
    Random,
    /// Takes the action that does least.
    Passive,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub matches: u32,
    pub seed: u64,
    pub seats: Vec<Player>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub matches: u32,
    /// The share of matches that each seat won.
    pub wins: Vec<f64>,
    pub rounds_median: u32,
    /// How often one seat is asked in one match.
    pub decisions_median: u32,
    /// A hash of every action and outcome: the same for the same config and plan.
    pub digest: String,
    /// Each of [`Game::figures`], averaged over the matches that gave it.
    pub figures: BTreeMap<&'static str, f64>,
}

/// Plays the plan. `on_update` gets the match's number, from 1, at its start and after every
/// action.
pub fn run<G: Game>(
    config: &G::Config,
    plan: &Plan,
    mut on_update: impl FnMut(u32, &G),
) -> Result<Report, SetupError> {
    if plan.matches == 0 {
        return Err(SetupError::new("`matches` must be at least 1"));
    }
    let seats = u8::try_from(plan.seats.len())
        .map_err(|_| SetupError::new(format!("no game takes {} seats", plan.seats.len())))?;
    let mut seeds = Rng::seed_from_u64(plan.seed);
    let mut totals = Totals { wins: vec![0; plan.seats.len()], ..Totals::default() };

    for number in 1..=plan.matches {
        let mut game = G::start(config.clone(), seats, seeds.random())?;
        let mut rng = Rng::seed_from_u64(seeds.random());
        let mut decisions = vec![0; plan.seats.len()];
        let outcome = loop {
            on_update(number, &game);
            let seat = match game.status() {
                Status::Waiting(prompt) => prompt.seats[0],
                Status::Over(outcome) => break outcome,
            };
            let action = plan.seats[seat.index()].choose(&game, seat, &mut rng);
            game.act(seat, &action).expect("a listed action is accepted");
            decisions[seat.index()] += 1;
            totals.digest.add(&format!("{} {action};", seat.0));
        };
        totals.add(&game, &outcome, decisions);
    }
    Ok(totals.report(plan.matches))
}

impl Player {
    const NAMES: [(&str, Self); 5] = [
        ("easy", Self::Ai(Level::Easy)),
        ("ai", Self::Ai(Level::Normal)),
        ("hard", Self::Ai(Level::Hard)),
        ("random", Self::Random),
        ("passive", Self::Passive),
    ];

    fn choose<G: Game>(self, game: &G, seat: Seat, rng: &mut Rng) -> G::Action {
        let legal = game.legal(seat);
        match self {
            Self::Ai(level) => G::ai(&game.view(Viewer::Seat(seat)), &legal, level, rng),
            Self::Random => legal.choose(rng).expect("a seat that is asked can act").clone(),
            Self::Passive => G::passive(&game.view(Viewer::Seat(seat)), &legal),
        }
    }
}

impl FromStr for Player {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        // The name that this level has in chat.
        let text = if text.eq_ignore_ascii_case("normal") { "ai" } else { text };
        let known = Self::NAMES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        known.map(|(_, player)| player).ok_or_else(|| {
            let names = Self::NAMES.map(|(name, _)| name).join(", ");
            SetupError::new(format!("there is no player `{text}`; try {names}"))
        })
    }
}

#[derive(Default)]
struct Totals {
    wins: Vec<u32>,
    rounds: Vec<u32>,
    decisions: Vec<u32>,
    digest: Digest,
    /// The sum of each figure, and how many matches gave it.
    figures: BTreeMap<&'static str, (f64, u32)>,
}

impl Totals {
    fn add(&mut self, game: &impl Game, outcome: &Outcome, decisions: Vec<u32>) {
        for winner in &outcome.winners {
            self.wins[winner.index()] += 1;
            self.digest.add(&format!("{} won;", winner.0));
        }
        self.rounds.push(game.round());
        self.decisions.extend(decisions);
        for (name, value) in game.figures() {
            let (sum, count) = self.figures.entry(name).or_default();
            *sum += value;
            *count += 1;
        }
    }

    fn report(self, matches: u32) -> Report {
        let figures = self.figures.into_iter();
        Report {
            matches,
            wins: self.wins.into_iter().map(|wins| mean(wins.into(), matches)).collect(),
            rounds_median: median(self.rounds),
            decisions_median: median(self.decisions),
            digest: format!("{:016x}", self.digest.0),
            figures: figures.map(|(name, (sum, count))| (name, mean(sum, count))).collect(),
        }
    }
}

/// To four decimals, which is finer than a simulation can tell.
fn mean(sum: f64, count: u32) -> f64 {
    (sum / f64::from(count) * 1e4).round() / 1e4
}

/// Of two middle values, the higher.
fn median(mut values: Vec<u32>) -> u32 {
    values.sort_unstable();
    values[values.len() / 2]
}

/// FNV-1a, because the standard library's hash may change between Rust releases.
struct Digest(u64);

impl Default for Digest {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Digest {
    fn add(&mut self, text: &str) {
        for byte in text.bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }
}

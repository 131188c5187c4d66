//! Plays many matches of any game through its real rules, and reports statistics.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use crate::{Game, Level, Outcome, Rng, Seat, SetupError, Status, Viewer};

/// The strategy that plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Ai(Level),
    /// Takes any legal action.
    Random,
    /// Takes the action that does least.
    Passive,
    /// Presses the [`Keyboard`]'s obvious button, like a player who does not read.
    Blind,
}

/// Returns the action of the button that the chat highlights for a seat, or else of the first
/// button.
pub type Keyboard<'a, G> = &'a dyn Fn(&G, Seat) -> <G as Game>::Action;

/// A match is abandoned after this many actions, because a simple strategy can loop for ever.
const MOST_ACTIONS: u32 = 20_000;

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
    /// The median number of decisions per seat in one match.
    pub decisions_median: u32,
    /// The median number of the first seat's decisions in the matches that it wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winning_decisions_median: Option<u32>,
    /// The share of the first seat's answers that [`Player::Blind`] would have given too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obvious_share: Option<f64>,
    /// Matches that were given up as endless. Nobody wins them, and they give no figures.
    pub unfinished: u32,
    /// A hash of every action and outcome. The same config and plan always give the same hash.
    pub digest: String,
    /// Each of [`Game::figures`], averaged over the matches that gave it.
    pub figures: BTreeMap<&'static str, f64>,
    /// Each of [`Game::picks`], by kind and name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub picks: BTreeMap<&'static str, BTreeMap<String, Picked>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Picked {
    /// How many seats made this pick, over all matches.
    pub times: u32,
    /// The share of those seats that won.
    pub won: f64,
}

/// Plays a plan that has no blind seat. `on_update` gets the match's number, from 1, at its start
/// and after every action.
pub fn run<G: Game>(
    config: &G::Config,
    plan: &Plan,
    on_update: impl FnMut(u32, &G),
) -> Result<Report, SetupError> {
    if plan.seats.contains(&Player::Blind) {
        return Err(SetupError::new("a blind seat needs a keyboard"));
    }
    play(config, plan, None, on_update)
}

/// Like [`run`], but it can seat blind players, and it measures [`Report::obvious_share`].
pub fn run_with_keyboard<G: Game>(
    config: &G::Config,
    plan: &Plan,
    keyboard: Keyboard<'_, G>,
    on_update: impl FnMut(u32, &G),
) -> Result<Report, SetupError> {
    play(config, plan, Some(keyboard), on_update)
}

fn play<G: Game>(
    config: &G::Config,
    plan: &Plan,
    keyboard: Option<Keyboard<'_, G>>,
    mut on_update: impl FnMut(u32, &G),
) -> Result<Report, SetupError> {
    if plan.matches == 0 {
        return Err(SetupError::new("`matches` must be at least 1"));
    }
    let seats = u8::try_from(plan.seats.len())
        .map_err(|_| SetupError::new(format!("no game takes {} seats", plan.seats.len())))?;
    let mut seeds = Rng::seed_from_u64(plan.seed);
    let mut totals = Totals { wins: vec![0; plan.seats.len()], ..Totals::default() };
    // Measuring `obvious_share` uses a separate generator, so that it does not affect the matches.
    let mut guesses = Rng::seed_from_u64(!plan.seed);

    for number in 1..=plan.matches {
        let mut game = G::start(config.clone(), seats, seeds.random())?;
        let mut rng = Rng::seed_from_u64(seeds.random());
        let mut decisions = vec![0; plan.seats.len()];
        let outcome = loop {
            on_update(number, &game);
            let seat = match game.status() {
                Status::Over(outcome) => break Some(outcome),
                Status::Waiting(_) if decisions.iter().sum::<u32>() == MOST_ACTIONS => break None,
                Status::Waiting(prompt) => prompt.seats[0],
            };
            let player = plan.seats[seat.index()];
            let action = player.choose(&game, seat, keyboard, &mut rng);
            if seat == Seat(0) && keyboard.is_some() {
                let is_obvious = player == Player::Blind
                    || action == Player::Blind.choose(&game, seat, keyboard, &mut guesses);
                totals.obvious.add(f64::from(is_obvious));
            }
            game.act(seat, &action).expect("a listed action is accepted");
            decisions[seat.index()] += 1;
            totals.digest.add(&format!("{} {action};", seat.0));
        };
        match outcome {
            Some(outcome) => totals.add_result(&game, &outcome, &decisions),
            None => totals.unfinished += 1,
        }
        totals.rounds.push(game.round());
        totals.decisions.extend(decisions);
    }
    Ok(totals.report(plan.matches))
}

impl Player {
    const NAMES: [(&str, Self); 6] = [
        ("easy", Self::Ai(Level::Easy)),
        ("ai", Self::Ai(Level::Normal)),
        ("hard", Self::Ai(Level::Hard)),
        ("random", Self::Random),
        ("passive", Self::Passive),
        ("blind", Self::Blind),
    ];

    fn choose<G: Game>(
        self,
        game: &G,
        seat: Seat,
        keyboard: Option<Keyboard<'_, G>>,
        rng: &mut Rng,
    ) -> G::Action {
        let mut legal = game.legal(seat);
        match self {
            Self::Ai(level) => G::ai(&game.view(Viewer::Seat(seat)), &legal, level, rng),
            Self::Random => legal.choose(rng).expect("a seat that is asked can act").clone(),
            Self::Passive => G::passive(&game.view(Viewer::Seat(seat)), &legal),
            Self::Blind => {
                legal.retain(G::is_guess);
                let press = || keyboard.expect("`run` refuses a blind seat")(game, seat);
                legal.choose(rng).cloned().unwrap_or_else(press)
            }
        }
    }
}

impl FromStr for Player {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        // The chat calls this level "normal".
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
    winning_decisions: Vec<u32>,
    obvious: Mean,
    unfinished: u32,
    digest: Digest,
    figures: BTreeMap<&'static str, Mean>,
    /// Each pick's win rate: the mean of 1 for each seat that won with it and 0 for each that did
    /// not.
    picks: BTreeMap<&'static str, BTreeMap<String, Mean>>,
}

impl Totals {
    fn add_result(&mut self, game: &impl Game, outcome: &Outcome, decisions: &[u32]) {
        for winner in &outcome.winners {
            self.wins[winner.index()] += 1;
            self.digest.add(&format!("{} won;", winner.0));
        }
        if outcome.winners.contains(&Seat(0)) {
            self.winning_decisions.push(decisions[0]);
        }
        for (name, value) in game.figures() {
            self.figures.entry(name).or_default().add(value);
        }
        for seat in (0..).map(Seat).take(decisions.len()) {
            let won = f64::from(outcome.winners.contains(&seat));
            for (kind, name) in BTreeSet::from_iter(game.picks(seat)) {
                self.picks.entry(kind).or_default().entry(name).or_default().add(won);
            }
        }
    }

    fn report(self, matches: u32) -> Report {
        let share = |wins: u32| Mean { sum: wins.into(), count: matches }.value();
        let picked =
            |(name, won): (String, Mean)| (name, Picked { times: won.count, won: won.value() });
        let picks = self.picks.into_iter();
        Report {
            matches,
            wins: self.wins.into_iter().map(share).collect(),
            rounds_median: median(self.rounds).unwrap_or(0),
            decisions_median: median(self.decisions).unwrap_or(0),
            winning_decisions_median: median(self.winning_decisions),
            obvious_share: (self.obvious.count > 0).then(|| self.obvious.value()),
            unfinished: self.unfinished,
            digest: format!("{:016x}", self.digest.0),
            figures: self.figures.into_iter().map(|(name, mean)| (name, mean.value())).collect(),
            picks: picks.map(|(kind, all)| (kind, all.into_iter().map(picked).collect())).collect(),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.sum += value;
        self.count += 1;
    }

    /// The mean to four decimals, which is finer than a simulation's precision.
    fn value(self) -> f64 {
        (self.sum / f64::from(self.count) * 1e4).round() / 1e4
    }
}

/// The median. Of two middle values, it returns the higher.
fn median(mut values: Vec<u32>) -> Option<u32> {
    values.sort_unstable();
    values.get(values.len() / 2).copied()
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

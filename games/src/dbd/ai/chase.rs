//! The guessing game of a chase.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::dbd::{
    Action, Attack, ChaseView, Ending, Forecast, Health, Order, Tactic, View, You, advice,
};
use crate::{Level, Rng};

/// Rounds of fictitious play; enough to get each share within a few percent.
const ITERATIONS: u32 = 120;
/// How many of the opponent's latest choices shape what is expected of them.
const RECENT: usize = 4;
/// A choice made this many times running is punished.
const STREAK: usize = 3;
/// What a throw is worth keeping, on the scale of [`safety`].
const THROW_COST: i32 = 25;

/// Weights for what the opponent will do, beside the [`ITERATIONS`] of their best mix.
mod weight {
    pub const ANY_CHOICE: u32 = 15;
    pub const HABIT: u32 = 120;
    pub const RECENT_CHOICE: u32 = 30;
    pub const IN_A_STREAK: u32 = 60;
}

/// How the AI chooses: each chance, in percent, is tried in turn. If none comes up, it plays the
/// mix that cannot be exploited.
#[derive(Clone, Copy)]
struct Temper {
    guesses_wildly: u32,
    follows_habit: u32,
    plays_its_read: u32,
}

impl Temper {
    fn of(level: Level, is_killer: bool) -> Self {
        let (guesses_wildly, follows_habit, plays_its_read) = match level {
            Level::Easy => (50, 50, 0),
            Level::Normal if is_killer => (0, 35, 65),
            Level::Normal => (0, 42, 55),
            Level::Hard => (0, 0, 100),
        };
        Self { guesses_wildly, follows_habit, plays_its_read }
    }
}

/// One side's choices in one round.
struct Standoff {
    /// What each of the AI's choices (a row) gains against each of the opponent's (a column).
    payoffs: Vec<Vec<i32>>,
    /// The columns that the opponent chose before, oldest first.
    seen: Vec<usize>,
    own_habit: Option<usize>,
    their_habit: Option<usize>,
}

pub(super) fn attack(
    view: &View,
    you: &You,
    chase: &ChaseView,
    level: Level,
    rng: &mut Rng,
) -> Action {
    let rows = &chase.forecast;
    let safeties: Vec<_> = rows.iter().map(|row| safety(view, you, row)).collect();
    let gains = |(column, &attack): (usize, &Attack)| {
        let spent = if attack == Attack::Throw { THROW_COST } else { 0 };
        safeties.iter().map(|row| -row[column] - spent).collect()
    };
    let row_of = |tactic| rows.iter().position(|row| row.tactic == tactic);
    let standoff = Standoff {
        payoffs: chase.attacks.iter().enumerate().map(gains).collect(),
        seen: chase.history.iter().filter_map(|it| row_of(it.tactic)).collect(),
        own_habit: chase.killer_habit.and_then(|habit| column_of(chase, habit)),
        their_habit: chase.survivor_habit.and_then(row_of),
    };
    if level != Level::Easy && chase.gap * 2 > chase.escape_gap {
        if let Some(&(order @ Order::CloseHatch(_), _)) = advice::rank(view, you).first() {
            return Action::Order(order);
        }
        let is_far_from_a_down = view.card(chase.survivor).health == Health::Healthy
            && !chase.attacks.contains(&Attack::Throw);
        if is_far_from_a_down && !view.gates_powered {
            return Action::GiveUp;
        }
    }
    Action::Attack(chase.attacks[standoff.pick(Temper::of(level, true), rng)])
}

pub(super) fn evade(
    view: &View,
    you: &You,
    chase: &ChaseView,
    level: Level,
    rng: &mut Rng,
) -> Action {
    let rows = &chase.forecast;
    let standoff = Standoff {
        payoffs: rows.iter().map(|row| safety(view, you, row)).collect(),
        seen: chase.history.iter().filter_map(|it| column_of(chase, it.attack)).collect(),
        own_habit: rows.iter().position(|row| Some(row.tactic) == chase.survivor_habit),
        their_habit: chase.killer_habit.and_then(|habit| column_of(chase, habit)),
    };
    let tactic = rows[standoff.pick(Temper::of(level, false), rng)].tactic;
    Action::Evade(tactic, advice::best_run(view, you).filter(|_| tactic.runs()))
}

fn column_of(chase: &ChaseView, attack: Attack) -> Option<usize> {
    chase.attacks.iter().position(|&open| open == attack)
}

/// What each of a tactic's endings is worth to the survivor: the gap, and the loop that they will
/// be at, less what the tactic uses up.
fn safety(view: &View, you: &You, row: &Forecast) -> Vec<i32> {
    let next = advice::best_run(view, you).filter(|_| row.tactic.runs()).unwrap_or(you.zone);
    let there = view.loop_at(next, you.known(next));
    let cover = if there.is_usable() { 20 + 10 * i32::from(there.strength) } else { 0 };
    let spent = match row.tactic {
        Tactic::Drop | Tactic::Dash | Tactic::Blind => 15,
        Tactic::Vault => 5,
        Tactic::Run | Tactic::Fake => 0,
    };
    let worth = |ending: &Ending| match *ending {
        Ending::Hit => 0,
        Ending::Gap(gap) => 65 + 3 * gap as i32 + cover,
        Ending::Away => 170,
        Ending::Out => 300,
    };
    row.endings.iter().map(|ending| worth(ending) - spent).collect()
}

impl Standoff {
    fn pick(&self, temper: Temper, rng: &mut Rng) -> usize {
        let rows: Vec<_> = (0..self.payoffs.len()).collect();
        if rng.random_ratio(temper.guesses_wildly, 100) {
            return rng.random_range(0..rows.len());
        }
        let (own_mix, mut expected) = self.equilibrium();
        let streak = self.seen.iter().rev().take_while(|&it| Some(it) == self.seen.last()).count();
        // Not every time, or the counter would itself be a habit to exploit.
        let punishes = temper.plays_its_read > 0 && streak >= STREAK && rng.random_ratio(4, 5);
        if !punishes {
            let habit = self.own_habit.filter(|&row| self.has_a_use(row));
            if let Some(row) = habit.filter(|_| rng.random_ratio(temper.follows_habit, 100)) {
                return row;
            }
            if !rng.random_ratio(temper.plays_its_read, 100) {
                return *rows
                    .choose_weighted(rng, |&row| own_mix[row])
                    .expect("the mix has weight");
            }
        }
        expected.iter_mut().for_each(|it| *it += weight::ANY_CHOICE);
        if let Some(habit) = self.their_habit {
            // A reputation counts for as much as the opponent has lived up to it.
            let kept = self.seen.iter().filter(|&&it| it == habit).count() as u32;
            expected[habit] += weight::HABIT * (1 + 2 * kept) / (1 + self.seen.len() as u32);
        }
        for &column in self.seen.iter().rev().take(RECENT) {
            expected[column] += weight::RECENT_CHOICE;
        }
        if let Some(&column) = self.seen.last().filter(|_| punishes) {
            expected[column] += weight::IN_A_STREAK * streak as u32;
        }
        let gain = |&row: &usize| -> i64 {
            let weighted = self.payoffs[row].iter().zip(&expected);
            weighted.map(|(&gain, &weight)| i64::from(gain) * i64::from(weight)).sum()
        };
        rows.into_iter().max_by_key(gain).expect("there is a choice")
    }

    /// Whether the row is a best reply to something that the opponent can do.
    fn has_a_use(&self, row: usize) -> bool {
        let is_best =
            |(column, gain): (usize, &i32)| self.payoffs.iter().all(|it| it[column] <= *gain);
        self.payoffs[row].iter().enumerate().any(is_best)
    }

    /// How often to play each row, and each column, so that the other side gains little by knowing
    /// it. Found by fictitious play: each in turn gives the best reply to all that the other did.
    fn equilibrium(&self) -> (Vec<u32>, Vec<u32>) {
        let payoffs = &self.payoffs;
        let (mut rows, mut columns) = (vec![0; payoffs.len()], vec![0; payoffs[0].len()]);
        let mut row_totals: Vec<i32> = payoffs.iter().map(|row| row.iter().sum()).collect();
        let mut column_totals = vec![0; columns.len()];
        for _ in 0..ITERATIONS {
            let row = (0..rows.len()).max_by_key(|&row| row_totals[row]).unwrap_or(0);
            rows[row] += 1;
            for (total, gain) in column_totals.iter_mut().zip(&payoffs[row]) {
                *total += gain;
            }
            let column = (0..columns.len()).min_by_key(|&it| column_totals[it]).unwrap_or(0);
            columns[column] += 1;
            for (total, gains) in row_totals.iter_mut().zip(payoffs) {
                *total += gains[column];
            }
        }
        (rows, columns)
    }
}

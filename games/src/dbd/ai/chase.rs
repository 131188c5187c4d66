//! The guessing game of a chase.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::dbd::{
    Action, Attack, ChaseView, Forecast, Health, Order, Tactic, View, You, advice, legal,
};
use crate::{Level, Rng};

/// Rounds of fictitious play; enough to get each share within a few percent.
const ITERATIONS: u32 = 120;
/// What leaving the trial is worth, on the scale of [`safety`].
const ESCAPED: i32 = 300;

/// What each of the AI's choices (a row) gains against each of the opponent's (a column).
type Payoffs = [Vec<i32>];

pub(super) fn attack(
    view: &View,
    you: &You,
    chase: &ChaseView,
    level: Level,
    rng: &mut Rng,
) -> Action {
    let is_far_behind = chase.gap * 2 > chase.escape_gap;
    if is_far_behind && level != Level::Easy {
        if let Some(&(order @ Order::CloseHatch(_), _)) = advice::rank(view, you).first() {
            return Action::Order(order);
        }
        if view.card(chase.survivor).health == Health::Healthy && !view.gates_powered {
            return Action::GiveUp;
        }
    }
    let rows = &chase.forecast;
    let gains = |attack| rows.iter().map(|row| -safety(chase, row, attack)).collect();
    let row_of = |tactic| rows.iter().position(|row| row.tactic == tactic);
    let seen: Vec<_> = chase.history.iter().filter_map(|it| row_of(it.tactic)).collect();
    Action::Attack(Attack::ALL[pick(&Attack::ALL.map(gains), &seen, level, rng)])
}

pub(super) fn evade(
    view: &View,
    you: &You,
    chase: &ChaseView,
    level: Level,
    rng: &mut Rng,
) -> Action {
    let run_to = advice::best_run(view, you);
    let exit_in_reach = run_to.is_none_or(|zone| legal::has_open_exit(view, you, zone));
    let can_take_a_hit = view.card(you.seat).health == Health::Healthy;
    let gain = |row: &Forecast, attack| {
        // Only a lunge lands before a runner is through the way out.
        let escapes =
            exit_in_reach && row.tactic.runs() && (can_take_a_hit || attack != Attack::Lunge);
        if escapes { ESCAPED } else { safety(chase, row, attack) }
    };
    let gains = |row| Attack::ALL.map(|attack| gain(row, attack)).to_vec();
    let payoffs: Vec<_> = chase.forecast.iter().map(gains).collect();
    let seen: Vec<_> = chase.history.iter().map(|it| it.attack as usize).collect();
    let tactic = chase.forecast[pick(&payoffs, &seen, level, rng)].tactic;
    Action::Evade(tactic, run_to.filter(|_| tactic.runs()))
}

/// What ending the round with this gap is worth to the survivor, less what the tactic uses up.
fn safety(chase: &ChaseView, row: &Forecast, attack: Attack) -> i32 {
    let (tactic, gap) = (row.tactic, row.gaps[attack as usize]);
    let spent = if matches!(tactic, Tactic::Drop | Tactic::Dash | Tactic::Blind) { 10 } else { 0 };
    let outcome = match gap {
        0 => 0,
        _ if gap >= chase.escape_gap => 170,
        _ => 80 + 3 * gap as i32,
    };
    outcome - spent
}

/// `seen` holds the columns that the opponent chose before, oldest first.
fn pick(payoffs: &Payoffs, seen: &[usize], level: Level, rng: &mut Rng) -> usize {
    let streak_needed = match level {
        Level::Easy if rng.random() => return rng.random_range(0..payoffs.len()),
        Level::Easy => usize::MAX,
        Level::Normal => 3,
        Level::Hard => 2,
    };
    let streak = seen.iter().rev().take_while(|&column| Some(column) == seen.last()).count();
    let rows: Vec<_> = (0..payoffs.len()).collect();
    match seen.last() {
        // Not every time, or the counter would itself be a habit to exploit.
        Some(&habit) if streak >= streak_needed && rng.random_ratio(4, 5) => {
            rows.into_iter().max_by_key(|&row| payoffs[row][habit]).expect("there is a choice")
        }
        _ => {
            let mix = equilibrium(payoffs);
            *rows.choose_weighted(rng, |&row| mix[row]).expect("the mix has weight")
        }
    }
}

/// How often to play each row so that no column gains much by knowing it. Found by fictitious
/// play: each side in turn gives the best reply to all that the other has done so far.
fn equilibrium(payoffs: &Payoffs) -> Vec<u32> {
    let mut mix = vec![0; payoffs.len()];
    let mut row_totals: Vec<i32> = payoffs.iter().map(|row| row.iter().sum()).collect();
    let mut column_totals = vec![0; payoffs[0].len()];
    for _ in 0..ITERATIONS {
        let row = (0..mix.len()).max_by_key(|&row| row_totals[row]).unwrap_or(0);
        mix[row] += 1;
        for (total, gain) in column_totals.iter_mut().zip(&payoffs[row]) {
            *total += gain;
        }
        let column = (0..column_totals.len()).min_by_key(|&it| column_totals[it]).unwrap_or(0);
        for (total, gains) in row_totals.iter_mut().zip(payoffs) {
            *total += gains[column];
        }
    }
    mix
}

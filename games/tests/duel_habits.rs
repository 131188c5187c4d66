//! Players who read a swap's button and nothing else. The example of the same name uses this too.

use std::cmp::Reverse;
use std::ops::Range;

use rand::SeedableRng;
use turnstone_games::duel::{Action, Config, Duel, Line, RIVAL, Rune, View};
use turnstone_games::{Game, Level, Rng, Status, Viewer};

/// Every habit casts each skill as soon as it is ready, and then takes the first of the swaps whose
/// lines it scores highest.
pub type Habit = fn(&[Line]) -> u32;

pub const ALL: [(&str, Habit); 6] = [
    ("attack", |lines| favouring(Rune::Attack, lines)),
    ("heal", |lines| favouring(Rune::Heal, lines)),
    ("blood", |lines| favouring(Rune::Blood, lines)),
    ("longest", |lines| 10 * length(lines, None) + length(lines, Some(Rune::Attack))),
    ("no attack", |lines| 1000 + length(lines, None) - 10 * length(lines, Some(Rune::Attack))),
    ("first", |_| 0),
];

/// How many duels a habit wins against a rival, as a mage who has beaten each earlier rival once.
pub fn wins(rules: &Config, rival: u32, habit: Habit, seeds: Range<u64>) -> usize {
    let mut rules = rules.clone();
    rules.set_rival(rival);
    let is_won = |&seed: &u64| {
        let mut duel = Duel::start(rules.clone(), 2, seed).expect("the rules are valid");
        let mut rng = Rng::seed_from_u64(seed);
        loop {
            let seat = match duel.status() {
                Status::Waiting(prompt) => prompt.seats[0],
                Status::Over(outcome) => return outcome.winners != [RIVAL],
            };
            let (view, legal) = (duel.view(Viewer::Seat(seat)), duel.legal(seat));
            let action = match seat {
                RIVAL => Duel::ai(&view, &legal, Level::Normal, &mut rng),
                _ => choose(habit, &view, &legal),
            };
            duel.act(seat, &action).expect("a listed action is accepted");
        }
    };
    seeds.filter(is_won).count()
}

fn choose(habit: Habit, view: &View, legal: &[Action]) -> Action {
    let cast = legal.iter().copied().find(|action| matches!(action, Action::Cast(_)));
    let swap = || view.swaps.iter().min_by_key(|&&swap| Reverse(habit(&view.lines_of(swap))));
    cast.unwrap_or_else(|| Action::Swap(*swap().expect("a board always has a swap")))
}

fn favouring(rune: Rune, lines: &[Line]) -> u32 {
    100 * length(lines, Some(rune)) + length(lines, None)
}

fn length(lines: &[Line], rune: Option<Rune>) -> u32 {
    let counted = lines.iter().filter(|line| rune.is_none_or(|rune| line.rune == rune));
    counted.map(|line| line.length).sum()
}

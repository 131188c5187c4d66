//! Who in an arena plays whom.

use crate::model::night::Play;
use crate::time::MINUTE;

/// How long a player waits for people before the AI fills their table.
const WAIT_FOR_PEOPLE: i64 = MINUTE;

/// The tables to open now for the `free` entrants. The AI is to fill one that is short of `size`.
pub(super) fn arena_tables(play: &Play, free: &[usize], size: usize, now: i64) -> Vec<Vec<usize>> {
    let entrants = &play.entrants;
    let just_met =
        |a: usize, b: usize| entrants[a].last_met.contains(&b) || entrants[b].last_met.contains(&a);
    // Those with fewer to choose from go first, and of equals whoever has waited longest.
    let mut queue = free.to_vec();
    queue.sort_by_key(|&it| (!free.iter().any(|&other| just_met(it, other)), entrants[it].free_at));
    let (mut tables, mut left_over) = (Vec::new(), Vec::new());
    while !queue.is_empty() {
        let first = queue.remove(0);
        // A large table cannot avoid everyone who has met, so it only prefers strangers.
        let mut others: Vec<_> =
            queue.iter().copied().filter(|&it| size > 2 || !just_met(first, it)).collect();
        others.sort_by_key(|&it| {
            (just_met(first, it), entrants[it].points.abs_diff(entrants[first].points))
        });
        others.truncate(size - 1);
        if others.len() < size - 1 {
            left_over.push(first);
            continue;
        }
        queue.retain(|number| !others.contains(number));
        tables.push([vec![first], others].concat());
    }

    // A second meeting or the AI is the last resort, for when nobody is about to be free.
    let is_resting =
        |&number: &usize| entrants[number].free_at > now && !play.is_at_a_table(number);
    let must_wait = !tables.is_empty() || play.present().iter().any(is_resting);
    left_over.sort_by_key(|&number| entrants[number].free_at);
    left_over.truncate(size);
    let has_waited =
        left_over.first().is_some_and(|&it| now - entrants[it].free_at >= WAIT_FOR_PEOPLE);
    let is_everyone = left_over.len() >= 2 && play.tables.is_empty();
    if !must_wait && (has_waited || is_everyone) {
        tables.push(left_over);
    }
    tables
}

impl Play {
    /// Picks, of a table's entrants, the one who has least often had the seat that differs.
    pub(super) fn pick(&mut self, seats: &[usize]) -> Option<usize> {
        let number =
            seats.iter().copied().min_by_key(|&number| self.entrants[number].times_picked)?;
        self.entrants[number].times_picked += 1;
        Some(number)
    }
}

//! Where a player may raid, and where they are sent next.

use super::{Base, Career, Progression};
use crate::raid::{Clear, Difficulty, Id};

/// A clear with this many stars was too easy.
const FLAWLESS: u32 = 3;

impl Career {
    /// The best stars on this difficulty or a harder one. `None` if there is no such clear.
    pub fn stars_at(&self, location: Id, difficulty: Difficulty) -> Option<u32> {
        self.best_stars.get(&location)?.range(difficulty..).map(|(_, &stars)| stars).max()
    }
}

impl Base {
    /// The hardest difficulty that is open. Normal always is.
    pub fn hardest(&self) -> Difficulty {
        self.difficulty.max(Difficulty::Normal)
    }

    pub fn may_enter(&self, location: Id, difficulty: Difficulty, rules: &Progression) -> bool {
        let Some(place) = rules.locations.iter().position(|&id| id == location) else {
            return difficulty <= self.hardest() && rules.side_locations.contains(&location);
        };
        let cleared = |id| self.career.best_stars.contains_key(id);
        // A guest can clear a location before the one that unlocks it.
        let is_open = cleared(&location) || rules.locations[..place].last().is_none_or(cleared);
        difficulty <= self.hardest() && is_open
    }

    /// The raid to try next. After a flawless clear it is a harder one, and after any other it is a
    /// further one that is as hard.
    pub fn suggestion(&self, rules: &Progression) -> (Id, Difficulty) {
        let mut open = self.prospect(rules).still_to_clear;
        open.retain(|&(location, difficulty)| self.may_enter(location, difficulty, rules));
        let (last, wanted) = match self.career.last_clear {
            Some(Clear { location, difficulty, stars: FLAWLESS.., .. }) => {
                (Some(location), difficulty.harder().unwrap_or(difficulty))
            }
            Some(clear) => (None, clear.difficulty),
            None => (None, Difficulty::Easy),
        };
        let next = open.into_iter().min_by_key(|&(location, difficulty)| {
            (difficulty < wanted, (difficulty as u8).abs_diff(wanted as u8), Some(location) != last)
        });
        next.unwrap_or((rules.locations[0], self.hardest()))
    }
}

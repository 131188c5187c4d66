//! What is kept about a player between duels.

use serde::{Deserialize, Serialize};
use turnstone_games::Seat;
use turnstone_games::duel::{Career, Finish, View};

use crate::content;
use crate::games::Gains;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// Plays on the rune grid where one fits, and not from the list of swaps.
    pub grid: bool,
    pub career: Career,
}

impl Profile {
    pub fn settle(&mut self, view: &View, seat: Seat, table: &[Self]) -> Gains {
        let (Some(finish), career) = (view.finish(seat), &mut self.career) else {
            return Gains::new();
        };
        let rules = content::duel();
        let gained = career.reward(finish, &rules);
        let level = if gained.levels > 0 { career.level(&rules) } else { 0 };
        let mut gains =
            vec![("experience", gained.experience), ("gold", gained.gold), ("level", level.into())];
        if view.rated {
            let side = view.mages[seat.index()].side;
            let enemies = view.mages.iter().zip(table).filter(|(mage, _)| mage.side != side);
            let ratings: Vec<_> = enemies.map(|(_, enemy)| enemy.career.rating).collect();
            career.rating =
                career.rating.rate(&ratings, matches!(finish, Finish::Won | Finish::Walkover));
            gains.push(("rating", career.rating.value.round() as u64));
        }
        gains.retain(|&(_, amount)| amount > 0);
        gains.into_iter().map(|(name, amount)| (name.to_owned(), amount.cast_signed())).collect()
    }
}

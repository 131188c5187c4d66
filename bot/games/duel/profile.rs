//! What is kept about a player between duels.

use serde::{Deserialize, Serialize};
use turnstone_games::duel::{Career, Finish};

use super::content;
use crate::game_api::{GameProfile, Progress, Rewards, SettlementTerms};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// Whether the player prefers the rune grid, where it fits, to the list of swaps.
    pub grid: bool,
    pub career: Career,
}

impl Profile {
    /// Pays a decided duel's rewards and updates the rating. `finish` is the seat's outcome under
    /// the game's rules, if the game ended.
    pub fn settle(&mut self, finish: Option<Finish>, terms: &SettlementTerms<'_, Self>) -> Rewards {
        let Progress::Decided { won } = terms.progress else { return Rewards::default() };
        let (career, rules, mut gains) = (&mut self.career, content::current(), Vec::new());
        // A win under the rules is not paid if the match's result denies it, as after a forfeit.
        if let Some(finish) = finish.filter(|&it| terms.pays && (won || it != Finish::Won)) {
            let gained = career.reward(finish, &rules);
            let level = if gained.levels > 0 { career.level(&rules).into() } else { 0 };
            gains.extend([
                ("experience", gained.experience),
                ("gold", gained.gold),
                ("level", level),
                ("walkover", (finish == Finish::Walkover).into()),
            ]);
        }
        if let Some(share) = terms.rating_share {
            let opponents: Vec<_> = terms.opponents.iter().map(|it| it.career.rating).collect();
            career.rating = career.rating.toward(career.rating.rate(&opponents, won), share);
            gains.push(("rating", career.rating.value.round() as u64));
        }
        Rewards::of(gains)
    }
}

impl GameProfile for Profile {
    fn merge(&mut self, other: Self) {
        self.grid |= other.grid;
        self.career.merge(other.career, &content::current());
    }

    fn rating(&self) -> Option<i64> {
        let rating = self.career.rating;
        (rating.duels > 0).then(|| rating.value.round() as i64)
    }

    fn highlights(&self, _: u64) -> Vec<(&'static str, u64)> {
        let rating = self.rating().map(|rating| ("rating", rating.unsigned_abs()));
        let progress = [
            ("level", self.career.level(&content::current()).into()),
            ("prestige", self.career.prestige.into()),
        ];
        progress.into_iter().chain(rating).collect()
    }
}

#[cfg(test)]
mod tests {
    use turnstone_games::Seat;
    use turnstone_render::Lang;

    use super::*;

    #[test]
    fn a_walkover_pays_nothing_and_says_so() {
        let terms = SettlementTerms {
            seat: Seat(0),
            progress: Progress::Decided { won: true },
            pays: true,
            rating_share: None,
            opponents: &[],
            lang: Lang::En,
        };
        let rewards = Profile::default().settle(Some(Finish::Walkover), &terms);
        assert_eq!(rewards.gains, [("walkover".to_owned(), 1)]);
    }
}

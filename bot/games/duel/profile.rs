//! What is kept about a player between duels.

use serde::{Deserialize, Serialize};
use turnstone_games::duel::{Career, Finish, View};

use super::content;
use crate::game_api::{GameProfile, Progress, Rewards, SettlementTerms};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// Whether the player prefers the rune grid, where it fits, to the list of swaps.
    pub grid: bool,
    /// Whether the player wants advice. `None` until they choose.
    pub advice: Option<bool>,
    pub career: Career,
}

impl Profile {
    /// Unless the player has chosen, only their first duel has advice.
    pub fn takes_advice(&self) -> bool {
        self.advice.unwrap_or(self.career.is_new())
    }

    /// Pays a decided duel's rewards and stars, and updates the rating.
    pub fn settle(&mut self, view: &View, terms: &SettlementTerms<'_, Self>) -> Rewards {
        let Progress::Decided { won } = terms.progress else { return Rewards::default() };
        let (career, rules, mut gains) = (&mut self.career, content::current(), Vec::new());
        // A win under the rules is not paid if the match's result denies it, as after a forfeit.
        let finish = view.finish(terms.seat);
        if let Some(finish) = finish.filter(|&it| terms.pays && (won || it != Finish::Won)) {
            let gained = career.reward(finish, &rules);
            let awarded = view.opponent().map(|it| career.award(&it.rival, view.stars(), &rules));
            let (stars, bonus) = awarded.unwrap_or_default();
            let has_risen = gained.levels + bonus.levels > 0;
            let level = if has_risen { career.level(&rules).into() } else { 0 };
            gains.extend([
                ("stars", stars.into()),
                ("experience", gained.experience + bonus.experience),
                ("gold", gained.gold + bonus.gold),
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
        self.advice = self.advice.or(other.advice);
        self.career.merge(other.career, &content::current());
    }

    /// A night's duel evens out stats and ranks by its own rules, and leaves the choice of skills.
    fn levelled(self) -> Self {
        self
    }

    fn rating(&self) -> Option<i64> {
        let rating = self.career.rating;
        (rating.duels > 0).then(|| rating.value.round() as i64)
    }

    fn highlights(&self, _: u64) -> Vec<(&'static str, u64)> {
        let rating = self.rating().map(|rating| ("rating", rating.unsigned_abs()));
        let (career, rules) = (&self.career, content::current());
        let stars =
            Some(("stars", career.star_count(&rules) as u64)).filter(|&(_, count)| count > 0);
        let progress =
            [("level", career.level(&rules).into()), ("prestige", career.prestige.into())];
        let mut all = Vec::from_iter(progress.into_iter().chain(rating).chain(stars));
        // The card holds three, so a prestige of 0 gives way to stars, and stars to a prestige.
        if all.len() > 3 {
            all.remove(if career.prestige == 0 { 1 } else { 3 });
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use turnstone_games::duel::{Config, Duel};
    use turnstone_games::{Game, Seat, Viewer};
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
        let mut duel = Duel::start(Config::default(), 2, 0).unwrap();
        duel.leave(Seat(1));
        let rewards = Profile::default().settle(&duel.view(Viewer::Public), &terms);
        assert_eq!(rewards.gains, [("walkover".to_owned(), 1)]);
    }
}
